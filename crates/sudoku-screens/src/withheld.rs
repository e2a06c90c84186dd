//! Leaving out what a site does not offer. A button goes if it leads there, so a screen need not know of this.

use sudoku_protocol::view::{Element, Node};
use sudoku_protocol::{Command, Failure, Features, Request, wire, words};

use crate::route::Route;
use crate::solver::{self, View};
use crate::tools::{self, Tool};
use crate::worker::Context;

/// A paste or a drop gets here without a button. The site's own `newGame()` is not the player's doing.
pub fn check_request(cx: &Context) -> Result<(), Failure> {
    match &cx.job.request {
        Request::Generate { .. } => Ok(()),
        request if cx.offers(of_request(request)) => Ok(()),
        _ => Err(words::NOT_OFFERED.into()),
    }
}

pub fn remove_from(cx: &Context, commands: &mut [Command]) {
    for command in commands.iter_mut().filter(|_| cx.job.withheld != Features::NONE) {
        match command {
            Command::OpenSheet(sheet) => _ = prune(cx, &mut sheet.content),
            Command::ShowHint(stage) | Command::ShowStage { stage, .. } | Command::ShowExercise { stage, .. } => {
                prune(cx, &mut stage.panel);
            }
            Command::ShowDraftVerdict { status, .. } => _ = prune(cx, status),
            Command::Accompany(companion) => {
                for part in [&mut companion.card, &mut companion.shortcut] {
                    part.take_if(|element| !prune(cx, element));
                }
            }
            _ => {}
        }
    }
}

/// Returns whether `element` itself stays. It goes with the last of its children.
fn prune(cx: &Context, element: &mut Element) -> bool {
    let had_children = !element.children.is_empty();
    element.children.retain_mut(|child| if let Node::Element(inner) = child { prune(cx, inner) } else { true });
    (!had_children || !element.children.is_empty())
        && element.commands.iter().all(|command| cx.offers(of_command(command)))
}

fn of_command(command: &Command) -> Features {
    match command {
        Command::Send(request) | Command::PickFile(request, _) => of_request(request),
        Command::Control(control) => Features::of_control(*control),
        Command::Start(_) | Command::Resume(_) => Features::NEW_GAME,
        _ => Features::NONE,
    }
}

fn of_request(request: &Request) -> Features {
    let Request::Route(bytes) = request else { return Features::of_request(request) };
    wire::decode(bytes).map_or(Features::NONE, |route| of_route(&route))
}

/// It is left out if any of these is.
const fn of_route(route: &Route) -> Features {
    const WHOLE_SOLUTION: Features = Features::HINTS.and(Features::SOLVER);
    match route {
        Route::Hint(_) => Features::HINTS,
        Route::Explain(_) => WHOLE_SOLUTION,
        Route::Tools(tools::Route::Use(Tool::AllSteps(_))) => Features::TOOLS.and(Features::HINTS),
        Route::Tools(tools::Route::Use(Tool::Rating)) => Features::TOOLS.and(WHOLE_SOLUTION),
        Route::Tools(_) => Features::TOOLS,
        // Share leads to Export too, which leaves out the solution by itself.
        Route::Solver(solver::Route::Puzzle(View::Export, _)) => Features::NONE,
        Route::Solver(_)
        | Route::Drafts(_)
        | Route::Editor(_)
        | Route::Import(_)
        | Route::Setter(_)
        | Route::Watch(_) => Features::SOLVER,
        Route::NewGame(_) | Route::Daily(_) | Route::Games(_) => Features::NEW_GAME,
        Route::Learn(_) => Features::LESSONS,
        Route::Share(_) | Route::Result(_) => Features::SHARE,
        Route::Print(_) => Features::PRINT,
        // A link can put any puzzle on a worksheet, with its answer.
        Route::Worksheet(_) => Features::PRINT.and(Features::SOLVER),
        Route::Backup(_) | Route::Review(_) | Route::Settings(_) | Route::Stats(_) => Features::NONE,
    }
}
