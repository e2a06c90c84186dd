//! Reading what was pasted, dropped or picked, and choosing among a file's puzzles.

use serde::{Deserialize, Serialize};
use sudoku_core::Grid;
use sudoku_core::format::{Puzzle, ReadError, Record, TextReader};
use sudoku_core::rules::Rules;
use sudoku_protocol::store::{Origin, Save};
use sudoku_protocol::view::{Element, button, el};
use sudoku_protocol::words::{self, Message};
use sudoku_protocol::{Command, Failure, File, JobId, SMALLEST_SIDE};

use super::examples::Example;
use super::{Subject, View, drafts};
use crate::ui::{number_field, remark, row, rows, sheet};
use crate::worker::{Context, JobResult, Slice};

/// The field that takes pasted text.
pub const PASTE_FIELD: &str = "puzzle";
const NUMBER_FIELD: &str = "number";

const CHUNK_BYTES: usize = 1 << 14;
const PAGE_LENGTH: usize = 20;
/// About how much memory a file's records may take. Any 16 MB of 9×9 lines fit.
const MOST_KEPT_BYTES: usize = 64 << 20;
/// About what a record takes beside its cells.
const RECORD_BYTES: usize = 200;

#[derive(Serialize, Deserialize)]
pub enum Route {
    /// Read what is in the paste field.
    Pasted,
    Example(Example),
    /// The page of a file's list that holds this place.
    List(Place),
    /// Jump to the number that is typed, or stay at this place if the field holds no number.
    Jump(Place),
}

/// A file is known by the id of the job that read it.
pub type FileId = JobId;

/// One record of a file.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Place {
    file: FileId,
    index: usize,
}

/// The records of a file.
#[derive(Default)]
pub struct Contents {
    records: Vec<Record>,
    faults: usize,
    kept_bytes: usize,
    /// Only the classic edition refuses one. The full edition then reads the file again.
    has_refused_variant: bool,
}

impl Contents {
    const fn is_whole(&self) -> bool {
        self.kept_bytes < MOST_KEPT_BYTES
    }

    fn keep(&mut self, record: Record) {
        if self.is_whole() {
            self.kept_bytes += RECORD_BYTES + record.as_ref().map_or(0, |puzzle| bytes_of(puzzle.givens()));
            self.has_refused_variant |= record.as_ref().is_err_and(ReadError::is_variant);
            self.faults += usize::from(record.is_err());
            self.records.push(record);
        }
    }

    fn summary(&self) -> Message {
        let sentences = [
            Some(words::ImportPuzzles { count: self.records.len() - self.faults }.into()),
            (self.faults > 0).then(|| words::ImportFaults { count: self.faults }.into()),
            (!self.is_whole()).then_some(words::IMPORT_CUT_SHORT),
        ];
        words::sentences(sentences.into_iter().flatten())
    }
}

/// About how much memory `givens` take. Rules list each cell's peers, and each clue's cells several times over.
fn bytes_of(givens: &Grid) -> usize {
    let (cells, side) = (givens.shape().cell_count(), givens.shape().side());
    let of_rules =
        |rules: &Rules| cells * (8 * side + 400) + RECORD_BYTES * (rules.clues().len() + rules.drawing().figures.len());
    cells + givens.rules().map_or(0, of_rules)
}

pub async fn show(cx: &Context, route: Route) -> JobResult {
    match route {
        Route::Pasted => {
            let text = cx.field(PASTE_FIELD).filter(|text| !text.trim().is_empty());
            let mut commands = read(cx, &text.ok_or(words::IMPORT_NOTHING_PASTED)?.to_owned().into()).await?;
            // It has been read, and would be in the way of the next paste.
            commands.insert(0, Command::Store(vec![drafts::keep_pasted("")]));
            Ok(commands)
        }
        Route::Example(example) => read(cx, &example.text().to_owned().into()).await,
        Route::List(place) => list(cx, place, None),
        Route::Jump(place) => {
            let index = cx.parsed_field(NUMBER_FIELD).map_or(place.index, |number: usize| number.saturating_sub(1));
            list(cx, Place { index, ..place }, cx.field(NUMBER_FIELD))
        }
    }
}

/// Plays the first puzzle in `file`.
pub async fn play_first(cx: &Context, file: &File) -> JobResult {
    let contents = read_records(cx, file, 1).await?;
    let puzzle = contents.records[0].as_ref().map_err(|error| refusal(error, 0))?;
    if puzzle.givens().shape().side() < SMALLEST_SIDE {
        return Err(words::IMPORT_TOO_SMALL.into());
    }
    Ok(vec![Command::Start(Box::new(save_of(puzzle)))])
}

/// Shows what is in `file`: the verdict on one puzzle, or a list of many.
pub async fn read(cx: &Context, file: &File) -> JobResult {
    let contents = read_records(cx, file, usize::MAX).await?;
    match &contents.records[..] {
        [Ok(puzzle)] => Ok(vec![verdict_on(puzzle, None).into()]),
        [Err(error), others @ ..] if contents.faults > others.len() => Err(refusal(error, others.len())),
        _ => {
            cx.caches.file.insert(&cx.job.id, contents);
            list(cx, Place { file: cx.job.id, index: 0 }, None)
        }
    }
}

