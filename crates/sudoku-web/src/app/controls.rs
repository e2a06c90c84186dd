//! What the keys and the play screen's controls do.

use sudoku_core::Symbols;
use sudoku_core::game::Edit;
use sudoku_protocol::store::Answer;
use sudoku_protocol::{Control, Features, HouseToRead, Mode, PadKey, Request, words};

use super::games::answer_problem;
use super::{App, Focus, Phase, Playing};
use crate::input::{Intent, KeyPress};
use crate::{speech, view};

const ZOOM_STEP: f32 = 1.6;

impl App {
    pub(super) fn key(&mut self, press: &KeyPress) {
        if self.ends_winning_number(press) {
            return self.consume_if(true);
        }
        let shape = self.screens.shape();
        let types_letters = self.settings.symbols(shape) == Symbols::Letters && self.accepts_input();
        let Some(intent) = press.intent(types_letters.then_some(shape.side() as u8)) else { return };
        let may_repeat = matches!(intent, Intent::Move { .. } | Intent::Control(Control::Undo | Control::Redo));
        if self.screens.sheet().is_none() {
            let is_used = (press.repeat && !may_repeat) || self.act_on(intent, types_letters);
            self.consume_if(is_used);
        }
    }

    /// Returns false if the key is left to the browser.
    fn act_on(&mut self, intent: Intent, types_letters: bool) -> bool {
        if self.screens.has_workbench() && self.workbench_key(&intent) {
            return true;
        }
        let closed_a_figure = !matches!(intent, Intent::Type(..)) && self.close_figure();
        match intent {
            Intent::Next | Intent::Confirm if closed_a_figure => {}
            Intent::Send(request) if !self.offers(Features::of_request(&request)) => return false,
            Intent::Send(request) => self.send(request),
            Intent::Control(Control::ZoomIn | Control::ZoomOut) if !self.can_zoom() => return false,
            Intent::Control(control) => self.control(control),
            Intent::Escape => return self.escape(),
            // Enter on a cell of an exercise is a tap on it, until there is a way on.
            Intent::Confirm if self.screens.stage().is_some_and(|stage| stage.next.is_some()) => {
                self.control(Control::Hint);
            }
            Intent::Confirm if self.answer(None) => {}
            _ if !self.accepts_input() => return false,
            Intent::Move { rows, columns, extend } => {
                self.select(|play| play.move_by(rows, columns, extend));
                self.reveal_cursor();
            }
            Intent::SelectAll => {
                self.select(|play| play.selection = play.shape().cells().collect());
                self.reveal_cursor();
            }
            Intent::Next if self.screens.editor_mut().is_some() => self.step_editor(1),
            Intent::Next => self.control(Control::Mode(self.mode(None).next(self.offers_all_modes()))),
            Intent::Blank if self.screens.editor_mut().is_some() => self.control(Control::Blank),
            Intent::Blank => return false,
            Intent::Erase => self.erase(),
            Intent::Confirm => self.write_armed(),
            Intent::Type(figure, mode) => {
                self.keep_offering(self.mode(mode));
                self.type_figure(figure, self.mode(mode), !types_letters);
            }
        }
        true
    }

    pub(super) fn control(&mut self, control: Control) {
        match control {
            _ if self.screens.has_workbench() && self.workbench_control(control) => {}
            Control::ZoomIn => self.zoom(ZOOM_STEP),
            Control::ZoomOut => self.zoom(1.0 / ZOOM_STEP),
            Control::CancelJob => self.cancel_job(),
            Control::RetryJob => self.retry_job(),
            Control::DismissNotice => self.notice = None,
            Control::Restart => self.restart(),
            Control::Pause => self.toggle_pause(),
            Control::Rules => {
                if self.screens.playing().is_some() && self.screens.rules().is_some() {
                    self.send(Request::Rules);
                }
            }
            Control::Read(house) => self.read_house(house),
            Control::Pad(key) => self.press_pad(key),
            Control::PadHeld(key) if self.screens.editor_mut().is_some() => self.press_pad(key),
            Control::PadHeld(key) => {
                self.write(key, Some(if self.mode(None) == Mode::Digit { Mode::Corner } else { Mode::Digit }));
            }
            Control::Blank => self.type_figure(0, Mode::Digit, false),
            Control::Mode(mode) if self.screens.answering().is_some() => {
                if let Some(answering) = self.screens.answering_mut().filter(|open| open.has_notes && mode.is_plain()) {
                    answering.play.set_mode(mode);
                    self.answer(None);
                }
            }
            Control::Undo => self.make_move(|play| play.undo()),
            Control::Redo => self.make_move(|play| play.redo()),
            Control::Hint if self.screens.stage().is_some() => {
                if let Some(next) = self.screens.stage().and_then(|stage| stage.next.clone()) {
                    self.run(next);
                }
            }
            // The rest are tools for a game that is being solved.
            _ if self.screens.sheet().is_some() || !self.screens.playing().is_some_and(Playing::is_under_way) => {}
            _ if !self.offers(Features::of_control(control)) => {}
            Control::FillNotes => self.make_move(|play| play.edit(&Edit::FillNotes)),
            Control::LoneNotes => self.enter_lone_notes(),
            Control::Mode(mode) => self.set_mode(mode),
            Control::AutoNotes => self.toggle_auto_notes(),
            // A second press before the hint has come is not a second hint.
            Control::Hint if self.jobs.awaits(&Request::Hint) => {}
            // The worker will only say why there is none.
            Control::Hint if self.screens.play().is_some_and(|play| play.save.rules_beyond_us().is_some()) => {
                self.send(Request::Hint);
            }
            Control::Hint => {
                self.count_hint();
                self.send(Request::Hint);
            }
            Control::Check => self.check(),
        }
    }

