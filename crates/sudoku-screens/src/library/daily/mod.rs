//! Daily puzzles: a day's levels and its variant, the archive and the streak.

mod calendar;
mod link;
mod offer;
mod progress;
mod streak;
mod today;

pub use link::{link_tail, recognise};
pub use streak::Streak;
pub use today::Today;

use serde::{Deserialize, Serialize};
use sudoku_core::Date;
use sudoku_protocol::store::{GameId, Kind, Record};
use sudoku_protocol::view::{Element, el, icon, icons};
use sudoku_protocol::words::{self, Message};
use sudoku_protocol::{Command, Request, Sheet};

use super::stored;
use crate::play::kinds::pictured_row;
use crate::play::puzzles;
use crate::ui::{self, heading, named_values, remark, row};
use crate::worker::{Context, JobResult};
use offer::{Offer, Puzzle};
use progress::{Attempt, Progress, State};

/// Days count from 1970.
#[derive(Serialize, Deserialize)]
pub enum Route {
    Today,
    Day(i32),
    /// A day was chosen in the calendar.
    Pick,
    /// Shows the `earlier` game if it is still stored, or else starts the puzzle.
    Play {
        puzzle: Puzzle,
        earlier: Option<GameId>,
    },
}

impl Route {
    fn play(puzzle: Puzzle, attempt: Option<&Attempt>) -> Self {
        Self::Play { puzzle, earlier: attempt.map(|attempt| attempt.id.clone()) }
    }
}

pub async fn show(cx: &Context, route: Route) -> JobResult {
    match route {
        Route::Today => sheet(cx, cx.job.today).await,
        Route::Day(day) => sheet(cx, day).await,
        Route::Pick => sheet(cx, cx.parsed_field(calendar::DAY_FIELD).unwrap_or(cx.job.today)).await,
        Route::Play { earlier: Some(id), .. } if can_open(cx, &id).await => Ok(vec![Command::Resume(id)]),
        Route::Play { puzzle, .. } => puzzles::daily(cx, puzzle.day, &Offer::of(cx).recipe(puzzle)).await,
    }
}

async fn can_open(cx: &Context, id: &GameId) -> bool {
    cx.stored_text(&Kind::Game.key(id)).await.is_some() || cx.stored_text(&Kind::Replay.key(id)).await.is_some()
}

async fn sheet(cx: &Context, day: i32) -> JobResult {
    let today = cx.job.today;
    let day = day.min(today);
    let date = Date::from_day_number(day).ok_or(words::DAILY_BAD_DATE)?;
    let records = stored::records(cx).await;
    let offer = Offer::of(cx);
    let progress = Progress::of(&offer, &records, &stored::texts(cx, Kind::Game).await);
    let streak = streak_of(cx, &records);
    let streaks = [(words::DAILY_STREAK, streak.current), (words::DAILY_LONGEST_STREAK, streak.longest)]
        .map(|(name, count)| (name, words::DailyDays { count }.into()));
    let puzzles = offer.on(day).map(|puzzle| puzzle_button(offer.name(puzzle), puzzle, &offer, &progress));
    let body = vec![
        named_values("figures", streaks),
        if day == today { heading(words::DailyToday { date }) } else { heading(words::DateLong { date }) },
        puzzle_row(words::DateLong { date }.into(), puzzles),
        calendar::calendar(date, &cx.job, &offer, &progress),
        remark(words::DAILY_STREAK_RULE),
    ];
    let at_midnight = Some(if day == today { Route::Today } else { Route::Day(day) }.into());
    let sheet = Sheet { at_midnight, ..ui::new_sheet(words::DAILY, Some(Request::Menu), body, Vec::new()) };
    Ok(vec![Command::OpenSheet(Box::new(sheet))])
}

fn puzzle_row(label: Message, puzzles: impl Iterator<Item = Element>) -> Element {
    el("div").class("dailies").role("group").label(label).children(puzzles)
}

fn puzzle_button(name: Message, puzzle: Puzzle, offer: &Offer, progress: &Progress) -> Element {
    let attempt = progress.attempt(puzzle);
    let state = attempt.map_or(words::PLAY, describe);
    let button = match offer.odd_kind(puzzle) {
        Some(variant) => pictured_row(variant, name, state),
        None => row(name, state),
    };
    button
        .on(Route::play(puzzle, attempt))
        .children(attempt.filter(|attempt| attempt.is_solved()).map(|_| icon(icons::CHECK)))
}

fn describe(attempt: &Attempt) -> Message {
    let time = words::clock(attempt.elapsed_ms);
    match attempt.state {
        State::Begun => words::DailyResume { time }.into(),
        State::Solved => words::DailySolved { time }.into(),
        State::SolvedWithHelp => words::DailySolvedWithHelp { time }.into(),
    }
}

/// The player's streak in the usual puzzles, or in a site's own series.
pub async fn streak(cx: &Context, series: Option<&str>) -> Streak {
    Streak::of(&stored::records(cx).await, cx.job.today, series)
}

/// The same in the puzzles that this element deals.
pub fn streak_of(cx: &Context, records: &[(GameId, Record)]) -> Streak {
    Streak::of(records, cx.job.today, Offer::of(cx).series.as_deref())
}

/// Its name and its value, for a row of figures away from the daily puzzles.
pub fn streak_figure(streak: &Streak) -> (Message, Message) {
    match streak.current {
        0 => (words::DAILY_STREAK_EXPLAINED, words::DAILY_NO_STREAK),
        count => (words::DAILY_STREAK, words::DailyDays { count }.into()),
    }
}
