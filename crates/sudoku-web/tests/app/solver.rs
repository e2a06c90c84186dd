//! Import and the Solver.

use sudoku_draw::Picture;
use sudoku_protocol::Service;
use sudoku_protocol::store::Answer;
use sudoku_web::app::Effect;

use crate::harness::{PUZZLE, SOLUTION, Storage, Tab, descendants, digits_shown, dropped};

fn pasted(text: &str) -> Tab {
    let mut tab = Tab::open(&Storage::default(), None);
    tab.act(dropped(text));
    tab
}

fn staged(tab: &Tab) -> &Picture {
    &tab.app.screens.stage().unwrap().picture
}

fn digits(values: impl Iterator<Item = u8>) -> String {
    values.map(|value| char::from(b'0' + value)).collect()
}

#[test]
fn a_pasted_puzzle_is_judged_solved_and_played() {
    let mut tab = pasted(&format!("<b>Monday\n{PUZZLE}"));
    tab.assert_says("One solution <b>Monday Easy, with 30 givens.");
    tab.press("Solve");
    assert_eq!(digits_shown(staged(&tab)), SOLUTION);
    tab.press("Play");
    assert_eq!(digits(tab.play().save.game.values().values()), PUZZLE);
    assert_eq!(tab.play().save.title.as_deref(), Some("<b>Monday"));
}

#[test]
fn progress_in_a_file_is_kept() {
    let mut tab = pasted(&format!(":0000:x:53+4{}:614::", &PUZZLE[3..]));
    tab.assert_says("saved progress is kept");
    tab.press("Play");
    let game = &tab.play().save.game;
    assert_eq!((digits(game.givens().values()), tab.value(1, 3), game.candidates()[3].len()), (PUZZLE.into(), 4, 1));
}

#[test]
fn several_solutions_are_named_and_any_of_them_wins() {
    // The 1s and 3s of rows 4 and 5 can change places.
    let corners = [(4, 6), (4, 9), (5, 6), (5, 9)];
    let blank = |(index, digit)| if corners.contains(&(index / 9 + 1, index % 9 + 1)) { '0' } else { digit };
    for entries in [["1", "3", "3", "1"], ["3", "1", "1", "3"]] {
        let mut tab = pasted(&SOLUTION.char_indices().map(blank).collect::<String>());
        tab.assert_says("Several solutions They differ at row 4, column 6.");
        assert!(!staged(&tab).marks.is_empty());
        tab.press("Play");
        tab.wait(500);
        assert_eq!(tab.play().save.answer, Answer::Several);
        corners.iter().zip(entries).for_each(|(&(row, column), digit)| tab.enter(row, column, digit));
        assert!(tab.is_won());
    }
}

#[test]
fn no_solution_is_named_and_clashing_givens_are_marked_and_can_be_mended() {
    pasted(&PUZZLE.replacen('0', "1", 1)).assert_says("No solution");
    let mut tab = pasted(&PUZZLE.replacen('0', "5", 1));
    tab.assert_says("Givens clash See row 1, column 1 and row 1, column 3.");
    assert!(staged(&tab).cells.iter().enumerate().all(|(index, shown)| shown.clash == [0, 2].contains(&index)));
    tab.press("Edit");
    tab.enter(1, 3, "Delete");
    tab.assert_says("One solution");
    tab.press("Play");
    assert_eq!(digits(tab.play().save.game.givens().values()), PUZZLE);
}

#[test]
fn unreadable_input_names_the_fault_and_leaves_the_game_alone() {
    let mut tab = Tab::playing(PUZZLE);
    tab.enter(1, 3, "4");
    let cases = [
        (b"1..4\n.41\n.14.\n4..1".to_vec(), "Line 2: row 2 has 3 cells, expected 4."),
        (vec![b' '; (16 << 20) + 1], "16 MB"),
    ];
    for (bytes, cause) in cases {
        tab.act(dropped(bytes));
        tab.assert_says(cause);
        tab.press("Close");
        assert_eq!(tab.value(1, 3), 4);
    }
}

