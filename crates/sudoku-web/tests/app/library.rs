//! Daily puzzles, My games and Statistics.

use sudoku_core::game::Game;
use sudoku_core::{Grid, Level, Shape};
use sudoku_protocol::store::{Kind, Origin, Record, Save};
use sudoku_web::store::Backend;

use crate::harness::{PUZZLE, Tab, attribute, descendants, full_key};

/// Friday 15 January 2027, as the harness has it.
const TODAY: i32 = 20_833;

fn open(tab: &mut Tab, screen: &str) -> String {
    tab.press("Menu");
    tab.press(screen);
    tab.text()
}

fn store(tab: &Tab, key: &str, text: &str) {
    tab.storage.entries.borrow_mut().insert(full_key(key), text.into());
}

fn win(seconds: u64) -> Record {
    let save = Save::new(Game::new(Grid::empty(Shape::CLASSIC)), Origin::Generated);
    Record { level: Some(Level::Easy), elapsed_ms: seconds * 1000, ..Record::of(&save, TODAY) }
}

fn store_wins(tab: &Tab, wins: impl IntoIterator<Item = Record>) {
    for (record, finished_ms) in wins.into_iter().zip(0..) {
        store(tab, &format!("record:1-{finished_ms}"), &Record { finished_ms, ..record }.to_text());
    }
}

/// The accessible names of the days that can be chosen.
fn days(tab: &Tab) -> Vec<String> {
    let screen = tab.screen();
    let radios = descendants(&screen).into_iter().filter(|node| node.plain_attribute("name") == Some("day"));
    radios.map(|node| attribute(node, "aria-label").unwrap()).collect()
}

#[test]
fn a_daily_goes_from_new_to_begun_to_solved() {
    let mut tab = Tab::playing(PUZZLE);
    assert!(open(&mut tab, "Daily").contains("Today, Friday 15 January 2027 Easy Play Medium Play Hard Play"));
    tab.press("Medium");
    assert_eq!(tab.play().save.origin, Origin::Daily { day: TODAY, series: None });
    let givens = tab.play().save.game.givens().clone();
    tab.wait(65_000);
    tab.keys("n");
    assert!(open(&mut tab, "Daily").contains("Medium Resume 01:05"));
    tab.press("Medium");
    tab.win();
    tab.keys("n");
    let text = open(&mut tab, "Daily");
    assert!(text.contains("Medium Solved 01:05") && text.contains("Streak 1 day Longest streak 1 day"), "{text}");
    assert_eq!(days(&tab)[14], "Friday 15 January 2027, Medium solved");
    tab.press("Medium");
    assert!(tab.is_won());

    tab.keys("n");
    tab.storage.remove(&tab.storage.keys_of(Kind::Replay)[0]);
    open(&mut tab, "Daily");
    tab.press("Medium");
    assert_eq!(tab.play().save.game.values(), &givens, "with its replay gone, it can be played again");
}

#[test]
fn the_archive_has_every_past_day_and_no_future_one() {
    let mut tab = Tab::playing(PUZZLE);
    open(&mut tab, "Daily");
    assert_eq!(days(&tab).len(), 15);
    tab.set_field("day", &(TODAY + 1).to_string());
    assert!(tab.text().contains("Today"));
    for (button, lengths) in [("Previous month", [31, 30, 31]), ("Next month", [30, 31, 15])] {
        for length in lengths {
            tab.press(button);
            assert_eq!(days(&tab).len(), length);
        }
    }
    assert!(tab.text().contains("Today"));
    tab.set_field("day", &(TODAY - 3).to_string());
    tab.press("Easy");
    assert_eq!(tab.play().save.origin, Origin::Daily { day: TODAY - 3, series: None });
}

#[test]
fn turning_the_month_skips_no_short_one() {
    let mut tab = Tab::playing(PUZZLE);
    tab.now.today = TODAY + 46;
    assert!(open(&mut tab, "Daily").contains("2 March"));
    for name in ["Previous month", "Previous month", "Next month"] {
        tab.press(name);
    }
    assert_eq!(days(&tab).len(), 28);
}

#[test]
fn the_streak_counts_days_that_were_won_on_the_day() {
    let daily = |ago: i32, late: i32, series: Option<&str>| Record {
        origin: Origin::Daily { day: TODAY - ago, series: series.map(Into::into) },
        finished_day: TODAY - ago + late,
        ..win(60)
    };
    let on_time = |days: &[i32]| days.iter().map(|&ago| daily(ago, 0, None)).collect();
    let cases: [(Vec<Record>, _); 6] = [
        (on_time(&[0, 0, 1, 2]), "3 days Longest streak 3 days"),
        (on_time(&[1, 2, 4, 5, 6]), "2 days Longest streak 3 days"),
        (on_time(&[2, 3]), "0 days Longest streak 2 days"),
        (on_time(&[-1, 0]), "1 day Longest streak 1 day"),
        (vec![daily(0, 0, None), daily(1, 1, None), daily(2, 0, None)], "1 day Longest streak 1 day"),
        (vec![daily(0, 0, Some("club")), win(60)], "0 days Longest streak 0 days"),
    ];
    for (wins, streak) in cases {
        let mut tab = Tab::playing(PUZZLE);
        store_wins(&tab, wins);
        assert!(open(&mut tab, "Daily").contains(&format!("Streak {streak}")), "{streak}");
    }
}

