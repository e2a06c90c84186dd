//! The solve along its time: a curve of progress, bands for long pauses, and marks for mistakes and help.

use std::fmt::Write;

use sudoku_core::game::EventKind;
use sudoku_protocol::view::{Element, drawing, el};
use sudoku_protocol::words::{self, Message};

use super::replay::{Moment, Replay};

const WIDTH: u64 = 340;
const FLOOR: usize = 38;
/// The marks have the room above the curve.
const CURVE_HEIGHT: usize = 26;
/// Outlines around the path's current point.
const CROSS: &str = "m-3-3 6 6m0-6-6 6";
const DIAMOND: &str = "m0-4.5 4 4.5-4 4.5-4-4.5z";
const BAND: &str = "m-4-5h8v10h-8z";

pub fn chart(replay: &Replay) -> Element {
    let (mut pauses, mut mistakes, mut help) = (String::new(), String::new(), String::new());
    let mut curve = format!("M0 {FLOOR}");
    let (x, mut drawn) = (|ms| replay.along(ms, WIDTH), 0);
    for frame in &replay.frames {
        let height = frame.right * CURVE_HEIGHT / replay.last().right.max(1);
        if std::mem::replace(&mut drawn, height) != height {
            _ = write!(curve, "H{}V{}", x(frame.at_ms), FLOOR - height);
        }
        _ = match frame.moment {
            Moment::Pause { from_ms, to_ms } => write!(pauses, "M{} 0H{}V{FLOOR}H{0}z", x(from_ms), x(to_ms)),
            Moment::Mistake { .. } => write!(mistakes, "M{} 6{CROSS}", x(frame.at_ms)),
            _ if frame.is_help() => write!(help, "M{} 6{DIAMOND}", x(frame.at_ms)),
            _ => Ok(()),
        };
    }
    _ = write!(curve, "H{WIDTH}V{FLOOR}z");
    let paths = [("pauses", pauses), ("curve", curve), ("help", help), ("mistakes", mistakes)];
    el("svg")
        .attr("viewBox", &format!("0 0 {WIDTH} {FLOOR}"))
        .attr("preserveAspectRatio", "none")
        .state("aria-hidden", true)
        .children(paths.map(|(class, data)| el("path").class(class).attr("d", &data)))
}

/// How many of each mark there are, which is also the chart's key.
pub fn tally(replay: &Replay) -> [(Message, Element); 3] {
    let (mut pauses, mut paused_ms, mut mistakes) = (0_usize, 0, 0_usize);
    for frame in &replay.frames {
        match frame.moment {
            Moment::Pause { from_ms, to_ms } => {
                pauses += 1;
                paused_ms += to_ms - from_ms;
            }
            Moment::Mistake { .. } => mistakes += 1,
            _ => {}
        }
    }
    let (hints, checks) = (replay.save.count(EventKind::Hint), replay.save.count(EventKind::Check));
    let key = |class, shape| drawing(class, "-6 -6 12 12", shape);
    [
        (words::ReviewPauses { count: pauses, time: words::clock(paused_ms) }.into(), key("pauses", BAND)),
        (words::ReviewMistakes { count: mistakes }.into(), key("mistakes", CROSS)),
        (words::ReviewHelp { hints, checks }.into(), key("help", DIAMOND)),
    ]
}
