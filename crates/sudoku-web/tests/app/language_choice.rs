//! The choice of language in Settings, and what follows the locale.

use sudoku_protocol::Service;

use crate::harness::{PUZZLE, Tab, descendants, full_key};

/// `www/editions.js` reads it too.
const STORED: &str = include_str!("../samples/language-1.txt");

fn chosen(tab: &Tab) -> String {
    let screen = tab.screen();
    let field = descendants(&screen).into_iter().find(|it| it.plain_attribute("name") == Some("language"));
    field.unwrap().plain_attribute("value").unwrap().into()
}

#[test]
fn the_choice_is_kept_and_can_be_given_back() {
    let mut tab = Tab::playing(PUZZLE);
    tab.press_all(&["Menu", "Settings"]);
    tab.assert_says("Automatic Deutsch English Español");
    tab.set_field("language", "de");
    assert!(matches!(tab.last_service(), Some(Service::UseLanguage(code)) if code == "de"));
    assert_eq!(tab.storage.entries.borrow()[&full_key("language")], STORED);

    let mut tab = tab.reopen();
    tab.press_all(&["Menu", "Settings"]);
    assert_eq!(chosen(&tab), "de");
    tab.set_field("language", "auto");
    assert!(!tab.storage.entries.borrow().contains_key(&full_key("language")));
}

#[test]
fn the_calendars_week_starts_where_the_locale_says() {
    // 1 January 2027 is a Friday.
    for (first_weekday, heads, column) in
        [(1, "Mo Tu We Th Fr Sa Su", 5), (7, "Su Mo Tu We Th Fr Sa", 6), (6, "Sa Su Mo Tu We Th Fr", 7)]
    {
        let mut tab = Tab::playing(PUZZLE);
        tab.app.first_weekday = first_weekday;
        tab.press_all(&["Menu", "Daily"]);
        tab.assert_says(heads);
        let screen = tab.screen();
        let first =
            descendants(&screen).into_iter().find_map(|it| it.plain_attribute("style")?.strip_prefix("grid-column:"));
        assert_eq!(first, Some(column.to_string().as_str()));
    }
}
