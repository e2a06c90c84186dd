//! An expert's tools. `docs/tools.md` describes them.

mod all_steps;
mod annotations;
mod bookmark;
mod copy;
mod marking;
mod menu;
mod notation;
mod overlay;
mod rating;
mod switches;

pub use menu::beside;
pub use notation::write_in_notation;
pub use overlay::overlay;

use serde::{Deserialize, Serialize};
use sudoku_core::{Candidate, Shape};
use sudoku_protocol::words::{self, Message};
use sudoku_protocol::{Command, Features, OnBoard};

use crate::play;
use crate::worker::{Context, JobResult};
use switches::Switches;

#[derive(Serialize, Deserialize)]
pub enum Route {
    Open,
    /// A field of the sheet changed.
    Change,
    /// A tile beside the board was flipped.
    Switch(Switches),
    Use(Tool),
}

#[derive(Serialize, Deserialize)]
pub enum Tool {
    Marking(marking::Route),
    Bookmark(bookmark::Route),
    AllSteps(all_steps::Route),
    Rating,
    Copy,
}

impl From<Tool> for Command {
    fn from(tool: Tool) -> Self {
        Route::Use(tool).into()
    }
}

pub async fn show(cx: &Context, route: Route) -> JobResult {
    let game = cx.current()?;
    match route {
        // The key works anywhere, but the tools must not act on a game that is out of sight.
        Route::Open if game.is_past || !matches!(cx.job.on_board, OnBoard::Game) => {
            Ok(if cx.offers(Features::MENU) { vec![play::menu::sheet(cx).await] } else { Vec::new() })
        }
        Route::Open => Ok(vec![menu::sheet(cx, Switches::load(cx).await.unwrap_or_default(), &cx.job.settings)?]),
        Route::Change => menu::change(cx),
        Route::Switch(switches) => Ok(vec![switches.store()]),
        Route::Use(tool) => {
            let mut commands = match tool {
                Tool::Marking(route) => marking::show(cx, route).await?,
                Tool::Bookmark(route) => bookmark::show(cx, route)?,
                Tool::AllSteps(route) => all_steps::show(cx, route).await?,
                Tool::Rating => rating::show(cx).await?,
                Tool::Copy => copy::show(cx)?,
            };
            // The first use of any tool brings them beside the board.
            let is_first = Switches::load(cx).await.is_none();
            commands.extend(is_first.then(|| Switches::default().store()));
            Ok(commands)
        }
    }
}

/// Such as "5 in row 1, column 3".
fn candidate_name(cx: &Context, shape: Shape, Candidate { cell, digit }: Candidate) -> Message {
    words::ToolsCandidate { digit: words::symbol(cx.symbols(shape), digit), cell: shape.cell_message(cell) }.into()
}
