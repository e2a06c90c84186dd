//! QR codes as SVG.

use qrcodegen::{QrCode, QrCodeEcc};
use sudoku_protocol::view::{Element, el};
use sudoku_protocol::words;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// `None` if `link` is too long for a code. The style sheets size it by `--modules`.
pub fn code(link: &str) -> Option<Element> {
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let side = code.size() + 2 * QUIET_ZONE;
    let svg = el("svg")
        .class("qr")
        .attr("viewBox", &format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}"))
        .attr("style", &format!("--modules:{side}"))
        .role("img")
        .label(words::SHARE_CODE);
    Some(svg.child(el("path").attr("d", &outline(&code))))
}

/// A rectangle for each run of dark modules in a row.
fn outline(code: &QrCode) -> String {
    let mut path = String::new();
    for y in 0..code.size() {
        let mut run = 0;
        for x in 0..=code.size() {
            if code.get_module(x, y) {
                run += 1;
            } else if run > 0 {
                path += &format!("M{x} {y}v1h-{run}v-1z");
                run = 0;
            }
        }
    }
    path
}