#[test]
fn a_file_of_many_lets_the_player_pick_and_shows_its_faults() {
    let other = PUZZLE.replacen('0', "4", 1);
    let mut tab = pasted(&format!("{}{}\n{other} # Last\n", format!("{PUZZLE}\n").repeat(5000), &PUZZLE[1..]));
    tab.assert_says("5001 puzzles. 1 record could not be read.");
    tab.press("Next");
    tab.assert_says("Puzzle 21");
    tab.set_field("number", "777");
    tab.assert_says("Puzzle 777 9×9, 30 givens, line 777");
    tab.press("Show the first fault");
    tab.assert_says("Line 5001: the puzzle has 80 cells, expected 81.");
    tab.press("5002. Last");
    tab.assert_says("31 givens");
    tab.press("More");
    tab.press("Others in this file");
    tab.assert_says("5002. Last");
}

#[test]
fn a_typed_puzzle_is_judged_at_each_key_and_outlasts_a_reload() {
    let mut tab = Tab::playing(PUZZLE);
    tab.press("Menu");
    tab.press("Solver");
    tab.set_field("size", "4");
    tab.press("Type one in");
    for (row, column, digit, verdict) in [(1, 1, "1", "Several"), (1, 2, "1", "Givens clash"), (1, 2, "0", "Several")] {
        tab.enter(row, column, digit);
        tab.assert_says(verdict);
    }
    let mut tab = tab.reopen();
    ["Menu", "Solver", "Continue typing"].into_iter().for_each(|name| tab.press(name));
    [(2, 4, "2"), (3, 2, "3"), (4, 3, "4")].into_iter().for_each(|(row, column, digit)| tab.enter(row, column, digit));
    tab.assert_says("One solution");
    assert_eq!(digits(tab.play().save.game.values().values()), PUZZLE);
}

#[test]
fn each_example_gets_its_verdict() {
    for (name, verdict) in
        [("9×9", "One solution"), ("16×16", "One solution"), ("50×50", "One solution"), ("Unsolvable", "No solution")]
    {
        let mut tab = Tab::playing(PUZZLE);
        ["Menu", "Solver", name].into_iter().for_each(|name| tab.press(name));
        tab.assert_says(verdict);
    }
}

#[test]
fn every_view_of_a_large_board_has_zoom_buttons() {
    for path in [&["Solve"][..], &["Explain"], &["Play", "Hint"], &["More", "Watch"], &["More", "Edit"]] {
        let mut tab = Tab::playing(PUZZLE);
        ["Menu", "Solver", "16×16"].iter().chain(path).for_each(|name| tab.press(name));
        let whole = tab.app.layout();
        tab.press("Zoom in");
        assert!(tab.app.layout() != whole, "{path:?}");
    }
}

#[test]
fn export_offers_only_the_formats_that_hold_the_board() {
    let mut tab = pasted("3x2:a1zh");
    ["More", "Export"].into_iter().for_each(|name| tab.press(name));
    tab.assert_says("Format Grid SVG PNG Copy");
    let mut tab = pasted(PUZZLE);
    ["More", "Export"].into_iter().for_each(|name| tab.press(name));
    tab.set_field("format", "line");
    tab.press("Copy");
    let line = PUZZLE.replace('0', ".") + "\n";
    assert!(matches!(tab.effects.last(), Some(Effect::Service(Service::Copy(text))) if text.to_string() == line));
}

#[test]
fn the_frame_of_a_win_is_not_drawn_around_another_puzzle() {
    let is_framed =
        |tab: &Tab| descendants(&tab.screen()).iter().any(|node| node.plain_attribute("data-solved").is_some());
    let mut tab = Tab::playing(PUZZLE);
    tab.win();
    assert!(is_framed(&tab));
    ["Menu", "Solver", "9×9"].into_iter().for_each(|name| tab.press(name));
    assert!(!is_framed(&tab));
}

#[test]
fn a_grid_of_candidates_has_the_solutions_that_they_allow() {
    let mut tab = pasted("12 123 34 34\n34 34 12 12\n23 14 23 14\n14 23 14 34");
    tab.assert_says("One solution It follows from the candidates");
    tab.press("Solve");
    assert_eq!(digits_shown(staged(&tab)), "2134431234211243");
}
