//! What a screen has to work with.

use std::any::{Any, TypeId};

use rand::rngs::Xoshiro256PlusPlus;
use sudoku_core::Budget;

use crate::protocol::{Command, Job, Reply};
use crate::store::{Save, Settings};
use crate::text::menus as text;

/// A screen's commands, or the reply that cuts it short: an error, a need for the store, or more work to do.
pub type Outcome = Result<Vec<Command>, Reply>;

pub fn fail(message: &str) -> Reply {
    Reply::Done(vec![Command::Fail(message.into())])
}

/// The last few things that were costly to make. Losing them costs only time.
#[derive(Default)]
pub struct Memo(Vec<(u64, Box<dyn Any>)>);

impl Memo {
    const CAPACITY: usize = 4;

    /// Takes out what was kept under `key` with this type.
    pub fn take<T: Any>(&mut self, key: u64) -> Option<Box<T>> {
        self.take_of(TypeId::of::<T>(), key)?.downcast().ok()
    }

    #[inline(never)]
    fn take_of(&mut self, kind: TypeId, key: u64) -> Option<Box<dyn Any>> {
        let index = self.0.iter().position(|(kept, value)| *kept == key && (**value).type_id() == kind)?;
        Some(self.0.remove(index).1)
    }

    pub fn keep(&mut self, key: u64, value: Box<dyn Any>) {
        self.0.truncate(Self::CAPACITY - 1);
        self.0.insert(0, (key, value));
    }
}

pub struct Context<'a> {
    pub job: &'a Job,
    pub rng: &'a mut Xoshiro256PlusPlus,
    pub memo: &'a mut Memo,
    pub slice_ms: u64,
    pub clock_ms: fn() -> u64,
}

impl<'a> Context<'a> {
    /// The present game.
    pub fn game(&self) -> Result<Save, Reply> {
        Save::from_text(&self.job.game).map_err(|_| fail(text::NO_GAME))
    }

    pub fn settings(&self) -> Settings {
        Settings::from_text(&self.job.settings)
    }

    /// The value of a field on the screen, or nothing.
    pub fn field(&self, name: &str) -> &'a str {
        self.job.form.iter().find(|field| field.0 == name).map_or("", |field| &field.1)
    }

    /// The stored entries whose keys begin with one of `starts`. A job can ask once.
    pub fn stored(&self, starts: &[&str]) -> Result<&'a [(String, String)], Reply> {
        self.job.stored.as_deref().ok_or_else(|| Reply::Read(starts.iter().map(|&start| start.into()).collect()))
    }

    /// Runs `work` with a budget that ends after `ms` milliseconds.
    pub fn within<T>(&self, ms: u64, work: impl FnOnce(&mut Budget) -> T) -> T {
        let (clock_ms, deadline) = (self.clock_ms, (self.clock_ms)() + ms);
        work(&mut Budget::unlimited().or_until(&|| clock_ms() >= deadline))
    }

    /// Does long work a slice at a time, while the page shows `doing` and Cancel.
    ///
    /// `start` is called for the job's first slice. `advance` gets the milliseconds spent so far, and returns the result
    /// or else how many percent are done, if it knows.
    pub fn in_slices<S: Any, T>(
        &mut self,
        doing: &str,
        start: impl FnOnce(&mut Self) -> Result<S, Reply>,
        advance: impl FnOnce(&mut S, &mut Budget, u64) -> Result<T, Option<u8>>,
    ) -> Result<T, Reply> {
        let key = self.job.id.into();
        let mut task = match self.memo.take::<(S, u64)>(key) {
            Some(task) => task,
            None => Box::new((start(self)?, (self.clock_ms)())),
        };
        let spent_ms = (self.clock_ms)().saturating_sub(task.1);
        self.within(self.slice_ms, |budget| advance(&mut task.0, budget, spent_ms)).map_err(|percent| {
            self.memo.keep(key, task);
            Reply::Working { text: doing.into(), percent }
        })
    }
}
