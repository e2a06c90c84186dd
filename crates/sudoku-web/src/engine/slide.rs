//! A step as slides: first the whole of it, then its parts if it has any.

use sudoku_core::logic::{Position, Step, next_step};
use sudoku_core::{Budget, Level, Symbols};

use super::diagram;
use crate::protocol::{Command, Node, el};
use crate::scene::Picture;
use crate::text::hints as text;
use crate::widget::{button, paragraph};

/// The work allowed for one step: about a second, and several times what the hardest 9×9 puzzles take. It is counted
/// and not timed, so that asking again gives the same step.
const STEP_BUDGET: u64 = 8_000_000;
/// Where several solutions are left, most of a search would be in vain.
const OPEN_SHARE: u64 = 8;
/// Longer reasons leave no room on a phone for the key to the lines.
const LONGEST_WITH_KEY: usize = 190;

/// Why there is no step.
#[derive(Clone, Copy, PartialEq)]
pub enum Stuck {
    OutOfBudget,
    /// The board is full, or what is left is a matter of choice.
    NothingFollows,
}

/// The next step, within the usual budget divided by `share`.
pub fn find_step(position: &Position, share: u64) -> Result<Step, Stuck> {
    let mut budget = Budget::steps(STEP_BUDGET / share);
    next_step(position, &mut budget).ok_or(if budget.is_spent() { Stuck::OutOfBudget } else { Stuck::NothingFollows })
}

/// The step to show. A player who `is_free` to choose among solutions is not put through nets.
pub fn find_hint(position: &Position, is_free: bool) -> Result<Step, Stuck> {
    if !is_free {
        return find_step(position, 1);
    }
    let step = find_step(position, OPEN_SHARE).ok();
    step.filter(|step| step.technique().level() < Level::Extreme).ok_or(Stuck::NothingFollows)
}

pub struct Slide {
    pub picture: Picture,
    pub body: Vec<Node>,
    /// The same without the picture, for a screen reader.
    pub speech: String,
    /// 0 for the whole step, and from 1 for its parts.
    pub index: usize,
    pub parts: usize,
}

impl Slide {
    pub fn new(position: &Position, step: &Step, index: usize, symbols: Symbols) -> Self {
        let parts = step.parts(symbols);
        let part = parts.get(index.wrapping_sub(1));
        let index = if part.is_some() { index } else { 0 };
        let concludes = index == 0 || index == parts.len();
        let evidence = part.map_or(step.evidence(), |part| &part.evidence);
        let words = part.map_or_else(|| step.reason(symbols), |part| part.text.clone());

        let mut body = vec![if concludes { stress_conclusion(&words) } else { paragraph(&words) }];
        let has = |strong| evidence.links.iter().any(|link| link.strong == strong);
        if index == 0 && step.technique().level() == Level::Extreme {
            body.push(el("p", "key-to-links").text(text::FOLLOW_THE_NET));
        } else if index == 0 && has(true) && has(false) && words.len() <= LONGEST_WITH_KEY {
            body.push(el("p", "key-to-links").text(text::LINK_KEY));
        }
        let speech = if parts.is_empty() { step.text(symbols) } else { words };
        let picture = diagram::draw(position, step, evidence, concludes, symbols);
        Self { picture, body, speech, index, parts: parts.len() }
    }

    /// Whether more parts follow this one.
    pub const fn is_midway(&self) -> bool {
        self.index > 0 && self.index < self.parts
    }

    /// `name`, and which part this is.
    pub fn heading(&self, name: &str) -> String {
        if self.index == 0 { name.into() } else { text::numbered(name, self.index, self.parts) }
    }

    /// The buttons that lead into the parts, back through them and past them. `go` shows the slide with an index.
    pub fn part_buttons(&self, go: &dyn Fn(usize) -> Command) -> Vec<Node> {
        match self.index {
            0 if self.parts == 0 => Vec::new(),
            0 => vec![button(text::DETAILS).on(go(1))],
            index if self.is_midway() => {
                vec![button(text::BACK).on(go(index - 1)), button(text::SKIP).on(go(self.parts))]
            }
            index => vec![button(text::BACK).on(go(index - 1))],
        }
    }
}

/// The last sentence is what follows from the rest.
fn stress_conclusion(words: &str) -> Node {
    let last_stop = words.as_bytes().windows(2).rposition(|pair| pair == b". ");
    let (argument, conclusion) = words.split_at(last_stop.map_or(0, |stop| stop + 2));
    paragraph(argument).child(el("b", "conclusion").text(conclusion))
}
