//! Review: a finished game played back on the main board.

mod scene;
mod story;
mod timeline;

use sudoku_core::game::EventKind;

use super::context::{Context, Outcome, fail};
use super::route::{Learn, Review};
use crate::protocol::{Command, Link, Node, Reply, Stage, el};
use crate::store::{Save, fingerprint, key};
use crate::text::library::set_aside;
use crate::text::{play, review as text};
use crate::widget::{button, icon_button, icons, panel, primary_button};
use scene::Scene;
use story::{Frame, Moment, Story};

const TIME_FIELD: &str = "time";
/// The slider's stops: fine enough for a finger, and few enough for the arrow keys.
const STOPS: u64 = 200;
const BACK: &str = "M7 6v12M17 6l-7 6 7 6";
const FORWARD: &str = "M17 6v12M7 6l7 6-7 6";

/// Where a review is.
struct Place<'a> {
    id: &'a str,
    story: &'a Story,
    index: usize,
    part: usize,
    playing: bool,
    /// The slider's stop, if the player has just moved it. It stays there, between frames.
    scrubbed: Option<u64>,
}

pub fn of_game(cx: &mut Context) -> Outcome {
    show(cx, Review::Open(cx.job.game_id.clone()))
}

pub fn show(cx: &mut Context, route: Review) -> Outcome {
    let (Review::Open(id) | Review::Scrub(id) | Review::At { id, .. }) = &route;
    let story = match cx.memo.take(fingerprint(id)) {
        Some(story) => story,
        None => Box::new(Story::of(finished_game(cx, id)?)),
    };
    let mut place = Place { id, story: &story, index: 0, part: 0, playing: false, scrubbed: None };
    match route {
        Review::Open(_) => {}
        Review::At { frame, part, playing, .. } => (place.index, place.part, place.playing) = (frame, part, playing),
        Review::Scrub(_) => place.scrub(cx.field(TIME_FIELD).parse().unwrap_or(0)),
    }
    place.index = place.index.min(place.last());
    place.playing &= place.index < place.last();
    let commands = place.commands(cx);
    cx.memo.keep(fingerprint(id), story);
    Ok(commands)
}

/// The game on the board needs no replay in the store, which may be full or blocked.
fn finished_game(cx: &Context, id: &str) -> Result<Save, Reply> {
    if id == cx.job.game_id {
        return cx.game();
    }
    let key = key::of(key::REPLAY, id);
    let entry = cx.stored(&[&key])?.iter().find(|entry| entry.0 == key).ok_or_else(|| fail(text::GONE))?;
    Save::from_text(&entry.1).map_err(|error| fail(&set_aside(error)))
}

impl Place<'_> {
    fn last(&self) -> usize {
        self.story.frames.len() - 1
    }

    fn frame(&self) -> &Frame {
        &self.story.frames[self.index]
    }

    fn scrub(&mut self, stop: u64) {
        let reached = |frame: &Frame| stop > 0 && self.story.along(frame.at_ms, STOPS) <= stop;
        self.index = self.story.frames.partition_point(reached).saturating_sub(1);
        self.scrubbed = Some(stop);
    }

    fn to(&self, frame: usize, part: usize, playing: bool) -> Link {
        Review::At { id: self.id.into(), frame, part, playing }.into()
    }

    fn commands(&self, cx: &Context) -> Vec<Command> {
        let symbols = cx.settings().symbols(self.story.save.game.shape());
        let mut scene = Scene::new(self.story, self.frame(), self.part, symbols);
        // Playback would flood a screen reader, and the slider speaks for itself.
        let speaks = self.scrubbed.is_none() && (!self.playing || self.frame().is_notable());
        let speech = if speaks { format!("{}. {}", scene.heading, scene.speech) } else { String::new() };
        let (name, next) = self.onward();
        let panel = self.panel(&mut scene, primary_button(name).on(next.clone()));
        let stage = Stage { title: play::REVIEW.into(), picture: Some(scene.picture), panel, speech, next: vec![next] };
        let mut commands = vec![Command::Stage(Box::new(stage))];
        commands.extend(self.playing.then(|| Command::After(self.dwell_ms(), self.to(self.index + 1, 0, true))));
        commands
    }

    /// The main button: on to the next pause, mistake or hint, then to the end, then out.
    fn onward(&self) -> (&'static str, Command) {
        match (self.index + 1..=self.last()).find(|&index| self.story.frames[index].is_notable()) {
            Some(index) => (text::NEXT_MOMENT, self.to(index, 0, false).into()),
            None if self.index < self.last() => (text::TO_THE_END, self.to(self.last(), 0, false).into()),
            None => (text::DONE, Command::Close),
        }
    }

    /// How long playback shows this frame.
    fn dwell_ms(&self) -> u32 {
        match self.frame().moment {
            Moment::Pause { .. } | Moment::Event(EventKind::Hint) => 4_000,
            _ if self.frame().is_notable() => 1_800,
            _ if self.frame().changed.is_empty() => 120,
            _ => 400,
        }
    }

    fn panel(&self, scene: &mut Scene, main: Node) -> Node {
        let step = |name, path, index: usize| {
            let button = icon_button(name, path);
            if index <= self.last() { button.on(self.to(index, 0, false)) } else { button.state("aria-disabled", true) }
        };
        let play = match self.playing {
            true => icon_button(play::PAUSE, icons::PAUSE).on(self.to(self.index, 0, false)),
            false => icon_button(text::PLAY, icons::PLAY).on(self.to((self.index + 1) % (self.last() + 1), 0, true)),
        };
        let back = step(text::STEP_BACK, BACK, self.index.wrapping_sub(1));
        let actions = vec![back, play, step(text::STEP_FORWARD, FORWARD, self.index + 1), main];
        let mut body = std::mem::take(&mut scene.body);
        body.extend(scene.goes_on.then(|| button(text::MORE).on(self.to(self.index, self.part + 1, false))));
        let corner = match scene.technique {
            Some(technique) => (el("button", "corner").text(text::PRACTISE))
                .attr("aria-label", &text::practise(technique.name()))
                .on(Learn::Practise(technique.id().into())),
            None => el("span", "corner").text(&play::clock(self.frame().at_ms)),
        };
        let mut panel = panel(&scene.heading, body, actions).attr("data-key", "review");
        // A new key for each frame's words, so that they start from their top.
        let words = panel.0.children.remove(1).attr("data-key", &self.index.to_string());
        for node in [self.slider(&scene.heading), words, corner] {
            panel.0.children.insert(1, node);
        }
        panel
    }

    fn slider(&self, heading: &str) -> Node {
        let at_ms = self.frame().at_ms;
        let stop = self.scrubbed.unwrap_or(self.story.along(at_ms, STOPS));
        let slider = (el("input", "").attr("type", "range").attr("name", TIME_FIELD).attr("max", &STOPS.to_string()))
            .attr("value", &stop.to_string())
            .attr("aria-label", text::TIMELINE)
            .attr("aria-valuetext", &format!("{}, {heading}", play::clock(at_ms)));
        el("div", "timeline").child(timeline::chart(self.story)).child(slider.on(Review::Scrub(self.id.into())))
    }
}
