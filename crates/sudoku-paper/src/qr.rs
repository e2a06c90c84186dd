//! QR codes as SVG path data.

use qrcodegen::{QrCode, QrCodeEcc};

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub struct Code {
    /// Modules to a side, with the blank border.
    pub side: i32,
    /// The dark modules, each one unit wide.
    pub outline: String,
}

impl Code {
    /// `None` if `link` is too long for a code.
    pub fn new(link: &str) -> Option<Self> {
        let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
        Some(Self { side: code.size() + 2 * QUIET_ZONE, outline: outline(&code) })
    }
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
                path += &format!("M{} {}v1h-{run}v-1z", x + QUIET_ZONE, y + QUIET_ZONE);
                run = 0;
            }
        }
    }
    path
}
