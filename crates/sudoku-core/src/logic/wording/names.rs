//! How cells, houses, digits and lists of them are said.

use crate::logic::bits::{ones, set_of};
use crate::logic::evidence::Node;
use crate::{Candidate, Cell, Digit, DigitSet, House, HouseKind, Shape, Symbols};

/// Scattered cells beyond this many are counted, not named.
const MOST_NAMED: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Names {
    pub shape: Shape,
    pub symbols: Symbols,
    /// Whether the reader sees the evidence drawn, so that words may point to it.
    pub drawn: bool,
}

/// "a, b and c", with `last` for "and".
fn list(items: &[String], last: &str) -> String {
    joined(items, ", ", last)
}

fn joined(items: &[String], separator: &str, last: &str) -> String {
    match items {
        [most @ .., end] if !most.is_empty() => format!("{} {last} {end}", most.join(separator)),
        _ => items.concat(),
    }
}

pub(super) fn number(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.into())
}

pub(super) const fn kind(house: House) -> &'static str {
    match house.kind() {
        HouseKind::Row => "row",
        HouseKind::Column => "column",
        HouseKind::Box => "box",
    }
}

/// The cells of `candidates`, each once.
pub(super) fn cells_of(candidates: &[Candidate]) -> Vec<Cell> {
    let mut cells = Vec::new();
    for candidate in candidates {
        if !cells.contains(&candidate.cell) {
            cells.push(candidate.cell);
        }
    }
    cells
}

pub(super) fn digits_of(candidates: &[Candidate]) -> DigitSet {
    candidates.iter().map(|candidate| candidate.digit).collect()
}

/// Makes sentences of `text`: each starts with a capital, whatever name it opens with.
pub(super) fn sentences(text: &str) -> String {
    let mut starts = true;
    let capitalise = |letter: char| {
        let written = if starts { letter.to_ascii_uppercase() } else { letter };
        starts = letter == '.' || starts && letter == ' ';
        written
    };
    text.trim_end().chars().map(capitalise).collect()
}

/// "row 3" or "rows 3 and 5", from a set of indices.
fn lines(kind: &str, indices: u64, last: &str) -> String {
    let numbers: Vec<String> = ones(indices).map(|index| (index + 1).to_string()).collect();
    let plural = if numbers.len() > 1 && last == "and" { "s" } else { "" };
    format!("{kind}{plural} {}", list(&numbers, last))
}

impl Names {
    pub fn digit(self, digit: Digit) -> String {
        self.symbols.text(digit)
    }

    /// "a 7" or "an 8".
    pub fn a_digit(self, digit: Digit) -> String {
        let text = self.digit(digit);
        let vowel =
            matches!(&*text, "8" | "11" | "18") || b"AEFHILMNORSX".iter().any(|&letter| text.as_bytes() == [letter]);
        format!("{} {text}", if vowel { "an" } else { "a" })
    }

    pub fn digits(self, digits: DigitSet, last: &str) -> String {
        list(&digits.iter().map(|digit| self.digit(digit)).collect::<Vec<_>>(), last)
    }

    pub fn cell(self, cell: Cell) -> String {
        format!("row {}, column {}", self.shape.row(cell) + 1, self.shape.column(cell) + 1)
    }

    /// "row 1, columns 2 and 5", "row 1, column 2 and row 4, column 5", or "the six marked cells".
    pub fn cells(self, cells: &[Cell], last: &str) -> String {
        let rows = set_of(cells.iter().map(|&cell| self.shape.row(cell)));
        let columns = set_of(cells.iter().map(|&cell| self.shape.column(cell)));
        let (row_text, column_text) = (lines("row", rows, last), lines("column", columns, last));
        let most = if self.drawn { MOST_NAMED } else { self.shape.cell_count() };
        if rows.is_power_of_two() && cells.len() <= 3 * most {
            format!("{row_text}, {column_text}")
        } else if columns.is_power_of_two() && cells.len() <= 3 * most {
            format!("{column_text}, {row_text}")
        } else if cells.len() <= most {
            joined(&cells.iter().map(|&cell| self.cell(cell)).collect::<Vec<_>>(), "; ", last)
        } else {
            format!("{}the {} marked cells", if last == "or" { "one of " } else { "" }, number(cells.len()))
        }
    }

    /// Cells of a house that has just been named: "columns 2 and 5" for a row.
    pub fn cells_in(self, house: House, cells: &[Cell]) -> String {
        match house.kind() {
            HouseKind::Row => lines("column", set_of(cells.iter().map(|&cell| self.shape.column(cell))), "and"),
            HouseKind::Column => lines("row", set_of(cells.iter().map(|&cell| self.shape.row(cell))), "and"),
            HouseKind::Box => self.cells(cells, "and"),
        }
    }

    pub fn node(self, node: &Node) -> String {
        self.cells(&node.cells, "or")
    }

    /// "row 1, column 2 is 5", or that it is not.
    pub fn claim(self, node: &Node, is_true: bool) -> String {
        let verb = match (is_true, node.cells.len()) {
            (true, _) => "is",
            (false, 1) => "is not",
            (false, _) => "are not",
        };
        format!("{} {verb} {}", self.cells(&node.cells, if is_true { "or" } else { "and" }), self.digit(node.digit))
    }

    /// "row 3", or "the top left box" where boxes are few enough to have such names.
    pub fn house(self, house: House) -> String {
        let (across, down) = (self.shape.box_rows(), self.shape.box_columns());
        if house.kind() != HouseKind::Box || across > 3 || down > 3 {
            return format!("{} {}", kind(house), house.index() + 1);
        }
        let third = |index: usize, count: usize| index * 2 / (count - 1);
        match (third(house.index() / across, down), third(house.index() % across, across)) {
            (1, 1) => "the centre box".into(),
            (row, column) => {
                format!("the {} {} box", ["top", "middle", "bottom"][row], ["left", "middle", "right"][column])
            }
        }
    }

    /// "rows 2 and 5, column 1 and the centre box".
    pub fn houses(self, houses: &[House]) -> String {
        let mut items = Vec::new();
        for line in [HouseKind::Row, HouseKind::Column] {
            let indices =
                houses.iter().filter(|house| house.kind() == line).fold(0, |set, house| set | 1 << house.index());
            if indices != 0 {
                items.push(lines(kind(House::new(line, 0)), indices, "and"));
            }
        }
        items.extend(houses.iter().filter(|house| house.kind() == HouseKind::Box).map(|&house| self.house(house)));
        list(&items, "and")
    }

    /// "row 1, column 2 cannot be 4 or 5", or a count when there is too much to name.
    pub fn ruled_out(self, removals: &[Candidate]) -> String {
        let (cells, digits) = (cells_of(removals), digits_of(removals));
        if !self.drawn && cells.len() > 1 && digits.len() > 1 {
            let of_digit = |digit| {
                self.ruled_out(&removals.iter().copied().filter(|removal| removal.digit == digit).collect::<Vec<_>>())
            };
            digits.iter().map(of_digit).collect::<Vec<_>>().join("; ")
        } else if self.drawn && cells.len() > if digits.len() > 1 { 1 } else { 2 } {
            let what = if digits.len() == 1 { format!("{}s", self.digits(digits, "")) } else { "candidates".into() };
            format!("the {} crossed-out {what} can go", number(removals.len()))
        } else {
            format!("{} cannot be {}", self.cells(&cells, "and"), self.digits(digits, "or"))
        }
    }
}
