//! Printing the present puzzle or a new booklet.

mod booklet;
mod pages;

use sudoku_core::generate::levels;
use sudoku_core::{Level, Shape};

use super::context::{Context, Outcome, fail};
use super::facts;
use super::new_game::choose_size;
use super::open::playable_shape;
use super::route::Print;
use super::share::{position, untouched};
use super::ui::{choice, number_field, remark, sheet, toggle};
use crate::protocol::{Command, Link, Node, Reply, Service};
use crate::store::Save;
use crate::text::menus::{PRINT, describe_shape};
use crate::text::play::level_name;
use crate::text::share as text;
use crate::widget::primary_button;
use booklet::Booklet;

const USUAL_COUNT: &str = "12";

pub fn show(cx: &mut Context, route: Print) -> Outcome {
    let save = cx.game()?;
    let changed = &Print::Change.into();
    let is_booklet = cx.field("printed") == "booklet";
    let (with_progress, with_answers) = (cx.field("progress") == "on", cx.field("answers") == "on");

    let chosen = text::PUZZLE_OR_BOOKLET[usize::from(is_booklet)].0;
    let mut body = vec![choice(text::WHAT_TO_PRINT, "printed", &text::PUZZLE_OR_BOOKLET, chosen, changed)];
    let booklet = is_booklet.then(|| choose_booklet(&mut body, cx, &save, changed));
    if !is_booklet && position(&save).is_some() {
        body.push(toggle(text::WITH_PROGRESS, "progress", with_progress, changed));
    }
    body.extend([toggle(text::WITH_ANSWERS, "answers", with_answers, changed), remark(text::PAPER)]);

    match (route, booklet) {
        (Print::Pages, Some(booklet)) => {
            let booklet = booklet?;
            let puzzles = booklet.make(cx)?;
            Ok(printed(cx, &puzzles, booklet.per_page, with_answers))
        }
        (Print::Pages, None) => present(cx, with_progress, with_answers),
        _ => Ok(vec![sheet(PRINT, Some(Link::Menu), body, vec![primary_button(PRINT).on(Print::Pages)])]),
    }
}

/// The board as it stands, with no questions asked.
pub fn puzzle(cx: &mut Context) -> Outcome {
    present(cx, true, false)
}

fn present(cx: &mut Context, with_progress: bool, with_answer: bool) -> Outcome {
    let mut save = cx.game()?;
    if with_answer {
        facts::complete(cx, &mut save)?;
        save.solution().ok_or_else(|| fail(text::NO_ANSWER))?;
    }
    save.game = position(&save).filter(|_| with_progress).unwrap_or_else(|| untouched(&save));
    Ok(printed(cx, &[save], 1, with_answer))
}

fn printed(cx: &Context, puzzles: &[Save], per_page: usize, with_answers: bool) -> Vec<Command> {
    vec![Service::Print(pages::of(cx, puzzles, per_page, with_answers)).into()]
}

/// Adds a booklet's fields, and returns what they ask for. A choice that the size rules out becomes the nearest one.
fn choose_booklet(body: &mut Vec<Node>, cx: &Context, present: &Save, changed: &Link) -> Result<Booklet, Reply> {
    let fields = Some(cx).filter(|cx| !cx.field("size").is_empty());
    let chosen_shape = choose_size(body, fields, &playable_shape(Some(present)).side().to_string(), changed);
    let shape = chosen_shape.unwrap_or(Shape::CLASSIC);

    let wanted = Level::from_id(cx.field("level")).or(present.level).unwrap_or(Level::Easy);
    let level = levels(shape).iter().copied().rfind(|&level| level <= wanted).unwrap_or(Level::Easy);
    let options: Vec<_> = levels(shape).iter().map(|&level| (level.id(), level_name(level))).collect();
    body.push(choice(text::LEVEL, "level", &options, level.id(), changed));

    let layouts = pages::layouts(shape);
    let wanted = cx.field("per-page").parse().unwrap_or(4);
    let (per_page, name) = layouts.iter().copied().rfind(|layout| layout.0 <= wanted).unwrap_or(layouts[0]);
    let options: Vec<_> = layouts.iter().map(|layout| (layout.1, layout.1)).collect();
    body.push(choice(text::PER_PAGE, "per-page", &options, name, changed));

    let most = Booklet::most_puzzles(shape);
    let count = fields.map_or(USUAL_COUNT, |cx| cx.field("count"));
    body.push(number_field(text::COUNT, "count", count, (1, most), changed));

    let count = count.trim().parse().ok().filter(|count| (1..=most).contains(count));
    Ok(Booklet {
        shape: chosen_shape.ok_or_else(|| fail(&describe_shape(None)))?,
        count: count.ok_or_else(|| fail(&text::bad_count(most)))?,
        level,
        per_page,
    })
}
