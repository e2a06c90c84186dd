//! Random full grids, by a shuffled search that never meets a dead end.
//!
//! Each band is filled in two rounds. First every box deals its digits out to its columns, and then every row takes
//! one digit from each column's hand. Both ask for a perfect matching in a regular bipartite graph, which always has
//! one, and every grid can come out.
//!
//! Frozen: daily puzzles are made with it.

use super::random::Random;
use crate::{Digit, Grid, Shape};

pub(super) fn full_grid(shape: Shape, random: &mut Random) -> Grid {
    let (side, width) = (shape.side(), shape.box_columns());
    let mut grid = Grid::empty(shape);
    let mut cells = shape.cells();
    let mut unused = vec![shape.digits().bits(); side];
    for _band in 0..side / shape.box_rows() {
        let mut hands = vec![0; side];
        for left in (0..side).step_by(width) {
            let column = |place: usize| left + place % width;
            let allowed: Vec<u64> = (0..side).map(|place| unused[column(place)]).collect();
            for (place, digit) in assign(&allowed, random).into_iter().enumerate() {
                hands[column(place)] |= 1 << digit;
                unused[column(place)] &= !(1 << digit);
            }
        }
        for _row in 0..shape.box_rows() {
            for ((digit, hand), cell) in assign(&hands, random).into_iter().zip(&mut hands).zip(&mut cells) {
                *hand &= !(1 << digit);
                grid.set(cell, Some(Digit::from_index(digit)));
            }
        }
    }
    grid
}

/// A different digit for each place, from those that it allows.
fn assign(allowed: &[u64], random: &mut Random) -> Vec<usize> {
    let mut digits = vec![0; allowed.len()];
    let mut holders = [0; Shape::MAX_SIDE];
    let mut taken = 0;
    for mut place in random.order(allowed.len()) {
        // With no digit free, a place takes another's, which must then look again.
        loop {
            let free = allowed[place] & !taken;
            let digit = random.bit(if free == 0 { allowed[place] } else { free });
            digits[place] = digit;
            place = std::mem::replace(&mut holders[digit], place);
            taken |= 1 << digit;
            if free != 0 {
                break;
            }
        }
    }
    digits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shape_is_filled() {
        let mut random = Random::new(1);
        for rows in 1..=64 {
            for columns in 1..=64 / rows {
                assert!(full_grid(Shape::with_boxes(rows, columns).unwrap(), &mut random).is_solved());
            }
        }
    }

    #[test]
    fn every_small_grid_comes_out() {
        let mut random = Random::new(2);
        let grids: std::collections::HashSet<_> =
            (0..10_000).map(|_| full_grid(Shape::new(4).unwrap(), &mut random)).collect();
        assert_eq!(grids.len(), 288);
    }
}
