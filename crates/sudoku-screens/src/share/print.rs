//! Printing the present puzzle.

use serde::{Deserialize, Serialize};
use sudoku_paper::{Options, Puzzle, Worksheet};
use sudoku_protocol::store::{Origin, Save};
use sudoku_protocol::view::{button, primary_button};
use sudoku_protocol::words::{self, Message};
use sudoku_protocol::{Command, Features, OnBoard, Request};

use super::links::position;
use super::{pages, worksheet};
use crate::play::analysis;
use crate::solver::Subject;
use crate::ui::{self, remark, toggle};
use crate::worker::{Context, JobResult};

const PROGRESS_FIELD: &str = "progress";
const LARGE_FIELD: &str = "large-print";
const ANSWERS_FIELD: &str = "answers";

#[derive(Serialize, Deserialize)]
pub enum Route {
    /// The sheet, with its fields as they are.
    Open,
    /// Print what the fields describe.
    Print,
}

pub async fn show(cx: &Context, route: Route) -> JobResult {
    let (save, form) = (cx.game()?, &cx.job.form);
    if let Route::Open = route {
        return Ok(vec![sheet(cx, save)]);
    }
    let mut save = as_printed(save, form.is_checked(PROGRESS_FIELD));
    let has_answers = form.is_checked(ANSWERS_FIELD);
    if has_answers {
        save = analysis::completed(cx, save).await;
        save.solution().ok_or(words::PRINT_NO_ANSWER)?;
    }
    Ok(print(cx, save, Options { has_answers, is_large_print: form.is_checked(LARGE_FIELD), ..Options::default() }))
}

/// The board as it stands, with no questions asked.
pub fn board(cx: &Context) -> JobResult {
    let save = match &cx.job.on_board {
        OnBoard::Draft { draft, .. } => Subject::of(draft.game.values()).save,
        OnBoard::Game | OnBoard::Exercise(_) | OnBoard::Other => as_printed(cx.game()?, true),
    };
    Ok(print(cx, save, Options::default()))
}

fn sheet(cx: &Context, save: &Save) -> Command {
    let changed = &Route::Open.into();
    let switch = |label, name| toggle(label, name, cx.job.form.is_checked(name), changed);
    let mut body = Vec::from_iter(position(save).map(|_| switch(words::PRINT_WITH_PROGRESS, PROGRESS_FIELD)));
    body.push(switch(words::PRINT_LARGE, LARGE_FIELD));
    body.extend(cx.offers(Features::SOLVER).then(|| switch(words::PRINT_WITH_ANSWERS, ANSWERS_FIELD)));
    let code = cx.offers(Features::HINTS).then_some(words::PRINT_CODE_REMARK);
    body.push(remark(words::sentences([words::PRINT_PAPER].into_iter().chain(code))));
    let actions =
        vec![primary_button(words::PRINT).on(Route::Print), button(words::PRINT_WORKSHEET).on(worksheet::Route::Open)];
    ui::sheet(words::PRINT, Some(Request::Menu), body, actions)
}

fn as_printed(save: &Save, with_progress: bool) -> Save {
    Save { game: position(save).filter(|_| with_progress).unwrap_or_else(|| save.untouched_game()), ..save.clone() }
}

fn print(cx: &Context, save: Save, options: Options) -> Vec<Command> {
    let (detail, symbols, solution) = (detail(&save), cx.symbols(save.game.shape()), save.solution().cloned());
    let puzzles = vec![Puzzle { game: save.game, level: save.level, detail, symbols, solution }];
    let site = cx.offers(Features::HINTS).then(|| cx.job.site.clone());
    pages::print(&Worksheet { options: Options { site, ..options }, puzzles })
}

/// On paper a variant's kind is part of its name, and is not said again.
fn detail(save: &Save) -> Option<Message> {
    let Some(rules) = save.game.givens().rules() else { return words::game_detail(save, None) };
    match save.origin {
        Origin::Daily { day, .. } => Some(words::GameDailyOf { date: words::short_date(day) }.into()),
        _ => save.title.as_ref().or(rules.setup().title.as_ref()).map(Message::verbatim),
    }
}
