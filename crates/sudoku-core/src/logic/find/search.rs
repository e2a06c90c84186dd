use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use crate::logic::bits::{count, ones};
use crate::logic::evidence::Evidence;
use crate::logic::position::Position;
use crate::logic::step::{Detail, Step};
use crate::logic::technique::Technique;
use crate::{Budget, Candidate};

/// `Break` when enough steps are found or the budget is spent.
pub(super) type Flow = ControlFlow<()>;
pub(super) const GO_ON: Flow = ControlFlow::Continue(());

/// Links to more removals than this would hide the pattern.
pub(super) const MOST_LINKED_REMOVALS: usize = 2;

/// One technique's search of one position.
pub(super) struct Search<'a, 'b> {
    pub position: &'a Position,
    pub technique: Technique,
    pub budget: &'a mut Budget<'b>,
    pub limit: usize,
    /// Whether any instances will do, and not only the smallest.
    pub hasty: bool,
    pub steps: Vec<Step>,
}

/// Is given the chosen sets, as a set of their indices, and their union.
pub(super) type Visit<'v, 'a, 'b> = &'v mut dyn FnMut(&mut Search<'a, 'b>, u64, u64) -> Flow;

impl<'a, 'b> Search<'a, 'b> {
    #[inline]
    pub fn spend(&mut self, steps: usize) -> Flow {
        if self.budget.spend(steps as u64) { GO_ON } else { ControlFlow::Break(()) }
    }

    /// A step of this technique that rules out `removals`.
    pub fn step(&self, removals: Vec<Candidate>, evidence: Evidence) -> Step {
        // A heap sort is a fifth of the standard one's download.
        let mut removals = BinaryHeap::from(removals).into_sorted_vec();
        removals.dedup();
        let (shape, technique) = (self.position.shape(), self.technique);
        let (detail, difficulty) = (Detail::Plain, technique.difficulty());
        Step { shape, technique, placements: Vec::new(), removals, evidence, detail, difficulty, size: 0 }
    }

    /// Keeps `step`, and ends the search if that makes enough.
    pub fn offer(&mut self, step: Step) -> Flow {
        self.rank(step)?;
        if self.steps.len() < self.limit { GO_ON } else { ControlFlow::Break(()) }
    }

    /// Keeps `step` if it concludes something, is among the smallest, and is the smallest with its conclusions.
    pub fn rank(&mut self, step: Step) -> Flow {
        let twin =
            self.steps.iter().position(|kept| kept.placements == step.placements && kept.removals == step.removals);
        let concludes = !(step.placements.is_empty() && step.removals.is_empty());
        if concludes && twin.is_none_or(|twin| step.size < self.steps[twin].size) {
            self.steps.drain(twin.map_or(0..0, |twin| twin..twin + 1));
            self.steps.insert(self.steps.partition_point(|kept| kept.size <= step.size), step);
            self.steps.truncate(self.limit);
        }
        if self.hasty && self.steps.len() == self.limit {
            ControlFlow::Break(())
        } else {
            self.spend(8 + self.steps.len() / 8)
        }
    }

    /// Whether a step of `size` could still be kept.
    #[inline]
    pub fn wants(&self, size: usize) -> bool {
        self.steps.get(self.limit - 1).is_none_or(|last| size < last.size)
    }

    /// Visits every choice of `size` of the non-empty `sets` whose union has at most `most` members.
    ///
    /// With `most == size` these are the locked sets behind naked subsets, hidden subsets and fish.
    pub fn choose(&mut self, sets: &[u64], size: usize, most: usize, visit: Visit<'_, 'a, 'b>) -> Flow {
        let usable = sets.iter().rev().fold(0, |usable, &set| usable << 1 | u64::from(set != 0 && count(set) <= most));
        self.spend(1 + sets.len() / 8)?;
        Chooser { sets, most, visit }.extend(self, usable, size, 0, 0)
    }
}

struct Chooser<'v, 'a, 'b> {
    sets: &'v [u64],
    most: usize,
    visit: Visit<'v, 'a, 'b>,
}

impl<'a, 'b> Chooser<'_, 'a, 'b> {
    fn extend(&mut self, search: &mut Search<'a, 'b>, open: u64, wanted: usize, chosen: u64, union: u64) -> Flow {
        if wanted == 0 {
            return (self.visit)(search, chosen, union);
        }
        if count(open) < wanted {
            return GO_ON;
        }
        search.spend(1 + count(open) / 8)?;
        for index in ones(open) {
            let union = union | self.sets[index];
            if count(union) <= self.most {
                self.extend(search, open & !1 << index, wanted - 1, chosen | 1 << index, union)?;
            }
        }
        GO_ON
    }
}

/// What the Explainer adds, in tenths, for a chain of `length`: one for each of 4, 6, 8, 12, 16, 24… that it passes.
pub(super) fn length_bonus(length: usize) -> u8 {
    (0..40).take_while(|&rung| length > (4 + rung % 2 * 2) << (rung / 2)).count() as u8
}
