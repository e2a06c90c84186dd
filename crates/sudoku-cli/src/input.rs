//! Streams puzzles from files and standard input.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::Path;

use sudoku_core::Shape;
use sudoku_core::format::{Puzzle, Reader, Record};
use sudoku_report::source::{STANDARD_INPUT, Source, in_file};

use crate::args::{Input, Options};
use crate::exit::Exit;
use crate::jobs::{self, Queue};
use crate::session::Session;

const CHUNK_BYTES: usize = 1 << 16;

/// A puzzle, or the message that takes its place.
type Task<'a> = Result<(Puzzle, Source<'a>), String>;

/// Runs `action` on each puzzle. Faults of the input are reported on the way.
pub fn for_each_puzzle(
    options: &Options,
    input: &Input,
    jobs: NonZeroUsize,
    action: impl Fn(&mut Session, &Puzzle, Source) + Sync,
) -> Exit {
    let names: Vec<_> = input.files.iter().map(|path| path.to_string_lossy()).collect();
    let work = |session: &mut Session, task: Task| match task {
        Ok((puzzle, source)) => action(session, &puzzle, source),
        Err(message) => session.report(Exit::BadInput, message),
    };
    jobs::run(
        options,
        jobs,
        |queue| {
            for (path, file) in input.files.iter().zip(&names) {
                Stream { file, boxes: options.boxes, queue, has_several: names.len() > 1, held: None }.open(path);
            }
        },
        work,
    )
}

/// What is at the other end of a stream.
#[derive(Clone, Copy, PartialEq)]
enum Writer {
    /// It has all been written, so reading never waits.
    Finished,
    /// A program, which may wait for the answers so far.
    Program,
    /// A person, who also expects an answer without ending the input.
    Person,
}

/// One file, or standard input, while it is being read.
struct Stream<'a, 'b, 'c> {
    file: &'a str,
    boxes: Option<Shape>,
    queue: &'b mut Queue<'c, Task<'a>>,
    has_several: bool,
    /// The first puzzle of a file, until it is known whether there is another.
    held: Option<(Puzzle, Source<'a>)>,
}

impl<'a> Stream<'a, '_, '_> {
    fn open(mut self, path: &Path) {
        match (self.file != STANDARD_INPUT).then(|| File::open(path)) {
            None => {
                self.read(io::stdin().lock(), if io::stdin().is_terminal() { Writer::Person } else { Writer::Program })
            }
            Some(Ok(file)) => self.read(file, if path.is_file() { Writer::Finished } else { Writer::Program }),
            Some(Err(error)) => self.report(format_args!("cannot open: {error}")),
        }
        self.queue.extend(self.held.map(Ok));
    }

    fn read(&mut self, mut bytes: impl Read, writer: Writer) {
        let (mut reader, mut chunk) = (Reader::with_variants(), vec![0; CHUNK_BYTES]);
        while self.queue.is_open() {
            if writer != Writer::Finished {
                self.queue.share_out();
            }
            let length = match bytes.read(&mut chunk) {
                Ok(length) => length,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return self.report(format_args!("cannot read: {error}")),
            };
            let take = &mut |record| self.take(record, writer);
            if length == 0 {
                return reader.finish(take);
            }
            if !reader.feed(&chunk[..length], take) {
                return;
            }
            if writer == Writer::Person {
                reader.hurry(take);
            }
        }
    }

    fn take(&mut self, record: Record, writer: Writer) {
        let puzzle = match (record, self.boxes) {
            (Err(error), _) => return self.report(error),
            (Ok(puzzle), None) => puzzle,
            (Ok(puzzle), Some(boxes)) => match with_boxes(puzzle, boxes) {
                Ok(puzzle) => puzzle,
                Err(error) => return self.report(error),
            },
        };
        let source = Source { file: self.file, line: puzzle.line(), is_one_of_several: self.has_several };
        if !self.has_several && writer == Writer::Finished {
            (self.held, self.has_several) = (Some((puzzle, source)), true);
        } else {
            self.push(Ok((puzzle, source)));
        }
    }

    fn report(&mut self, fault: impl Display) {
        self.push(Err(in_file(self.file, fault)));
    }

    fn push(&mut self, task: Task<'a>) {
        if let Some((first, source)) = self.held.take() {
            self.queue.push(Ok((first, Source { is_one_of_several: true, ..source })));
        }
        self.has_several = true;
        self.queue.push(task);
    }
}

pub fn with_boxes(puzzle: Puzzle, boxes: Shape) -> Result<Puzzle, String> {
    let (line, side) = (puzzle.line(), puzzle.givens().shape().side());
    let (rows, columns) = (boxes.box_rows(), boxes.box_columns());
    let board = if side == boxes.side() { "jigsaw".into() } else { format!("{side}×{side} board") };
    puzzle.with_shape(boxes).ok_or_else(|| format!("line {line}: {rows}x{columns} boxes do not fit a {board}"))
}
