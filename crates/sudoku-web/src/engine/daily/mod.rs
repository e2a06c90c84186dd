//! Daily puzzles: a day's three, the archive and the streak.

mod calendar;
mod progress;
mod streak;

pub use streak::streak;

use sudoku_core::{Date, Level, Shape};

use super::context::{Context, Outcome, fail};
use super::open;
use super::route::Daily;
use super::ui::{figures, heading, remark, row, sheet};
use crate::protocol::{Command, Link, Node, el};
use crate::store::key;
use crate::text::play::level_name;
use crate::text::{library as text, menus};
use crate::widget::{icon, icons};
use progress::{LEVELS, Progress};

pub fn show(cx: &mut Context, route: Daily) -> Outcome {
    let today = cx.job.today;
    match route {
        Daily::Open => screen(cx, today),
        Daily::Day(day) => screen(cx, day),
        Daily::Pick => screen(cx, cx.field(calendar::FIELD).parse().unwrap_or(today)),
        Daily::Play { day, level, id } => {
            let entries = [key::GAME, key::REPLAY].map(|kind| key::of(kind, &id));
            if !id.is_empty() && !cx.stored(&[&entries[0], &entries[1]])?.is_empty() {
                return Ok(vec![Command::Resume(id)]);
            }
            open::daily(cx, day, Level::from_id(&level).unwrap_or(Level::Easy), Shape::CLASSIC, "")
        }
    }
}

fn screen(cx: &Context, day: i32) -> Outcome {
    let today = cx.job.today;
    let date = Date::from_day_number(day.min(today)).ok_or_else(|| fail(menus::BAD_DATE))?;
    let day = date.day_number();
    let stored = cx.stored(&[key::RECORD, key::GAME])?;
    let (progress, streak) = (Progress::of(stored), streak(stored, today, ""));
    let puzzles = el("div", "dailies").attr("role", "group").attr("aria-label", &text::date(date));
    let body = vec![
        figures(&[(text::STREAK, &text::days(streak.current)), (text::BEST_STREAK, &text::days(streak.best))]),
        heading(&text::day_heading(date, day == today)),
        puzzles.children(LEVELS.map(|level| puzzle(day, level, &progress))),
        calendar::calendar(date, today, &progress),
        remark(text::STREAK_RULE),
    ];
    Ok(vec![sheet(menus::DAILY, Some(Link::Menu), body, Vec::new())])
}

fn puzzle(day: i32, level: Level, progress: &Progress) -> Node {
    let attempt = progress.attempt(day, level);
    let state = attempt.map_or(text::PLAY.into(), |game| text::attempt(game.solved, game.assisted, game.elapsed_ms));
    let id = attempt.map_or("", |attempt| attempt.id).into();
    (row(level_name(level), &state).on(Daily::Play { day, level: level.id().into(), id }))
        .children(attempt.filter(|attempt| attempt.solved).map(|_| icon(icons::CHECK)))
}
