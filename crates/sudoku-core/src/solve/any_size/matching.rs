//! The matching check, which sees what clause learning takes exponential time over: twelve cells with eleven digits.
//!
//! A *plane* is two sets of groups that the same choices run through, such as a row's cells and that row's digits, or
//! one digit's rows and its columns. A solution pairs the two sets off. So a plane with no perfect matching refutes the
//! puzzle, and a choice that is in no perfect matching can be dropped. That covers subsets and fish of every size,
//! pointing and claiming.

use super::cover::KINDS;
use super::state::{Literal, Reason, State};
use crate::Shape;
use crate::bits::ones;

/// Drops what the planes rule out, in one sweep. Returns false if there is no solution. No guess may stand.
pub(super) fn prune(state: &mut State) -> bool {
    let side = state.cover.givens.shape().side();
    let numbers = &mut vec![None; state.open.len()];
    (1..KINDS).all(|kind| {
        let first = kind * side * side;
        (0..side).all(|index| {
            let house = Plane { first: first + index * side, stride: 1, other_kind: 0 };
            let digit = Plane { first: first + index, stride: side, other_kind: kind % (KINDS - 1) + 1 };
            house.prune(state, side, numbers) && digit.prune(state, side, numbers)
        })
    })
}

/// The groups `first`, `first + stride` and so on, against the groups of `other_kind` that their members are in.
struct Plane {
    first: usize,
    stride: usize,
    other_kind: usize,
}

impl Plane {
    /// `numbers` is room to number the groups of the other kind, and is all `None` before and after.
    fn prune(&self, state: &mut State, side: usize, numbers: &mut [Option<u8>]) -> bool {
        let mut edges = [0; Shape::MAX_SIDE];
        let mut links = Vec::new();
        let mut rights = Vec::new();
        for (left, edges) in edges[..side].iter_mut().enumerate() {
            for choice in state.open_members(self.first + left * self.stride).filter(|&choice| !state.is_set(choice)) {
                let other = usize::from(state.cover.choices[choice as usize].groups[self.other_kind]);
                let right = *numbers[other].get_or_insert_with(|| {
                    rights.push(other);
                    rights.len() as u8 - 1
                });
                *edges |= 1 << right;
                links.push((choice, left, right));
            }
        }
        rights.into_iter().for_each(|other| numbers[other] = None);
        state.work += (side + links.len() / 2) as u64;
        let Some(usable) = usable_edges(&edges[..side]) else { return false };
        for (choice, left, right) in links {
            if usable[left] >> right & 1 == 0 {
                state.set(Literal::dropped(choice), Reason::None);
            }
        }
        state.propagate().is_ok()
    }
}

/// The edges that are in some matching of all the left vertices that have any, which are as many as the right ones.
fn usable_edges(edges: &[u64]) -> Option<[u64; Shape::MAX_SIDE]> {
    // For each right vertex, the left one that it is matched with.
    let mut mates = [None; Shape::MAX_SIDE];
    for left in (0..edges.len()).filter(|&left| edges[left] != 0) {
        if !augment(edges, left, &mut mates, &mut 0) {
            return None;
        }
    }
    // An edge can enter the matching if it closes an alternating cycle.
    let mates = mates.iter().map_while(|&mate| mate.map(usize::from));
    let mut reach: Vec<u64> = mates.clone().map(|left| edges[left]).collect();
    for via in 0..reach.len() {
        let onward = reach[via];
        for reached in &mut reach {
            if *reached >> via & 1 != 0 {
                *reached |= onward;
            }
        }
    }
    let mut usable = [0; Shape::MAX_SIDE];
    for (own, left) in mates.enumerate() {
        for right in ones(edges[left]) {
            usable[left] |= (reach[right] >> own & 1) << right;
        }
    }
    Some(usable)
}

/// Finds `left` a mate among the right vertices not yet `tried`, moving others to new mates if it must.
fn augment(edges: &[u64], left: usize, mates: &mut [Option<u8>], tried: &mut u64) -> bool {
    let untried = edges[left] & !*tried;
    *tried |= untried;
    let free = ones(untried).find(|&right| mates[right].is_none());
    let can_be_freed = |&right: &usize| mates[right].is_some_and(|mate| augment(edges, mate.into(), mates, tried));
    let Some(right) = free.or_else(|| ones(untried).find(can_be_freed)) else { return false };
    mates[right] = Some(left as u8);
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_vertices_cannot_share_two() {
        assert_eq!(usable_edges(&[0b0011, 0b0011, 0b0011, 0b1111]), None);
    }

    #[test]
    fn a_pair_keeps_its_two_from_the_others() {
        assert_eq!(
            usable_edges(&[0b1111, 0b0011, 0, 0b0011, 0b1110]).unwrap()[..5],
            [0b1100, 0b0011, 0, 0b0011, 0b1100]
        );
    }
}
