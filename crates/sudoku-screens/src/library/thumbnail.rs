use std::fmt::Write;

use sudoku_core::game::Game;
use sudoku_protocol::view::{Element, el};

/// Which cells are filled, in three paths whatever the size. It shows no digits, so the list gives no time to think.
pub fn thumbnail(game: &Game) -> Element {
    let (shape, side) = (game.shape(), game.shape().side());
    let (mut givens, mut entries, mut lines) = (String::new(), String::new(), String::new());
    for (cell, _) in game.values().filled() {
        let path = if game.givens()[cell].is_some() { &mut givens } else { &mut entries };
        _ = write!(path, "M{}.5 {}.5h0", shape.column(cell), shape.row(cell));
    }
    for at in (1..side).filter(|_| shape.has_boxes()) {
        if at % shape.box_rows() == 0 {
            _ = write!(lines, "M0 {at}h{side}");
        }
        if at % shape.box_columns() == 0 {
            _ = write!(lines, "M{at} 0v{side}");
        }
    }
    let paths = [("lines", lines), ("givens", givens), ("entries", entries)];
    el("svg")
        .class("thumbnail")
        .attr("viewBox", &format!("0 0 {side} {side}"))
        .state("aria-hidden", true)
        .children(paths.map(|(class, data)| el("path").class(class).attr("d", &data)))
}
