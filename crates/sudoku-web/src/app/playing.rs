//! What keys, gestures and the play screen's controls do.

use sudoku_core::Cell;
use sudoku_core::game::{Edit, EventKind};

use super::{App, Effect, Play};
use crate::input::{Gesture, Intent, KeyPress, Point};
use crate::protocol::{Control, Link, Mode};
use crate::store::{Answer, Mistakes, key};
use crate::text::play as text;

const ZOOM_STEP: f32 = 1.6;

impl App {
    pub(super) fn key(&mut self, press: &KeyPress) {
        let shape = self.shape();
        let has_letters = self.settings.symbols(shape) == sudoku_core::Symbols::Letters && self.accepts_input();
        let Some(intent) = press.intent(if has_letters { shape.side() as u8 } else { 0 }) else { return };
        let repeats = matches!(intent, Intent::Move { .. } | Intent::Control(Control::Undo | Control::Redo));
        if self.sheet.is_none() {
            let used = (press.repeat && !repeats) || self.act_on(intent);
            self.consume_if(used);
        }
    }

    fn act_on(&mut self, intent: Intent) -> bool {
        match intent {
            Intent::Go(link) => self.follow(link),
            Intent::Control(Control::ZoomIn | Control::ZoomOut) if !self.can_zoom() => return false,
            Intent::Control(control) => self.control(control),
            Intent::NewPuzzle => self.follow(Link::Generate { level: String::new(), size: String::new() }),
            Intent::Escape => return self.escape(),
            Intent::Confirm if self.stage.is_some() => self.control(Control::Hint),
            _ if !self.accepts_input() => return false,
            Intent::Move { rows, columns, extend } => self.navigate(&mut |play| play.move_by(rows, columns, extend)),
            Intent::SelectAll => self.navigate(&mut |play| play.selection = play.shape().cells().collect()),
            Intent::NextMode => {
                self.control(Control::Mode(Mode::ALL[(self.mode(None) as usize + 1) % Mode::ALL.len()]))
            }
            Intent::Erase => self.write_value(0, None),
            Intent::Confirm => self.write_armed(),
            Intent::Type(figure, mode) => {
                let (mode, tidy_notes) = (self.mode(mode), self.settings.tidy_notes);
                self.change(&mut |play| play.type_figure(figure, mode, tidy_notes));
            }
        }
        true
    }

    fn escape(&mut self) -> bool {
        if self.progress().is_some() {
            self.cancel_job();
        } else if self.stage.is_some() || self.failure.is_some() {
            self.close();
        } else if let Some(play) = self.play_mut().filter(|play| play.selection.len() > 1 || play.armed.is_some()) {
            play.select(play.cursor);
            play.armed = None;
        } else {
            return false;
        }
        true
    }

    pub(super) fn gesture(&mut self, gesture: Option<Gesture>) {
        match gesture {
            Some(Gesture::Transform { from, to, scale }) if self.can_zoom() => {
                self.viewport.transform(self.shape().side(), from, to, scale);
            }
            Some(Gesture::Tap(at)) => self.visit_cell(self.cell_at(at).index(), true),
            Some(Gesture::Hold(at)) => self.visit_cell(self.cell_at(at).index(), false),
            Some(Gesture::Toggle(at)) => {
                let cell = self.cell_at(at);
                self.point(&mut |play| play.toggle(cell));
            }
            Some(Gesture::Sweep(from, to)) => {
                // A quick drag reports points that are cells apart.
                const SAMPLES: u8 = 64;
                let along = |share: f32| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
                let cells: Vec<Cell> = (1..=SAMPLES).map(|n| self.cell_at(along(n as f32 / SAMPLES as f32))).collect();
                self.point(&mut |play| cells.iter().for_each(|&cell| play.extend(cell)));
            }
            _ => {}
        }
    }

    fn cell_at(&self, at: Point) -> Cell {
        let (shape, layout) = (self.shape(), self.layout());
        let [column, row] = [0, 1].map(|axis| layout.index_at(axis, at[axis] * layout.ratio));
        shape.cell_at(row, column).unwrap_or(shape.first_cell())
    }

