//! Naming cells as r5c8.

use super::content::Content;
use super::{Message, catalogue};

impl Message {
    /// The same message with its cells named in the notation of forums and other solvers.
    ///
    /// ```
    /// use sudoku_core::Shape;
    ///
    /// let cell = Shape::CLASSIC.cell_at(4, 7).unwrap();
    /// assert_eq!(Shape::CLASSIC.cell_message(cell).in_notation().to_string(), "r5c8");
    /// ```
    #[must_use]
    pub fn in_notation(&self) -> Self {
        if *self == catalogue::STEP_BETWEEN_CELLS {
            return catalogue::BETWEEN_ITEMS;
        }
        self.as_cells().unwrap_or_else(|| self.with_parts(&Self::in_notation))
    }

    /// "row 1, columns 2 and 5" as "r1c2 and r1c5".
    fn as_cells(&self) -> Option<Self> {
        let Content::Entry { number, values, .. } = self.content() else { return None };
        let value = |name| values.iter().find(|(known, _)| known == name).map(|(_, value)| value);
        let cell = |row: &Self, column: &Self| catalogue::CellNotation { row: row.clone(), column: column.clone() };
        match *number {
            catalogue::Cell::NUMBER => Some(cell(value("row")?, value("column")?).into()),
            catalogue::StepCellsInRow::NUMBER | catalogue::StepPlaceInRow::NUMBER => {
                let row = value("row")?;
                Some(value("columns")?.with_numbers(&|column| cell(row, column).into()))
            }
            catalogue::StepCellsInColumn::NUMBER | catalogue::StepPlaceInColumn::NUMBER => {
                let column = value("column")?;
                Some(value("rows")?.with_numbers(&|row| cell(row, column).into()))
            }
            _ => None,
        }
    }

    fn with_numbers(&self, change: &dyn Fn(&Self) -> Self) -> Self {
        match self.content() {
            Content::Number(_) => change(self),
            _ => self.with_parts(&|part| part.with_numbers(change)),
        }
    }

    /// The same with `change` made to each message that it directly holds.
    fn with_parts(&self, change: &dyn Fn(&Self) -> Self) -> Self {
        Self::new(match self.content() {
            Content::Entry { number, english, values } => Content::Entry {
                number: *number,
                english: english.clone(),
                values: values.iter().map(|(name, value)| (name.clone(), change(value))).collect(),
            },
            Content::List { separator, items } => {
                Content::List { separator: change(separator), items: items.iter().map(change).collect() }
            }
            Content::Argument(whole) => Content::Argument(change(whole)),
            Content::Conclusion(whole) => Content::Conclusion(change(whole)),
            Content::Verbatim(_) | Content::Number(_) | Content::Date(_) => return self.clone(),
        })
    }
}
