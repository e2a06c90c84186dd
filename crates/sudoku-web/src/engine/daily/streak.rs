use crate::engine::shelf::{ascending, records};
use crate::store::{Origin, Record};

/// Runs of days on each of which one of that day's puzzles was won. Catching up in the archive does not count.
#[derive(Default)]
pub struct Streak {
    /// The run that ends today, or yesterday while today's puzzles are still to win.
    pub current: usize,
    pub best: usize,
}

/// The streak in `series`, from the stored records.
pub fn streak(stored: &[(String, String)], today: i32, series: &str) -> Streak {
    // A win can come before its date when the player has flown west.
    let days_ago = |(_, record): &(&str, Record)| match &record.origin {
        Origin::Daily { day, series: own } if own == series && record.finished_day <= *day => {
            u64::try_from(today.checked_sub(*day)?).ok()
        }
        _ => None,
    };
    let mut days = ascending(&mut records(stored).iter().filter_map(days_ago));
    days.dedup_by_key(|day| day.0);
    let mut streak = Streak::default();
    for run in days.chunk_by(|later, earlier| later.0 + 1 == earlier.0) {
        streak.best = streak.best.max(run.len());
        if run[0].0 <= 1 {
            streak.current = run.len();
        }
    }
    streak
}
