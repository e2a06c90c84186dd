//! `sudoku render`.

mod gather;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use sudoku_core::logic::{self, Position};
use sudoku_core::solve::{Search, Status};
use sudoku_core::{Budget, Level};
use sudoku_paper::{Puzzle, Worksheet, svg};
use sudoku_report::describe;

use crate::args::{Options, RenderOptions};
use crate::console::{complain, refuse};
use crate::document::{Converter, FileKind};
use crate::exit::Exit;
use gather::Gathered;

/// A caption does without the level rather than wait longer for it.
const GRADING: Duration = Duration::from_secs(2);

pub fn render(options: &Options, wanted: &RenderOptions) -> Exit {
    let Gathered { puzzles, sources, linked, mut exit } = match gather::gather(options, &wanted.input) {
        Ok(gathered) if gathered.puzzles.is_empty() => return Exit::BadInput,
        Ok(gathered) => gathered,
        Err(cause) => return refuse(&cause),
    };
    let has_pages = linked.is_some() || wanted.needs_pages();
    let mut sheet = Worksheet { options: wanted.over(linked.unwrap_or_default()), puzzles };
    for (puzzle, source) in sheet.puzzles.iter_mut().zip(sources) {
        let needs_level = has_pages && puzzle.level.is_none();
        if sheet.options.has_answers {
            if let Err(cause) = solve(puzzle, options.timeout) {
                complain(&format!("{source}: no answer is drawn. {cause}"));
                exit = exit.max(Exit::Unsolved);
            }
        } else if needs_level {
            _ = solve(puzzle, options.timeout.min(GRADING));
        }
        if needs_level && puzzle.solution.is_some() {
            puzzle.level = level(puzzle, options.timeout.min(GRADING));
        }
    }
    match write(&sheet, has_pages, wanted) {
        Ok(()) => exit,
        Err(cause) => refuse(&cause),
    }
}

/// Gives `puzzle` its solution, if it has just one.
fn solve(puzzle: &mut Puzzle, limit: Duration) -> Result<(), String> {
    let mut search = Search::of_game(&puzzle.game, 2);
    within(limit, |budget| search.run(budget));
    let (outcome, givens) = (search.outcome(), puzzle.game.givens());
    if let Some(doubt) = givens.rules().and_then(|rules| describe::doubt(rules, outcome)) {
        return Err(format!("None would be certain: {doubt}."));
    }
    puzzle.solution = outcome.solution().filter(|_| outcome.status() == Status::Unique).cloned();
    if puzzle.solution.is_some() { Ok(()) } else { Err(describe::outcome(outcome, givens)) }
}

fn level(puzzle: &Puzzle, limit: Duration) -> Option<Level> {
    let mut position = Position::new(puzzle.game.givens());
    position.assume_unique(true);
    within(limit, |budget| logic::level(&position, Level::Extreme, budget))
}

fn within<T>(limit: Duration, work: impl FnOnce(&mut Budget) -> T) -> T {
    let start = Instant::now();
    work(&mut Budget::unlimited().or_until(&|| start.elapsed() >= limit))
}

fn write(sheet: &Worksheet, has_pages: bool, wanted: &RenderOptions) -> Result<(), String> {
    let (path, kind) = (&wanted.output.0, wanted.output.1);
    let page = |page| svg::page(&page, wanted.paper.unwrap_or_default(), kind.lettering());
    let board = |puzzle: &Puzzle| svg::board(&puzzle.answer().unwrap_or_else(|| puzzle.picture()), kind.lettering());
    let drawings: Box<dyn Iterator<Item = String>> = if has_pages {
        Box::new(sheet.pages().into_iter().map(page))
    } else {
        Box::new(sheet.puzzles.iter().map(board))
    };
    let mut converter = Converter::new();
    if kind == FileKind::Pdf {
        save(path, converter.pdf(drawings))?;
    } else {
        let convert = if kind == FileKind::Svg { Converter::svg } else { Converter::png };
        for (drawing, number) in drawings.zip(1..) {
            let path = numbered(path, number);
            save(&path, convert(&mut converter, drawing))?;
            if number > 1 {
                complain(&format!("also wrote {}", path.display()));
            }
        }
    }
    if !converter.missing.is_empty() {
        complain(&format!("warning: no installed font has these letters: {}", String::from_iter(converter.missing)));
    }
    Ok(())
}

fn save(path: &Path, contents: Result<Vec<u8>, String>) -> Result<(), String> {
    let written = contents.and_then(|contents| fs::write(path, contents).map_err(|error| error.to_string()));
    written.map_err(|cause| format!("cannot write {}: {cause}", path.display()))
}

/// `week.svg`, then `week-2.svg`.
fn numbered(path: &Path, number: usize) -> PathBuf {
    if number == 1 {
        return path.into();
    }
    let parts =
        [path.file_stem(), Some(format!("-{number}.").as_ref()), path.extension()].map(|part| part.map(OsString::from));
    path.with_file_name(parts.into_iter().flatten().collect::<OsString>())
}
