use super::context::{Context, Outcome};
use super::route::{Backup, Daily, Explain, Learn, Library, Print, Settings, Share, Solver, Stats};
use super::ui::{heading, sheet, tile};
use crate::protocol::{Control, Link, el};
use crate::text::{hints::EXPLAIN, menus as text, play::MENU};
use crate::widget::icons;

const CALENDAR: &str = "M4.5 6.5h15v13h-15zM4.5 10.5h15M8.5 4v4M15.5 4v4";
const STACK: &str = "M4.5 8.5h11v11h-11zM8.5 4.5h11v11";
const CHART: &str = "M6 19v-6M12 19V5M18 19v-9";
const BOOK: &str = "M12 7c-2-1.5-5-2-8-1.5v12c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-12c-3-.5-6 0-8 1.5v12";
const GRID: &str = "M4.5 4.5h15v15h-15zM9.5 4.5v15M14.5 4.5v15M4.5 9.5h15M4.5 14.5h15";
const SLIDERS: &str = "M4 8h9m4 0h3M4 16h3m4 0h9M13 8a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 16a2 2 0 1 0 4 0 2 2 0 1 0-4 0";
const DOWNLOAD: &str = "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 19.5h14";
const KEYBOARD: &str = "M3 7h18v11H3zM7 11h.01M10.3 11h.01M13.7 11h.01M17 11h.01M8.5 14.5h7";
const PENCIL: &str = "M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5";
const RESTART: &str = "M5 5v4.5h4.5M5.3 9.3A7.2 7.2 0 1 1 5 14";
const SHARE: &str = "M12 15V4M8 7.5l4-4 4 4M7.5 11H5v9h14v-9h-2.5";
const PRINTER: &str = "M7.5 9V4.5h9V9M7.5 16.5H4V9h16v7.5h-3.5M7.5 13.5h9v6h-9z";

pub fn show(cx: &Context) -> Outcome {
    let mut body = vec![el("div", "tiles").children([
        tile(text::DAILY, CALENDAR).on(Daily::Open),
        tile(text::MY_GAMES, STACK).on(Library::Open),
        tile(text::LEARN, BOOK).on(Learn::Open),
        tile(text::SOLVER, GRID).on(Solver::Open),
        tile(text::STATISTICS, CHART).on(Stats::Open),
        tile(text::BACKUP, DOWNLOAD).on(Backup::Open),
        tile(text::SETTINGS, SLIDERS).on(Settings::Open),
        tile(text::HELP, KEYBOARD).on(Link::Help),
    ])];
    if let Ok(save) = cx.game() {
        let on_board = |name, path, control: Control| tile(name, path).on(Control::BackToGame).on(control);
        let notes = [
            on_board(text::FILL_NOTES, PENCIL, Control::FillNotes),
            on_board(text::LONE_NOTES, icons::CHECK, Control::LoneNotes),
        ];
        let tiles = el("div", "tiles")
            .children(notes.into_iter().filter(|_| !save.game.values().is_solved()))
            // Seeing the solution counts as a hint.
            .child(on_board(EXPLAIN, icons::HINT, Control::Hint).on(Explain::Open(cx.job.game.clone())))
            .child(tile(text::SHARE, SHARE).on(Share::Open))
            .child(tile(text::PRINT, PRINTER).on(Print::Open))
            .child(tile(text::RESTART, RESTART).on(Control::Restart));
        body.extend([heading(text::THIS_PUZZLE), tiles]);
    }
    Ok(vec![sheet(MENU, None, body, Vec::new())])
}
