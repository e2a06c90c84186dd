//! QR codes as SVG.

use qrcodegen_no_heap::{QrCode, QrCodeEcc, Version};

use crate::protocol::{Node, el};

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// `None` if `text` is too long for a code. The style sheets size it by `--modules`.
pub fn code(text: &str, label: &str) -> Option<Node> {
    let [mut data, mut modules] = [(); 2].map(|()| vec![0; Version::MAX.buffer_len()]);
    data.get_mut(..text.len())?.copy_from_slice(text.as_bytes());
    let (least, most) = (Version::MIN, Version::MAX);
    let code =
        QrCode::encode_binary(&mut data, text.len(), &mut modules, QrCodeEcc::Low, least, most, None, true).ok()?;
    let side = code.size() + 2 * QUIET_ZONE;
    let svg = el("svg", "qr").attr("viewBox", &format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}"));
    let svg = svg.attr("style", &format!("--modules:{side}")).attr("role", "img").attr("aria-label", label);
    Some(svg.child(el("path", "").attr("d", &outline(&code))))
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
