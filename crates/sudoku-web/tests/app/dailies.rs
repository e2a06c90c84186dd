//! A daily puzzle counts as one however it was reached, and follows the calendar.

use sudoku_protocol::store::Origin;
use sudoku_web::app::{Action, Attributes, Now};

use crate::harness::{PUZZLE, Storage, Tab, visit};

const TODAY: i32 = Tab::START.today;

fn on_a_site(attributes: Attributes) -> Tab {
    let mut tab = Tab::blank(&Storage::default(), Tab::START);
    tab.act(Action::Open { attributes: Attributes { daily: true, ..attributes }, link: None, call_follows: false });
    tab
}

fn playing_todays() -> Tab {
    let mut tab = Tab::playing(PUZZLE);
    tab.press_all(&["Menu", "Daily", "Easy"]);
    tab
}

/// Wins, and returns the fragment of the link that goes with the result.
fn shared_result(mut tab: Tab) -> String {
    tab.win();
    tab.press_all(&["Share", "Copy"]);
    tab.copied().split_once('#').unwrap().1.into()
}

fn origin_when_opened(link: &str, days_later: i32) -> Origin {
    let mut friend = Tab::blank(&Storage::default(), Tab::START);
    friend.now.today += days_later;
    friend.act(visit(Some(link.into())));
    friend.wait(500);
    friend.play().save.origin.clone()
}

#[test]
fn a_shared_result_opens_as_that_daily() {
    let link = shared_result(playing_todays());
    let mut friend = Tab::open(&Storage::default(), Some(&format!("{link}.")));
    assert!(!friend.text().contains("New to Sudoku?"), "they came for the puzzle");
    friend.win();
    friend.press_all(&["Menu", "Daily"]);
    friend.assert_says("Streak 1 day");
    friend.assert_says("Easy Solved");

    let todays = Origin::Daily { day: TODAY, series: None };
    assert_eq!(origin_when_opened(&link, 40), todays);
    assert_eq!(origin_when_opened(link.split('&').next().unwrap(), 1), todays, "a link that names no day");
    let series = Some("Café & co".to_owned());
    let link = shared_result(on_a_site(Attributes { seed: series.clone(), ..Attributes::default() }));
    assert_eq!(origin_when_opened(&link, 3), Origin::Daily { day: TODAY, series });
}

#[test]
fn a_link_cannot_pass_another_puzzle_off_as_a_daily() {
    for tail in [&format!("&day={TODAY}"), "&day=-99999999", "&day=x&series=é1", "&day=1&series=é1"] {
        assert_eq!(origin_when_opened(&format!("p={PUZZLE}{tail}"), 0), Origin::Imported);
    }
}

#[test]
fn the_daily_sheet_deals_the_sites_own_series_size_and_level() {
    for (size, level, name) in [("9", "medium", "Medium"), ("6", "easy", "Easy"), ("9", "beginner", "Beginner")] {
        let [seed, size, level] = ["chess club", size, level].map(|text| Some(text.to_owned()));
        let mut tab = on_a_site(Attributes { seed, size, level, ..Attributes::default() });
        let givens = tab.play().save.game.givens().clone();
        tab.win();
        tab.keys("n");
        tab.press_all(&["Menu", "Daily"]);
        tab.assert_says(&format!("{name} Solved"));
        tab.assert_says("Streak 1 day");
        tab.press(name);
        assert_eq!(tab.play().save.game.givens(), &givens);

        tab.press_all(&["Menu", "Daily"]);
        tab.set_field("day", &(TODAY - 1).to_string());
        tab.press(name);
        assert_eq!(tab.play().save.origin, Origin::Daily { day: TODAY - 1, series: Some("chess club".into()) });
        assert_eq!(tab.play().shape(), givens.shape());
    }
}

#[test]
fn the_daily_sheet_turns_to_the_new_day_at_midnight() {
    let mut tab = Tab::playing(PUZZLE);
    tab.press_all(&["Menu", "Daily"]);
    tab.now.today += 1;
    tab.wait(tab.app.next_wake().unwrap());
    tab.assert_says("Today, Saturday 16 January");
}

#[test]
fn a_sites_untouched_daily_gives_way_to_the_next_days() {
    for (keys, day) in [("ArrowDown", TODAY + 1), ("f", TODAY)] {
        let mut tab = on_a_site(Attributes::default());
        tab.keys(keys);
        tab.act(Action::Visible(false));
        tab.now.today += 1;
        tab.act(Action::Visible(true));
        assert_eq!(tab.play().save.origin, Origin::Daily { day, series: None });
    }
}

#[test]
fn a_daily_begun_on_its_day_counts_if_it_is_won_after_midnight() {
    for (days_later, streak) in [(1, "Longest streak 1 day"), (2, "Longest streak 0 days")] {
        let mut tab = playing_todays();
        tab.now.today += days_later;
        let mut tab = tab.reopen();
        tab.win();
        tab.press_all(&["Menu", "Daily"]);
        tab.assert_says(streak);
    }
}

#[test]
fn an_archive_daily_shows_its_date_and_is_too_late_for_the_streak() {
    let mut tab = playing_todays();
    tab.assert_says("Daily puzzle");
    tab.press_all(&["Menu", "Daily"]);
    tab.set_field("day", &(TODAY - 1).to_string());
    tab.press("Easy");
    tab.assert_says("Daily, 14 Jan 2027");
    tab.win();
    tab.press_all(&["Menu", "Daily"]);
    tab.assert_says("Longest streak 0 days");
}

#[test]
fn a_daily_link_that_a_host_loads_counts_too() {
    let text = format!("https://example.org/#{}", shared_result(playing_todays()));
    let mut tab = Tab::playing(PUZZLE);
    tab.now.today += 5;
    tab.act(Action::Load { ticket: 1, text });
    tab.wait(500);
    assert_eq!(tab.play().save.origin, Origin::Daily { day: TODAY, series: None });
}

#[test]
fn a_date_names_that_days_puzzle_on_any_day() {
    for (date, day) in [("2027-01-10", TODAY - 5), (" 2027-1-17 ", TODAY + 2)] {
        let attributes = Attributes { date: Some(date.into()), daily: true, ..Attributes::default() };
        let mut tab = on_a_site(attributes.clone());
        assert_eq!(tab.play().save.origin, Origin::Daily { day, series: None });
        tab.win();
        let mut later =
            Tab::blank(&tab.storage, Now { today: TODAY + 1, epoch_ms: tab.now.epoch_ms + 86_400_000, ..tab.now });
        later.act(Action::Open { attributes, link: None, call_follows: false });
        later.wait(500);
        later.assert_says("Solved");
    }
    for date in ["10/01/2027", "2027-02-30"] {
        on_a_site(Attributes { date: Some(date.into()), ..Attributes::default() })
            .assert_says(&format!("“{date}” is not a date"));
    }
}

#[test]
fn a_sites_series_has_its_own_streak_and_archive() {
    let mut tab = on_a_site(Attributes { seed: Some("chess club".into()), ..Attributes::default() });
    tab.win();
    tab.press_all(&["Menu", "Daily"]);
    tab.assert_says("Streak 1 day");
    tab.press("Close");
    for seed in [None, Some("bridge club".into())] {
        tab.act(Action::Open {
            attributes: Attributes { daily: true, seed, ..Attributes::default() },
            link: None,
            call_follows: false,
        });
        tab.press_all(&["Menu", "Daily"]);
        tab.assert_says("Streak 0 days");
        assert!(!tab.text().contains("Solved"));
        tab.press("Close");
    }
}
