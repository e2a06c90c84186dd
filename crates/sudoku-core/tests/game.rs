//! The rules of play, undo, saving and links.

use proptest::prelude::*;
use sudoku_core::game::{DecodeError, Edit, EventKind, Game, Notes};
use sudoku_core::{Candidate, Cell, Digit, DigitSet, Grid, Shape};

const PUZZLE: &str = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

fn classic() -> Game {
    Game::from_link(&format!("p={PUZZLE}")).unwrap().unwrap()
}

fn at(row: usize, column: usize) -> Cell {
    Shape::CLASSIC.cell_at(row - 1, column - 1).unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn enter(game: &mut Game, cell: Cell, value: u8) -> bool {
    game.play(&Edit::Enter { cells: &[cell], digit: digit(value), tidy_notes: true }, 0)
}

fn note(game: &mut Game, cell: Cell, value: u8, notes: Notes) {
    assert!(game.play(&Edit::Note { cells: &[cell], digit: digit(value), notes }, 0));
}

fn has_note(game: &Game, cell: Cell, value: u8) -> bool {
    game.square(cell).corner().contains(digit(value))
}

#[test]
fn givens_cannot_be_changed() {
    let mut game = classic();
    assert!(!enter(&mut game, at(1, 1), 1));
    assert!(!game.play(&Edit::Erase { cells: &[at(1, 1)] }, 0));
    assert_eq!(game, classic());
}

#[test]
fn a_clashing_entry_removes_no_notes() {
    let mut game = classic();
    note(&mut game, at(2, 3), 7, Notes::Corner);
    enter(&mut game, at(1, 3), 7);
    assert!(has_note(&game, at(2, 3), 7));
}

#[test]
fn undo_erase_and_overwrite_restore_the_notes_an_entry_removed() {
    let ways: [fn(&mut Game) -> bool; 3] = [
        |game| game.undo(0).is_some(),
        |game| game.play(&Edit::Erase { cells: &[at(1, 3)] }, 0),
        |game| enter(game, at(1, 3), 1),
    ];
    for take_back in ways {
        let mut game = classic();
        note(&mut game, at(2, 3), 4, Notes::Corner);
        note(&mut game, at(1, 8), 4, Notes::Centre);
        enter(&mut game, at(1, 3), 4);
        assert!(!has_note(&game, at(2, 3), 4) && game.square(at(1, 8)).centre().is_empty());
        assert!(take_back(&mut game));
        assert!(has_note(&game, at(2, 3), 4) && game.square(at(1, 8)).centre().contains(digit(4)));
    }
}

#[test]
fn a_note_returns_only_when_the_last_entry_that_rules_it_out_goes() {
    let mut game = classic();
    note(&mut game, at(2, 3), 4, Notes::Corner);
    enter(&mut game, at(1, 3), 4);
    enter(&mut game, at(2, 8), 4);
    game.play(&Edit::Erase { cells: &[at(1, 3)] }, 0);
    assert!(!has_note(&game, at(2, 3), 4));
    game.play(&Edit::Erase { cells: &[at(2, 8)] }, 0);
    assert!(has_note(&game, at(2, 3), 4));
}

#[test]
fn a_struck_automatic_candidate_stays_out() {
    let mut game = classic();
    note(&mut game, at(1, 3), 2, Notes::Automatic);
    enter(&mut game, at(2, 3), 2);
    game.play(&Edit::Erase { cells: &[at(2, 3)] }, 0);
    assert_eq!(game.candidates()[at(1, 3).index()], [1, 4].map(digit).into_iter().collect());
}

#[test]
fn only_notes_removed_from_filled_ones_are_struck() {
    let mut game = classic();
    note(&mut game, at(1, 3), 2, Notes::Corner);
    note(&mut game, at(1, 3), 2, Notes::Corner);
    assert!(game.square(at(1, 3)).struck().is_empty());
    game.play(&Edit::FillNotes, 0);
    note(&mut game, at(1, 3), 2, Notes::Corner);
    assert_eq!(game.square(at(1, 3)).struck(), DigitSet::only(digit(2)));
}

#[test]
fn lone_notes_become_answers_in_one_move() {
    let mut game = classic();
    game.play(&Edit::FillNotes, 0);
    game.play(&Edit::EnterLoneNotes { automatic: false, tidy_notes: true }, 0);
    assert_eq!((game.values()[at(5, 5)], game.values()[at(7, 9)]), (Some(digit(5)), Some(digit(4))));
    game.undo(0);
    assert_eq!(game.values(), game.givens());
}

#[test]
fn a_retracted_move_leaves_no_trace() {
    let mut game = classic();
    enter(&mut game, at(1, 3), 4);
    game.undo(0);
    let before = game.clone();
    enter(&mut game, at(1, 4), 6);
    game.retract();
    assert_eq!(game, before);
}

#[test]
fn links_survive_closing_punctuation_and_report_damage() {
    let mut game = classic();
    assert_eq!(game.to_link(), format!("p={PUZZLE}"));
    assert_eq!(Game::from_link(&format!("p={PUZZLE}).")), Some(Ok(classic())));
    enter(&mut game, at(1, 3), 4);
    let link = game.to_link();
    assert_eq!(Game::from_link(&format!("{link}.")), Some(Ok(game.position())));
    for length in 2..link.len() {
        assert_eq!(Game::from_link(&link[..length]), Some(Err(DecodeError::Damaged)));
    }
    assert_eq!(Game::from_link("contents"), None);
}

#[derive(Clone, Copy, Debug)]
enum Action {
    Enter { tidy_notes: bool },
    Note(Notes),
    Colour,
    Erase,
    FillNotes,
    EnterLoneNotes,
    Deduce,
    Undo,
    Redo,
    Hint,
}

/// One is listed twice to make it more likely.
const ACTIONS: &[Action] = &[
    Action::Enter { tidy_notes: false },
    Action::Enter { tidy_notes: true },
    Action::Enter { tidy_notes: true },
    Action::Note(Notes::Corner),
    Action::Note(Notes::Centre),
    Action::Note(Notes::Automatic),
    Action::Colour,
    Action::Erase,
    Action::FillNotes,
    Action::EnterLoneNotes,
    Action::Deduce,
    Action::Undo,
    Action::Redo,
    Action::Hint,
];

/// Cell indices and the digit's index wrap round, so that they fit any board.
fn perform(game: &mut Game, action: Action, cell_indices: &[usize], digit_index: usize, at_ms: u64) {
    let shape = game.shape();
    let cells: &[Cell] =
        &cell_indices.iter().filter_map(|index| shape.cell(index % shape.cell_count())).collect::<Vec<_>>();
    let digit = shape.digit(digit_index % shape.side() + 1).unwrap();
    let candidate = &[Candidate::new(cells[0], digit)];
    let edit = match action {
        Action::Enter { tidy_notes } => Edit::Enter { cells, digit, tidy_notes },
        Action::Note(notes) => Edit::Note { cells, digit, notes },
        Action::Colour => Edit::Colour { cells, colour: digit.get() },
        Action::Erase => Edit::Erase { cells },
        Action::FillNotes => Edit::FillNotes,
        Action::EnterLoneNotes => Edit::EnterLoneNotes { automatic: true, tidy_notes: true },
        Action::Deduce => Edit::Deduce { place: &[], remove: candidate, tidy_notes: true },
        Action::Undo => {
            game.undo(at_ms);
            return;
        }
        Action::Redo => {
            game.redo(at_ms);
            return;
        }
        Action::Hint => return game.log_hint(at_ms),
    };
    game.play(&edit, at_ms);
}

fn played_game() -> impl Strategy<Value = Game> {
    let turn = (prop::sample::select(ACTIONS), prop::collection::vec(0..4096_usize, 1..4), 0..64_usize);
    (prop::sample::select(vec![4, 6, 7, 9, 16, 64]), prop::collection::vec(turn, 0..40)).prop_map(|(side, turns)| {
        let shape = Shape::new(side).unwrap();
        let mut givens = Grid::empty(shape);
        (0..side).for_each(|index| givens.set(shape.cell_at(index, index).unwrap(), shape.digit(index + 1)));
        let mut game = Game::new(givens);
        for ((action, cells, digit), tick) in turns.into_iter().zip(0..) {
            perform(&mut game, action, &cells, digit, tick * 777);
        }
        game
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn undoing_every_move_restores_the_start_and_redoing_them_the_end(mut game in played_game()) {
        let (end, moves) = (game.position(), game.move_count());
        while game.undo(0).is_some() {}
        prop_assert_eq!(game.position(), Game::new(game.givens().clone()));
        (0..moves).for_each(|_| assert!(game.redo(0).is_some()));
        prop_assert_eq!(game.position(), end);
    }

    #[test]
    fn text_and_links_round_trip(game in played_game()) {
        prop_assert_eq!(Game::from_text(&game.to_text()), Ok(game.clone()));
        prop_assert_eq!(Game::from_link(&game.to_link()), Some(Ok(game.position())));
        prop_assert!(game.position().journal().iter().all(|event| event.kind() == EventKind::Import));
    }
}
