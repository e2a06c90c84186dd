//! Carrying out what buttons and the engine ask for.

use sudoku_core::Candidate;
use sudoku_core::game::Edit;

use super::{App, Draft, Effect, Play};
use crate::protocol::{Command, Link, Stage};
use crate::store::{Save, key};
use crate::text::play as text;

impl App {
    pub(super) fn run_all(&mut self, commands: Vec<Command>) {
        for command in commands {
            self.run(command);
        }
    }

    fn run(&mut self, command: Command) {
        match command {
            Command::Go(link) => self.follow(link),
            Command::After(delay_ms, link) => self.jobs.later = Some((self.now.steady_ms + u64::from(delay_ms), link)),
            Command::PickFile(link) => {
                self.jobs.awaiting_file = Some(link);
                self.effects.push(Effect::PickFile);
            }
            Command::Sheet(name, content) => {
                if self.sheet.as_ref().is_none_or(|(open, _)| *open != name) {
                    self.effects.push(Effect::FocusScreen);
                }
                self.sheet = Some((name, content));
            }
            Command::Stage(stage) => self.show_stage(*stage),
            Command::Close => self.close(),
            Command::Start(text) => {
                if let Ok(save) = Save::from_text(&text) {
                    self.start(save);
                }
            }
            Command::Resume(id) => self.resume_chosen(&id),
            Command::Facts(text) => self.learn_facts(&text),
            Command::Draft(text) => self.open_draft(&text),
            Command::DraftStatus(status, marks) => {
                if let Some(draft) = &mut self.draft {
                    (draft.status, draft.marks) = (Some(status), marks);
                }
            }
            Command::Deduce { place, remove } => self.deduce(&place, &remove),
            Command::Rewind(moves) => self.change(&mut |play| play.rewind(moves as usize)),
            Command::Write(entries) => self.write(&entries),
            Command::Notice(text) => self.notify(&text),
            Command::Fail(message) => self.fail(message),
            Command::Service(service) => self.effects.push(Effect::Service(service)),
            Command::Control(control) => self.control(control),
        }
    }

    fn show_stage(&mut self, stage: Stage) {
        let shape = self.shape();
        if self.sheet.take().is_some() || self.stage.is_none() {
            self.effects.push(Effect::FocusScreen);
        }
        if !stage.speech.is_empty() {
            self.announce(stage.speech.clone());
        }
        let focus = stage.picture.as_ref().and_then(|picture| picture.focus);
        self.stage = Some(stage);
        if self.shape() != shape {
            self.viewport.reset();
        }
        if let Some(index) = focus {
            self.viewport.reveal(self.shape().side(), index.into());
        }
    }

    /// Closes whatever is on top, and abandons the job that would have replaced it.
    pub(super) fn close(&mut self) {
        self.abandon_job();
        self.failure = None;
        let shape = self.shape();
        if self.sheet.take().is_none() {
            self.stage = None;
        }
        if self.shape() != shape {
            self.viewport.reset();
        }
        self.effects.push(if self.stage.is_some() { Effect::FocusScreen } else { Effect::FocusBoard });
        if self.stage.is_none() && self.draft.is_some() {
            self.follow(Link::Draft);
        }
    }

    /// Clears the way for a board that is about to be shown.
    pub(super) fn close_everything(&mut self) {
        if self.sheet.is_some() || self.stage.is_some() {
            self.effects.push(Effect::FocusBoard);
        }
        if self.draft.is_some() || self.title().is_some() {
            self.viewport.reset();
        }
        (self.sheet, self.stage, self.draft, self.failure, self.jobs.later) = (None, None, None, None, None);
        self.paused = false;
    }

    fn open_draft(&mut self, text: &str) {
        let Ok(save) = Save::from_text(text) else { return };
        self.close_everything();
        self.viewport.reset();
        self.store.set(key::DRAFT, text);
        self.draft = Some(Draft { play: Play::new(String::new(), save), status: None, marks: Vec::new() });
        self.follow(Link::Draft);
    }

    fn deduce(&mut self, place: &[(u16, u8)], remove: &[(u16, u8)]) {
        let (shape, tidy_notes) = (self.shape(), self.settings.tidy_notes);
        let candidate =
            |&(cell, digit): &(u16, u8)| Some(Candidate::new(shape.cell(cell.into())?, shape.digit(digit.into())?));
        let [place, remove] = [place, remove].map(|pairs| pairs.iter().filter_map(candidate).collect::<Vec<_>>());
        self.change(&mut |play| {
            if let Some(placed) = place.first() {
                play.select(placed.cell);
            }
            play.edit(&Edit::Deduce { place: &place, remove: &remove, tidy_notes })
        });
    }

    fn write(&mut self, entries: &[(String, Option<String>)]) {
        for (key, value) in entries {
            match value {
                Some(value) => _ = self.store.set(key, value),
                None => self.store.remove(key),
            }
        }
        self.catch_up();
        let is_restored = |key: &str| entries.iter().any(|entry| entry.0 == key && key != key::SETTINGS);
        if self.store.unsaved().iter().any(|entry| is_restored(&entry.0)) {
            self.fail(text::NO_ROOM.into());
        }
    }
}
