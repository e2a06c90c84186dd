//! What a screen has to work with.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::Poll;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use sudoku_core::{Budget, Shape, Symbols};
use sudoku_protocol::store::{Entry, GameId, Query, Room, Save};
use sudoku_protocol::words::{self, Message};
use sudoku_protocol::{Command, CurrentGame, Failure, Features, File, Job, Progress, Reply};

use super::Caches;
use super::edition::{check_edition, must_read_all};

pub type JobResult = Result<Vec<Command>, Failure>;

/// A job of the full edition. The code after an `await` stays in the classic one even behind a guard, unless it is behind
/// a pointer too.
pub type Work<'a> = Pin<Box<dyn Future<Output = JobResult> + 'a>>;

/// How a slice of long work ended.
pub enum Slice<T> {
    Done(T),
    Unfinished { percent: Option<u8> },
}

#[derive(Clone, Copy)]
pub(super) struct Clock {
    pub slice_ms: u64,
    pub now_ms: fn() -> u64,
}

/// What a paused job and the page have to say to each other.
#[derive(Default)]
pub(super) struct Mailbox {
    pub reply: Cell<Option<Reply>>,
    pub entries: Cell<Vec<Entry>>,
    pub room: Cell<Room>,
}

pub struct Context {
    pub job: Job,
    pub caches: Rc<Caches>,
    clock: Clock,
    mailbox: Rc<Mailbox>,
    rng: Rc<RefCell<Xoshiro256PlusPlus>>,
}

impl Context {
    pub(super) fn new(
        job: Job,
        caches: Rc<Caches>,
        clock: Clock,
        mailbox: Rc<Mailbox>,
        rng: Rc<RefCell<Xoshiro256PlusPlus>>,
    ) -> Self {
        Self { job, caches, clock, mailbox, rng }
    }

    pub fn current(&self) -> Result<&CurrentGame, Failure> {
        self.job.game.as_ref().ok_or_else(|| words::NO_GAME.into())
    }

    /// The game that the player has open.
    pub fn game(&self) -> Result<&Save, Failure> {
        Ok(&self.current()?.save)
    }

    pub fn is_current(&self, id: &GameId) -> bool {
        self.job.game.as_ref().is_some_and(|game| game.id == *id)
    }

    /// Whether the site has left out none of these.
    pub const fn offers(&self, features: Features) -> bool {
        !self.job.withheld.meets(features)
    }

    /// How the player has chosen to see the digits of such a board.
    pub fn symbols(&self, shape: Shape) -> Symbols {
        self.job.settings.symbols(shape)
    }

    /// The value of a field on the screen.
    pub fn field(&self, name: &str) -> Option<&str> {
        self.job.form.get(name)
    }

    /// The same, if it reads as a `T`.
    pub fn parsed_field<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
        self.field(name)?.trim().parse().ok()
    }

    /// The file that came with the request.
    pub fn file(&self) -> Result<&File, Failure> {
        self.job.file.as_ref().ok_or_else(|| words::IMPORT_NOTHING_PASTED.into())
    }

    /// A new random generator.
    pub fn rng(&self) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::from_rng(&mut *self.rng.borrow_mut())
    }

    /// Has the page read the store. In the classic edition, the job may end here if that holds a variant.
    pub async fn stored(&self, query: Query) -> Vec<Entry> {
        let entries = self.stored_in_any_edition(query).await;
        if must_read_all(&self.job.request)
            && let Err(failure) = check_edition(&entries)
        {
            // The page never resumes a job that has failed.
            self.pause(Reply::Failed(failure)).await;
        }
        entries
    }

    /// The same, for a job that only copies the entries.
    pub async fn stored_in_any_edition(&self, query: Query) -> Vec<Entry> {
        self.pause(Reply::Read(query)).await;
        self.mailbox.entries.take()
    }

    pub async fn stored_text(&self, key: &str) -> Option<String> {
        self.stored(Query::Key(key.into())).await.pop().map(|entry| entry.text)
    }

    /// Has the page measure how much more the store can take.
    pub async fn room(&self) -> Room {
        self.pause(Reply::Measure).await;
        self.mailbox.room.get()
    }

    /// Runs `work` with a budget that ends after `ms` milliseconds.
    pub fn within<T>(&self, ms: u64, work: impl FnOnce(&mut Budget) -> T) -> T {
        let now_ms = self.clock.now_ms;
        let deadline_ms = now_ms() + ms;
        work(&mut Budget::unlimited().or_until(&|| now_ms() >= deadline_ms))
    }

    pub fn within_one_slice<T>(&self, work: impl FnOnce(&mut Budget) -> T) -> T {
        self.within(self.clock.slice_ms, work)
    }

    /// Does long work a slice at a time, while the page shows `doing` and Cancel. `work` gets the slice's budget, and
    /// the milliseconds since the first began. It must advance before it looks at the budget, or it may never end.
    pub async fn in_slices<T>(&self, doing: Message, mut work: impl FnMut(&mut Budget, u64) -> Slice<T>) -> T {
        let start_ms = (self.clock.now_ms)();
        loop {
            let spent_ms = (self.clock.now_ms)().saturating_sub(start_ms);
            match self.within_one_slice(|budget| work(budget, spent_ms)) {
                Slice::Done(result) => return result,
                Slice::Unfinished { percent } => {
                    self.pause(Reply::Working(Progress { doing: doing.clone(), percent })).await;
                }
            }
        }
    }

    /// Sends `reply`, and returns when the page has answered.
    async fn pause(&self, reply: Reply) {
        let mut unsent = Some(reply);
        poll_fn(|_| match unsent.take() {
            Some(reply) => {
                self.mailbox.reply.set(Some(reply));
                Poll::Pending
            }
            None => Poll::Ready(()),
        })
        .await;
    }
}
