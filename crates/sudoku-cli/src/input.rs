//! Streams puzzles from files and standard input.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::Path;

use sudoku_core::format::{Puzzle, Reader, Record};

use crate::args::Input;
use crate::session::{Session, Verdict};

const CHUNK_BYTES: usize = 1 << 16;

/// What a command does with one puzzle.
type Action<'a> = &'a dyn Fn(&mut Session, &Puzzle);

/// Runs `action` on each puzzle. Faults of the input are reported on the way; only a failed write is an error.
pub fn each(input: &Input, session: &mut Session, action: Action) -> io::Result<()> {
    for path in &input.files {
        if path == Path::new("-") {
            let is_typed = io::stdin().is_terminal();
            Source { prefix: String::new(), is_typed, session, action, written: Ok(()) }
                .read(&mut io::stdin().lock())?;
            continue;
        }
        let prefix = format!("{}: ", path.display());
        match File::open(path) {
            Ok(mut file) => Source { prefix, is_typed: false, session, action, written: Ok(()) }.read(&mut file)?,
            Err(error) => session.complain(Verdict::BadInput, format_args!("{prefix}cannot open: {error}")),
        }
    }
    Ok(())
}

struct Source<'a> {
    /// What starts each complaint: the file's name.
    prefix: String,
    is_typed: bool,
    session: &'a mut Session,
    action: Action<'a>,
    written: io::Result<()>,
}

impl Source<'_> {
    fn read(mut self, bytes: &mut dyn Read) -> io::Result<()> {
        let (mut reader, mut chunk) = (Reader::new(), vec![0; CHUNK_BYTES]);
        while self.written.is_ok() {
            // The next read may wait for someone who is waiting for these answers.
            self.session.flush()?;
            match bytes.read(&mut chunk) {
                Ok(0) => {
                    reader.finish(&mut |record| self.take(record));
                    break;
                }
                Ok(length) if !reader.feed(&chunk[..length], &mut |record| self.take(record)) => break,
                Ok(_) if self.is_typed => reader.hurry(&mut |record| self.take(record)),
                Ok(_) => {}
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    self.complain(format_args!("cannot read: {error}"));
                    break;
                }
            }
        }
        self.written
    }

    fn take(&mut self, record: Record) {
        if self.written.is_err() {
            return;
        }
        let puzzle = match (record, self.session.boxes) {
            (Err(error), _) => return self.complain(format_args!("{error}")),
            (Ok(puzzle), None) => puzzle,
            (Ok(puzzle), Some(shape)) => {
                let (line, side) = (puzzle.line(), puzzle.givens().shape().side());
                let (rows, columns) = (shape.box_rows(), shape.box_columns());
                let Some(puzzle) = puzzle.with_shape(shape) else {
                    return self.complain(format_args!(
                        "line {line}: {rows}x{columns} boxes do not fit a {side}×{side} board"
                    ));
                };
                puzzle
            }
        };
        (self.action)(self.session, &puzzle);
        self.written = self.session.end_puzzle();
    }

    fn complain(&mut self, message: std::fmt::Arguments) {
        self.session.complain(Verdict::BadInput, format_args!("{}{message}", self.prefix));
    }
}
