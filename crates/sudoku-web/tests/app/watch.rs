//! Watch it solve.

use sudoku_core::solve::watch::{Method, Stepper};
use sudoku_core::{Budget, format};
use sudoku_screens::Worker;

use crate::harness::{PUZZLE, SOLUTION, Storage, Tab, digits_shown, dropped};

const FASTEST: &str = "8";

fn watching(puzzle: &str) -> Tab {
    let mut tab = Tab::open(&Storage::default(), None);
    tab.act(dropped(puzzle));
    tab.press("More");
    tab.press("Watch it solve");
    tab
}

fn board(tab: &Tab) -> String {
    digits_shown(&tab.app.screens.stage().unwrap().picture)
}

/// Guesses, backtracks and steps.
fn counts(tab: &Tab) -> [u64; 3] {
    let text = tab.text().replace(',', "");
    ["Guesses ", "Backtracks ", "Steps "]
        .map(|name| text.rsplit_once(name).unwrap().1.split(' ').next().unwrap().parse().unwrap())
}

fn frames(tab: &mut Tab, count: usize) {
    (0..count).for_each(|_| tab.wait(1000));
}

#[test]
fn each_step_is_shown_and_told() {
    let mut tab = watching(PUZZLE);
    assert_eq!(board(&tab), PUZZLE);
    tab.press("Step");
    assert!(tab.text().contains("Guesses 1 in row 1, column 3."));
    assert!(board(&tab).starts_with("531070"));
    tab.keys("h");
    assert_eq!(counts(&tab), [2, 0, 2]);
    tab.press("Reset");
    assert_eq!((board(&tab).as_str(), counts(&tab)), (PUZZLE, [0; 3]));
}

#[test]
fn every_method_plays_to_the_solution_with_its_real_counts() {
    let givens = format::read(PUZZLE.as_bytes()).unwrap().givens().clone();
    let mut tab = watching(PUZZLE);
    tab.set_field("speed", FASTEST);
    for (index, &method) in Method::ALL.iter().enumerate() {
        tab.set_field("method", &index.to_string());
        tab.press("Play");
        frames(&mut tab, 100);
        let mut stepper = Stepper::new(&givens, method);
        stepper.run(&mut Budget::unlimited());
        let expected = stepper.counts();
        assert_eq!(board(&tab), SOLUTION);
        assert_eq!(counts(&tab), [expected.guesses, expected.backtracks, expected.steps]);
    }
    tab.press("Watch again");
    frames(&mut tab, 100);
    assert!(tab.text().contains("Solved."));
}

#[test]
fn pausing_comparing_and_closing_each_stop_the_playback() {
    let mut tab = watching(PUZZLE);
    tab.press("Play");
    frames(&mut tab, 4);
    tab.press("Pause");
    frames(&mut tab, 4);
    assert_eq!(counts(&tab)[2], 5);

    tab.press("Play");
    tab.press("Compare");
    frames(&mut tab, 4);
    assert!(tab.text().contains("Dancing Links 0 0 51"), "{}", tab.text());
    tab.press("Close");
    assert_eq!(counts(&tab)[2], 6);

    tab.press("Play");
    tab.keys("Escape");
    frames(&mut tab, 4);
    assert!(!tab.text().contains("Backtracks"));
}

#[test]
fn a_replaced_worker_finds_the_same_place() {
    let [mut kept, mut replaced] = [PUZZLE; 2].map(watching);
    for tab in [&mut kept, &mut replaced] {
        tab.set_field("speed", "5");
        tab.press("Play");
        frames(tab, 10);
    }
    replaced.worker = Worker::new(0, 40, || 0);
    for tab in [&mut kept, &mut replaced] {
        tab.press("Step");
    }
    assert!(counts(&kept)[2] > 100);
    assert_eq!((board(&replaced), counts(&replaced)), (board(&kept), counts(&kept)));
}

#[test]
fn a_puzzle_with_no_solution_ends_on_its_givens_and_says_so() {
    let unsolvable = PUZZLE.replacen("530", "531", 1);
    let mut tab = watching(&unsolvable);
    tab.set_field("speed", FASTEST);
    tab.press("Play");
    frames(&mut tab, 100);
    assert!(tab.text().contains("No solution"));
    assert_eq!(board(&tab), unsolvable);
    assert_eq!(counts(&tab)[0], counts(&tab)[1]);
}
