//! Where to guess. On the hardest puzzles this choice halves the search, compared with the first two-digit cell.

use super::candidates::{Candidates, Places};
use super::fields::{
    self, FULL, Fields, ONE, along_band, along_stack, is_zero, three, union, where_zero, without_lowest,
};

/// Bits that say which of nine things won, below the score that they won with.
const TAG_BITS: u32 = 4;

/// A cell, and its lowest digit to try or to rule out.
#[derive(Clone, Copy)]
pub struct Guess {
    row: usize,
    column: usize,
    this_box: Fields,
}

impl Guess {
    pub fn make(self, board: &mut Candidates) {
        let cell = &mut board.0[self.row][self.column];
        *cell &= !(without_lowest(*cell) & self.this_box);
    }

    pub fn rule_out(self, board: &mut Candidates) {
        let cell = &mut board.0[self.row][self.column];
        *cell &= without_lowest(*cell) | !self.this_box;
    }
}

/// Of the open cells with the fewest candidates, one with the most open peers. `None` means the board is solved.
pub fn choose(board: &Candidates) -> Option<Guess> {
    let mut rest = three!(|row| three!(|column| without_lowest(board.0[row][column])));
    let open = three!(|row| three!(|column| FULL & !where_zero(rest[row][column])));
    if is_zero(union(three!(|row| union(open[row])))) {
        return None;
    }
    let scores = scores(&open);
    let best = loop {
        rest = three!(|row| three!(|column| without_lowest(rest[row][column])));
        let best = greatest(three!(|row| greatest(three!(|column| {
            scores[row][column] & open[row][column] & where_zero(rest[row][column])
        }))));
        if !is_zero(best) {
            break best;
        }
    };
    let winner = highest(three!(|band| highest(three!(|stack| {
        fields::get(&best, band, stack) << TAG_BITS | tag(band, stack)
    }))));
    let ((row, column), (band, stack)) = (untag(winner >> TAG_BITS), untag(winner));
    Some(Guess { row, column, this_box: fields::only(band, stack) })
}

/// For each cell, how many of it and its peers are open (at most 21), tagged with its place in the box.
#[inline(always)]
fn scores(open: &Places) -> Places {
    let sum = |[a, b, c]: [Fields; 3]| a + b + c;
    let rows = three!(|row| sum(three!(|column| open[row][column] & ONE)));
    let columns = three!(|column| sum(three!(|row| open[row][column] & ONE)));
    let (in_band, in_stack) = (three!(|row| along_band(rows[row])), three!(|column| along_stack(columns[column])));
    three!(|row| three!(|column| {
        let count = sum(rows) + in_band[row][0] + in_band[row][1] + (in_stack[column][0] + in_stack[column][1]);
        count << TAG_BITS | fields::splat(tag(row, column))
    }))
}

#[inline(always)]
fn greatest([a, b, c]: [Fields; 3]) -> Fields {
    fields::max(fields::max(a, b), c)
}

#[inline(always)]
fn highest([a, b, c]: [u32; 3]) -> u32 {
    a.max(b).max(c)
}

/// Packs a row and a column of a 3×3 square into [`TAG_BITS`] bits.
#[inline(always)]
fn tag(down: usize, across: usize) -> u32 {
    (down << 2 | across) as u32
}

#[inline(always)]
fn untag(tagged: u32) -> (usize, usize) {
    (tagged as usize >> 2 & 3, tagged as usize & 3)
}
