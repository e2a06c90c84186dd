//! SadMan's `.sdk` with sections: `[Puzzle]` holds the givens, and `[State]` and `[PencilMarks]` the progress.

use super::Piece;
use crate::format::lines::Lines;
use crate::format::marks::{self, Mark};
use crate::format::scan::Scan;
use crate::format::{Puzzle, ReadError, Record};

/// Room for the largest grid, with borders.
const LONGEST_SECTION_BYTES: usize = 1 << 16;

pub fn starts(text: &str) -> bool {
    text.eq_ignore_ascii_case("[Puzzle]")
}

/// A heading's name, the line it is on, and the text below it.
struct Section<'a> {
    name: &'a str,
    line: usize,
    body: &'a str,
}

fn sections(mut text: &str, mut line: usize) -> impl Iterator<Item = Section<'_>> {
    fn name_in(line: &str) -> Option<&str> {
        line.trimmed().after("[")?.before("]").filter(|name| name.run_of(u8::is_ascii_alphabetic) > 0)
    }
    std::iter::from_fn(move || {
        let (heading, rest) = text.cut("\n")?;
        let body = rest.split_inclusive('\n').take_while(|line| name_in(line).is_none());
        let (length, lines) = body.fold((0, 1), |(length, lines), line| (length + line.len(), lines + 1));
        let section = Section { name: name_in(heading)?, line, body: &rest[..length] };
        (text, line) = (&rest[length..], line + lines);
        Some(section)
    })
}

pub fn read(text: &str, first_line: usize, take: &mut dyn FnMut(Piece)) {
    let mut current: Option<Record> = None;
    for section in sections(text, first_line) {
        if section.name.eq_ignore_ascii_case("Puzzle") {
            current.take().into_iter().for_each(|record| take(Piece::Record(record)));
            section.each_record(&mut |record| {
                current.replace(record).into_iter().for_each(|record| take(Piece::Record(record)));
            });
        } else if section.name.eq_ignore_ascii_case("State") {
            current = current.map(|record| section.add_entries(record?));
        } else if section.name.eq_ignore_ascii_case("PencilMarks") {
            current = current.map(|record| section.add_notes(record?));
        }
    }
    current.into_iter().for_each(|record| take(Piece::Record(record)));
}

impl Section<'_> {
    fn fault(&self, cause: &str) -> ReadError {
        ReadError::at(self.line, format!("the [{}] section {cause}", self.name))
    }

    /// Gives `take` at least one record.
    fn each_record(&self, take: &mut dyn FnMut(Record)) {
        let (mut lines, mut count) = (Lines::default(), 0);
        let body = Some(self.body).filter(|body| body.len() <= LONGEST_SECTION_BYTES).unwrap_or("");
        for text in body.parts("\n").zip(self.line + 1..).map(Some).chain([None]) {
            match text {
                Some((text, line)) => lines.push(text, line),
                None => lines.end(),
            }
            count += lines.records.drain(..).map(&mut *take).count();
        }
        if count == 0 {
            take(Err(self.fault("is not a grid")));
        }
    }

    fn add_entries(&self, mut puzzle: Puzzle) -> Record {
        let mut first = None;
        self.each_record(&mut |record| _ = first.get_or_insert(record));
        let Some(state) = first.filter(|_| !self.body.trimmed().is_empty()).transpose()? else { return Ok(puzzle) };
        let (state, givens) = (state.givens(), puzzle.givens());
        let contradicts = |(cell, digit)| state[cell].is_some_and(|other| other != digit);
        if state.shape() != givens.shape() || givens.filled().any(contradicts) || !puzzle.entries().is_empty() {
            return Err(self.fault("does not match the puzzle"));
        }
        state.filled().for_each(|(cell, digit)| puzzle.enter(cell, digit));
        Ok(puzzle)
    }

    fn add_notes(&self, mut puzzle: Puzzle) -> Record {
        let shape = puzzle.givens().shape();
        let rows = self.body.parts("\n").filter(|row| row.has_any(",;\t")).take(shape.side());
        let cells = rows.flat_map(|row| row.parts(",;\t")).take(shape.cell_count() + 1);
        let notes = cells.map(|cell| match Mark::of_word(cell.trim_any(marks::SEPARATORS)) {
            Mark::Number(number) => marks::candidates(number, shape.side()),
            mark => mark.is_blank().then(Default::default),
        });
        match notes.collect::<Option<Vec<_>>>() {
            Some(notes) if notes.len() == shape.cell_count() || notes.is_empty() => puzzle.set_notes(notes, false),
            _ => return Err(self.fault("must list the notes of every cell, with commas between cells")),
        }
        Ok(puzzle)
    }
}
