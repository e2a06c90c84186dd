//! Daily puzzles, My games and Statistics.

use sudoku_core::game::DecodeError;
use sudoku_core::{Date, Level, Shape};

use super::count;
use super::play::{clock, game_detail, level_name, puzzle_name, size};
use crate::store::{Origin, Record, Save};

pub const WEEKDAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// The place of `date` in [`WEEKDAYS`].
pub const fn weekday(date: Date) -> usize {
    (date.day_number() + 3).rem_euclid(7) as usize
}

pub fn month(date: Date) -> String {
    format!("{} {}", MONTHS[usize::from(date.month()) - 1], date.year())
}

pub fn date(date: Date) -> String {
    format!("{} {} {}", WEEKDAYS[weekday(date)], date.day(), month(date))
}

fn short_date(day: i32) -> String {
    let words = |date: Date| format!("{} {} {}", date.day(), &month(date)[..3], date.year());
    Date::from_day_number(day).map(words).unwrap_or_default()
}

pub const PLAY: &str = "Play";
pub const EARLIER_MONTH: &str = "Previous month";
pub const LATER_MONTH: &str = "Next month";
pub const STREAK: &str = "Streak";
pub const BEST_STREAK: &str = "Longest streak";
pub const STREAK_RULE: &str = "Solve any of a day's puzzles on that day to keep the streak.";

pub fn days(number: usize) -> String {
    count(number, "day")
}

pub fn day_heading(day: Date, is_today: bool) -> String {
    String::from(if is_today { "Today, " } else { "" }) + &date(day)
}

/// Follows a date in the calendar.
pub fn level_state(level: Level, solved: bool) -> String {
    format!(", {} {}", level_name(level), if solved { "solved" } else { "begun" })
}

pub fn attempt(solved: bool, assisted: bool, elapsed_ms: u64) -> String {
    let state = match (solved, assisted) {
        (false, _) => "Resume",
        (true, false) => SOLVED,
        (true, true) => "With help",
    };
    format!("{state} {}", clock(elapsed_ms))
}

pub const SHOW: &str = "Show";
pub const UNFINISHED: &str = "Unfinished";
pub const FINISHED: &str = "Finished";
pub const SHOW_MORE: &str = "Show more";
pub const ON_THE_BOARD: &str = "On the board now";
pub const SET_ASIDE: &str = "Set aside";
pub const SET_ASIDE_WHY: &str = "These are kept just as they are, and go into your backups.";
pub const UNREADABLE_GAME: &str = "a game that was set aside";
pub const DELETE_TITLE: &str = "Delete this game?";
pub const DELETE: &str = "Delete";
pub const DELETED: &str = "Deleted.";
pub const KEEP: &str = "Keep it";

pub const fn about_list(finished: bool, is_empty: bool) -> &'static str {
    match (finished, is_empty) {
        (false, false) => "Choose a game to carry on with it.",
        (false, true) => "No unfinished games. Any that you leave will wait here.",
        (true, false) => "Choose a game to review how you solved it.",
        (true, true) => "Nothing to review yet. Finished games stay here while there is room.",
    }
}

pub fn game_name(save: &Save) -> String {
    let name = puzzle_name(save.level, save.game.shape());
    match (&save.origin, game_detail(save)) {
        (&Origin::Daily { day, .. }, _) => format!("{name} · Daily, {}", short_date(day)),
        (_, "") => name,
        (_, detail) => format!("{name} · {detail}"),
    }
}

pub fn game_progress(save: &Save) -> String {
    let (game, time) = (&save.game, clock(save.elapsed_ms));
    if game.values().is_solved() {
        return format!("Solved in {time}{}", help(&Record::of(save, 0)));
    }
    let givens = game.givens().filled().count();
    format!("{} of {} filled in {time}", game.values().filled().count() - givens, game.shape().cell_count() - givens)
}

const fn help(record: &Record) -> &'static str {
    if record.is_assisted() { ", with help" } else { "" }
}

pub fn ago(ms: u64) -> String {
    match (ms / 60_000).min(u32::MAX.into()) as usize {
        0 => "Just now".into(),
        minutes @ 1..60 => count(minutes, "minute") + " ago",
        minutes @ 60..1440 => count(minutes / 60, "hour") + " ago",
        minutes => count(minutes / 1440, "day") + " ago",
    }
}

pub fn set_aside(error: DecodeError) -> String {
    format!("A game cannot be opened: {error}.")
}

pub fn delete_named(name: &str) -> String {
    format!("{DELETE} {name}")
}

pub const fn delete_warning(is_on_the_board: bool) -> &'static str {
    if is_on_the_board {
        "This cannot be undone. It is the game on the board, so another will take its place."
    } else {
        "This cannot be undone."
    }
}

pub const NO_RESULTS: &str = "Solve a puzzle, and your times will appear here.";
pub const UNRATED: &str = "No level";
pub const SOLVED: &str = "Solved";
pub const WITH_HELP: &str = "With help";
pub const BEST: &str = "Best";
pub const MEDIAN: &str = "Median";
pub const NO_TIME: &str = "None";
pub const ASSISTED_RULE: &str = "Hollow bars are solves with hints, checks or a head start. They count towards \
                                 neither the best time nor the median, which is the dashed line.";

/// The size, and the boxes too if they are not the usual ones.
pub fn board_name(shape: Shape) -> String {
    if Shape::new(shape.side()) == Ok(shape) {
        size(shape)
    } else {
        format!("{} ({}×{} boxes)", size(shape), shape.box_rows(), shape.box_columns())
    }
}

pub fn recent_times(shown: usize) -> String {
    if shown == 1 { "Latest time".into() } else { format!("Latest {shown} times") }
}

pub fn result(record: &Record) -> String {
    format!("{} on {}{}", clock(record.elapsed_ms), short_date(record.finished_day), help(record))
}

pub fn unreadable_results(results: usize) -> String {
    format!("Set aside, as damaged or from a later version: {}.", count(results, "result"))
}
