//! The menu, in the order of what people come for: today's puzzles, their games, a puzzle from elsewhere, this one.

use sudoku_protocol::store::{Kind, Save};
use sudoku_protocol::view::{Element, el, icon, icons};
use sudoku_protocol::{Command, Control, Features, OnBoard, Request, words};

use super::settings;
use crate::library::daily::{self, Today};
use crate::library::{backup, games, stats, stored};
use crate::share::{self, print};
use crate::solver::{self, drafts, explain, watch};
use crate::ui::{headed_sheet, heading, name_mark, shortcuts, tile};
use crate::worker::Context;
use crate::{learn, setter, tools};

pub async fn sheet(cx: &Context) -> Command {
    let mut body = Vec::new();
    if cx.offers(Features::NEW_GAME) {
        body.push(daily_button(&Today::of(cx, &stored::records(cx).await).await));
    }
    body.push(places([
        tile(words::MY_GAMES, icons::STACK).on(games::Route::Open(Kind::Game)),
        tile(words::LEARN, icons::BOOK).on(learn::Route::Contents),
        tile(words::MENU_WATCH, icons::EYE).on(watch::Route::Sample),
        tile(words::STATISTICS, icons::CHART).on(stats::Route::Open),
    ]));
    if cx.offers(Features::SOLVER) {
        let ways_in = places([
            solver::scanning(tile(words::SCAN, icons::CAMERA)),
            tile(words::MENU_ENTER, icons::PENCIL).on(drafts::Route::New),
            tile(words::SETTER, icons::CAGE).on(setter::Route::Open),
            tile(words::SOLVER, icons::GRID).on(solver::Route::Open),
        ]);
        body.extend([heading(words::MENU_FROM_ELSEWHERE), ways_in]);
    }
    if let (OnBoard::Game, Some(game)) = (&cx.job.on_board, &cx.job.game)
        && !game.is_past
    {
        body.extend([heading(words::THIS_PUZZLE), game_shortcuts(&game.save)]);
    }
    let about = vec![
        tile(words::SETTINGS, icons::SLIDERS).on(settings::Route::Open),
        tile(words::BACKUP, icons::DOWNLOAD).on(backup::Route::Open),
        tile(words::HELP, icons::KEYBOARD).on(Request::Help),
    ];
    Command::OpenSheet(Box::new(headed_sheet(words::MENU, el("h2").child(name_mark()), None, body, about)))
}

fn daily_button(today: &Today) -> Element {
    const SUMMARY: &str = "daily-summary";
    el("div")
        .class("feature")
        .child(icon(icons::CALENDAR))
        .child(el("button").text(words::DAILY).attr("aria-describedby", SUMMARY).on(daily::Route::Today))
        .child(el("span").attr("id", SUMMARY).text(today.summary()))
}

fn places(tiles: impl IntoIterator<Item = Element>) -> Element {
    el("div").class("places").children(tiles)
}

fn game_shortcuts(save: &Save) -> Element {
    let on_board = |name, path| tile(name, path).on(Command::BackToGame);
    let while_solving = [
        on_board(words::MENU_FILL_NOTES, icons::NOTES).on(Control::FillNotes),
        on_board(words::MENU_LONE_NOTES, icons::CHECK).on(Control::LoneNotes),
    ];
    let explain = explain::Route::Open(Box::new(save.clone()));
    shortcuts(while_solving.into_iter().filter(|_| !save.game.values().is_solved()))
        .child(on_board(words::EXPLAIN, icons::HINT).on(Command::CountHint).on(explain))
        .child(tile(words::MENU_RESTART, icons::RESTART).on(Control::Restart))
        .child(tile(words::SHARE, icons::SHARE).on(share::Route::Open))
        .child(tile(words::PRINT, icons::PRINTER).on(print::Route::Open))
        .child(tile(words::MENU_TOOLS, icons::TOOLBOX).on(tools::Route::Open))
}
