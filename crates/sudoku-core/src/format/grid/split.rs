//! The ways to cut rows into cells. Each gives the cells of every row, or `None` where it cannot apply.

use super::{columns, labels};
use crate::format::clean::LONG_DASH;
use crate::format::marks::{self, Cells, Mark};
use crate::format::row::{Row, most};
use crate::format::scan::Scan;

type Way = fn(&[Row]) -> Option<Cells>;

/// The most exact first.
pub const WAYS: [Way; 7] =
    [by_field, by_bar, by_word, by_char, with_long_dashes_doubled, with_dashes_as_separators, columns::by_position];

fn each(rows: &[Row], cut: &dyn Fn(&str) -> Vec<Mark>) -> Cells {
    rows.iter().map(|row| cut(&row.text)).collect()
}

fn by_word(rows: &[Row]) -> Option<Cells> {
    Some(each(rows, &marks::by_word))
}

fn by_char(rows: &[Row]) -> Option<Cells> {
    let is_numbers = |text: &str| marks::words(text).count() > 9 && marks::words(text).all(|word| word.len() <= 2);
    // Fields of several lengths are some other table, not groups of cells.
    let is_data = |text: &str| {
        let mut lengths = marks::words(text).map(str::len);
        text.has_any(",;\t") && lengths.next().is_some_and(|first| lengths.any(|length| length != first))
    };
    (!most(rows, &is_numbers) && !most(rows, &is_data)).then(|| each(rows, &marks::by_char))
}

fn with_long_dashes_doubled(rows: &[Row]) -> Option<Cells> {
    let applies = rows.iter().any(|row| row.text.has(LONG_DASH));
    applies.then(|| each(rows, &|text| marks::by_char(&text.swap(LONG_DASH, "--"))))
}

/// For `530-070-000`, and for rows in a bulleted list.
fn with_dashes_as_separators(rows: &[Row]) -> Option<Cells> {
    let dashes = |row: &Row| row.text.count_any("-*");
    let mut counts = rows.iter().filter(|row| !row.is_faint).map(dashes);
    let first = counts.next().filter(|&count| count > 0)?;
    counts.all(|count| count == first).then(|| each(rows, &|text| marks::by_char(&text.swap("-", " ").swap("*", " "))))
}

/// Spreadsheet cells and CSV.
fn by_field(rows: &[Row]) -> Option<Cells> {
    let delimiter = ["\t", ";", ","].into_iter().find(|&delimiter| most(rows, &|text| text.has(delimiter)))?;
    let mut cells = each(rows, &|text| marks::by_field(text, delimiter));
    restore_trailing_cells(&mut cells, rows, delimiter);
    drop_spare_columns(&mut cells, rows);
    Some(cells)
}

/// Markdown, and tables with a line around every cell.
fn by_bar(rows: &[Row]) -> Option<Cells> {
    if !most(rows, &|text| text.has("|")) {
        return None;
    }
    let all = |test: &dyn Fn(&str) -> bool| {
        rows.iter().all(|row| !row.text.has("|") || labels::is_heading(row) || test(row.text.trimmed()))
    };
    let (has_left, has_right) = (all(&|text| text.begins("|")), all(&|text| text.ends("|")));
    let is_padded = most(rows, &|text| text.has("| "));
    Some(each(rows, &|text| {
        let text = text.trimmed().after("|").filter(|_| has_left).unwrap_or(text);
        let text = text.trim_end_any(" \t").before("|").filter(|_| has_right).unwrap_or(text);
        // Where cells are padded, two bars together are a thick line.
        if is_padded { marks::by_field(&text.swap("||", "|"), "|") } else { marks::by_field(text, "|") }
    }))
}

/// Some programs leave out the empty cells that end each row, and trimming a text takes the tabs off its last one.
fn restore_trailing_cells(cells: &mut Cells, rows: &[Row], delimiter: &str) {
    let is_written_blank = |mark: &Mark| matches!(mark, Mark::Blank('.'));
    if !cells.iter().flatten().any(|&mark| mark == Mark::Empty) || cells.iter().flatten().any(is_written_blank) {
        return;
    }
    let all_trimmed = !rows.iter().any(|row| row.text.ends(delimiter));
    let widths = cells.iter().map(Vec::len);
    let width = if all_trimmed { widths.max().unwrap_or(0) } else { super::table::commonest(widths) };
    let short = cells.iter().filter(|row| row.len() < width).count();
    let last = cells.len() - 1;
    for (index, row) in cells.iter_mut().enumerate() {
        let is_table_row = rows[index].text.has(delimiter) || rows[index].text.len() <= 2;
        let was_trimmed = delimiter == "\t" && (all_trimmed || index == last && row.last() != Some(&Mark::Empty));
        if is_table_row && width <= crate::Shape::MAX_SIDE && (was_trimmed || all_trimmed && short > 1) {
            row.resize(width.max(row.len()), Mark::Empty);
        }
    }
}

/// Takes out the empty columns of a margin, of spacers between boxes, or of a delimiter that ends every row.
fn drop_spare_columns(cells: &mut Cells, rows: &[Row]) {
    let width = super::table::commonest(cells.iter().map(Vec::len));
    let has_heading = rows.iter().find(|row| !row.is_faint).is_some_and(labels::is_heading);
    let body = || cells.iter().zip(rows).filter(|(cells, _)| cells.len() == width);
    let is_empty: Vec<bool> = (0..width).map(|column| body().all(|(cells, _)| cells[column] == Mark::Empty)).collect();
    let used = is_empty.iter().filter(|&&is_empty| !is_empty).count();
    let solid = body().filter(|(_, row)| !row.is_faint).count();
    let is_usual = [9, 16, 25].contains(&used) && (used..=used + usize::from(has_heading)).contains(&solid);
    let side = if is_usual { used } else { body().count() - usize::from(has_heading && solid > used) };
    // A value that needs every column shows that rows are missing instead.
    let needs_all = body().any(|(cells, row)| !labels::is_heading(row) && cells.contains(&Mark::Number(width as u32)));
    // So may nine columns: sparse classic puzzles often have an empty column and no 9.
    if needs_all || width == 9 || side * 2 <= width {
        return;
    }
    if let Some(keep) = super::table::without_spares(&is_empty, side) {
        for row in cells.iter_mut().filter(|row| row.len() == width) {
            *row = keep.iter().map(|&column| row[column]).collect();
        }
    }
}
