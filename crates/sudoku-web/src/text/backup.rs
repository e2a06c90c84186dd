//! Backup and restore.

use sudoku_core::Date;

use super::count;

pub const WHY: &str = "Your games live only in this browser, which may clear them if you stay away. A backup keeps them \
                       safe, and takes them to another device.";
pub const SAVE: &str = "Save a backup";
pub const SAVE_DETAIL: &str = "Games, results, replays and settings, in one file";
pub const RESTORE: &str = "Restore from a file";
pub const RESTORE_DETAIL: &str = "Adds to what is here; no game is lost";
pub const NOT_A_BACKUP: &str = "That file is not a backup of this game. Look for one named sudoku-backup and a date.";
pub const LATER_VERSION: &str = "That backup was made by a later version. Update the game, then restore it.";
pub const TOO_LARGE: &str = "That file is too large to be a backup, so nothing was restored.";
pub const DAMAGED: &str = "That backup is cut short or damaged, so nothing was restored.";

pub fn file_name(today: i32) -> String {
    Date::from_day_number(today).map_or("sudoku-backup.txt".into(), |date| format!("sudoku-backup-{date}.txt"))
}

fn games_and_results(games: usize, results: usize) -> String {
    match (count(games, "unfinished game"), count(results, "result")) {
        (only, _) if results == 0 => only,
        (_, only) if games == 0 => only,
        (games, results) => format!("{games} and {results}"),
    }
}

pub fn saved(name: &str, games: usize, results: usize) -> String {
    format!("Saved {} as {name}.", games_and_results(games, results))
}

pub fn restored(games: usize, results: usize, changed: bool, damaged: bool) -> String {
    let outcome = match games + results {
        0 if changed => "Restored settings or replays. The games were already here.".into(),
        0 => "Nothing new: it was all here already.".into(),
        _ => format!("Restored {}.", games_and_results(games, results)),
    };
    outcome + if damaged { " Part of the file is cut short or damaged, and was left out." } else { "" }
}
