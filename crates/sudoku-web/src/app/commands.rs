//! Carrying out what buttons and the worker ask for.

use sudoku_core::Candidate;
use sudoku_core::game::Edit;
use sudoku_protocol::store::{Kind, key};
use sudoku_protocol::{Change, Command, Failure};

use super::jobs::Delayed;
use super::{Activity, App, Effect, Screens};

impl App {
    pub(super) fn run_all(&mut self, commands: Vec<Command>) {
        for command in commands {
            self.run(command);
        }
    }

    pub(super) fn run(&mut self, command: Command) {
        match command {
            Command::Send(request) => self.send(request),
            Command::SendLater { delay_ms, request } => {
                self.jobs.delayed = Some(Delayed { due_ms: self.now.steady_ms + u64::from(delay_ms), request });
            }
            Command::PickFile(request) => {
                self.jobs.awaiting_file = Some(request);
                self.effects.push(Effect::PickFile);
            }

            Command::OpenSheet(sheet) => self.open_sheet(*sheet),
            Command::ShowHint(stage) => self.show_stage(stage, Screens::open_hint),
            Command::ShowStage { title, stage } => {
                self.show_stage(stage, |screens, stage| screens.push(Activity::Viewing { title, stage }));
            }
            Command::OpenEditor(save) => self.open_editor(*save),
            Command::ShowDraftVerdict { status, marks } => {
                if let Some(editor) = self.screens.editor_mut() {
                    editor.status = Some(*status);
                    editor.marks = marks;
                }
            }
            Command::Close => self.close(),
            Command::BackToGame => {
                self.abandon_job();
                self.uncover_game();
            }
            Command::Notice(text) => self.notify(text),

            Command::Start(save) => self.start(*save),
            Command::Resume(id) => self.resume(&id),
            Command::Analysed(analysis) => self.apply_analysis(*analysis),
            Command::Deduce { place, remove } => self.deduce(&place, &remove),
            Command::Rewind { moves_left } => self.make_move(|play| play.rewind(moves_left)),
            Command::CountHint => self.count_hint(),
            Command::Control(control) => self.control(control),

            Command::SaveSettings(settings) => {
                self.store.set(key::SETTINGS, &settings.to_text());
                self.follow_store();
            }
            Command::Delete(id) => {
                self.store.remove(&Kind::Game.key(&id));
                self.follow_store();
            }
            Command::Restore(changes) => self.restore(&changes),
            Command::Service(service) => self.effects.push(Effect::Service(service)),
        }
    }

    fn deduce(&mut self, place: &[Candidate], remove: &[Candidate]) {
        let tidy_notes = self.settings.tidy_notes;
        self.make_move(|play| {
            if let Some(placed) = place.first() {
                play.select(placed.cell);
            }
            play.edit(&Edit::Deduce { place, remove, tidy_notes })
        });
    }

    fn restore(&mut self, changes: &[Change]) {
        for change in changes {
            match change {
                Change::Set(entry) => _ = self.store.set(&entry.key, &entry.text),
                Change::Remove { key } => self.store.remove(key),
            }
        }
        self.follow_store();
        if changes.iter().any(|change| matches!(change, Change::Set(entry) if self.store.is_unsaved(&entry.key))) {
            self.fail(Failure::StoreFull);
        }
    }
}
