//! A month of the archive. Its days are radio buttons: one stop for Tab, and the arrows move between them.

use sudoku_core::Date;

use super::progress::{LEVELS, Progress};
use crate::engine::route::Daily;
use crate::engine::ui::BACK;
use crate::protocol::{Node, el};
use crate::text::library as text;
use crate::widget::icon_button;

pub const FIELD: &str = "day";
const LATER: &str = "M9.5 5.5 16 12l-6.5 6.5";

pub fn calendar(chosen: Date, today: i32, progress: &Progress) -> Node {
    let first = first_of_month(chosen);
    let this_month = Date::from_day_number(today).map_or(today, first_of_month);
    let dates: Vec<Date> =
        (first..).map_while(Date::from_day_number).take_while(|d| d.month() == chosen.month()).collect();
    let next = first + dates.len() as i32;
    let turn = |name, path, day: i32| {
        let (button, possible) = (icon_button(name, path), (0..=today).contains(&day));
        if possible { button.on(Daily::Day(day)) } else { button.state("aria-disabled", true) }
    };
    let month = text::month(chosen);
    let head = (el("div", "month").child(el("h3", "").attr("aria-live", "polite").text(&month)))
        .child(turn(text::EARLIER_MONTH, BACK, first - 1))
        .child(turn(text::LATER_MONTH, LATER, if next == this_month { today } else { next }));

    let mut days = el("div", "days").attr("role", "radiogroup").attr("aria-label", &month);
    for name in text::WEEKDAYS {
        days = days.child(el("small", "").attr("aria-hidden", "true").text(&name[..2]));
    }
    for date in dates {
        let cell = day(date, date == chosen, today, progress);
        days = days.child(cell.attr("style", &format!("grid-column:{}", text::weekday(date) + 1)));
    }
    el("div", "calendar").child(head).child(days)
}

fn first_of_month(date: Date) -> i32 {
    date.day_number() + 1 - i32::from(date.day())
}

fn day(date: Date, is_chosen: bool, today: i32, progress: &Progress) -> Node {
    let (number, face) = (date.day_number(), el("span", "").attr("aria-hidden", "true").text(&date.day().to_string()));
    if number > today {
        return el("div", "future").child(face);
    }
    let (mut name, mut pips) = (text::date(date), el("span", "pips"));
    for level in LEVELS {
        let solved = progress.attempt(number, level).map(|attempt| attempt.solved);
        name += &solved.map(|solved| text::level_state(level, solved)).unwrap_or_default();
        pips = pips.child(el("i", solved.map_or("", |solved| if solved { "solved" } else { "begun" })));
    }
    let radio = el("input", "").attr("type", "radio").attr("name", FIELD).attr("value", &number.to_string());
    let radio = radio.attr("aria-label", &name).flag("checked", is_chosen).on(Daily::Pick);
    let radio = if number == today { radio.attr("aria-current", "date") } else { radio };
    el("div", "").child(radio).child(face.child(pips))
}
