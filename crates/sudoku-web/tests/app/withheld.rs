//! A site leaves out menus and helps with the `without` attribute.

use sudoku_protocol::store::MistakeDisplay;
use sudoku_protocol::view::Element;
use sudoku_web::app::{Action, Attributes, Effect};

use crate::harness::{PUZZLE, Storage, Tab, attribute, children, dropped, text_of};
use crate::wording::explore;

const COMPETITION: &str = "hints check auto-notes solver tools new-game";

fn embedded(storage: &Storage, without: &str) -> Tab {
    let mut tab = Tab::blank(storage, Tab::START);
    let attributes = Attributes { puzzle: Some(PUZZLE.into()), without: Some(without.into()), ..Attributes::default() };
    tab.act(Action::Open { attributes, link: None, call_follows: false });
    tab.wait(500);
    tab
}

fn buttons(element: &Element) -> Vec<String> {
    match &*element.tag {
        _ if element.attribute("hidden").is_some() => Vec::new(),
        "button" => vec![attribute(element, "aria-label").unwrap_or_else(|| text_of(element))],
        _ => children(element).flat_map(buttons).collect(),
    }
}

/// On the play screen and in the menu.
fn offered(without: &str) -> Vec<String> {
    let mut tab = embedded(&Storage::default(), without);
    let on_screen = buttons(&tab.screen());
    tab.keys("m");
    [on_screen, buttons(&tab.screen())].concat()
}

#[test]
fn each_name_takes_away_its_own_buttons_and_no_others() {
    let all = offered("");
    let cases: [(&str, &[&str]); 9] = [
        ("hints", &["Hint", "Explain"]),
        ("CHECK", &["Check"]),
        ("auto-notes", &["Auto notes", "Fill notes", "Enter lone notes"]),
        ("solver", &["Watch it solve", "Scan a puzzle", "Enter my own puzzle", "Set a variant", "Solver", "Explain"]),
        ("tools", &["Expert tools"]),
        ("learn", &["Learn"]),
        ("new-game", &["New game", "Daily puzzles", "My games", "Learn"]),
        ("share, print", &["Share", "Print"]),
        ("  ", &[]),
    ];
    for (without, gone) in cases {
        let expected: Vec<String> = all.iter().filter(|name| !gone.contains(&name.as_str())).cloned().collect();
        assert_eq!(offered(without), expected, "without {without}");
    }
    assert!(!offered("menu").iter().any(|name| name == "Menu" || name == "Settings"));
}

#[test]
fn in_a_competition_no_key_paste_or_earlier_setting_helps() {
    let storage = Storage::default();
    let mut before = embedded(&storage, "");
    before.set_setting("mistakes", "wrong");
    before.keys("a");

    let mut tab = embedded(&storage, COMPETITION);
    assert_eq!(tab.app.settings.mistakes, MistakeDisplay::Wrong);
    tab.enter(1, 3, "2 h k a f s e n");
    assert!(tab.app.screens.stage().is_none() && tab.app.screens.sheet().is_none());
    assert_eq!(tab.value(1, 3), 2);
    assert!(tab.app.picture().cells.iter().all(|cell| !cell.wrong && cell.notes().is_empty()));
    tab.act(dropped(PUZZLE));
    tab.assert_says("does not offer that");
    tab.press("Close");
    tab.win();
    let after = buttons(&tab.screen());
    assert!(
        after.contains(&"Review".into()) && !after.iter().any(|name| name.contains("again") || name.contains("Today")),
        "{after:?}"
    );
}

#[test]
fn in_a_competition_no_screen_leads_to_the_answer() {
    let titles = explore(|| embedded(&Storage::default(), COMPETITION), 4);
    let expected = ["Backup", "Export", "Help", "Menu", "Print", "Settings", "Share", "Statistics"];
    assert_eq!(Vec::from_iter(titles), expected);
    let mut tab = embedded(&Storage::default(), COMPETITION);
    tab.press_all(&["Menu", "Print"]);
    assert!(!tab.text().contains("answer") && !tab.text().contains("QR"), "{}", tab.text());
    tab.press_all(&["Back", "Share", "Export"]);
    assert!(!tab.text().contains("olution"), "{}", tab.text());
}

#[test]
fn a_misspelt_name_is_an_error_for_the_site_and_the_rest_hold() {
    let tab = embedded(&Storage::default(), "hint check");
    let is_told = |effect: &Effect| matches!(effect, Effect::Error(text) if text.to_string().starts_with("“hint” cannot be left out"));
    assert!(tab.effects.iter().any(is_told));
    assert!(!buttons(&tab.screen()).contains(&"Check".into()));
}

#[test]
fn a_newcomer_is_not_invited_to_lessons_that_are_left_out() {
    for (without, is_invited) in [("hints", true), ("learn", false), ("new-game", false)] {
        let mut tab = Tab::blank(&Storage::default(), Tab::START);
        let attributes = Attributes { without: Some(without.into()), ..Attributes::default() };
        tab.act(Action::Open { attributes, link: None, call_follows: false });
        tab.wait(500);
        assert_eq!(
            ["New to Sudoku?", "Skip"].map(|name| tab.text().contains(name)),
            [is_invited; 2],
            "without {without}"
        );
    }
}
