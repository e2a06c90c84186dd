//! Which choices are taken or dropped, why, and what follows from the rule of exactly one in each group.

use std::ops::Not;

use super::cover::{Cover, KINDS};
use crate::Grid;
use crate::bits::ones;

/// The claim that a choice is taken, or that it is dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Literal(pub u32);

impl Literal {
    pub const fn taken(choice: u32) -> Self {
        Self(choice << 1)
    }

    pub const fn dropped(choice: u32) -> Self {
        Self(choice << 1 | 1)
    }

    pub const fn choice(self) -> usize {
        self.index() >> 1
    }

    pub const fn is_taken(self) -> bool {
        self.0 & 1 == 0
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Why a literal holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    /// It is a guess, the opposite of a refuted guess, or needs no guess at all.
    None,
    /// This other choice of one of its groups is taken.
    Rival(u32),
    /// All else in this group is dropped.
    Group(u32),
    /// All else in the clause that starts here is false.
    Clause(u32),
}

/// A literal that `reason` demands, though its opposite holds.
#[derive(Clone, Copy)]
pub(super) struct Conflict {
    pub literal: Literal,
    pub reason: Reason,
}

#[derive(Clone, Copy)]
pub(super) struct Origin {
    /// How many guesses stood when the literal was set.
    pub depth: u32,
    pub reason: Reason,
}

/// A group that is down to one member, or to none.
#[derive(Clone, Copy)]
struct Narrowed {
    group: u16,
    /// The choice whose dropping did it, or the only member of a group that began with one.
    cause: u32,
}

pub(super) struct State {
    pub cover: Cover,
    /// For each group, a bit for each member that is not dropped.
    pub open: Vec<u64>,
    /// For each choice that is set.
    pub origins: Vec<Origin>,
    /// The literals that hold, oldest first.
    pub trail: Vec<Literal>,
    /// Where each guess is on the trail.
    pub guesses: Vec<usize>,
    /// Steps not yet charged to a budget.
    pub work: u64,
    /// For each literal, whether it holds.
    holds: Vec<bool>,
    narrowed: Vec<Narrowed>,
    /// How many of `narrowed` have been dealt with.
    narrowed_done: usize,
    /// Taken choices whose rivals may still be open.
    newly_taken: Vec<u32>,
}

impl State {
    pub fn new(cover: Cover) -> Self {
        let count = cover.choices.len();
        let sizes = (0..cover.group_count()).map(|group| cover.members(group).len() as u32);
        let open: Vec<u64> = sizes.map(|size| u64::MAX.unbounded_shr(64 - size)).collect();
        let singles = (0..open.len()).filter(|&group| open[group] == 1);
        Self {
            narrowed: singles.map(|group| Narrowed { group: group as u16, cause: cover.member(group, 0) }).collect(),
            narrowed_done: 0,
            cover,
            open,
            origins: vec![Origin { depth: 0, reason: Reason::None }; count],
            trail: Vec::with_capacity(count),
            guesses: Vec::new(),
            work: count as u64,
            holds: vec![false; 2 * count],
            newly_taken: Vec::new(),
        }
    }

    #[inline]
    pub fn holds(&self, literal: Literal) -> bool {
        self.holds[literal.index()]
    }

    #[inline]
    pub fn is_set(&self, choice: u32) -> bool {
        self.holds(Literal::taken(choice)) || self.holds(Literal::dropped(choice))
    }

    pub fn depth(&self) -> usize {
        self.guesses.len()
    }

    /// The opposites of the first `depth` guesses, newest first.
    pub fn negated_guesses(&self, depth: usize) -> impl Iterator<Item = Literal> {
        self.guesses[..depth].iter().rev().map(|&place| !self.trail[place])
    }

    /// The cells that have more than one choice left, with how many.
    pub fn open_cells(&self) -> impl Iterator<Item = (usize, u32)> {
        let cells = self.open[..self.open.len() / KINDS].iter().enumerate();
        cells.filter(|&(_, open)| open & open.wrapping_sub(1) != 0).map(|(cell, open)| (cell, open.count_ones()))
    }

    /// The members of `group` that are not dropped.
    #[inline]
    pub fn open_members(&self, group: usize) -> impl Iterator<Item = u32> {
        let members = self.cover.members(group);
        ones(self.open[group]).map(|place| members[place])
    }

    pub fn guess(&mut self, literal: Literal) {
        self.guesses.push(self.trail.len());
        self.set(literal, Reason::None);
    }

    /// Makes `literal`, whose choice is not set, hold.
    #[inline]
    pub fn set(&mut self, literal: Literal, reason: Reason) {
        let number = literal.choice();
        self.holds[literal.index()] = true;
        self.origins[number] = Origin { depth: self.guesses.len() as u32, reason };
        self.trail.push(literal);
        self.work += 1;
        if literal.is_taken() {
            self.newly_taken.push(number as u32);
            return;
        }
        let choice = self.cover.choices[number];
        for kind in 0..KINDS {
            let open = &mut self.open[usize::from(choice.groups[kind])];
            *open ^= 1 << choice.places[kind];
            if *open & open.wrapping_sub(1) == 0 {
                self.narrowed.push(Narrowed { group: choice.groups[kind], cause: number as u32 });
            }
        }
    }

    /// Drops the rivals of what is taken, and takes what is alone in a group, until nothing more follows.
    pub fn propagate(&mut self) -> Result<(), Conflict> {
        loop {
            while let Some(choice) = self.newly_taken.pop() {
                self.drop_rivals(choice)?;
            }
            let Some(&Narrowed { group, cause }) = self.narrowed.get(self.narrowed_done) else {
                self.narrowed.clear();
                self.narrowed_done = 0;
                return Ok(());
            };
            self.narrowed_done += 1;
            let (open, reason) = (self.open[usize::from(group)], Reason::Group(group.into()));
            if open == 0 {
                return Err(Conflict { literal: Literal::taken(cause), reason });
            }
            let single = Literal::taken(self.cover.member(group.into(), open.trailing_zeros() as usize));
            if !self.holds(single) {
                self.set(single, reason);
            }
        }
    }

    fn drop_rivals(&mut self, taken: u32) -> Result<(), Conflict> {
        let choice = self.cover.choices[taken as usize];
        for kind in 0..KINDS {
            let group = usize::from(choice.groups[kind]);
            for place in ones(self.open[group] & !(1 << choice.places[kind])) {
                let (literal, reason) = (Literal::dropped(self.cover.member(group, place)), Reason::Rival(taken));
                if self.holds(!literal) {
                    return Err(Conflict { literal, reason });
                }
                self.set(literal, reason);
            }
        }
        Ok(())
    }

    /// Takes back all but the first `depth` guesses.
    pub fn undo(&mut self, depth: usize) {
        let Some(&start) = self.guesses.get(depth) else { return };
        for literal in self.trail.drain(start..) {
            self.holds[literal.index()] = false;
            if !literal.is_taken() {
                let choice = self.cover.choices[literal.choice()];
                for kind in 0..KINDS {
                    self.open[usize::from(choice.groups[kind])] |= 1 << choice.places[kind];
                }
            }
        }
        self.guesses.truncate(depth);
        self.narrowed.clear();
        self.narrowed_done = 0;
        self.newly_taken.clear();
    }

    /// The givens and what is taken.
    pub fn grid(&self) -> Grid {
        let mut grid = self.cover.givens.clone();
        for literal in self.trail.iter().filter(|literal| literal.is_taken()) {
            let candidate = self.cover.candidate(literal.choice());
            grid.set(candidate.cell, Some(candidate.digit));
        }
        grid
    }
}
