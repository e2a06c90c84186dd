//! Fish, with and without a fin.

use super::lists::{Join, cells_of};
use super::names::{Names, kind};
use crate::logic::evidence::Role;
use crate::logic::step::Step;
use crate::words::{Message, catalogue};

pub(super) fn fish(names: Names, step: &Step) -> Message {
    Message::from(catalogue::StepFish {
        bases: names.houses(&step.evidence.houses),
        covers: names.houses(&step.evidence.covers),
        kind: kind(step.evidence.covers[0]),
        digit: names.digit(step.removals[0].digit),
        result: names.result(&step.removals),
    })
}

pub(super) fn finned_fish(names: Names, step: &Step) -> Message {
    Message::from(catalogue::StepFinnedFish {
        bases: names.houses(&step.evidence.houses),
        covers: names.houses(&step.evidence.covers),
        kind: kind(step.evidence.covers[0]),
        fin: names.cells(&cells_of(&step.evidence.marked(Role::Extra)), Join::Or),
        digit: names.digit(step.removals[0].digit),
        result: names.result(&step.removals),
    })
}
