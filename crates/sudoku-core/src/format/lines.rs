//! Sorts plain lines into puzzles, rows of puzzles, and the text around them.

use super::clean::{clean, unquote};
use super::grid::{self, Block, Finding};
use super::row::{self, Kind, Row};
use super::scan::Scan;
use super::size_first::{Size, SizeFirst};
use super::{ReadError, Record, one_line};

/// The most lines of text between two records of a list that are remembered as faults.
const MOST_STRAYS: usize = 100;

/// Room for every cell of the largest board, quoted and padded. A longer line is not cut into cells.
const LONGEST_BOARD_BYTES: usize = 1 << 16;
/// Room for one row of the largest board.
const LONGEST_ROW_BYTES: usize = 1 << 12;

#[derive(Debug, Default)]
pub struct Lines {
    /// What has been read and not yet taken.
    pub records: Vec<Record>,
    /// Set once nothing after this point can be read.
    pub is_hopeless: bool,
    /// The first scrap, which is the answer should the input hold nothing else.
    pub scrap: Option<Record>,
    block: Block,
    /// A lone number, until the next line shows whether it is a size.
    number: Option<(Size, Row)>,
    /// The last lone number that was no size, so that puzzles numbered 1, 2, 3, 4 keep counting.
    last_ordinal: Option<usize>,
    size_first: Option<SizeFirst>,
    /// Whether the last puzzle was size-first, so that loose cells after it are ignored.
    in_trailer: bool,
    title: Option<String>,
    /// Whether the title is from the paragraph that is still going on.
    title_is_fresh: bool,
    /// `Some` after an untitled one-line record: the lines since then, which are faults if the list goes on.
    strays: Option<Vec<ReadError>>,
}

impl Lines {
    /// Whether a one-line puzzle can bypass this reader, which then carries on as if it had read it.
    #[inline]
    pub fn is_in_list(&self) -> bool {
        self.strays.as_ref().is_some_and(Vec::is_empty)
            && self.title.is_none()
            && self.block.is_empty()
            && self.number.is_none()
            && self.size_first.is_none()
    }

    pub fn push(&mut self, raw: &str, line: usize) {
        let raw = raw.after("\u{feff}").unwrap_or(raw);
        let cleaned = clean(raw);
        let (text, comment) = match row::split_comment(&cleaned) {
            (text, Some(rest)) if one_line::is_own_link(&cleaned) && !rest.begins(" ") || is_numbered(text, rest) => {
                (&*cleaned, None)
            }
            split => split,
        };
        if comment.is_some() && text.trimmed().is_empty() {
            return self.comment(raw);
        }
        if text.len() > LONGEST_BOARD_BYTES {
            return match one_line::crowd(text, line) {
                records if records.is_empty() => {
                    self.record(Err(ReadError::at(line, "the line is too long to be a puzzle")))
                }
                records => self.list(records),
            };
        }
        if self.continues_size_first(text, line) {
            return;
        }
        let mut records =
            if text.len() < 5 { Vec::new() } else { one_line::read(text, line, self.admits_small_boards()) };
        if let (Some(comment), [Ok(puzzle)]) = (comment, &mut records[..]) {
            puzzle.suggest_title(comment);
        }
        if !records.is_empty() {
            return self.list(records);
        }
        match row::classify(text, line) {
            Kind::Blank => self.pause(),
            Kind::Border => self.block.border(),
            Kind::Row(row) => self.row(row),
            Kind::Text => self.text(raw, line),
        }
    }

    /// Takes a record that a document held whole.
    pub fn record(&mut self, record: Record) {
        self.end();
        self.emit(record);
    }

    /// Reads a whole grid now, rather than at the blank line after it.
    pub fn hurry(&mut self) {
        if self.block.is_complete() {
            self.with_block(&Block::end);
        }
    }

    /// Ends whatever is being read.
    pub fn end(&mut self) {
        self.end_grids();
        self.strays = None;
    }

    fn end_grids(&mut self) {
        self.end_size_first();
        if let Some((size, _)) = self.number.take() {
            let lonely = || ReadError::at(size.line, format!("the size is {}, but no cells follow it", size.side));
            self.scrap.get_or_insert(Err(size.shape().err().unwrap_or_else(lonely)));
            if self.last_ordinal.replace(size.side).is_none() {
                self.stray(not_a_puzzle(size.line));
            }
        }
        self.with_block(&Block::end);
    }

    fn admits_small_boards(&self) -> bool {
        self.number.as_ref().is_none_or(|(size, _)| size.side < 16) && self.block.admits_small_boards()
    }

    fn pause(&mut self) {
        self.with_block(&Block::pause);
        self.title_is_fresh = false;
        if self.strays.as_ref().is_some_and(|strays| !strays.is_empty()) {
            self.strays = None;
        }
    }

    /// Takes the records of one line.
    fn list(&mut self, records: Vec<Record>) {
        let title = self.title.take();
        self.end_grids();
        let strays = self.strays.take().unwrap_or_default();
        let is_titled = title.is_some() && strays.is_empty() && self.title_is_fresh;
        self.title = title.filter(|_| strays.is_empty());
        self.records.extend(strays.into_iter().map(Err));
        records.into_iter().for_each(|record| self.emit(record));
        self.strays = (!is_titled).then(Vec::new);
        self.in_trailer = false;
    }

