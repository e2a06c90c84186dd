use std::ops::ControlFlow;

use crate::logic::bits::{count, ones};
use crate::logic::evidence::Evidence;
use crate::logic::position::Position;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::{Budget, Candidate};

/// `Break` when enough steps are found or the budget is spent.
pub(super) type Flow = ControlFlow<()>;
pub(super) const GO_ON: Flow = ControlFlow::Continue(());

/// One technique's search of one position.
pub(super) struct Search<'a, 'b> {
    pub position: &'a Position,
    pub technique: Technique,
    pub budget: &'a mut Budget<'b>,
    pub limit: usize,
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
    pub fn step(&self, mut removals: Vec<Candidate>, evidence: Evidence) -> Step {
        removals.sort_unstable();
        removals.dedup();
        let (shape, technique) = (self.position.shape(), self.technique);
        Step { shape, technique, placements: Vec::new(), removals, evidence, difficulty: technique.difficulty() }
    }

    /// Keeps `step`, unless it concludes nothing or the same as one kept before.
    pub fn offer(&mut self, step: Step) -> Flow {
        let repeats = |kept: &Step| kept.placements == step.placements && kept.removals == step.removals;
        if !(step.placements.is_empty() && step.removals.is_empty() || self.steps.iter().any(repeats)) {
            self.steps.push(step);
        }
        if self.steps.len() < self.limit { self.spend(8 + self.steps.len() / 8) } else { ControlFlow::Break(()) }
    }

    /// Visits every choice of `size` of the non-empty `sets` whose union has at most `most` members.
    ///
    /// With `most == size` these are the locked sets behind naked subsets, hidden subsets and fish.
    pub fn choose(&mut self, sets: &[u64], size: usize, most: usize, visit: Visit<'_, 'a, 'b>) -> Flow {
        let usable = sets.iter().rev().fold(0, |usable, &set| usable << 1 | u64::from(set != 0 && count(set) <= most));
        self.spend(1 + sets.len() / 8)?;
        Choice { sets, most, visit }.extend(self, usable, size, 0, 0)
    }
}

struct Choice<'v, 'a, 'b> {
    sets: &'v [u64],
    most: usize,
    visit: Visit<'v, 'a, 'b>,
}

impl<'a, 'b> Choice<'_, 'a, 'b> {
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
