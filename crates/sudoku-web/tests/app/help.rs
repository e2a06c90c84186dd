//! Help is help with the puzzle, however it came and whichever attempt wins.

use sudoku_protocol::Control;

use crate::harness::{NEARLY_DONE, SOLUTION, Tab, command, dropped, visit};

/// Whether winning now sets a best time, on the panel and in the statistics alike.
fn sets_a_record(mut tab: Tab) -> bool {
    tab.wait(20_000);
    if !tab.is_won() {
        tab.win();
    }
    let is_record = tab.text().contains("the one to beat");
    assert_eq!(tab.text().contains("so no record"), !is_record, "{}", tab.text());
    tab.press_all(&["Menu", "Statistics"]);
    assert_eq!(tab.text().contains("Best None"), !is_record, "{}", tab.text());
    is_record
}

fn after(steps: impl FnOnce(&mut Tab)) -> Tab {
    let mut tab = Tab::playing(NEARLY_DONE);
    steps(&mut tab);
    tab
}

#[test]
fn what_the_player_works_out_is_no_help() {
    assert!(sets_a_record(after(|tab| tab.keys("a f"))));
    assert!(sets_a_record(after(|tab| tab.enter(1, 1, "x 5 s z"))), "lone notes of the player's own");
    assert!(sets_a_record(after(|tab| tab.press_all(&["Menu", "Restart"]))));
    assert!(sets_a_record(after(|tab| tab.press_all(&["Menu", "Solver", "9×9", "Solve", "Close"]))), "another puzzle");
    assert!(sets_a_record(after(|tab| {
        tab.act(dropped(NEARLY_DONE));
        tab.press("Close");
    })));
}

#[test]
fn a_hint_outlasts_a_restart_and_the_deleted_game() {
    assert!(!sets_a_record(after(|tab| tab.press_all(&["Hint", "Close", "Menu", "Restart"]))));
    assert!(!sets_a_record(after(|tab| {
        tab.press_all(&["Hint", "Close", "Menu", "My games", "Delete", "Delete", "Close"]);
        *tab = tab.reopen();
        tab.act(visit(Some(format!("p={NEARLY_DONE}"))));
        assert!(tab.play().save.game.journal().is_empty());
    })));
}

#[test]
fn entering_lone_notes_that_the_game_wrote_is_help() {
    assert!(!sets_a_record(after(|tab| tab.keys("a s"))));
    assert!(!sets_a_record(after(|tab| tab.keys("f s"))));
}

#[test]
fn a_look_at_the_wrong_digits_is_help() {
    assert!(!sets_a_record(after(|tab| {
        tab.enter(1, 1, "5");
        tab.set_setting("mistakes", "wrong");
        tab.set_setting("mistakes", "clashes");
    })));
}

#[test]
fn seeing_a_copy_solved_is_help() {
    let with_an_entry = format!("5{}", &NEARLY_DONE[1..]);
    for copy in [NEARLY_DONE, &with_an_entry] {
        for presses in [&["Solve"][..], &["Explain", "Close"], &["More", "Watch", "Step", "Close"]] {
            let tab = after(|tab| {
                tab.act(dropped(copy));
                tab.press_all(presses);
                tab.keys("Escape");
            });
            assert!(!sets_a_record(tab), "{copy} {presses:?}");
        }
    }
}

#[test]
fn a_puzzle_that_was_solved_in_the_solver_first_is_helped_when_it_is_played() {
    let mut tab = Tab::playing(&format!("0{}", &SOLUTION[1..]));
    tab.act(dropped(NEARLY_DONE));
    tab.press_all(&["Solve", "Play"]);
    assert!(!sets_a_record(tab));
}

#[test]
fn printing_or_exporting_the_answer_is_help() {
    for (presses, field, value, last) in [
        (&["Menu", "Print"][..], "answers", "on", "Print"),
        (&["Menu", "Share", "Export"], "exported", "solution", "Copy"),
    ] {
        let tab = after(|tab| {
            tab.press_all(presses);
            tab.set_field(field, value);
            tab.press_all(&[last, "Close"]);
        });
        assert!(!sets_a_record(tab), "{field}");
    }
}

#[test]
fn a_second_win_of_one_puzzle_beats_no_time() {
    let mut tab = after(|tab| tab.wait(20_000));
    tab.win();
    tab.press_all(&["Menu", "Restart"]);
    tab.win();
    tab.assert_says("You had solved it before, so no record. Your best is 00:20.");
}

#[test]
fn a_second_press_while_the_hint_is_on_its_way_is_not_a_second_hint() {
    let mut tab = Tab::playing(NEARLY_DONE);
    (0..2).for_each(|_| tab.send(command(Control::Hint)));
    assert_eq!(tab.play().save.game.journal().len(), 1);
}

#[test]
fn deleting_a_win_does_not_let_its_puzzle_set_a_record() {
    assert!(!sets_a_record(after(|tab| {
        tab.win();
        tab.press_all(&["Menu", "Statistics", "Delete statistics", "Delete", "Close"]);
        tab.act(visit(Some(format!("p={NEARLY_DONE}"))));
    })));
}

#[test]
fn seeing_a_copy_solved_is_help_with_a_game_that_is_not_on_the_board() {
    assert!(!sets_a_record(after(|tab| {
        tab.enter(1, 1, "5 n");
        tab.act(dropped(format!("5{}", &NEARLY_DONE[1..])));
        tab.press("Solve");
        tab.act(visit(Some(format!("p={NEARLY_DONE}"))));
    })));
}

#[test]
fn a_worksheets_answer_pages_are_help_with_its_puzzles() {
    for (with_answers, marks) in [(false, 0), (true, 3)] {
        let mut tab = after(|tab| tab.press_all(&["Menu", "Print", "Make a worksheet"]));
        tab.set_field("count", "3");
        tab.press("Make the puzzles");
        if with_answers {
            tab.set_field("answers", "on");
        }
        tab.press("Print");
        assert_eq!(tab.storage.entries.borrow().keys().filter(|key| key.contains("|helped:")).count(), marks);
    }
}