    fn row(&mut self, row: Row) {
        if let Some((size, number)) = self.number.take() {
            let is_counting = self.last_ordinal.is_some_and(|last| last.checked_add(1) == Some(size.side));
            if !is_counting && size.governs(&row) {
                return self.start_size_first(size, row);
            }
            self.last_ordinal = Some(size.side);
            self.with_block(&|block, found| block.push(number.clone(), found));
        }
        let small =
            || one_line::small(&row.text, row.line).filter(|(_, is_certain)| *is_certain && self.admits_small_boards());
        if let Some(puzzle) = one_line::flat(&row.text, row.line).or_else(|| Some(small()?.0)) {
            return self.list(vec![Ok(puzzle)]);
        }
        if row.text.len() > LONGEST_ROW_BYTES {
            return self.list(vec![Err(one_line::fault(&grid::cells_of(&row), row.line))]);
        }
        if let Some(size) = Size::of(&row) {
            if size.side < 100 {
                self.hurry();
            }
            if self.in_trailer && size.side < 100 {
                self.with_block(&Block::end);
            }
            if self.block.is_empty() {
                self.number = Some((size, row));
                return;
            }
        }
        self.with_block(&|block, found| block.push(row.clone(), found));
    }

    fn start_size_first(&mut self, size: Size, first: Row) {
        match SizeFirst::new(size) {
            Ok(size_first) => {
                self.size_first = Some(size_first);
                self.extend_size_first(first);
            }
            Err(_) if self.in_trailer => {}
            Err(error) => {
                self.records.push(Err(error));
                self.is_hopeless = true;
            }
        }
    }

    /// Gives the line to the size-first puzzle being read, if it belongs there.
    fn continues_size_first(&mut self, text: &str, line: usize) -> bool {
        let Some(size_first) = &self.size_first else { return false };
        let whole = || Row { line, text: text.into(), is_faint: false, had_prose: false, follows_gap: false };
        match row::classify(text, line) {
            Kind::Blank | Kind::Border => {}
            Kind::Row(row) if Size::of(&row).is_some() && size_first.ends_at_a_lone_number() => {
                self.end_size_first();
                return false;
            }
            Kind::Row(row) => self.extend_size_first(row),
            Kind::Text if size_first.is_finished_by(text) || row::is_mostly_cells(text) => {
                self.extend_size_first(whole())
            }
            Kind::Text => return false,
        }
        true
    }

    fn extend_size_first(&mut self, row: Row) {
        if self.size_first.as_mut().is_some_and(|size_first| size_first.push(row)) {
            self.end_size_first();
        }
    }

    fn end_size_first(&mut self) {
        if let Some(size_first) = self.size_first.take() {
            self.emit(size_first.finish());
            self.in_trailer = true;
        }
    }

    fn comment(&mut self, raw: &str) {
        let text = unquote(raw).trim_start_any("#/ ");
        // SadMan's tags: #D is the description, and the others are the author, the date and so on.
        match text.as_bytes() {
            [b'D', b' ', ..] if raw.has("#D") => (self.title, self.title_is_fresh) = (Some(text[2..].into()), true),
            [b'A'..=b'Z', b' ', ..] if !raw.has("# ") => {}
            _ => self.note_title(text),
        }
    }

    fn text(&mut self, raw: &str, line: usize) {
        self.end_grids();
        let text = unquote(raw).trim_any(" \t,;\"|*");
        if is_heading(text) {
            self.strays = None;
        }
        self.stray(not_a_puzzle(line));
        let is_column_names = text.has_any(",\t;") && !text.has(", ");
        if !is_column_names && !text.begins_any("`[") {
            self.note_title(text);
        }
    }

    fn stray(&mut self, error: ReadError) {
        if let Some(strays) = self.strays.as_mut().filter(|strays| strays.len() < MOST_STRAYS) {
            strays.push(error);
        }
    }

    /// The title is the first line of the last paragraph before a puzzle.
    fn note_title(&mut self, text: &str) {
        if !(self.title_is_fresh && self.title.is_some()) && text.has_such(char::is_alphanumeric) {
            (self.title, self.title_is_fresh) = (Some(text.into()), true);
        }
    }

    fn with_block(&mut self, act: &dyn Fn(&mut Block, &mut Vec<Finding>)) {
        let mut found = Vec::new();
        act(&mut self.block, &mut found);
        for finding in found {
            match finding {
                _ if self.in_trailer => {}
                Finding::Record(record) => {
                    if record.is_ok() {
                        self.strays = None;
                    }
                    self.emit(record);
                }
                Finding::Scrap(record) => {
                    self.scrap.get_or_insert_with(|| record.clone());
                    record.err().into_iter().for_each(|error| self.stray(error));
                }
                Finding::Oversize(error) => {
                    self.records.push(Err(error));
                    self.is_hopeless = true;
                }
            }
        }
    }

    fn emit(&mut self, mut record: Record) {
        if let (Some(title), Ok(puzzle)) = (self.title.take(), &mut record) {
            puzzle.suggest_title(&title);
        }
        self.records.push(record);
    }
}

fn not_a_puzzle(line: usize) -> ReadError {
    ReadError::at(line, "this line is not a puzzle")
}

/// Whether a line that starts with `#` is a numbered record, as in `#12 53..7…`.
fn is_numbered(before: &str, rest: &str) -> bool {
    let figures = rest.run_of(u8::is_ascii_digit);
    let has_puzzle = || one_line::read(rest, 0, false).iter().any(Result::is_ok);
    !before.has_such(row::is_cell_char)
        && (1..8).contains(&figures)
        && rest[figures..].begins_any(" :\t")
        && has_puzzle()
}

/// Whether text in a list of one-line puzzles names the next one, rather than being a damaged record.
fn is_heading(text: &str) -> bool {
    let mut words = text.filled_parts(" \t");
    let is_level = words.clone().next().is_some_and(|word| crate::Level::from_id(word).is_some());
    let is_numbered = words.clone().count() > 1 && words.any(|word| super::marks::is_number(word.trim_any("#.")));
    is_level || is_numbered || text.has(":") || text.begins_any("`[")
}
