//! Everything that a step says to a reader, made from its evidence.

mod basics;
mod names;

use super::evidence::Evidence;
use super::step::Step;
use super::technique::Technique;
use crate::Symbols;
use names::{Names, sentences};

/// One stage of a long explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// What to say.
    pub text: String,
    /// What to draw meanwhile.
    pub evidence: Evidence,
}

impl Step {
    /// Where to look, without giving the step away.
    pub fn look(&self, symbols: Symbols) -> String {
        let names = Names { shape: self.shape, symbols };
        format!("Look at {}.", names.houses(&self.evidence.houses))
    }

    /// Why the step holds and what follows, short enough for a phone's screen.
    pub fn reason(&self, symbols: Symbols) -> String {
        use Technique::*;
        let say = match self.technique {
            FullHouse => basics::full_house,
            HiddenSingle => basics::hidden_single,
            NakedSingle => basics::naked_single,
            Pointing | Claiming => basics::intersection,
            NakedPair | NakedTriple | NakedQuad => basics::naked_subset,
            _ => basics::hidden_subset,
        };
        sentences(&say(Names { shape: self.shape, symbols }, self))
    }

    /// The whole explanation as one text.
    pub fn text(&self, symbols: Symbols) -> String {
        self.reason(symbols)
    }
}
