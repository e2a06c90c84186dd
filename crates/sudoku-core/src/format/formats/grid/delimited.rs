//! Spreadsheet cells and CSV, where a blank may be nothing at all.

use super::table::{commonest, without_spares};
use super::{Cells, cut_each, labels, most};
use crate::Shape;
use crate::format::cells::{Mark, split};
use crate::format::records::Row;

pub fn by_field(rows: &[Row]) -> Option<Cells> {
    let delimiter = ['\t', ';', ','].into_iter().find(|&delimiter| most(rows, |text| text.contains(delimiter)))?;
    let mut cells = cut_each(rows, |text| split::by_field(text, delimiter));
    let usual_width = |cells: &Cells| commonest(cells.iter().map(Vec::len));
    let width = usual_width(&cells)?;
    restore_trailing_cells(&mut cells, rows, delimiter, width);
    let width = usual_width(&cells)?;
    drop_spare_columns(&mut cells, rows, width);
    Some(cells)
}

/// Some programs leave out the empty cells that end each row, and trimming a text takes the tabs off its last one.
fn restore_trailing_cells(cells: &mut Cells, rows: &[Row], delimiter: char, usual_width: usize) {
    let has = |mark| cells.iter().any(|row| row.contains(&mark));
    if !has(Mark::Empty) || has(Mark::Blank('.')) {
        return;
    }
    let all_trimmed = !rows.iter().any(|row| row.text.ends_with(delimiter));
    let width = if all_trimmed { cells.iter().map(Vec::len).fold(usual_width, usize::max) } else { usual_width };
    if width > Shape::MAX_SIDE {
        return;
    }
    let short_rows = cells.iter().filter(|row| row.len() < width).count();
    for (index, (marks, row)) in cells.iter_mut().zip(rows).enumerate() {
        let is_table_row = row.text.contains(delimiter) || row.text.len() <= 2;
        let is_trimmed_last = index + 1 == rows.len() && marks.last() != Some(&Mark::Empty);
        let lost_its_tabs = delimiter == '\t' && (all_trimmed || is_trimmed_last);
        if is_table_row && marks.len() < width && (lost_its_tabs || all_trimmed && short_rows > 1) {
            marks.resize(width, Mark::Empty);
        }
    }
}

/// Takes out the empty columns of a margin, of spacers between boxes, or of a delimiter that ends every row.
fn drop_spare_columns(cells: &mut Cells, rows: &[Row], width: usize) {
    let heading_rows = usize::from(labels::has_heading(rows));
    let body = || cells.iter().zip(rows).filter(|(marks, _)| marks.len() == width);
    let is_empty: Vec<bool> = (0..width).map(|column| body().all(|(marks, _)| marks[column] == Mark::Empty)).collect();
    let used_columns = is_empty.iter().filter(|&&is_empty| !is_empty).count();
    let used_rows = body().filter(|(_, row)| !row.may_be_rule).count();
    let is_usual_board =
        matches!(used_columns, 9 | 16 | 25) && (used_columns..=used_columns + heading_rows).contains(&used_rows);
    let side = if is_usual_board {
        used_columns
    } else if used_rows > used_columns {
        body().count() - heading_rows
    } else {
        body().count()
    };
    // A value that needs every column shows that rows are missing instead.
    let needs_all = body().any(|(marks, row)| marks.contains(&Mark::of_number(width)) && !labels::is_heading(row));
    // So may nine columns: sparse classic puzzles often have an empty column and no 9.
    if needs_all || width == 9 || side * 2 <= width {
        return;
    }
    if let Some(kept) = without_spares(&is_empty, side) {
        for marks in cells.iter_mut().filter(|marks| marks.len() == width) {
            *marks = kept.iter().map(|&column| marks[column]).collect();
        }
    }
}
