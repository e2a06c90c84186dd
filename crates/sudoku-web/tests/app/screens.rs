//! Screens close from the top, and nothing reaches a game that they hide.

use sudoku_protocol::{Command, Control, Request, Service};
use sudoku_web::app::{Activity, Effect};

use crate::harness::{PUZZLE, Tab, command, text_of};

fn after(presses: &[&str]) -> Tab {
    let mut tab = Tab::playing(PUZZLE);
    tab.enter(1, 3, "4");
    presses.iter().for_each(|name| tab.press(name));
    tab
}

const TO_THE_EDITOR: &[&str] = &["Menu", "Solver", "Type one in"];
const TO_A_VERDICT: &[&str] = &["Menu", "Solver", "9×9"];

#[test]
fn the_menu_offers_nothing_for_a_game_that_is_hidden() {
    assert!(after(&["Menu"]).text().contains("This puzzle Fill notes"));
    for presses in [TO_THE_EDITOR, TO_A_VERDICT] {
        let mut tab = after(presses);
        tab.keys("m");
        assert!(tab.text().ends_with("Solver Settings Backup Help"), "{}", tab.text());
    }
}

#[test]
fn no_control_changes_a_game_that_is_hidden() {
    use Control::*;
    for presses in [TO_THE_EDITOR, TO_A_VERDICT] {
        let mut tab = after(presses);
        let before = tab.play().save.clone();
        for control in [Restart, FillNotes, LoneNotes, AutoNotes, Check, Hint, Undo, Pause] {
            tab.act(command(control));
        }
        tab.act(command(Command::CountHint));
        tab.keys("5 Delete");
        assert_eq!(tab.play().save, before);
        assert!(tab.app.screens.game().unwrap().is_under_way() && tab.app.screens.playing().is_none());
    }
}

#[test]
fn printing_from_the_editor_prints_what_was_typed() {
    let mut tab = after(TO_THE_EDITOR);
    tab.enter(1, 1, "8");
    tab.act(command(Request::PrintPuzzle));
    let Some(Effect::Service(Service::Print(paper))) = tab.effects.last() else { panic!("nothing was printed") };
    assert_eq!(text_of(paper), "Sudoku 9×9 8 Scan for hints");
}

#[test]
fn close_and_escape_take_screens_off_one_at_a_time() {
    let mut tab = after(TO_THE_EDITOR);
    tab.enter(1, 1, "8");
    ["Solve", "More"].iter().for_each(|name| tab.press(name));
    tab.press("Close");
    assert!(matches!(tab.app.screens.activity(), Some(Activity::Viewing { .. })) && tab.app.screens.sheet().is_none());
    tab.keys("Escape");
    assert!(matches!(tab.app.screens.activity(), Some(Activity::Editing(_))));
    assert!(tab.text().contains("Several solutions"));
    tab.keys("Escape Escape");
    assert!(matches!(tab.app.screens.activity(), Some(Activity::Playing(_))));
    assert_eq!(tab.value(1, 3), 4);
}

#[test]
fn a_paused_game_is_still_paused_when_a_stage_over_it_closes() {
    let tab = after(&[&["Pause"], TO_A_VERDICT, &["Close"]].concat());
    assert!(tab.app.screens.playing().unwrap().is_paused());
}
