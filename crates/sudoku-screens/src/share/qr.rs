//! QR codes as elements.

use sudoku_paper::Code;
use sudoku_protocol::view::{Element, el};
use sudoku_protocol::words;

/// A screen's style sheet sizes it by `--modules`.
pub fn element(Code { side, outline }: &Code) -> Element {
    el("svg")
        .class("qr")
        .attr("viewBox", &format!("0 0 {side} {side}"))
        .attr("style", &format!("--modules:{side}"))
        .role("img")
        .label(words::SHARE_CODE)
        .child(el("path").attr("d", outline))
}
