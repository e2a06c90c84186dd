//! Saving everything to a file, and merging such a file back in.

mod file;
mod merge;

pub use file::{Contents, Refusal, is_backup, read, write};
pub use merge::{Merge, merge};

use serde::{Deserialize, Serialize};
use sudoku_core::Date;
use sudoku_protocol::store::{Kind, Query, key};
use sudoku_protocol::view::{button, el};
use sudoku_protocol::words::{self, Message};
use sudoku_protocol::{Command, Request, Service};

use super::games;
use crate::ui::{self, remark, row, rows};
use crate::worker::{Context, JobResult};

#[derive(Serialize, Deserialize)]
pub(crate) enum Route {
    Open,
    Save,
    /// Merge in the job's file.
    Restore,
}

pub(crate) async fn show(cx: &Context, route: Route) -> JobResult {
    match route {
        Route::Open => Ok(vec![sheet(None)]),
        Route::Save => Ok(save(cx).await),
        Route::Restore => restore(cx).await,
    }
}

async fn save(cx: &Context) -> Vec<Command> {
    let mut entries = cx.stored(Query::All).await;
    entries.retain(|entry| entry.key != key::CURRENT);
    let count = |kind: Kind| entries.iter().filter(|entry| entry.key.starts_with(kind.prefix())).count();
    let name = match Date::from_day_number(cx.job.today) {
        Some(date) => format!("sudoku-backup-{date}.txt"),
        None => "sudoku-backup.txt".into(),
    };
    let contents = games_and_results(count(Kind::Game), count(Kind::Record));
    let status = words::BackupSaved { contents, file: Message::verbatim(&name) };
    vec![sheet(Some(status.into())), Service::Download { name, text: write(&entries) }.into()]
}

async fn restore(cx: &Context) -> JobResult {
    let contents = read(cx.file()?).map_err(|refusal| match refusal {
        Refusal::NotABackup => words::BACKUP_NOT_ONE,
        Refusal::LaterVersion => words::BACKUP_LATER_VERSION,
        Refusal::TooLarge => words::BACKUP_TOO_LARGE,
        Refusal::Damaged => words::BACKUP_DAMAGED,
    })?;
    let Merge { changes, games, results } = merge(&cx.stored(Query::All).await, &contents.entries);
    let outcome = match games + results {
        0 if changes.is_empty() => words::BACKUP_NOTHING_NEW,
        0 => words::BACKUP_RESTORED_NO_GAMES,
        _ => words::BackupRestored { contents: games_and_results(games, results) }.into(),
    };
    let status =
        words::sentences([outcome].into_iter().chain(contents.damaged.then_some(words::BACKUP_PARTLY_DAMAGED)));
    Ok(vec![Command::Restore(changes), sheet(Some(status))])
}

fn games_and_results(games: usize, results: usize) -> Message {
    match (words::BackupGames { count: games }, words::BackupResults { count: results }) {
        (only, _) if results == 0 => only.into(),
        (_, only) if games == 0 => only.into(),
        (games, results) => words::BackupGamesAndResults { games, results }.into(),
    }
}

fn sheet(status: Option<Message>) -> Command {
    let body = vec![
        remark(words::BACKUP_WHY),
        rows([
            row(words::BACKUP_SAVE, words::BACKUP_SAVE_DETAIL).on(Route::Save),
            row(words::BACKUP_RESTORE, words::BACKUP_RESTORE_DETAIL).on(Command::PickFile(Route::Restore.into())),
        ]),
        el("p").class("outcome").role("status").optional_text(status),
    ];
    ui::sheet(words::BACKUP, Some(Request::Menu), body, vec![button(words::MY_GAMES).on(games::Route::Open)])
}
