//! The solve along its time: a curve of progress, bands for long pauses, and marks for mistakes and help.

use std::fmt::Write;

use super::story::{Moment, Story};
use crate::protocol::{Node, el};
use crate::text::review as text;
use crate::widget::drawing;

const WIDTH: u64 = 340;
const FLOOR: usize = 38;
/// The marks have the room above the curve.
const CURVE_HEIGHT: usize = 26;
/// Each is drawn about the pen's place.
const CROSS: &str = "m-3-3 6 6m0-6-6 6";
const DIAMOND: &str = "m0-4.5 4 4.5-4 4.5-4-4.5z";
const BAND: &str = "m-4-5h8v10h-8z";

pub fn chart(story: &Story) -> Node {
    let [mut pauses, mut curve, mut mistakes, mut help] = ["", &format!("M0 {FLOOR}"), "", ""].map(String::from);
    let (x, mut drawn) = (|ms| story.along(ms, WIDTH), 0);
    for frame in &story.frames {
        let height = frame.right * CURVE_HEIGHT / story.last().right.max(1);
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
    (el("svg", "").attr("viewBox", &format!("0 0 {WIDTH} {FLOOR}")).attr("preserveAspectRatio", "none"))
        .attr("aria-hidden", "true")
        .children(paths.map(|(class, data)| el("path", class).attr("d", &data)))
}

/// How many of each mark there are, which is also the chart's key.
pub fn tally(story: &Story) -> [(String, Node); 3] {
    let (mut pauses, mut paused_ms, mut mistakes) = (0, 0, 0);
    for frame in &story.frames {
        match frame.moment {
            Moment::Pause { from_ms, to_ms } => (pauses, paused_ms) = (pauses + 1, paused_ms + to_ms - from_ms),
            Moment::Mistake { .. } => mistakes += 1,
            _ => {}
        }
    }
    let key = |class, shape| drawing(class, "-6 -6 12 12", shape);
    [
        (text::pauses(pauses, paused_ms), key("pauses", BAND)),
        (text::mistakes(mistakes), key("mistakes", CROSS)),
        (text::help(&story.save), key("help", DIAMOND)),
    ]
}
