//! Saving everything to a file, and merging such a file back in.

mod file;
mod merge;

pub use file::{Contents, Refusal, read, write};
pub use merge::{Merge, merge};

use super::context::{Context, Outcome, fail};
use super::route::{Backup, Library};
use super::ui::{remark, row, rows, sheet};
use crate::protocol::{Command, Link, Service, el};
use crate::store::key;
use crate::text::{backup as text, menus};
use crate::widget::button;

const EVERYTHING: &[&str] = &[""];

pub(super) fn show(cx: &Context, route: Backup) -> Outcome {
    match route {
        Backup::Open => Ok(vec![screen("")]),
        Backup::Save => save(cx),
        Backup::Restore => restore(cx, read(&cx.job.file)),
    }
}

/// Restores the job's file, if it is a backup: one may be pasted or dropped where a puzzle is expected.
pub(super) fn recognise(cx: &Context) -> Option<Outcome> {
    let contents = read(&cx.job.file);
    (contents != Err(Refusal::NotABackup)).then(|| restore(cx, contents))
}

fn save(cx: &Context) -> Outcome {
    let mut entries = cx.stored(EVERYTHING)?.to_vec();
    entries.retain(|entry| entry.0 != key::CURRENT);
    let count = |kind| entries.iter().filter(|entry| entry.0.starts_with(kind)).count();
    let name = text::file_name(cx.job.today);
    let status = text::saved(&name, count(key::GAME), count(key::RECORD));
    Ok(vec![screen(&status), Service::Download { name, text: write(&entries) }.into()])
}

fn restore(cx: &Context, contents: Result<Contents, Refusal>) -> Outcome {
    let contents = contents.map_err(|refusal| {
        fail(match refusal {
            Refusal::NotABackup => text::NOT_A_BACKUP,
            Refusal::LaterVersion => text::LATER_VERSION,
            Refusal::TooLarge => text::TOO_LARGE,
            Refusal::Damaged => text::DAMAGED,
        })
    })?;
    let Merge { writes, games, results } = merge(cx.stored(EVERYTHING)?, &contents.entries);
    let status = text::restored(games, results, !writes.is_empty(), contents.damaged);
    Ok(vec![Command::Write(writes), screen(&status)])
}

fn screen(status: &str) -> Command {
    let body = vec![
        remark(text::WHY),
        rows(vec![
            row(text::SAVE, text::SAVE_DETAIL).on(Backup::Save),
            row(text::RESTORE, text::RESTORE_DETAIL).on(Command::PickFile(Backup::Restore.into())),
        ]),
        el("p", "outcome").text(status).attr("role", "status"),
    ];
    sheet(menus::BACKUP, Some(Link::Menu), body, vec![button(menus::MY_GAMES).on(Library::Open)])
}