    fn accepts_input(&mut self) -> bool {
        self.screens.input_target().is_some()
    }

    /// The game, with any hint closed and any half-typed number ended, as picking up a tool leaves it.
    fn begin_tool_use(&mut self) -> Option<&mut Playing> {
        self.drop_hint();
        self.close_figure();
        self.screens.playing_mut().filter(|playing| playing.is_under_way())
    }

    /// A hint stays open, since the move that it explains may be a note.
    fn set_mode(&mut self, mode: Mode) {
        self.close_figure();
        self.keep_offering(mode);
        if let Some(playing) = self.screens.playing_mut() {
            playing.play.set_mode(mode);
        }
        self.announce(match mode {
            _ if self.offers_all_modes() => words::sentence(view::mode_name(mode)),
            Mode::Digit => words::SPOKEN_NOTES_OFF,
            _ => words::SPOKEN_NOTES_ON,
        });
    }

    /// A player who reaches for centre notes or colours has them on the pad from then on.
    fn keep_offering(&mut self, mode: Mode) {
        if !mode.is_plain() && self.settings.all_modes.replace(true) != Some(true) {
            self.store_settings();
        }
    }

    fn toggle_auto_notes(&mut self) {
        if let Some(Playing { play, .. }) = self.begin_tool_use() {
            let is_on = !play.save.auto_notes;
            play.save.auto_notes = is_on;
            self.settings.auto_notes = Some(is_on);
            self.store_settings();
            self.announce(if is_on { words::SPOKEN_AUTO_NOTES_ON } else { words::SPOKEN_AUTO_NOTES_OFF });
            self.save_game();
            self.refresh_overlay();
        }
    }

    pub(super) fn count_hint(&mut self) {
        if let Some(Playing { play, .. }) = self.begin_tool_use() {
            play.save.game.log_hint(play.save.elapsed_ms);
            self.save_game();
        }
    }

    fn check(&mut self) {
        let Some(Playing { play, marked_wrong, awaits_check, .. }) = self.begin_tool_use() else { return };
        let (shape, save) = (play.shape(), &mut play.save);
        let Some(wrong) = save.wrong_entries() else {
            *awaits_check = save.answer == Answer::Unknown;
            return match answer_problem(save) {
                Some(_) if save.rules_beyond_us().is_some() => self.notify(words::NOTICE_CANNOT_CHECK),
                Some(problem) => self.notify(problem),
                None => self.analyse_now(),
            };
        };
        *marked_wrong = wrong.iter().filter_map(|&cell| Some((cell, save.game.values()[cell]?))).collect();
        save.game.log_check(save.elapsed_ms);
        self.save_game();
        self.notify(words::NoticeChecked { count: wrong.len() }.into());
        for cell in wrong {
            self.announce(words::sentence(shape.cell_message(cell)));
        }
    }

    /// Whether the pad chooses what a tap writes. An exercise and the editor always have the cell first.
    pub fn arms_keys(&self) -> bool {
        self.settings.digit_first && self.screens.playing().is_some()
    }

    fn press_pad(&mut self, key: PadKey) {
        let arms = self.arms_keys();
        let Some(play) = self.screens.input_target() else { return };
        // Cells swept together have no single cell left to tap, so the key writes at once.
        if arms && play.selection.len() == 1 {
            play.armed = (play.armed != Some(key)).then_some(key);
        } else if key == PadKey::Erase {
            self.erase();
        } else {
            self.write(key, None);
            self.step_editor(1);
        }
    }

    fn toggle_pause(&mut self) {
        self.drop_hint();
        let Some(playing) = self.screens.playing_mut() else { return };
        let (phase, focus) = match playing.phase {
            Phase::Won { .. } => return,
            Phase::Paused => (Phase::Solving, Focus::Board),
            Phase::Solving | Phase::Hint(_) => (Phase::Paused, Focus::Screen),
        };
        playing.phase = phase;
        self.remember_view();
        self.focus(focus);
    }

    fn read_house(&mut self, wanted: HouseToRead) {
        let Some(cursor) = self.screens.input_target().map(|play| play.cursor) else { return };
        if let Some(text) = speech::around(&self.picture(), cursor, wanted) {
            self.announce(text);
        }
    }
}
