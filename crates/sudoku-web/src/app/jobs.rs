//! Talking to the engine. One job at a time is the player's; a reply to any earlier one is stale.

use super::{App, Effect};
use crate::protocol::{Command, Job, Link, Reply, encode};
use crate::store::{Answer, key};
use crate::text::play as text;

/// Work shorter than this shows no progress, which would only flicker.
const PATIENCE_MS: u64 = 350;
/// A linked puzzle's facts wait this long, so that the engine's download does not compete with the first paint.
const FACTS_DELAY_MS: u64 = 400;

/// What a slow job is doing.
pub struct Progress {
    pub text: String,
    pub percent: Option<u8>,
}

struct Pending {
    job: Job,
    ticket: Option<u32>,
    progress: Progress,
    /// When to start showing progress; `None` once it shows.
    shows_at_ms: Option<u64>,
}

#[derive(Default)]
pub(super) struct Jobs {
    last_id: u32,
    pending: Option<Pending>,
    /// Runs beside the player's job.
    facts: Option<Job>,
    facts_due_ms: Option<u64>,
    pub later: Option<(u64, Link)>,
    pub awaiting_file: Option<Link>,
    pub form: Vec<(String, String)>,
}

impl Jobs {
    pub fn deadline(&self) -> Option<u64> {
        let progress = self.pending.as_ref().and_then(|pending| pending.shows_at_ms);
        [progress, self.facts_due_ms, self.later.as_ref().map(|later| later.0)].into_iter().flatten().min()
    }

    pub fn is_following(&self, link: &Link) -> bool {
        self.pending.as_ref().is_some_and(|pending| pending.job.link == *link)
    }
}

impl App {
    /// The slow job that the player is waiting for. The solver's verdict has its own place, and leaves the pad free.
    pub fn progress(&self) -> Option<&Progress> {
        let pending = self.jobs.pending.as_ref()?;
        (pending.shows_at_ms.is_none() && pending.job.link != Link::Draft).then_some(&pending.progress)
    }

    /// Whether a reply is awaited that will change the screen.
    pub const fn is_busy(&self) -> bool {
        self.jobs.pending.is_some()
    }

    pub(super) fn follow(&mut self, link: Link) {
        self.follow_for(None, link, Vec::new());
    }

    pub(super) fn follow_for(&mut self, ticket: Option<u32>, link: Link, file: Vec<u8>) {
        self.abandon_job();
        self.failure = None;
        // The engine's lists are made from the store.
        self.save_game();
        let job = self.job(link, file);
        self.send(&job);
        let progress = Progress { text: text::WORKING.into(), percent: None };
        self.jobs.pending =
            Some(Pending { job, ticket, progress, shows_at_ms: Some(self.now.steady_ms + PATIENCE_MS) });
    }

    pub(super) fn abandon_job(&mut self) {
        self.jobs.later = None;
        if let Some(Pending { ticket: Some(ticket), .. }) = self.jobs.pending.take() {
            self.effects.push(Effect::Settle(ticket, Some(text::CANCELLED.into())));
        }
    }

    pub(super) fn cancel_job(&mut self) {
        self.abandon_job();
        self.effects.push(Effect::StopEngine);
        self.seek_facts();
        if self.game.is_none() {
            self.failure = Some(text::CANCELLED.into());
        }
    }

    /// Has the engine solve and grade the present game, if that is still to do.
    pub(super) fn seek_facts(&mut self) {
        let unknown = self.game.as_ref().is_some_and(|play| play.save.answer == Answer::Unknown);
        self.jobs.facts = None;
        self.jobs.facts_due_ms = unknown.then_some(self.now.steady_ms + FACTS_DELAY_MS);
    }

    pub(super) fn wake_jobs(&mut self) {
        let now = self.now.steady_ms;
        if let Some(pending) = &mut self.jobs.pending {
            pending.shows_at_ms.take_if(|due| *due <= now);
        }
        if self.jobs.facts_due_ms.take_if(|due| *due <= now).is_some() {
            self.ask_facts();
        }
        if let Some((_, link)) = self.jobs.later.take_if(|later| later.0 <= now) {
            self.follow(link);
        }
    }

    pub(super) fn ask_facts(&mut self) {
        self.jobs.facts_due_ms = None;
        if self.jobs.facts.is_none() {
            let job = self.job(Link::Facts, Vec::new());
            self.send(&job);
            self.jobs.facts = Some(job);
        }
    }

    pub(super) fn receive(&mut self, id: u32, reply: Option<Reply>) {
        if let Some(job) = self.jobs.facts.take_if(|job| job.id == id) {
            match reply {
                Some(Reply::Done(commands)) => self.run_all(commands),
                Some(_) => {
                    self.send(&job);
                    self.jobs.facts = Some(job);
                }
                None => self.notify(text::ENGINE_FAILED),
            }
        } else if let Some(pending) = self.jobs.pending.take_if(|pending| pending.job.id == id) {
            self.go_on(pending, reply.unwrap_or(Reply::Done(vec![Command::Fail(text::ENGINE_FAILED.into())])));
        }
    }

    fn go_on(&mut self, mut pending: Pending, reply: Reply) {
        match reply {
            Reply::Done(commands) => {
                self.run_all(commands);
                if let Some(ticket) = pending.ticket {
                    self.effects.push(Effect::Settle(ticket, self.failure.clone()));
                }
                return;
            }
            Reply::Read(starts) => {
                let stored = pending.job.stored.insert(Vec::new());
                starts.iter().for_each(|start| stored.append(&mut self.store.entries(start)));
            }
            Reply::Working { text, percent } => pending.progress = Progress { text, percent },
        }
        self.send(&pending.job);
        self.jobs.pending = Some(pending);
    }

    fn job(&mut self, link: Link, file: Vec<u8>) -> Job {
        self.jobs.last_id += 1;
        Job {
            id: self.jobs.last_id,
            link,
            game_id: self.game.as_ref().map(|play| play.slot.id.clone()).unwrap_or_default(),
            game: self.game.as_ref().map(|play| play.save.to_text()).unwrap_or_default(),
            draft: self.store.get(key::DRAFT).unwrap_or_default(),
            settings: self.store.get(key::SETTINGS).unwrap_or_default(),
            form: self.jobs.form.clone(),
            file,
            stored: None,
            today: self.now.today,
            epoch_ms: self.now.epoch_ms,
            site: self.site.clone(),
        }
    }

    fn send(&mut self, job: &Job) {
        self.effects.push(Effect::Send(job.id, encode(job)));
    }
}
