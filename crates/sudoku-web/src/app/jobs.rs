//! Talking to the worker. One job at a time is the player's; a reply to any earlier one is stale.

use sudoku_protocol::store::Answer;
use sudoku_protocol::{
    Command, CurrentGame, Failure, File, Form, Job, JobId, OnBoard, Progress, Reply, Request, ToWorker, wire, words,
};

use super::{Activity, App, Effect, Playing, Ticket};
use crate::store::Store;

/// Work shorter than this shows no progress, which would only flicker.
const PATIENCE_MS: u64 = 350;
/// The first game's background jobs wait this long, so that the worker's download does not compete with the first paint.
const BACKGROUND_DELAY_MS: u64 = 400;
/// A job fails after this many restarts, because it is probably what crashes the worker.
const MOST_RESTARTS: u8 = 2;

#[derive(Default)]
pub(super) struct Jobs {
    last_id: JobId,
    awaited: Option<Awaited>,
    /// Solves and grades the game, beside the player's job.
    analysis: Option<SentJob>,
    /// Makes what the worker adds to the play screen, beside both.
    companion: Option<SentJob>,
    /// When to start those two.
    background_due_ms: Option<u64>,
    /// The player's last job, if the worker never answered it.
    unanswered: Option<SentJob>,
    pub delayed: Option<Delayed>,
    pub awaiting_file: Option<Request>,
    /// The fields on the screen at the last press.
    pub form: Form,
}

pub(super) struct Delayed {
    pub due_ms: u64,
    pub request: Request,
}

/// The player's job.
struct Awaited {
    job: SentJob,
    ticket: Option<Ticket>,
    /// When to start showing progress; `None` once it shows.
    shows_at_ms: Option<u64>,
}

/// A job that the worker has.
struct SentJob {
    id: JobId,
    request: Request,
    /// The message that started it, kept for a worker that takes this one's place.
    start: Vec<u8>,
    restarts: u8,
    progress: Progress,
    /// Whether it waits for the full edition, rather than for the worker.
    needs_full_edition: bool,
}

impl SentJob {
    fn starting(&self) -> Effect {
        let (job, bytes) = (self.id, self.start.clone());
        if self.needs_full_edition { Effect::HandOver { job, bytes } } else { self.sending(bytes) }
    }

    fn sending(&self, bytes: Vec<u8>) -> Effect {
        Effect::Send { job: self.id, bytes, to_scanner: matches!(self.request, Request::Scan(_)) }
    }

    /// Keeps the job going, or returns how it ended.
    fn advance(
        &mut self,
        reply: Result<Reply, Failure>,
        store: &mut Store,
        effects: &mut Vec<Effect>,
    ) -> Option<Result<Vec<Command>, Failure>> {
        let bytes = match reply {
            Ok(Reply::Done(commands)) => return Some(Ok(commands)),
            Ok(Reply::Failed(failure)) | Err(failure) => return Some(Err(failure)),
            Ok(Reply::Read(query)) => wire::encode(&ToWorker::Stored(self.id, store.entries(&query))),
            Ok(Reply::Measure) => wire::encode(&ToWorker::Room(self.id, store.room())),
            Ok(Reply::Working(progress)) => {
                self.progress = progress;
                wire::encode(&ToWorker::Continue(self.id))
            }
            Ok(Reply::UnknownJob) if self.restarts == MOST_RESTARTS => return Some(Err(Failure::WorkerStopped)),
            Ok(Reply::UnknownJob) => {
                self.restarts += 1;
                self.start.clone()
            }
        };
        effects.push(self.sending(bytes));
        None
    }
}

impl Jobs {
    pub fn deadline(&self) -> Option<u64> {
        let progress = self.awaited.as_ref().and_then(|awaited| awaited.shows_at_ms);
        let delayed = self.delayed.as_ref().map(|delayed| delayed.due_ms);
        [progress, self.background_due_ms, delayed].into_iter().flatten().min()
    }

    pub fn awaits(&self, request: &Request) -> bool {
        self.awaited.as_ref().is_some_and(|awaited| awaited.job.request == *request)
    }
}