    pub(super) fn visit_cell(&mut self, index: usize, activate: bool) {
        let Some(cell) = self.shape().cell(index) else { return };
        self.point(&mut |play| play.select(cell));
        // A finger that slips onto a filled cell must not overwrite it.
        let overwrites = |play: &Play| play.mode == Mode::Digit && play.armed != Some(0) && play.value(cell) != 0;
        if activate && self.accepts_input() && !self.play().is_some_and(overwrites) {
            self.write_armed();
        }
    }

    fn accepts_input(&self) -> bool {
        self.sheet.is_none() && self.title().is_none() && !self.is_hidden() && self.play().is_some()
    }

    /// Changes the selection.
    fn point(&mut self, select: &mut dyn FnMut(&mut Play)) {
        if self.accepts_input() {
            self.drop_hint();
            self.play_mut().map(select);
            self.effects.push(Effect::FocusBoard);
        }
    }

    /// Changes the selection, and scrolls a zoomed board after it.
    fn navigate(&mut self, select: &mut dyn FnMut(&mut Play)) {
        self.point(select);
        self.reveal_cursor();
    }

    fn reveal_cursor(&mut self) {
        if let Some(cursor) = self.play().map(|play| play.cursor) {
            self.viewport.reveal(self.shape().side(), cursor.index());
        }
    }

    /// A hint is about one position, so playing on closes it, and drops one that is on its way.
    pub(super) fn drop_hint(&mut self) {
        let shown = self.title().is_none() && self.stage.take().is_some();
        if shown || self.jobs.is_following(&Link::Hint) {
            self.abandon_job();
        }
    }

    /// The mode to write in, given the one that a modifier names. The solver's editor takes only digits.
    fn mode(&self, named: Option<Mode>) -> Mode {
        let current = self.game.as_ref().map(|play| play.mode);
        named.or(current).filter(|_| self.draft.is_none()).unwrap_or_default()
    }

    fn write_value(&mut self, value: u8, mode: Option<Mode>) {
        let (mode, tidy_notes) = (self.mode(mode), self.settings.tidy_notes);
        self.change(&mut |play| play.write(value, mode, tidy_notes));
    }

    fn write_armed(&mut self) {
        if let Some(value) = self.play().and_then(|play| play.armed).filter(|_| self.settings.digit_first) {
            self.write_value(value, None);
        }
    }

    /// Every change to a board goes through here, so every change is saved, reported and checked for the win.
    pub(super) fn change(&mut self, edit: &mut dyn FnMut(&mut Play) -> bool) {
        let is_draft = self.draft.is_some();
        if !self.accepts_input() || self.play().is_some_and(|play| play.solved && !is_draft) {
            return;
        }
        self.drop_hint();
        let checks_entries = self.settings.mistakes == Mistakes::Wrong && !is_draft;
        let Some(play) = self.play_mut() else { return };
        if checks_entries && play.save.count(EventKind::Check) == 0 {
            play.save.game.log_check(play.save.elapsed_ms);
        }
        if edit(play) {
            let values = play.save.game.values();
            play.marked_wrong.retain(|&(cell, value)| values[cell].is_some_and(|digit| digit.get() == value));
            self.after_change();
        }
    }

    fn after_change(&mut self) {
        self.failure = None;
        self.reveal_cursor();
        let picture = self.picture();
        let Some(play) = self.play() else { return };
        let (values, speech) = (play.save.game.values(), text::cell(&picture, play.cursor));
        let (full, solved) = (values.values().all(|value| value != 0), values.is_solved());
        self.announce(speech);
        if let Some(draft) = &mut self.draft {
            draft.marks.clear();
            self.store.set(key::DRAFT, &draft.play.save.to_text());
            return self.follow(Link::Draft);
        }
        self.save_game();
        self.effects.push(Effect::Changed);
        if solved {
            self.finish();
        } else if full {
            self.notify(text::FULL_BUT_WRONG);
        }
    }

