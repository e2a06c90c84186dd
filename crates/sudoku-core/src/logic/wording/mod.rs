//! Everything that a step says to a reader, made from its evidence.

mod basics;
mod chains;
mod names;
mod nets;
mod patterns;
mod sets;
mod uniqueness;

use super::evidence::Evidence;
use super::step::{Detail, Step};
use super::technique::Technique::{self, *};
use crate::{DigitSet, Symbols};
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

impl Part {
    fn new(text: &str, evidence: Evidence) -> Self {
        Self { text: sentences(text), evidence }
    }
}

impl Step {
    /// Where to look, without giving the step away: a sentence, and the houses or cells that it speaks of.
    pub fn look(&self, symbols: Symbols) -> Part {
        let (names, evidence) = (self.names(symbols), &self.evidence);
        let mut area = Evidence::default();
        let text = if matches!(self.technique, NakedPair | NakedTriple | NakedQuad | SueDeCoq) {
            area.houses.clone_from(&evidence.covers);
            format!("Look at what the empty cells of {} can hold.", names.houses(&area.houses))
        } else if let Detail::Proof(_) = self.detail {
            area.cells.push(self.removals[0].cell);
            format!("No pattern helps here. Try out the candidates of {}.", names.cells(&area.cells, "and"))
        } else if evidence.cells.is_empty() && evidence.houses.len() <= 4 {
            area.houses.clone_from(&evidence.houses);
            let digits = if self.placements.is_empty() { evidence.digits() } else { DigitSet::EMPTY };
            match digits.single() {
                Some(digit) => {
                    format!("Look at where {} can go in {}.", names.digit(digit), names.houses(&area.houses))
                }
                None => format!("Look at {}.", names.houses(&area.houses)),
            }
        } else {
            area.cells = if evidence.cells.is_empty() {
                names::cells_of(&evidence.candidates())
            } else {
                evidence.cells.clone()
            };
            match evidence.digits().single().filter(|_| evidence.cells.is_empty()) {
                Some(digit) => format!("Look at the places for {}.", names.digit(digit)),
                None => format!("Look at what {} can hold.", names.cells(&area.cells, "and")),
            }
        };
        Part::new(&text, area)
    }

    /// Why the step holds and what follows, short enough for a phone's screen. It goes with [`Step::evidence`].
    pub fn reason(&self, symbols: Symbols) -> String {
        sentences(&reason_of(self.technique)(self.names(symbols), self))
    }

    /// The argument in small stages, a link at a time for chains and nets. The last gives the conclusion.
    /// Empty where the [reason](Step::reason) says it all.
    pub fn parts(&self, symbols: Symbols) -> Vec<Part> {
        self.parts_in(self.names(symbols))
    }

    /// The whole explanation as one text that needs no picture, for a terminal or a screen reader.
    pub fn text(&self, symbols: Symbols) -> String {
        let names = Names { drawn: false, ..self.names(symbols) };
        let parts: Vec<String> = self.parts_in(names).into_iter().map(|part| part.text).collect();
        if parts.is_empty() { sentences(&reason_of(self.technique)(names, self)) } else { parts.join(" ") }
    }

    const fn names(&self, symbols: Symbols) -> Names {
        Names { shape: self.shape, symbols, drawn: true }
    }

    fn parts_in(&self, names: Names) -> Vec<Part> {
        match (&self.detail, self.technique) {
            (Detail::Proof(inferences), _) => nets::parts(names, inferences),
            (_, AlsXz | AlsXyWing) => sets::parts(names, self),
            (_, SueDeCoq) => sets::sue_de_coq_parts(names, self),
            (_, UniqueRectangle | HiddenRectangle) => uniqueness::parts(names, self),
            (_, Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle | WWing) => chains::parts(names, self),
            (_, RemotePair | XChain | XyChain | Aic | GroupedAic) => chains::parts(names, self),
            _ => Vec::new(),
        }
    }
}

fn reason_of(technique: Technique) -> fn(Names, &Step) -> String {
    match technique {
        FullHouse => basics::full_house,
        HiddenSingle => basics::hidden_single,
        NakedSingle => basics::naked_single,
        Pointing | Claiming => basics::intersection,
        NakedPair | NakedTriple | NakedQuad => basics::naked_subset,
        HiddenPair | HiddenTriple | HiddenQuad => basics::hidden_subset,
        XWing | Swordfish | Jellyfish => patterns::fish,
        FinnedXWing | FinnedSwordfish | FinnedJellyfish => patterns::finned_fish,
        SimpleColoring => patterns::coloring,
        XyzWing => patterns::xyz_wing,
        Skyscraper | TwoStringKite | TurbotFish => chains::two_links,
        EmptyRectangle => chains::empty_rectangle,
        XyWing => chains::xy_wing,
        WWing => chains::w_wing,
        RemotePair => chains::remote_pair,
        XChain | XyChain | Aic | GroupedAic => chains::chain,
        UniqueRectangle | HiddenRectangle => uniqueness::rectangle,
        AvoidableRectangle => uniqueness::avoidable,
        BugPlusOne => uniqueness::bug_plus_one,
        AlsXz | AlsXyWing => sets::almost_locked,
        SueDeCoq => sets::sue_de_coq,
        ForcingChain | ForcingNet | NestedNet => nets::net,
    }
}
