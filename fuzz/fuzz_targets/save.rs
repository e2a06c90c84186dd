//! Any save is refused, or gives a game that saves the same and can be undone and redone.

#![no_main]

use sudoku_core::game::Game;
use sudoku_fuzz::sealed;
use sudoku_protocol::store::{Record, Save};

libfuzzer_sys::fuzz_target!(|text: &str| {
    // A stored entry is fields around a game.
    let (fields, body) = text.rsplit_once("game=").unwrap_or((text, ""));
    let entry = format!("{fields}game={}", sealed(body));
    if let Ok(save) = Save::from_text(&entry) {
        assert_eq!(Save::from_text(&save.to_text()).map(|again| again.game), Ok(save.game));
    }
    if let Ok(record) = Record::from_text(text) {
        assert!(Record::from_text(&record.to_text()).is_ok());
    }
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
