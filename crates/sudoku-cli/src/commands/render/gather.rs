//! Reads all that is to be drawn: files of puzzles, and the links of worksheets.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use sudoku_core::format::{MAX_BYTES, Reader, Record};
use sudoku_core::words::Message;
use sudoku_paper::{MOST_PUZZLES, Puzzle, Worksheet};
use sudoku_report::source::{STANDARD_INPUT, in_file};

use crate::args::{Input, Options};
use crate::console::refuse;
use crate::exit::Exit;
use crate::input::with_boxes;

const CHUNK_BYTES: usize = 1 << 12;

#[derive(Default)]
pub struct Gathered {
    pub puzzles: Vec<Puzzle>,
    /// Where each was read.
    pub sources: Vec<String>,
    /// What the first worksheet's link asks for.
    pub linked: Option<sudoku_paper::Options>,
    pub exit: Exit,
}

/// Faults are reported on the way. It fails only if there are too many puzzles.
pub fn gather(options: &Options, input: &Input) -> Result<Gathered, String> {
    let mut gathered = Gathered::default();
    for path in &input.files {
        let name = path.to_string_lossy();
        let (file, bytes) =
            if Worksheet::is_link(&name) { (STANDARD_INPUT, Ok(name.as_bytes().into())) } else { (&*name, read(path)) };
        if let Err(fault) = bytes.and_then(|bytes| gathered.take_file(file, &bytes, options)) {
            gathered.exit = refuse(&in_file(file, fault));
        }
        if gathered.puzzles.len() > MOST_PUZZLES {
            return Err(format!("at most {MOST_PUZZLES} puzzles can be drawn at once"));
        }
    }
    Ok(gathered)
}

fn read(path: &Path) -> Result<Vec<u8>, String> {
    let source: Box<dyn Read> = match path.to_str() {
        Some(STANDARD_INPUT) => Box::new(io::stdin()),
        _ => Box::new(File::open(path).map_err(|error| format!("cannot open: {error}"))?),
    };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|error| format!("cannot read: {error}"))?;
    if bytes.len() > MAX_BYTES {
        Err(format!("more than {} MiB cannot be drawn at once", MAX_BYTES >> 20))
    } else {
        Ok(bytes)
    }
}

impl Gathered {
    fn take_file(&mut self, file: &str, bytes: &[u8], options: &Options) -> Result<(), String> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        if Worksheet::is_link(&text) {
            let sheet = Worksheet::from_link(&text, None).map_err(|error| error.message().to_string())?;
            self.sources.extend((1..=sheet.puzzles.len()).map(|number| in_file(file, format_args!("puzzle {number}"))));
            self.puzzles.extend(sheet.puzzles);
            self.linked.get_or_insert(sheet.options);
            return Ok(());
        }
        let mut reader = Reader::with_variants();
        for chunk in bytes.chunks(CHUNK_BYTES) {
            if !reader.feed(chunk, &mut |record| self.take(file, record, options)) || self.puzzles.len() > MOST_PUZZLES
            {
                return Ok(());
            }
        }
        reader.finish(&mut |record| self.take(file, record, options));
        Ok(())
    }

    fn take(&mut self, file: &str, record: Record, options: &Options) {
        let read = match (record, options.boxes) {
            (Ok(read), Some(boxes)) => with_boxes(read, boxes),
            (record, _) => record.map_err(|error| error.to_string()),
        };
        match read {
            Ok(read) => {
                self.sources.push(in_file(file, format_args!("line {}", read.line())));
                self.puzzles
                    .push(Puzzle { detail: read.title().map(Message::verbatim), ..Puzzle::new(read.game(), None) });
            }
            Err(fault) => self.exit = refuse(&in_file(file, fault)),
        }
    }
}