/// Reads until there are `enough` records. There is always at least one.
async fn read_records(cx: &Context, file: &File, enough: usize) -> Result<Contents, Failure> {
    let too_large = file.is_too_large().then(ReadError::too_large);
    if let Some(error) = too_large.or_else(|| ReadError::other_kind_of_file(&file.start)) {
        return Err(refusal(&error, 0));
    }
    let (mut reader, mut contents, mut unread) = (TextReader::with_variants(), Contents::default(), &file.text[..]);
    cx.in_slices(words::IMPORT_READING, |budget, _| {
        loop {
            let chunk;
            (chunk, unread) = unread.split_at(unread.floor_char_boundary(CHUNK_BYTES));
            let goes_on = reader.feed(chunk, &mut |record| contents.keep(record));
            let has_enough = !contents.is_whole() || contents.records.len() >= enough || contents.has_refused_variant;
            if !goes_on || unread.is_empty() || has_enough {
                return Slice::Done(());
            }
            if !budget.spend(chunk.len() as u64) {
                let done = file.text.len() - unread.len();
                return Slice::Unfinished { percent: Some((done / (1 + file.text.len() / 100)) as u8) };
            }
        }
    })
    .await;
    reader.finish(&mut |record| contents.keep(record));
    if contents.has_refused_variant {
        Failure::unless_in_full_edition()?;
    }
    Ok(contents)
}

fn refusal(error: &ReadError, other_faults: usize) -> Failure {
    let more = (other_faults > 0).then(|| words::ImportMoreFaults { count: other_faults }.into());
    words::sentences([words::IMPORT_UNREADABLE, words::sentence(error.message())].into_iter().chain(more)).into()
}

fn save_of(puzzle: &Puzzle) -> Save {
    Save { title: puzzle.title().map(Into::into), ..Save::new(puzzle.game(), Origin::Imported) }
}

fn verdict_on(puzzle: &Puzzle, place: Option<Place>) -> super::Route {
    super::Route::Puzzle(View::Verdict, Box::new(Subject { save: save_of(puzzle), place }))
}

/// One page of a file's records. While the player is typing a number, the field keeps what is `typed`.
fn list(cx: &Context, place: Place, typed: Option<&str>) -> JobResult {
    let file = cx.caches.file.get(&place.file).ok_or(words::IMPORT_FILE_FORGOTTEN)?;
    let count = file.records.len();
    let index = place.index.min(count.saturating_sub(1));
    let first = if typed.is_some() { index } else { index - index % PAGE_LENGTH };
    let at = |index| Place { index, ..place };

    let mut body = vec![remark(file.summary())];
    let mut actions = Vec::new();
    if count > PAGE_LENGTH {
        let jump = &Route::Jump(at(index)).into();
        body.push(number_field(words::IMPORT_GO_TO, NUMBER_FIELD, typed.unwrap_or_default(), 1..=count, jump));
        let first_fault = file.records.iter().position(Result::is_err);
        body.extend(first_fault.map(|index| button(words::IMPORT_FIRST_FAULT).on(Route::List(at(index)))));
        let turn = |name, index: Option<usize>| button(name).on_or_disabled(index.map(|index| Route::List(at(index))));
        actions.push(turn(words::IMPORT_PREVIOUS, first.checked_sub(1)));
        actions.push(turn(words::IMPORT_NEXT, Some(first + PAGE_LENGTH).filter(|&next| next < count)));
    }
    let page = file.records.iter().enumerate().skip(first).take(PAGE_LENGTH);
    body.push(rows(page.map(|(index, record)| entry(record, at(index)))));
    Ok(vec![sheet(words::IMPORT_PICK, Some(super::Route::Open.into()), body, actions)])
}

fn entry(record: &Record, place: Place) -> Element {
    let puzzle = match record {
        Ok(puzzle) => puzzle,
        Err(error) => return el("p").class("fault").text(words::sentence(error.message())),
    };
    let number = place.index + 1;
    let name: Message = match puzzle.title() {
        Some(title) => words::Numbered { number, name: Message::verbatim(title) }.into(),
        None => words::ImportUntitled { number }.into(),
    };
    row(name, detail(puzzle)).on(verdict_on(puzzle, Some(place)))
}

fn detail(puzzle: &Puzzle) -> Message {
    let (givens, size, line) = (puzzle.givens(), words::size(puzzle.givens().shape()), puzzle.line());
    let Some(rules) = givens.rules() else {
        let (count, is_begun) = (givens.filled().count(), !puzzle.entries().is_empty());
        return words::ImportDetail { size, count, is_begun, line }.into();
    };
    match (words::rules_name(rules), &rules.setup().author) {
        (rules, Some(author)) => {
            words::ImportVariantDetailBy { rules, size, author: Message::verbatim(author), line }.into()
        }
        (rules, None) => words::ImportVariantDetail { rules, size, line }.into(),
    }
}