impl App {
    /// The slow job that the player is waiting for. The editor's verdict has its own place, and leaves the pad free.
    pub fn progress(&self) -> Option<&Progress> {
        let awaited = self.jobs.awaited.as_ref().filter(|_| !self.jobs.awaits(&Request::JudgeDraft))?;
        (awaited.shows_at_ms.is_none() && !awaited.job.request.is_workbench()).then_some(&awaited.job.progress)
    }

    /// Whether the failure on show might not happen a second time.
    pub const fn can_retry(&self) -> bool {
        self.failure.is_some() && self.jobs.unanswered.is_some()
    }

    /// Whether a reply is awaited that will change the screen.
    pub const fn is_busy(&self) -> bool {
        self.jobs.awaited.is_some()
    }

    /// Whether this is the job that the player is waiting for.
    pub fn is_waiting_for(&self, id: JobId) -> bool {
        self.jobs.awaited.as_ref().is_some_and(|awaited| awaited.job.id == id)
    }

    /// Asks for the full edition with no job for it to do. It will find the link or the stored game for itself.
    pub(super) fn fetch_variants(&mut self) {
        self.abandon_job();
        self.failure = None;
        let job = self.new_job(Self::NOTHING_TO_ASK, None);
        self.await_job(job, None);
        self.hand_over();
    }

    /// The player's job goes on, with its progress and its Cancel, as the wait for the full edition.
    fn hand_over(&mut self) {
        if let Some(Awaited { job, .. }) = &mut self.jobs.awaited {
            job.needs_full_edition = true;
            job.progress = Progress { doing: words::LOADING_FULL_EDITION, percent: None };
            self.effects.push(job.starting());
        }
    }

    pub(super) fn send(&mut self, request: Request) {
        self.send_with(request, None, None);
    }

    pub(super) fn send_with(&mut self, request: Request, file: Option<File>, ticket: Option<Ticket>) {
        self.abandon_job();
        self.failure = None;
        // The worker's lists are made from the store.
        self.save_game();
        let job = self.start_job(request, file);
        self.await_job(job, ticket);
    }

    pub(super) fn retry_job(&mut self) {
        if let Some(job) = self.jobs.unanswered.take() {
            self.failure = None;
            self.effects.push(job.starting());
            self.await_job(SentJob { restarts: 0, ..job }, None);
        }
    }

    fn await_job(&mut self, job: SentJob, ticket: Option<Ticket>) {
        self.jobs.awaited = Some(Awaited { job, ticket, shows_at_ms: Some(self.now.steady_ms + PATIENCE_MS) });
    }

    pub(super) fn abandon_job(&mut self) {
        self.jobs.delayed = None;
        self.jobs.unanswered = None;
        if let Some(Awaited { ticket: Some(ticket), .. }) = self.jobs.awaited.take() {
            self.effects.push(Effect::Settle { ticket, outcome: Err(Failure::Cancelled) });
        }
    }

    pub(super) fn cancel_job(&mut self) {
        self.abandon_job();
        self.effects.push(Effect::StopWorker);
        self.schedule_background();
        if self.screens.game().is_none() {
            self.failure = Some(Failure::Cancelled);
        }
    }

    /// Has the worker accompany the game soon, and solve and grade it if that is still to do.
    pub(super) fn schedule_background(&mut self) {
        let is_urgent = self.jobs.last_id > 0 || self.screens.game().is_some_and(Playing::is_won);
        (self.jobs.analysis, self.jobs.companion) = (None, None);
        self.jobs.background_due_ms = Some(self.now.steady_ms + if is_urgent { 0 } else { BACKGROUND_DELAY_MS });
    }

    /// Sends [`Request::Accompany`] or [`Request::Overlay`], in place of either.
    pub(super) fn accompany(&mut self, request: Request) {
        if self.screens.game().is_some() && self.jobs.background_due_ms.is_none() {
            let owed = self.jobs.companion.take().map(|job| job.request).filter(|owed| *owed == Request::Accompany);
            self.jobs.companion = Some(self.start_job(owed.unwrap_or(request), None));
        }
    }

    pub(super) fn analyse_now(&mut self) {
        if self.jobs.analysis.is_none() {
            self.jobs.analysis = Some(self.start_job(Request::Analyse, None));
        }
    }

