//! Running jobs.
//!
//! A job is a future. It pauses when its slice of time is over or it needs the store, the page is told why, and the
//! page's next message resumes it. So a screen is written as plain sequential code, and Cancel is never kept waiting.

mod caches;
mod context;
mod edition;

pub use caches::Caches;
pub use context::{Context, JobResult, Slice, Work};
pub(crate) use edition::check_edition;

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{self, Poll, Waker};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use sudoku_protocol::{Job, JobId, Reply, Request, ToWorker, wire};

use crate::route;
use context::{Clock, Mailbox};

pub struct Worker {
    /// Only a job that wants chance draws on it, so what a seed deals does not depend on when unasked jobs come.
    rng: Rc<RefCell<Xoshiro256PlusPlus>>,
    clock: Clock,
    caches: Rc<Caches>,
    /// At most one in each lane. The page does not say when it abandons one: the next takes its place.
    paused: Vec<PausedJob>,
}

/// The jobs that can be under way side by side.
#[derive(Clone, Copy, PartialEq)]
enum Lane {
    Player,
    Analysis,
    Companion,
}

struct PausedJob {
    id: JobId,
    lane: Lane,
    mailbox: Rc<Mailbox>,
    future: Pin<Box<dyn Future<Output = JobResult>>>,
}

impl Worker {
    /// Long jobs are done in slices of about `slice_ms`, as told by `now_ms`.
    pub fn new(seed: u64, slice_ms: u64, now_ms: fn() -> u64) -> Self {
        let rng = Rc::new(Xoshiro256PlusPlus::seed_from_u64(seed).into());
        Self { rng, clock: Clock { slice_ms, now_ms }, caches: Rc::default(), paused: Vec::new() }
    }

    /// Answers an encoded [`ToWorker`] with an encoded [`Reply`].
    pub fn answer(&mut self, message: &[u8]) -> Vec<u8> {
        wire::encode(&wire::decode(message).map_or_else(Reply::Failed, |message| self.reply_to(message)))
    }

    fn reply_to(&mut self, message: ToWorker) -> Reply {
        let paused = match message {
            ToWorker::Start(job) => Some(self.start(*job)),
            ToWorker::Continue(id) => self.take(id),
            ToWorker::Stored(id, entries) => self.take(id).inspect(|paused| paused.mailbox.entries.set(entries)),
            ToWorker::Room(id, room) => self.take(id).inspect(|paused| paused.mailbox.room.set(room)),
        };
        let Some(mut paused) = paused else { return Reply::UnknownJob };
        match paused.future.as_mut().poll(&mut task::Context::from_waker(Waker::noop())) {
            Poll::Ready(outcome) => outcome.map_or_else(Reply::Failed, Reply::Done),
            Poll::Pending => {
                let reply = paused.mailbox.reply.take().expect("a job pauses only through its context");
                self.paused.push(paused);
                reply
            }
        }
    }

    fn start(&mut self, job: Job) -> PausedJob {
        let id = job.id;
        let lane = match job.request {
            Request::Analyse => Lane::Analysis,
            Request::Accompany | Request::Overlay => Lane::Companion,
            _ => Lane::Player,
        };
        self.paused.retain(|paused| paused.lane != lane);
        let mailbox = Rc::<Mailbox>::default();
        let cx = Context::new(job, self.caches.clone(), self.clock, mailbox.clone(), self.rng.clone());
        PausedJob { id, lane, mailbox, future: Box::pin(async move { route::answer(&cx).await }) }
    }

    fn take(&mut self, id: JobId) -> Option<PausedJob> {
        let index = self.paused.iter().position(|paused| paused.id == id)?;
        Some(self.paused.swap_remove(index))
    }
}
