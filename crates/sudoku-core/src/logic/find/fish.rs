//! Fish: some lines whose places for one digit lie in as many crossing lines, perhaps but for a fin in one box.

use super::search::{Flow, GO_ON, Search};
use crate::logic::bits::{count, ones};
use crate::logic::evidence::{Evidence, Role};
use crate::{Candidate, Digit, House, HouseKind, Level};

/// The most crossing lines that a fin may add.
const WIDEST_FIN: usize = 4;

/// One digit's places in every row, or in every column.
struct Lines {
    digit: Digit,
    base: HouseKind,
    cover: HouseKind,
    /// How many base lines, and how many crossing lines, a box spans.
    span: (usize, usize),
    places: Vec<u64>,
}

pub(super) fn find(search: &mut Search, size: usize) -> Flow {
    let (position, shape) = (search.position, search.position.shape());
    let finned = search.technique.level() == Level::Expert;
    if finned && !shape.has_boxes() {
        return GO_ON;
    }
    for digit in shape.digits().iter() {
        for (base, cover, span) in [
            (HouseKind::Row, HouseKind::Column, (shape.box_rows(), shape.box_columns())),
            (HouseKind::Column, HouseKind::Row, (shape.box_columns(), shape.box_rows())),
        ] {
            let places = (0..shape.side()).map(|line| position.places(House::new(base, line), digit)).collect();
            let lines = Lines { digit, base, cover, span, places };
            let most = if finned { size + span.1.min(WIDEST_FIN) } else { size };
            search.choose(&lines.places, size, most, &mut |search, bases, crossed| {
                if finned {
                    lines.with_fins(search, bases, crossed)
                } else {
                    lines.offer(search, bases, crossed, !0, !0)
                }
            })?;
        }
    }
    GO_ON
}

/// The `width` lines of the boxes that `line` runs through.
fn chute(line: usize, width: usize) -> u64 {
    (u64::MAX >> (64 - width)) << (line / width * width)
}

/// The chutes of `width` that meet `lines`.
fn chutes(mut lines: u64, width: usize) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let next = chute(ones(lines).next()?, width);
        lines &= !next;
        Some(next)
    })
}

impl Lines {
    fn union(&self, lines: u64) -> u64 {
        ones(lines).fold(0, |union, line| union | self.places[line])
    }

    /// Tries each box, where a `band` of base lines meets a `stack` of crossing lines, as the home of the fin.
    fn with_fins(&self, search: &mut Search, bases: u64, crossed: u64) -> Flow {
        let size = count(bases);
        search.spend(2)?;
        for band in chutes(bases, self.span.0).filter(|_| count(crossed) > size) {
            let (outside, targets) = (self.union(bases & !band), self.union(band & !bases));
            for stack in chutes(crossed & targets, self.span.1) {
                let needed = outside | crossed & !stack;
                let optional = crossed & !needed;
                let mut added = if count(needed) <= size { optional } else { 0 };
                while added != 0 {
                    added = (added - 1) & optional;
                    let covers = needed | added;
                    if count(covers) == size && ones(bases).all(|line| self.places[line] & covers != 0) {
                        self.offer(search, bases, covers, band, stack)?;
                    }
                }
            }
        }
        GO_ON
    }

    /// Rules the digit out of the `covers` where they run through `band` and `stack` outside the `bases`.
    fn offer(&self, search: &mut Search, bases: u64, covers: u64, band: u64, stack: u64) -> Flow {
        let layout = search.position.layout;
        let others = band & !bases & layout.shape.digits().bits();
        if self.union(others) & covers & stack == 0 {
            return GO_ON;
        }
        let candidates = |lines: u64, crossing: u64| {
            let mut found = Vec::new();
            for line in ones(lines) {
                let cells = layout.cells(House::new(self.base, line), self.places[line] & crossing);
                found.extend(cells.map(|cell| Candidate::new(cell, self.digit)));
            }
            found
        };
        let houses = |kind, lines| ones(lines).map(|line| House::new(kind, line)).collect();
        let mut evidence =
            Evidence { houses: houses(self.base, bases), covers: houses(self.cover, covers), ..Evidence::default() };
        evidence.mark(Role::Pattern, &candidates(bases, covers));
        evidence.mark(Role::Extra, &candidates(bases, !covers));
        search.offer(search.step(candidates(others, covers & stack), evidence))
    }
}
