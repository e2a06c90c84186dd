//! What is wrong or unclear gets its cause and its place, and the records around it are still read.

use sudoku_core::format::{self, Format, MAX_BYTES, Reader};

use crate::{CLASSIC, board, classic, each_line, outline, sparse, table};

/// `text` with `change` made to its line number `line`.
fn changed(text: &str, line: usize, change: impl Fn(&str) -> String) -> String {
    each_line(text, |index, row| if index + 1 == line { change(row) } else { row.into() })
}

#[test]
fn a_row_of_the_wrong_length_is_named() {
    for (grid, side) in [(classic(), 9), (board(6), 6), (board(16), 16), (board(50), 50)] {
        for (blank, between) in [(".", " "), ("0", ","), ("", ","), ("", "\t")] {
            let text = table(&grid, blank, between);
            for row in [1, 4, side - 1] {
                let short = changed(&text, row, |row| row.split_once(between).unwrap().1.into());
                let long = changed(&text, row, |row| format!("1{between}{row}"));
                for (text, found) in [(short, side - 1), (long, side + 1)] {
                    let cause = format!("row {row} has {found} cells, expected {side}");
                    assert_eq!(outline(&text), [format!("line {row}: {cause}")], "{text}");
                    if !blank.is_empty() {
                        assert_eq!(outline(format!("{side}\n{text}")), [format!("line {}: {cause}", row + 1)]);
                    }
                }
            }
        }
    }
}

#[test]
fn a_sparse_grid_with_a_row_missing_or_added_is_no_other_size() {
    let bars = each_line(&table(&sparse(), " ", " | "), |_, row| format!("| {row} |"));
    let empty = (". ".repeat(36) + "\n").repeat(36);
    for text in [table(&sparse(), "", ","), table(&sparse(), "x", " "), bars, empty] {
        let rows: Vec<&str> = text.lines().collect();
        let found = outline(rows[..rows.len() - 1].join("\n"));
        assert!(
            matches!(&found[..], [fault] if fault.ends_with(&format!("rows, expected {}", rows.len()))),
            "{found:?}"
        );
    }
    let text = table(&sparse(), "x", " ");
    assert!(format::read(format!("{text}{}", text.lines().last().unwrap()).as_bytes()).is_err());
}

#[test]
fn faults_have_a_cause_and_a_place() {
    let (compact, spaced) = (table(&classic(), ".", ""), table(&classic(), ".", " "));
    let unknown = "“Q” is neither a blank nor a value on a 9×9 board";
    let cases = [
        (changed(&compact, 4, |row| row[1..].into()), "line 4: row 4 has 8 cells, expected 9".into()),
        (changed(&compact, 4, |row| row.replace('6', "Q")), format!("line 4: row 4, column 5: {unknown}")),
        (CLASSIC.replacen('7', "Q", 1), format!("line 1: row 1, column 5: {unknown}")),
        (
            changed(&spaced, 2, |row| row.replace('9', "12")),
            "line 2: row 2, column 5: 12 is too large for a 9×9 board".into(),
        ),
        (compact[10..].into(), "line 1: the grid is 9 cells wide and has 8 rows, expected 9".into()),
        (format!("{compact}{}", &compact[..10]), "line 1: the grid is 9 cells wide and has 10 rows, expected 9".into()),
        (CLASSIC[1..].into(), "line 1: the puzzle has 80 cells, expected 81".into()),
        (format!("{CLASSIC}1"), "line 1: the puzzle has 82 cells, expected 81".into()),
        (format!("{},{}", &CLASSIC[1..], "123456789".repeat(9)), "line 1: the puzzle has 80 cells, expected 81".into()),
        (format!("16\n{spaced}"), "line 1: the size is 16, but the board has 81 cells, expected 256".into()),
        (format!("4\n{spaced}"), "line 1: the size is 4, but the board has rows of 9 cells".into()),
        ("9\n".into(), "line 1: the size is 9, but no cells follow it".into()),
        (
            "4\n1 . . 5\n. . . .\n. . . .\n. . . .".into(),
            "line 2: row 1, column 4: 5 is too large for a 4×4 board".into(),
        ),
        ("3x3k:a1b,aa_".into(), "line 1: this is a killer Sudoku, and only the classic rules are supported".into()),
        ("9j:a1b,aa_".into(), "line 1: this is a jigsaw Sudoku, and only the classic rules are supported".into()),
        ("2x2:a1b".into(), "line 1: the Solo game has 4 cells, expected 16".into()),
        ("https://example.org/#p=5300".into(), "line 1: the link has 4 cells, expected 81".into()),
        ("<opensudoku>\n<game data='12'/></opensudoku>".into(), "line 2: the game has 2 cells, expected 81".into()),
        ("<opensudoku>\n<game data='12".into(), "line 2: the file ends inside a tag".into()),
        (String::new(), "no puzzle found: the input is empty".into()),
        (
            "Dear Ann,\nsee you at 10.\n".into(),
            "no puzzle found: expected a grid, a line of cells or a link".to_owned(),
        ),
    ];
    for (text, fault) in cases {
        assert_eq!(outline(&text), [fault], "{text}");
    }
}