    pub(super) fn control(&mut self, control: Control) {
        let tidy_notes = self.settings.tidy_notes;
        match control {
            Control::ZoomIn => self.zoom(ZOOM_STEP),
            Control::ZoomOut => self.zoom(1.0 / ZOOM_STEP),
            Control::CancelJob => self.cancel_job(),
            Control::BackToGame => {
                self.abandon_job();
                self.close_everything();
            }
            Control::Restart => self.restart(),
            Control::Hint if self.stage.is_some() => {
                self.run_all(self.stage.as_ref().map(|stage| stage.next.clone()).unwrap_or_default());
            }
            Control::ReadHouse(kind) => self.read_house(kind),
            Control::Pause => self.toggle_pause(),
            _ if !self.accepts_input() => {}
            Control::Pad(value) => self.press_pad(value),
            Control::PadHeld(value) => {
                self.write_value(value, Some(if self.mode(None) == Mode::Digit { Mode::Corner } else { Mode::Digit }));
            }
            Control::Undo | Control::Redo => self.change(&mut |play| play.step_history(control == Control::Redo)),
            _ if self.draft.is_some() || self.game.as_ref().is_some_and(|play| play.solved) => {}
            Control::FillNotes => self.change(&mut |play| play.edit(&Edit::FillNotes)),
            Control::LoneNotes => {
                self.change(&mut |play| {
                    play.edit(&Edit::EnterLoneNotes { automatic: play.save.auto_notes, tidy_notes })
                });
            }
            Control::Mode(_) | Control::AutoNotes | Control::Hint | Control::Check => self.use_tool(control),
        }
    }

    fn use_tool(&mut self, tool: Control) {
        self.drop_hint();
        let Some(play) = &mut self.game else { return };
        play.typed = None;
        match tool {
            Control::Mode(mode) => {
                play.mode = mode;
                play.armed = play.armed.filter(|&value| value <= play.largest_key(mode));
                self.announce(text::mode_name(mode).into());
            }
            Control::AutoNotes => {
                play.save.auto_notes ^= true;
                let speech = text::auto_notes(play.save.auto_notes);
                self.announce(speech.into());
                self.save_game();
            }
            Control::Hint => {
                play.save.game.log_hint(play.save.elapsed_ms);
                self.follow(Link::Hint);
            }
            _ => self.check(),
        }
    }

    fn check(&mut self) {
        let Some(play) = &mut self.game else { return };
        let Some(solution) = play.save.solution() else {
            play.awaits_check = play.save.answer == Answer::Unknown;
            return match text::answer_problem(&play.save) {
                Some(problem) => self.notify(problem),
                None => self.ask_facts(),
            };
        };
        let wrong = play.save.game.wrong_entries(solution);
        play.marked_wrong = wrong.iter().map(|&cell| (cell, play.value(cell))).collect();
        play.save.game.log_check(play.save.elapsed_ms);
        let places = text::places(play.shape(), &wrong);
        self.save_game();
        self.notify(&text::checked(wrong.len()));
        self.announce(places);
    }

    fn press_pad(&mut self, value: u8) {
        if !self.settings.digit_first {
            self.write_value(value, None);
        } else if let Some(play) = self.play_mut() {
            // Cells swept together have no single cell left to tap, so the key writes at once.
            if play.selection.len() > 1 {
                return self.write_value(value, None);
            }
            play.armed = Some(value).filter(|&value| play.armed != Some(value));
        }
    }

    fn toggle_pause(&mut self) {
        if self.title().is_none() && self.draft.is_none() && self.game.as_ref().is_some_and(|play| !play.solved) {
            self.drop_hint();
            self.paused ^= true;
            self.effects.push(if self.paused { Effect::FocusScreen } else { Effect::FocusBoard });
        }
    }

    fn zoom(&mut self, scale: f32) {
        if self.can_zoom() {
            let (side, picture) = (self.shape().side(), self.picture());
            self.viewport.zoom_by(side, scale);
            if let Some(index) = picture.focus {
                self.viewport.reveal(side, index.into());
            }
        }
    }

    fn read_house(&mut self, kind: u8) {
        let cursor = self.play().filter(|_| self.accepts_input()).map(|play| play.cursor);
        if let Some(house) = cursor.and_then(|cell| self.shape().houses_of(cell).nth(kind.into())) {
            self.announce(text::house(&self.picture(), house));
        }
    }
}
