//! `sudoku scan`.

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use sudoku_core::format::Format;
use sudoku_core::{Grid, Shape};
use sudoku_report::json::{self, Cells};
use sudoku_scan::Reading;

use crate::args::{Options, Style};
use crate::exit::Exit;
use crate::jobs::{self, Queue};
use crate::picture::{self, Fault, MOST_FILE_BYTES};
use crate::session::Session;

pub fn scan(options: &Options, images: &[PathBuf]) -> Exit {
    let supply = |queue: &mut Queue<_>| {
        for path in images {
            queue.push(path.clone());
            queue.share_out();
        }
    };
    // One at a time, since a picture may take most of the memory that the command allows itself.
    jobs::run(options, NonZeroUsize::MIN, supply, |session, path| match read(&path) {
        Ok(reading) => print(session, &path.to_string_lossy(), &reading),
        Err(cause) => session.report(Exit::BadInput, format_args!("{}: {cause}", path.display())),
    })
}

fn read(path: &Path) -> Result<Reading, String> {
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path).map_err(|error| format!("cannot open: {error}"))?),
    };
    let mut file = Vec::new();
    source.take(MOST_FILE_BYTES + 1).read_to_end(&mut file).map_err(|error| format!("cannot read: {error}"))?;
    if file.len() as u64 > MOST_FILE_BYTES {
        return Err(format!("This file is too large. The limit is {} MiB.", MOST_FILE_BYTES >> 20));
    }
    let picture = picture::decode(&file).map_err(|fault| match fault {
        Fault::Scan(error) => error.message().to_string(),
        Fault::Memory => "This picture is too large to decode in its format. Save it smaller.".into(),
    })?;
    sudoku_scan::read(&picture).map_err(|error| error.message().to_string())
}

fn print(session: &mut Session, file: &str, reading: &Reading) {
    let (shape, givens, entries) = (Shape::CLASSIC, reading.givens(), reading.entries());
    let doubtful: Vec<[usize; 2]> =
        reading.doubtful().map(|cell| [shape.row(cell) + 1, shape.column(cell) + 1]).collect();
    match session.style {
        Style::Json => {
            let (size, givens, entries) = (shape.side(), Cells(&givens), Cells(&entries));
            session.output.json(&json::Scanned { file, size, givens, entries, doubtful });
        }
        Style::Line => {
            session.output.cells(&givens);
            session.output.end_line();
            if !doubtful.is_empty() {
                session.warn(format_args!("{file}: check {}", places(&doubtful)));
            }
        }
        Style::Human => {
            session.heading(Some(file));
            session.output.text(&Format::Grid.draw(&givens));
            if entries != Grid::empty(shape) {
                session.output.line("Written by hand:");
                session.output.text(&Format::Grid.draw(&entries));
            }
            if !doubtful.is_empty() {
                session.output.line(format_args!("Check {}.", places(&doubtful)));
            }
        }
    }
}

fn places(cells: &[[usize; 2]]) -> String {
    cells.iter().map(|[row, column]| format!("r{row}c{column}")).collect::<Vec<_>>().join(", ")
}
