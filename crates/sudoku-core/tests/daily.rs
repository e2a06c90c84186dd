//! A date's puzzle never changes. If a test here fails, undo the change or add a version: never edit the values.

use sudoku_core::generate::{Daily, GenerateError, daily};
use sudoku_core::{Budget, Date, Level, Shape};

fn date(year: u16, month: u8, day: u8) -> Date {
    Date::new(year, month, day).unwrap()
}

fn givens(which: Daily) -> Vec<u8> {
    daily(&which, &mut Budget::unlimited()).unwrap().givens.values().collect()
}

/// An FNV-1a hash of the puzzles of the first `days` days of 2027.
fn digest(side: usize, level: Level, series: &str, days: i32) -> u32 {
    let dates = (0..days).map(|day| Date::from_day_number(date(2027, 1, 1).day_number() + day).unwrap());
    let values = dates.flat_map(|date| givens(Daily::new(date, level).shape(Shape::new(side).unwrap()).series(series)));
    values.fold(0x811c_9dc5, |hash, value| (hash ^ u32::from(value)).wrapping_mul(0x0100_0193))
}

#[test]
fn dates_keep_their_puzzles() {
    let days = [
        (date(2026, 12, 25), Level::Easy),
        (date(2026, 12, 25), Level::Medium),
        (date(2026, 12, 25), Level::Hard),
        (date(2027, 1, 1), Level::Medium),
        (date(1969, 7, 20), Level::Hard),
    ];
    let line = |(date, level)| givens(Daily::new(date, level)).iter().map(u8::to_string).collect::<String>();
    assert_eq!(
        days.map(line),
        [
            "000005008008960030000081009005090806063010570201050900600120000070049300300800000",
            "070050020100000706042700030000800009020516040400007000060001970704000002050070080",
            "008471003064020005000000000803000070050302080040000306000000000200040930300268100",
            "000025700020001009000300508000200071002050800180003000403007000900600040007530000",
            "003000800820300604004200007000800001500702006900004000200001400708003012005000900"
        ]
    );
}

/// A small change to a technique moves few puzzles to another level, so this looks at many.
#[test]
fn a_year_of_dailies_stays_the_same() {
    let digests = [Level::Easy, Level::Medium, Level::Hard].map(|level| digest(9, level, "", 365));
    assert_eq!(digests, [0x37b8_ee70, 0xb5a9_ac6b, 0x811c_39b7]);
}

#[test]
fn other_levels_sizes_and_series_stay_the_same() {
    let digests = [
        digest(9, Level::Beginner, "", 20),
        digest(9, Level::Expert, "", 20),
        digest(9, Level::Extreme, "", 2),
        digest(9, Level::Medium, "Schachklub Köln", 20),
        digest(4, Level::Easy, "", 20),
        digest(6, Level::Hard, "", 5),
        digest(7, Level::Medium, "", 2),
        digest(16, Level::Hard, "", 2),
        digest(25, Level::Medium, "", 2),
    ];
    assert_eq!(
        digests,
        [
            0xc6e3_da98,
            0x68c2_1ed0,
            0xa8d7_8621,
            0xed7b_b00a,
            0x5ac1_2133,
            0x265f_925e,
            0x863f_cc9c,
            0x7243_ce39,
            0x08ab_2ff6
        ]
    );
}

#[test]
fn the_budget_never_picks_the_puzzle() {
    let which = Daily::new(date(2027, 3, 14), Level::Hard);
    assert_eq!(daily(&which, &mut Budget::steps(10)), Err(GenerateError::OutOfBudget));
    let mut generator = which.generator().unwrap();
    let sliced = std::iter::repeat_with(|| generator.advance(&mut Budget::steps(10))).flatten().next().unwrap();
    assert_eq!(sliced.givens.values().collect::<Vec<_>>(), givens(which));
}

#[test]
fn a_level_that_the_size_lacks_is_refused() {
    let which = Daily::new(date(2027, 3, 14), Level::Hard).shape(Shape::new(4).unwrap());
    assert!(matches!(daily(&which, &mut Budget::unlimited()), Err(GenerateError::Unreachable { .. })));
}