#[test]
fn a_bad_record_among_good_ones_is_reported_and_the_rest_are_read() {
    let long = CLASSIC.repeat(2);
    for bad in
        [&CLASSIC[1..], &CLASSIC[..40], &CLASSIC[..20], "12345", "not a puzzle", &"z".repeat(81), &long, "\x01\x02"]
    {
        let found = outline(format!("{CLASSIC}\n{bad}\n{CLASSIC}\n"));
        assert!(
            matches!(&found[..], [a, b, c] if a == "9 at 1" && b.starts_with("line 2: ") && c == "9 at 3"),
            "{bad}: {found:?}"
        );
    }
    let grid = Format::Grid.draw(&classic());
    let short = grid.split_once('\n').unwrap().1;
    let fault = "line 13: the grid is 9 cells wide and has 8 rows, expected 9";
    assert_eq!(outline(format!("{grid}\n{short}\n{grid}")), ["9 at 1", fault, "9 at 24"]);
}

#[test]
fn sides_above_the_limit_are_refused() {
    for side in [65, 81, 100] {
        let rows = (". ".repeat(side) + "\n").repeat(side);
        assert_eq!(
            outline(format!("{side}\n{rows}")),
            [format!("line 1: a board's side must be from 1 to 64, not {side}")]
        );
    }
    for text in [(". ".repeat(65) + "\n").repeat(65), ".,".repeat(65 * 65), "5x13:a".into(), "65\n".into()] {
        assert_eq!(outline(text), ["line 1: a board's side must be from 1 to 64, not 65"]);
    }
}

#[test]
fn other_kinds_of_file_are_named() {
    assert_eq!(outline(b"\x89PNG\r\n\x1a\n"), ["this is a picture, not a puzzle in plain text"]);
    assert_eq!(outline(b"\x7fELF\x02\x01\x01\0\0\0\n"), ["this is binary data, not a puzzle in plain text"]);
}

#[test]
fn input_past_a_limit_is_refused() {
    let fault = format::read(&vec![b'\n'; MAX_BYTES + 1]).unwrap_err();
    assert_eq!(fault.to_string(), "the input is larger than the limit of 16 MB");
    let long_line = format!("{}\n{CLASSIC}\n", "1".repeat((1 << 20) + 1));
    assert_eq!(outline(long_line), ["line 1: the line is longer than the limit of 1 MB", "9 at 2"]);
}

#[test]
fn a_very_long_line_is_a_list_or_one_fault() {
    assert_eq!(outline(format!("{CLASSIC} ").repeat(1000)), ["9 at 1"; 1000]);
    assert_eq!(outline("1 ".repeat(50_000)), ["line 1: the line is too long to be a puzzle"]);
}

#[test]
fn a_table_of_other_data_is_no_puzzle() {
    assert!(format::read("12,345,6789,1.5\n".repeat(12).as_bytes()).is_err());
}

#[test]
fn endless_input_without_a_puzzle_is_given_up() {
    for (start, unit) in [
        ("", "y\n"),
        ("", "1"),
        ("", "\0"),
        ("", "1 2 3\n"),
        ("", "1234567890\n123\n\n"),
        ("[\n", "[1,\n"),
        ("<html>", "<p>\n"),
    ] {
        let (mut reader, mut faults) = (Reader::new(), 0);
        let chunk = unit.repeat((1 << 16) / unit.len());
        let chunks = [start].into_iter().chain(std::iter::repeat_n(&chunk[..], 300));
        let stopped = !chunks
            .into_iter()
            .all(|chunk| reader.feed(chunk.as_bytes(), &mut |record| faults += usize::from(record.is_err())));
        assert!(stopped && faults > 0, "{unit:?}");
    }
}

#[test]
fn a_column_of_long_dashes_is_no_puzzle() {
    assert_eq!(outline("—\n".repeat(4)), ["no puzzle found: expected a grid, a line of cells or a link"]);
}
