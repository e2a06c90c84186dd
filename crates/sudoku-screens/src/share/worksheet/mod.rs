//! Worksheets: choosing the puzzles, then setting out their pages. They are in the full edition only.

mod choices;
mod setting_out;

use serde::{Deserialize, Serialize};
use sudoku_paper::{Options, PerPage, Worksheet};
use sudoku_protocol::store::{Entry, Fields, Origin, Save};
use sudoku_protocol::{Change, Command, Failure, words};

use super::pages;
use crate::play::analysis;
use crate::worker::{Context, JobResult, Work};
use choices::Choices;

/// The stored entry with the link of the worksheet that was made or changed last.
const LAST: &str = "worksheet";

#[derive(Serialize, Deserialize)]
pub enum Route {
    /// The choice of puzzles, starting from those of the last worksheet.
    Open,
    /// One of its fields changed.
    Choose,
    Make,
    Last,
    /// A field about the pages changed.
    SetOut,
    Print,
}

pub async fn show(cx: &Context, route: Route) -> JobResult {
    Failure::unless_in_full_edition()?;
    (Box::pin(answer(cx, route)) as Work<'_>).await
}

/// Shows the worksheet that `link` holds.
pub fn open_link(cx: &Context, link: &str) -> JobResult {
    Failure::unless_in_full_edition()?;
    let sheet = read(cx, link)?;
    Ok(vec![setting_out::sheet(cx, &sheet, None)])
}

async fn answer(cx: &Context, route: Route) -> JobResult {
    Ok(match route {
        Route::Open | Route::Choose => {
            let last = last(cx).await;
            let choices = if let Route::Open = route { Choices::like(last.as_ref()) } else { Choices::read(cx) };
            vec![choices.sheet(last.is_some())]
        }
        Route::Make => {
            let usual = Options { per_page: PerPage::Four, has_name_lines: true, ..Options::default() };
            let options = last(cx).await.map_or(usual, |last| last.options);
            let sheet = setting_out::fitted(Worksheet { options, puzzles: Choices::read(cx).make(cx).await? });
            vec![remember(&sheet), setting_out::sheet(cx, &sheet, None)]
        }
        Route::Last => {
            let sheet = last(cx).await.ok_or(words::WORKSHEET_LINK_DAMAGED)?;
            vec![setting_out::sheet(cx, &sheet, None)]
        }
        Route::SetOut => {
            let sheet = setting_out::read(cx)?;
            vec![remember(&sheet), setting_out::sheet(cx, &sheet, cx.field(setting_out::TITLE_FIELD))]
        }
        Route::Print => {
            let mut sheet = setting_out::read(cx)?;
            for puzzle in sheet.puzzles.iter_mut().filter(|_| sheet.options.has_answers) {
                let save = analysis::solved(cx, Save::new(puzzle.game.clone(), Origin::Imported)).await;
                puzzle.solution = Some(save.solution().ok_or(words::PRINT_NO_ANSWER)?.clone());
            }
            pages::print(&sheet)
        }
    })
}

/// Its codes lead to this game, wherever the link was made.
fn read(cx: &Context, link: &str) -> Result<Worksheet, Failure> {
    let mut sheet = Worksheet::from_link(link, Some("")).map_err(|error| error.message())?;
    sheet.options.site = sheet.options.site.map(|_| cx.job.site.clone());
    let most = choices::most_puzzles(sheet.puzzles.iter().map(|puzzle| puzzle.game.shape()));
    if sheet.puzzles.len() > most { Err(Failure::refused(words::WorksheetBadCount { count: most })) } else { Ok(sheet) }
}

async fn last(cx: &Context) -> Option<Worksheet> {
    read(cx, Fields::parse(&cx.stored_text(LAST).await?).ok()?.get("link")?).ok()
}

fn remember(sheet: &Worksheet) -> Command {
    let text = Fields::default().text("link", &sheet.to_link("")).into_text();
    Command::Store(vec![Change::Set(Entry::new(LAST, &text))])
}
