//! What the board and the words show at one frame.

use sudoku_core::game::EventKind;
use sudoku_core::logic::Technique;
use sudoku_core::{Cell, Symbols};

use super::story::{Frame, Moment, Story, wrong_entries};
use super::timeline;
use crate::engine::slide::{Slide, find_step};
use crate::engine::standing;
use crate::protocol::{Node, el};
use crate::scene::{Ink, Picture};
use crate::store::Save;
use crate::text::review as text;
use crate::widget::paragraph;

/// A review gets this fraction of a hint's search, so that playback never stalls for long.
const SEARCH_SHARE: u64 = 4;

pub struct Scene {
    pub heading: String,
    pub picture: Picture,
    pub body: Vec<Node>,
    /// The body, for a screen reader.
    pub speech: String,
    /// That of the step that is shown.
    pub technique: Option<Technique>,
    /// Whether the step's explanation has another part.
    pub goes_on: bool,
}

impl Scene {
    /// `part` is which part of a step's explanation to show, or 0 for the whole.
    pub fn new(story: &Story, frame: &Frame, part: usize, symbols: Symbols) -> Self {
        let then = Save { game: story.save.game.replay(frame.events), ..story.save.clone() };
        let mut picture = Picture::of_game(&then.game, then.auto_notes, symbols);
        wrong_entries(&story.save, &then.game).into_iter().for_each(|cell| picture.look(cell).wrong = true);
        let (heading, body, speech) = Default::default();
        let mut scene = Self { heading, picture, body, speech, technique: None, goes_on: false };
        scene.point_at(&frame.changed, Ink::Selected);
        let change = text::change(&scene.picture, &frame.changed);
        match frame.moment {
            Moment::Start => scene.sum_up(story),
            Moment::Pause { from_ms, to_ms } => scene.show_step(text::pause(to_ms - from_ms), &then, part, symbols),
            Moment::Event(EventKind::Hint) => scene.show_step(text::HINT.into(), &then, part, symbols),
            Moment::Mistake { until_ms } => scene.say(text::MISTAKE, change + &text::stood(until_ms - frame.at_ms)),
            Moment::Event(_) if frame.events == story.last().events => scene.sum_up(story),
            Moment::Event(kind) => {
                scene.say(text::event(kind), change + &text::progress(frame.right, story.last().right));
            }
        }
        scene
    }

    fn point_at(&mut self, cells: &[Cell], fill: Ink) {
        for &cell in cells {
            let look = self.picture.look(cell);
            (look.fill, look.selected) = (fill, true);
        }
        self.picture.focus = cells.first().map(|cell| cell.index() as u16);
    }

    fn say(&mut self, heading: &str, words: String) {
        (self.heading, self.body, self.speech) = (heading.into(), vec![paragraph(&words)], words);
    }

    fn sum_up(&mut self, story: &Story) {
        let mut list = el("ul", "moments");
        for (words, mark) in timeline::tally(story) {
            self.speech += &format!("{words}. ");
            list = list.child(el("li", "").child(mark).text(&words));
        }
        (self.heading, self.body) = (text::solved(story.save.elapsed_ms), vec![list]);
    }

    /// What a hint would have said at this point.
    fn show_step(&mut self, heading: String, then: &Save, part: usize, symbols: Symbols) {
        let position = match standing::of(then) {
            Ok(sound) => sound.position,
            Err(astray) => {
                let cells: Vec<Cell> = astray.mistakes.iter().map(|mistake| mistake.cell).collect();
                self.point_at(&cells, Ink::Hint);
                return self.say(&heading, text::held_up(&self.picture, &cells));
            }
        };
        let Ok(step) = find_step(&position, SEARCH_SHARE) else { return self.say(&heading, text::NO_STEP.into()) };
        let (slide, technique) = (Slide::new(&position, &step, part, symbols), step.technique());
        let lead = text::easiest_step(&slide.heading(technique.name()));
        *self = Self {
            heading,
            technique: Some(technique),
            goes_on: slide.index < slide.parts,
            speech: format!("{lead} {}", slide.speech),
            picture: slide.picture,
            body: slide.body,
        };
        self.body.insert(0, el("b", "").text(&lead));
    }
}
