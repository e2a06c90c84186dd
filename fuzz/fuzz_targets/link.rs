//! Any fragment is refused, or gives a game whose own link leads to the same position.

#![no_main]

use sudoku_core::game::Game;
use sudoku_fuzz::sealed;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for fragment in [text.to_owned(), format!("p={text}"), format!("g={}", sealed(text))] {
        if let Some(Ok(game)) = Game::from_link(&fragment) {
            assert_eq!(Game::from_link(&game.to_link()), Some(Ok(game.position())));
            let imported = sudoku_core::format::read(format!("#{}", game.to_link()).as_bytes()).unwrap();
            assert_eq!(imported.game().values(), game.values());
        }
    }
});
