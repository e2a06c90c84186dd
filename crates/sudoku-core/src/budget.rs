use std::fmt;

/// Steps between two calls of the stop function, which may read a clock and so is not free.
const STEPS_PER_POLL: u64 = 4096;

/// How much work a search may do.
///
/// A step is a small unit of work, some tens of nanoseconds. Counting steps gives the same result on every machine;
/// a caller with a clock or a Cancel button adds [`Budget::or_until`].
///
/// ```
/// use std::time::{Duration, Instant};
/// use sudoku_core::Budget;
///
/// let deadline = Instant::now() + Duration::from_secs(30);
/// let out_of_time = || Instant::now() > deadline;
/// let budget = Budget::steps(1_000_000).or_until(&out_of_time);
/// assert!(!budget.is_spent());
/// ```
pub struct Budget<'a> {
    left: u64,
    until_poll: u64,
    stop: Option<&'a dyn Fn() -> bool>,
}

impl<'a> Budget<'a> {
    /// A budget that never runs out.
    pub const fn unlimited() -> Self {
        Self::steps(u64::MAX)
    }

    /// A budget of `steps` steps.
    pub const fn steps(steps: u64) -> Self {
        Self { left: steps, until_poll: STEPS_PER_POLL, stop: None }
    }

    /// Also ends the budget once `stop` returns true. It is asked every few thousand steps.
    #[must_use]
    pub fn or_until(self, stop: &'a dyn Fn() -> bool) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// Whether the budget has run out.
    pub const fn is_spent(&self) -> bool {
        self.left == 0
    }

    /// The steps that remain.
    pub(crate) const fn left(&self) -> u64 {
        self.left
    }

    /// Records `steps` steps of work, and returns whether the search may go on.
    #[inline]
    pub fn spend(&mut self, steps: u64) -> bool {
        self.left = self.left.saturating_sub(steps);
        self.until_poll = self.until_poll.saturating_sub(steps);
        if self.until_poll == 0 {
            self.poll();
        }
        self.left > 0
    }

    /// Runs `work` on at most `steps` of this budget, and charges what it used.
    pub fn share<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let granted = steps.min(self.left);
        let mut part = Self { left: granted, ..*self };
        let result = work(&mut part);
        self.left -= granted - part.left;
        self.until_poll = part.until_poll;
        if part.is_spent() {
            self.poll();
        }
        result
    }

    #[cold]
    fn poll(&mut self) {
        self.until_poll = STEPS_PER_POLL;
        if self.stop.is_some_and(|stop| stop()) {
            self.left = 0;
        }
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget").field("left", &self.left).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_out_after_its_steps() {
        let mut budget = Budget::steps(10);
        assert!(budget.spend(9));
        assert!(!budget.spend(1));
        assert!(budget.is_spent());
    }

    #[test]
    fn a_share_is_charged_to_the_whole() {
        let mut budget = Budget::steps(10);
        assert!(!budget.share(4, |part| part.spend(100)));
        assert!(budget.spend(5));
        assert!(!budget.spend(1));
    }

    #[test]
    fn stopping_inside_a_share_ends_the_whole() {
        let mut budget = Budget::unlimited().or_until(&|| true);
        budget.share(1 << 20, |part| while part.spend(1) {});
        assert!(budget.is_spent());
    }
}
