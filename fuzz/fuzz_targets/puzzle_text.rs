//! Any bytes give records without a panic, the same however they arrive, and each puzzle survives being written.

#![no_main]

use sudoku_core::format::{self, Format, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut whole, mut in_pieces) = (Vec::new(), Vec::new());
    format::read_all(bytes, &mut |record| whole.push(record));
    assert!(!whole.is_empty());

    let mut reader = Reader::new();
    for piece in bytes.chunks(1 + bytes.len() % 97) {
        reader.feed(piece, &mut |record| in_pieces.push(record));
    }
    reader.finish(&mut |record| in_pieces.push(record));
    assert_eq!(whole, in_pieces);

    if let Some(puzzle) = whole.iter().flatten().next() {
        assert_eq!(puzzle.game().values(), puzzle.position().grid());
        for text in Format::ALL.iter().filter_map(|format| format.write(puzzle.givens())) {
            assert_eq!(format::read(text.as_bytes()).expect(&text).givens(), puzzle.givens(), "{text}");
        }
    }
});
