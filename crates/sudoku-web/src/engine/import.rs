//! Reading what was pasted, dropped or picked, and choosing among a file's puzzles.

use sudoku_core::format::{self, MAX_BYTES, Puzzle, ReadError, Reader, Record};

use super::SMALLEST_SIDE;
use super::context::{Context, Outcome, fail};
use super::route::{Import, Place, Solver, SolverView};
use super::ui::{number_field, remark, row, rows, sheet};
use crate::protocol::{Command, Node, Reply, el};
use crate::store::{Origin, Save};
use crate::text::menus::sentence;
use crate::text::solver as text;
use crate::widget::button;

/// The name of the field that takes pasted text.
pub const PASTE_FIELD: &str = "puzzle";

/// In the order of [`text::EXAMPLE_NAMES`].
const EXAMPLES: [&[u8]; 4] = [
    include_bytes!("../../../../examples/9x9.txt"),
    include_bytes!("../../../../examples/16x16.txt"),
    include_bytes!("../../../../examples/50x50.txt"),
    include_bytes!("../../../../examples/unsolvable.txt"),
];
const CHUNK_BYTES: usize = 1 << 14;
const PAGE_LENGTH: usize = 20;
/// About how much memory a file's records may take. Any 16 MB of 9×9 lines fit.
const MOST_KEPT_BYTES: usize = 64 << 20;

/// Plays the first puzzle in `bytes`.
pub fn load(bytes: &[u8]) -> Outcome {
    let puzzle = format::read(bytes).map_err(|error| refusal(&error, 0))?;
    if puzzle.givens().shape().side() < SMALLEST_SIDE {
        return Err(fail(text::TOO_SMALL));
    }
    Ok(vec![Command::Start(save_of(&puzzle))])
}

/// Shows what is in the job's file.
pub fn open(cx: &mut Context) -> Outcome {
    read(cx, &cx.job.file)
}

pub fn show(cx: &mut Context, route: Import) -> Outcome {
    match route {
        Import::Pasted if cx.field(PASTE_FIELD).trim().is_empty() => Err(fail(text::NOTHING_PASTED)),
        Import::Pasted => read(cx, cx.field(PASTE_FIELD).as_bytes()),
        Import::Example(index) => read(cx, EXAMPLES.get(index).copied().unwrap_or_default()),
        Import::List(place) => list(cx, place, false),
        Import::Jump(place) => {
            let index = cx.field("number").parse().map_or(place.index, |number: usize| number.saturating_sub(1));
            list(cx, Place { index, ..place }, true)
        }
    }
}

fn refusal(error: &ReadError, other_faults: usize) -> Reply {
    fail(&text::unreadable(&sentence(error), other_faults))
}

fn save_of(puzzle: &Puzzle) -> String {
    Save { title: puzzle.title().unwrap_or_default().into(), ..Save::new(puzzle.game(), Origin::Imported) }.to_text()
}

fn verdict_on(puzzle: &Puzzle, place: Option<Place>) -> Solver {
    Solver::Puzzle(SolverView::Verdict, save_of(puzzle), place)
}

#[derive(Default)]
struct File {
    records: Vec<Record>,
    faults: usize,
    kept_bytes: usize,
}

impl File {
    const fn is_whole(&self) -> bool {
        self.kept_bytes < MOST_KEPT_BYTES
    }

    fn keep(&mut self, record: Record) {
        if self.is_whole() {
            let cells = record.as_ref().map_or(0, |puzzle| puzzle.givens().shape().cell_count());
            self.kept_bytes += 200 + cells;
            self.faults += usize::from(record.is_err());
            self.records.push(record);
        }
    }
}

fn read(cx: &mut Context, bytes: &[u8]) -> Outcome {
    if bytes.len() > MAX_BYTES {
        return Err(refusal(&ReadError::too_large(), 0));
    }
    let start = |_: &mut Context| Ok((Reader::new(), File::default(), 0));
    let file = cx.in_slices(text::READING, start, |(reader, file, done), budget, _| {
        for chunk in bytes[*done..].chunks(CHUNK_BYTES) {
            if !budget.spend(chunk.len() as u64) && *done > 0 {
                return Err(Some((*done / (1 + bytes.len() / 100)) as u8));
            }
            *done += chunk.len();
            if !reader.feed(chunk, &mut |record| file.keep(record)) || !file.is_whole() {
                break;
            }
        }
        std::mem::take(reader).finish(&mut |record| file.keep(record));
        Ok(std::mem::take(file))
    })?;
    match &file.records[..] {
        [Ok(puzzle)] => Ok(vec![verdict_on(puzzle, None).into()]),
        [Err(error), others @ ..] if file.faults > others.len() => Err(refusal(error, others.len())),
        _ => {
            let place = Place { file: cx.job.epoch_ms + u64::from(cx.job.id), index: 0 };
            cx.memo.keep(place.file, Box::new(file));
            list(cx, place, false)
        }
    }
}

/// One page of a file's records. While the player is typing a number, the field is left as it is.
fn list(cx: &mut Context, place: Place, is_typing: bool) -> Outcome {
    let file = cx.memo.take::<File>(place.file).ok_or_else(|| fail(text::FILE_FORGOTTEN))?;
    let count = file.records.len();
    let index = place.index.min(count.saturating_sub(1));
    let first = if is_typing { index } else { index - index % PAGE_LENGTH };
    let page = |name, index: Option<usize>| index.map(|index| button(name).on(Import::List(Place { index, ..place })));

    let summary = text::file_summary(count - file.faults, file.faults, file.is_whole());
    let mut body = vec![remark(&summary)];
    let mut actions = Vec::new();
    if count > PAGE_LENGTH {
        let typed = if is_typing { cx.field("number") } else { "" };
        body.push(number_field(
            text::GO_TO,
            "number",
            typed,
            (1, count),
            &Import::Jump(Place { index, ..place }).into(),
        ));
        body.extend(page(text::FIRST_FAULT, file.records.iter().position(Result::is_err)));
        actions.push(step(text::PREVIOUS, page(text::PREVIOUS, first.checked_sub(1))));
        actions.push(step(text::NEXT, page(text::NEXT, Some(first + PAGE_LENGTH).filter(|&next| next < count))));
    }
    let entry = |(index, record): (usize, &Record)| match record {
        Ok(puzzle) => row(&text::list_name(index, puzzle), &text::list_detail(puzzle))
            .on(verdict_on(puzzle, Some(Place { index, ..place }))),
        Err(error) => el("p", "fault").text(&sentence(error)),
    };
    body.push(rows(file.records.iter().enumerate().skip(first).take(PAGE_LENGTH).map(entry).collect()));
    cx.memo.keep(place.file, file);
    Ok(vec![sheet(text::PICK, Some(Solver::Open.into()), body, actions)])
}

/// A paging button stays in place at the end of the list, so that it keeps the focus.
fn step(name: &str, active: Option<Node>) -> Node {
    active.unwrap_or_else(|| button(name).state("aria-disabled", true))
}
