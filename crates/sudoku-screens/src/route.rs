//! Which screen answers a request.

use serde::{Deserialize, Serialize};
use sudoku_paper::Worksheet;
use sudoku_protocol::{Command, Failure, Request, scan, wire};

use crate::library::{backup, daily, games, review, stats};
use crate::play::{analysis, help, hint, menu, new_game, puzzles, rules, settings};
use crate::share::{self, print, result, worksheet};
use crate::solver::{self, drafts, editor, explain, import, watch};
use crate::worker::{Context, JobResult};
use crate::{companion, learn, setter, tools, withheld};

/// Lists the screens. Each is a module with a `Route`, which holds all that the screen must remember, and a `show`.
/// A route can then stand wherever a request or a command is wanted.
macro_rules! screens {
    ($($variant:ident: $screen:ident,)*) => {
        #[derive(Serialize, Deserialize)]
        pub enum Route {
            $($variant($screen::Route),)*
        }

        async fn show(cx: &Context, route: Route) -> JobResult {
            match route {
                $(Route::$variant(route) => $screen::show(cx, route).await,)*
            }
        }

        $(impl From<$screen::Route> for Request {
            fn from(route: $screen::Route) -> Self {
                Self::Route(wire::encode(&Route::$variant(route)))
            }
        }

        impl From<$screen::Route> for Command {
            fn from(route: $screen::Route) -> Self {
                Self::Send(route.into())
            }
        })*
    };
}

screens! {
    Backup: backup,
    Daily: daily,
    Drafts: drafts,
    Editor: editor,
    Explain: explain,
    Games: games,
    Hint: hint,
    Import: import,
    Learn: learn,
    NewGame: new_game,
    Print: print,
    Result: result,
    Review: review,
    Setter: setter,
    Settings: settings,
    Share: share,
    Solver: solver,
    Stats: stats,
    Tools: tools,
    Watch: watch,
    Worksheet: worksheet,
}

pub async fn answer(cx: &Context) -> JobResult {
    withheld::check_request(cx)?;
    let mut commands = dispatch(cx).await?;
    withheld::remove_from(cx, &mut commands);
    if cx.job.settings.coordinates {
        commands.iter_mut().for_each(tools::write_in_notation);
    }
    Ok(commands)
}

async fn dispatch(cx: &Context) -> JobResult {
    match cx.job.request {
        Request::Generate { level, shape, kind } => puzzles::generate(cx, level, shape, kind).await,
        Request::Seeded { level, shape, variant, ref seed } => puzzles::seeded(cx, level, shape, variant, seed).await,
        Request::Daily { ref which, ref date } => puzzles::daily(cx, puzzles::day(cx, date.as_deref())?, which).await,
        Request::Load | Request::Import if Worksheet::is_link(&cx.file()?.text) => {
            worksheet::open_link(cx, &cx.file()?.text)
        }
        Request::Load => import::play_first(cx, cx.file()?).await,
        Request::Import if cx.file()?.is_picture() => Ok(vec![scan::Route::Read.into()]),
        // A backup may be pasted or dropped where a puzzle is expected.
        Request::Import if backup::is_backup(&cx.file()?.text) => backup::show(cx, backup::Route::Restore).await,
        Request::Import => import::read(cx, cx.file()?).await,
        Request::Analyse => analysis::of_game(cx).await,
        Request::Accompany => companion::of_game(cx).await,
        Request::Overlay => Ok(vec![Command::Overlay(tools::overlay(cx, cx.current()?).await)]),
        Request::JudgeDraft => Ok(editor::judge(cx).await.into_iter().collect()),
        Request::Hint => hint::show(cx, hint::Route::WhereToLook).await,
        Request::Menu => Ok(vec![menu::sheet(cx).await]),
        Request::NewGame => new_game::show(cx, new_game::Route::Open).await,
        Request::Help => Ok(vec![help::sheet(cx)]),
        Request::Tools => tools::show(cx, tools::Route::Open).await,
        Request::Rules => rules::sheet(cx),
        Request::PrintPuzzle => print::board(cx),
        Request::Route(ref bytes) => show(cx, wire::decode(bytes)?).await,
        // The page sends these to the scanner.
        Request::Scan(_) => Err(Failure::OtherBuild),
        Request::Workbench { ref state, ref strokes } => setter::answer(cx, state, strokes).await,
    }
}