#[test]
fn my_games_resumes_a_game_that_was_left() {
    let mut tab = Tab::playing(PUZZLE);
    tab.enter(1, 3, "4 n");
    tab.wait(7_200_000);
    let text = open(&mut tab, "My games");
    assert!(text.find("On the board now").unwrap() < text.find("1 of 51 filled in 00:00 2 hours ago").unwrap());
    tab.press("Easy 9×9");
    assert_eq!(tab.value(1, 3), 4);
}

#[test]
fn deleting_asks_first_and_the_board_moves_on_to_another_game() {
    let mut tab = Tab::playing(PUZZLE);
    tab.enter(1, 3, "4 n");
    tab.wait(1_000);
    open(&mut tab, "My games");
    for (answer, left) in [("Keep it", 2), ("Delete", 1)] {
        tab.press("Delete Easy");
        tab.press(answer);
        assert_eq!(tab.storage.keys_of(Kind::Game).len(), left);
    }
    let last = tab.storage.keys_of(Kind::Game);
    tab.press("Delete Easy");
    assert!(tab.text().contains("another will take its place"));
    tab.press("Delete");
    tab.press("Close");
    let now = tab.storage.keys_of(Kind::Game);
    assert!(now.len() == 1 && now != last);
    assert_eq!(tab.reopen().play().save.game, tab.play().save.game);
}

#[test]
fn deleting_the_game_on_the_board_brings_back_the_one_before() {
    let mut tab = Tab::playing(PUZZLE);
    tab.enter(1, 3, "4 n");
    tab.wait(1_000);
    open(&mut tab, "My games");
    let screen = tab.screen();
    let first_bin =
        descendants(&screen).into_iter().find(|node| attribute(node, "title").as_deref() == Some("Delete Easy 9×9"));
    tab.act(tab.press_action(first_bin.unwrap()));
    tab.press("Delete");
    assert_eq!((tab.value(1, 3), tab.storage.keys_of(Kind::Game).len()), (4, 1));
}

#[test]
fn saves_that_cannot_be_read_are_listed_as_set_aside_and_left_alone() {
    let mut tab = Tab::playing(PUZZLE);
    let odd = [("game:1-1", "v=1\ngame=cut"), ("game:1-2", "v=2\n"), ("record:1-3", "v=2\n")];
    odd.iter().for_each(|(key, text)| store(&tab, key, text));
    let text = open(&mut tab, "My games");
    assert!(["Set aside", "incomplete or damaged", "later version"].iter().all(|words| text.contains(words)));
    tab.press("Easy 9×9");
    tab.win();
    assert!(open(&mut tab, "Statistics").contains("later version: 1 result"));
    odd.iter().for_each(|(key, text)| assert_eq!(tab.storage.get(&full_key(key)).unwrap(), *text));
}

#[test]
fn many_huge_games_come_a_page_at_a_time_in_few_elements() {
    let mut tab = Tab::playing(PUZZLE);
    let huge = Grid::from_values(Shape::new(64).unwrap(), &[0, 1].repeat(2048)).unwrap();
    let huge = Save::new(Game::new(huge), Origin::Imported).to_text();
    (0..30).for_each(|index| store(&tab, &format!("game:1-{index}"), &huge));
    assert_eq!(open(&mut tab, "My games").matches("64×64").count(), 19);
    assert!(descendants(&tab.screen()).len() < 500);
    tab.press("Show more");
    assert_eq!(tab.text().matches("64×64").count(), 30);
}

#[test]
fn statistics_keep_sizes_and_levels_apart_and_help_sets_no_record() {
    let mut tab = Tab::playing(PUZZLE);
    assert!(open(&mut tab, "Statistics").contains("Solve a puzzle"));
    tab.press("Close");
    let small = Record { shape: Shape::new(4).unwrap(), ..win(9) };
    let hard = Record { level: Some(Level::Hard), checks: 1, ..win(700) };
    store_wins(&tab, [small, hard, win(300), win(100), Record { hints: 1, ..win(5) }, win(400), win(200)]);
    let text = open(&mut tab, "Statistics");
    assert!(text.contains("Easy Solved 5 With help 1 Best 01:40 Median 04:10"), "{text}");
    assert!(text.contains("Latest 5 times 03:20 on 15 Jan 2027 06:40 on 15 Jan 2027 00:05 on 15 Jan 2027, with help"));
    assert!(text.contains("Hard Solved 1 With help 1 Best None Median None"));
    tab.set_field("board", "2x2");
    assert!(tab.text().contains("Easy Solved 1 With help 0 Best 00:09 Median 00:09"));
}

#[test]
fn a_thousand_results_make_a_small_screen() {
    let mut tab = Tab::playing(PUZZLE);
    store_wins(&tab, (1..=1000).map(win));
    assert!(open(&mut tab, "Statistics").contains("Solved 1000 With help 0 Best 00:01 Median 08:20"));
    assert!(descendants(&tab.screen()).len() < 150);
}
