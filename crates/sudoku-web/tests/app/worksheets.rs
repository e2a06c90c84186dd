//! A teacher's worksheet, from the choice of puzzles to its link.

use sudoku_protocol::view::Element;

use crate::harness::{PUZZLE, Storage, Tab, descendants, dropped, full_key, text_of};
use crate::sharing::pages;

const STORED: &str = include_str!("../samples/worksheet-1.txt");

fn choosing(fields: &[(&str, &str)]) -> Tab {
    let mut tab = Tab::playing(PUZZLE);
    tab.press_all(&["Menu", "Print", "Make a worksheet"]);
    fields.iter().for_each(|(name, value)| tab.set_field(name, value));
    tab
}

fn made(fields: &[(&str, &str)]) -> Tab {
    let mut tab = choosing(fields);
    tab.press("Make the puzzles");
    tab
}

/// The headings on each page.
fn headings(pages: &[Element]) -> Vec<Vec<String>> {
    pages.iter().map(|page| descendants(page).into_iter().filter(|it| it.tag == "b").map(text_of).collect()).collect()
}

#[test]
fn the_puzzles_grow_larger_and_harder_and_the_answers_have_their_own_pages() {
    let mut tab = made(&[("sizes", "4"), ("sizes", "6"), ("last-level", "hard"), ("count", "6")]);
    tab.set_field("title", " Class <4B> ");
    tab.set_field("answers", "on");
    let pages = pages(&mut tab);
    let headings = headings(&pages);
    assert_eq!(headings[0], ["Class <4B>", "1. Easy 4×4", "2. Easy 4×4", "3. Medium 6×6", "4. Medium 6×6"]);
    assert_eq!(headings[1], ["Class <4B>", "5. Hard 9×9", "6. Hard 9×9"]);
    assert_eq!((headings.len(), headings[2].len(), &*headings[2][6]), (3, 7, "6. Hard 9×9 · Answer"));
    assert_eq!(pages.iter().map(|page| text_of(page).contains("Name Date")).collect::<Vec<_>>(), [true, true, false]);
    assert_eq!(tab.play().save.game.to_link(), format!("p={PUZZLE}"));
}

#[test]
fn two_puzzles_are_still_of_the_first_level_and_the_last() {
    let mut tab = made(&[("first-level", "beginner"), ("last-level", "hard"), ("count", "2")]);
    assert_eq!(headings(&pages(&mut tab)), [["1. Beginner 9×9", "2. Hard 9×9"]]);
}

#[test]
fn large_print_leaves_room_to_write() {
    let mut tab = made(&[]);
    tab.set_field("large-print", "on");
    assert_eq!(headings(&pages(&mut tab)).iter().map(Vec::len).collect::<Vec<_>>(), [2, 2]);
}

#[test]
fn a_variants_rules_are_printed_once_on_each_page() {
    let mut tab = made(&[("kind", "killer"), ("count", "3")]);
    let pages = pages(&mut tab);
    assert_eq!((pages.len(), text_of(&pages[0]).matches("The digits in a cage differ").count()), (1, 1));
}

#[test]
fn a_bad_count_or_no_size_is_refused() {
    let mut tab = choosing(&[]);
    for count in ["", "0", "2.5", "121"] {
        tab.set_field("count", count);
        tab.press("Make the puzzles");
        tab.assert_says("Choose from 1 to 120 puzzles");
    }
    // A killer is not made at the only size that is chosen.
    let mut tab = Tab::playing(PUZZLE);
    tab.storage.entries.borrow_mut().insert(full_key("worksheet"), STORED.into());
    tab.press_all(&["Menu", "Print", "Make a worksheet"]);
    tab.set_field("kind", "killer");
    tab.press("Make the puzzles");
    tab.assert_says("Choose at least one size");
}

#[test]
fn its_link_and_the_next_visit_give_the_same_pages() {
    let mut tab = made(&[("sizes", "6")]);
    for (name, value) in [("title", "Ünï & 数独 #1"), ("per-page", "2"), ("answers", "on"), ("codes", "on")] {
        tab.set_field(name, value);
    }
    let printed = pages(&mut tab);
    tab.press("Copy link");
    let link = tab.copied();

    let mut colleague = Tab::open(&Storage::default(), link.split_once('#').map(|(_, fragment)| fragment));
    assert!(pages(&mut colleague) == printed);
    colleague.press("Close");
    colleague.act(dropped(format!("Here it is: <{}\r\n{}>.", &link[..150], &link[150..])));
    assert!(pages(&mut colleague) == printed, "from a mail");

    let mut later = tab.reopen();
    later.press_all(&["Menu", "Print", "Make a worksheet", "Your last one"]);
    assert!(pages(&mut later) == printed, "at the next visit");

    colleague.press("Close");
    colleague.act(dropped(&link[..link.len() - 20]));
    colleague.assert_says("link is incomplete or damaged");
}

#[test]
fn a_worksheet_that_version_1_stored_opens() {
    let mut tab = Tab::playing(PUZZLE);
    tab.storage.entries.borrow_mut().insert(full_key("worksheet"), STORED.into());
    tab.press_all(&["Menu", "Print", "Make a worksheet", "Your last one"]);
    let pages = pages(&mut tab);
    assert_eq!(headings(&pages)[0], ["Café & co", "Easy 4×4"]);
    assert!(text_of(&pages[0]).contains("Name Date") && text_of(&pages[0]).contains("Scan for hints"));
    assert!(text_of(&pages[1]).contains("Answer"));
}
