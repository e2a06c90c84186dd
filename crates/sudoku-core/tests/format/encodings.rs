//! Files that are not UTF-8.

use crate::{CLASSIC, classic, only, outline, records, sparse, table};

/// `text` in an old code page, with `byte` in place of each `~`.
fn with_byte(text: &str, byte: u8) -> Vec<u8> {
    text.bytes().map(|other| if other == b'~' { byte } else { other }).collect()
}

#[test]
fn a_wide_file_of_plain_characters_needs_no_byte_order_mark() {
    let text = format!("{CLASSIC}\n{CLASSIC}\n\n{}", table(&classic(), "", ",")).replace('\n', "\r\n");
    let little: Vec<u8> = text.bytes().flat_map(|byte| [byte, 0]).collect();
    let big: Vec<u8> = text.bytes().flat_map(|byte| [0, 0, 0, byte]).collect();
    for bytes in [little, big] {
        assert_eq!(outline(bytes), ["9 at 1", "9 at 2", "9 at 4"]);
    }
}

#[test]
fn blanks_and_spaces_from_an_old_code_page_still_read() {
    for grid in [classic(), sparse()] {
        let ellipses = table(&grid, ".", "").replace("...", "~");
        let one_line = table(&grid, "~", "").replace('\n', "");
        for text in [table(&grid, "~", ""), table(&grid, "~", " "), table(&grid, ".", "~"), ellipses, one_line] {
            assert_eq!(only(with_byte(&text, 0xb7)).givens(), &grid, "{text}");
        }
    }
}

#[test]
fn a_digit_that_cannot_be_decoded_is_a_fault() {
    let grid = classic();
    for text in [CLASSIC.into(), table(&grid, ".", ""), table(&grid, "0", " "), table(&grid, "", ",")] {
        assert!(records(with_byte(&text.replacen('7', "~", 1), 0xff)).iter().all(Result::is_err), "{text}");
    }
}

#[test]
fn a_heading_that_lost_its_letters_still_parts_two_grids() {
    let grid = table(&classic(), "0", "");
    assert_eq!(outline(with_byte(&format!("~~~~~~ 01\n{grid}~~~~~~ 02\n{grid}"), 0xd1)), ["9 at 2", "9 at 12"]);
}
