//! Any save is refused, or gives a game that saves the same and can be undone and redone.

#![no_main]

use sudoku_core::game::Game;
use sudoku_fuzz::sealed;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for save in [text.to_owned(), sealed(text)] {
        let Ok(mut game) = Game::from_text(&save) else { continue };
        assert_eq!(Game::from_text(&game.to_text()).as_ref(), Ok(&game));
        let (values, moves) = (game.values().clone(), game.move_count());
        (0..moves).for_each(|_| assert!(game.undo(0).is_some()));
        assert_eq!(game.values(), game.givens());
        (0..moves).for_each(|_| assert!(game.redo(0).is_some()));
        assert_eq!(game.values(), &values);
    }
});
