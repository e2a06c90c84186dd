//! What the fuzz targets share.

/// `body` with the checksum of a saved game, which a fuzzer would almost never guess.
pub fn sealed(body: &str) -> String {
    const ALPHABET: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    let hash = body.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    let seal = (0..5).map(|place| char::from(ALPHABET[(hash / 62_u32.pow(place) % 62) as usize]));
    body.chars().chain(seal).collect()
}

#[test]
fn the_seal_is_the_one_that_saves_carry() {
    let save = sudoku_core::game::Game::new(sudoku_core::Grid::empty(sudoku_core::Shape::CLASSIC)).to_text();
    assert_eq!(sealed(&save[..save.len() - 5]), save);
}
