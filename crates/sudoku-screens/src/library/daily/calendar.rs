//! A month of the archive. Its days are radio buttons: one stop for Tab, and the arrows move between them.

use sudoku_core::Date;
use sudoku_protocol::Job;
use sudoku_protocol::view::{Element, el, icon_button, icons};
use sudoku_protocol::words::{self, Message};

use super::Route;
use super::offer::Offer;
use super::progress::{Attempt, Progress};
use crate::ui::input;

pub const DAY_FIELD: &str = "day";

const WEEKDAYS: [Message; 7] = [
    words::WEEKDAY_MONDAY,
    words::WEEKDAY_TUESDAY,
    words::WEEKDAY_WEDNESDAY,
    words::WEEKDAY_THURSDAY,
    words::WEEKDAY_FRIDAY,
    words::WEEKDAY_SATURDAY,
    words::WEEKDAY_SUNDAY,
];

pub fn calendar(chosen: Date, job: &Job, offer: &Offer, progress: &Progress) -> Element {
    let (today, week_start) = (job.today, i32::from(job.first_weekday) - 1);
    let first = first_of_month(chosen);
    let dates: Vec<Date> =
        (first..).map_while(Date::from_day_number).take_while(|date| date.month() == chosen.month()).collect();
    // Turning to the present month chooses today.
    let after = first + dates.len() as i32;
    let next = if Date::from_day_number(today).map(first_of_month) == Some(after) { today } else { after };
    let turn = |name, path, day: i32| {
        icon_button(name, path).on_or_disabled((0..=today).contains(&day).then_some(Route::Day(day)))
    };
    let head = el("div")
        .class("month")
        .child(el("h3").attr("aria-live", "polite").text(words::DateMonth { date: chosen }))
        .child(turn(words::DAILY_PREVIOUS_MONTH, icons::BACK, first - 1))
        .child(turn(words::DAILY_NEXT_MONTH, icons::FORWARD, next));
    let in_column = |&date: &Date| {
        day(date, date == chosen, today, offer, progress)
            .attr("style", &format!("grid-column:{}", (weekday(date) - week_start).rem_euclid(7) + 1))
    };
    let heads = WEEKDAYS.into_iter().cycle().skip(week_start as usize).take(WEEKDAYS.len());
    let days = el("div")
        .class("days")
        .role("radiogroup")
        .label(words::DateMonth { date: chosen })
        .children(heads.map(|name| el("small").state("aria-hidden", true).text(name)))
        .children(dates.iter().map(in_column));
    el("div").class("calendar").child(head).child(days)
}

/// From 0 for Monday. Day 0 was a Thursday.
const fn weekday(date: Date) -> i32 {
    (date.day_number() + 3).rem_euclid(7)
}

fn first_of_month(date: Date) -> i32 {
    date.day_number() + 1 - i32::from(date.day())
}

fn day(date: Date, is_chosen: bool, today: i32, offer: &Offer, progress: &Progress) -> Element {
    let number = date.day_number();
    let face = el("span").state("aria-hidden", true).text(date.day());
    if number > today {
        return el("div").class("future").child(face);
    }
    let mut name: Vec<Message> = vec![words::DateLong { date }.into()];
    let mut pips = el("span").class("pips");
    for puzzle in offer.on(number) {
        let is_solved = progress.attempt(puzzle).map(Attempt::is_solved);
        name.extend(is_solved.map(|is_solved| words::DailyLevelState { level: offer.name(puzzle), is_solved }.into()));
        pips = pips.child(match is_solved {
            Some(true) => el("i").class("solved"),
            Some(false) => el("i").class("begun"),
            None => el("i"),
        });
    }
    let radio = input("radio", DAY_FIELD)
        .attr("value", &number.to_string())
        .label(Message::list(words::BETWEEN_ITEMS, name))
        .flag("checked", is_chosen)
        .on(Route::Pick);
    el("div").child(if number == today { radio.attr("aria-current", "date") } else { radio }).child(face.child(pips))
}