    pub(super) fn wake_jobs(&mut self) {
        let now_ms = self.now.steady_ms;
        if let Some(awaited) = &mut self.jobs.awaited {
            awaited.shows_at_ms.take_if(|due_ms| *due_ms <= now_ms);
        }
        if self.jobs.background_due_ms.take_if(|due_ms| *due_ms <= now_ms).is_some() {
            self.accompany(Request::Accompany);
            if self.screens.game().is_some_and(|game| game.play.save.answer == Answer::Unknown) {
                self.analyse_now();
            }
        }
        if let Some(delayed) = self.jobs.delayed.take_if(|delayed| delayed.due_ms <= now_ms) {
            self.send(delayed.request);
        }
    }

    pub(super) fn receive(&mut self, id: JobId, reply: Result<Reply, Failure>) {
        if let Some(analysis) = self.jobs.analysis.as_mut().filter(|job| job.id == id) {
            let Some(outcome) = analysis.advance(reply, &mut self.store, &mut self.effects) else { return };
            self.jobs.analysis = None;
            match outcome {
                Ok(commands) => self.run_all(commands),
                Err(failure) => self.notify(failure.message()),
            }
        } else if let Some(companion) = self.jobs.companion.as_mut().filter(|job| job.id == id) {
            let Some(outcome) = companion.advance(reply, &mut self.store, &mut self.effects) else { return };
            self.jobs.companion = None;
            // The player did not ask for it, so they are not told that it failed.
            self.run_all(outcome.unwrap_or_else(|_| vec![Command::Accompany(Box::default())]));
        } else if let Some(awaited) = self.jobs.awaited.as_mut().filter(|awaited| awaited.job.id == id) {
            let Some(outcome) = awaited.job.advance(reply, &mut self.store, &mut self.effects) else { return };
            if matches!(outcome, Err(Failure::NeedsFullEdition)) {
                return self.hand_over();
            }
            let Some(Awaited { job, ticket, .. }) = self.jobs.awaited.take() else { return };
            self.jobs.unanswered = matches!(outcome, Err(Failure::WorkerStopped)).then_some(job);
            match outcome {
                Ok(commands) => self.run_all(commands),
                Err(failure) => self.fail(failure),
            }
            if let Some(ticket) = ticket {
                self.effects.push(Effect::Settle { ticket, outcome: self.failure.clone().map_or(Ok(()), Err) });
            }
        }
    }

    fn start_job(&mut self, request: Request, file: Option<File>) -> SentJob {
        let job = self.new_job(request, file);
        self.effects.push(job.starting());
        job
    }

    fn new_job(&mut self, request: Request, file: Option<File>) -> SentJob {
        self.jobs.last_id += 1;
        let id = self.jobs.last_id;
        let job = Job {
            id,
            request: request.clone(),
            game: self.screens.game().map(|game| CurrentGame {
                id: game.slot.id.clone(),
                save: game.play.save.clone(),
                highlighted: self.highlighted_digit(),
                is_past: game.is_past(),
            }),
            on_board: match self.screens.activity() {
                Some(Activity::Playing(_)) => OnBoard::Game,
                Some(Activity::Editing(editor)) => OnBoard::Draft {
                    draft: Box::new(editor.play.save.clone()),
                    is_typing: editor.play.open_figure.is_some(),
                },
                Some(Activity::Viewing { answering: Some(answering), .. }) => OnBoard::Exercise(answering.input()),
                Some(Activity::Viewing { .. }) | None => OnBoard::Other,
            },
            settings: self.settings,
            form: self.jobs.form.clone(),
            file,
            today: self.now.today,
            first_weekday: self.first_weekday,
            epoch_ms: self.now.epoch_ms,
            site: self.site.clone(),
            link: self.link.clone(),
            daily: self.attributes.site_daily(),
            withheld: self.attributes.withheld().0,
        };
        let start = wire::encode(&ToWorker::Start(Box::new(job)));
        let progress = Progress { doing: words::WORKING, percent: None };
        SentJob { id, request, start, restarts: 0, progress, needs_full_edition: false }
    }
}
