//! Which cells must be painted again.

use super::{Look, Picture};

/// For each cell, whether `new` needs it painted over `old`. `None` if the whole board does.
pub fn stale_cells(old: &Picture, new: &Picture) -> Option<Vec<bool>> {
    // Marks run across cells.
    if !old.marks.is_empty() || !new.marks.is_empty() || old.shape() != new.shape() || old.letters != new.letters {
        return None;
    }
    let side = new.shape().side();
    let relit = [old.lit, new.lit].map(|lit| 1_u64.checked_shl(u32::from(lit).wrapping_sub(1)).unwrap_or(0));
    let mut stale = vec![false; new.looks.len()];
    for (index, (was, is)) in old.looks.iter().zip(&new.looks).enumerate() {
        stale[index] |= was != is || (is.corner | is.centre) & (relit[0] ^ relit[1]) != 0;
        if spills(was) || spills(is) {
            let around = |place: usize| place.saturating_sub(1)..side.min(place + 2);
            around(index / side).for_each(|row| stale[row * side..][around(index % side)].fill(true));
        }
    }
    Some(stale)
}

/// The selection's outline and a clash's flag reach over the lines into the cells around.
const fn spills(look: &Look) -> bool {
    look.selected || look.clash
}
