//! The fields that choose a board's size: chips for the usual ones, and a number for any other.

use sudoku_core::Shape;
use sudoku_protocol::view::Element;
use sudoku_protocol::words::{self, Message};
use sudoku_protocol::{Request, SMALLEST_SIDE, playable_shape};

use crate::ui::{choice, number_field, remark};
use crate::worker::Context;

const CHIP_FIELD: &str = "size";
const SIDE_FIELD: &str = "side";
pub const USUAL_SIDES: [&str; 7] = ["4", "6", "8", "9", "12", "16", "25"];
const OTHER: &str = "other";

pub struct SizeFields {
    chip: String,
    /// What the number field holds.
    typed: String,
}

impl SizeFields {
    pub fn new(shape: Shape) -> Self {
        let side = shape.side().to_string();
        Self { chip: if USUAL_SIDES.contains(&side.as_str()) { side.clone() } else { OTHER.into() }, typed: side }
    }

    /// As they are on the screen. One that is not there yet starts from `shape`.
    pub fn read(cx: &Context, shape: Shape) -> Self {
        let start = Self::new(shape);
        Self {
            chip: cx.field(CHIP_FIELD).map_or(start.chip, Into::into),
            typed: cx.field(SIDE_FIELD).map_or(start.typed, Into::into),
        }
    }

    pub fn shape(&self) -> Option<Shape> {
        playable_shape(if self.chip == OTHER { &self.typed } else { &self.chip })
    }

    pub fn view(&self, changed: &Request) -> Vec<Element> {
        let options = USUAL_SIDES.map(|side| (side, Message::verbatim(side)));
        let options = options.into_iter().chain([(OTHER, words::SIZE_OTHER)]);
        let mut fields = vec![choice(words::SIZE_LEGEND, CHIP_FIELD, options, &self.chip, changed)];
        if self.chip == OTHER {
            let sides = SMALLEST_SIDE..=Shape::MAX_SIDE;
            fields.push(number_field(words::SIZE_SIDE, SIDE_FIELD, &self.typed, sides, changed));
        }
        fields.push(remark(self.shape().map_or(words::SIZE_OUT_OF_RANGE, describe)).role("status"));
        fields
    }
}

/// Chips for just these sizes, which [`SizeFields::read`] reads too.
pub fn among(shapes: impl Iterator<Item = Shape>, chosen: Shape, changed: &Request) -> Element {
    let options = shapes.map(|shape| (shape.side().to_string(), words::size(shape)));
    choice(words::SIZE_LEGEND, CHIP_FIELD, options, &chosen.side().to_string(), changed)
}

fn describe(shape: Shape) -> Message {
    if shape.has_boxes() {
        words::SizeWithBoxes { side: shape.side(), rows: shape.box_rows(), columns: shape.box_columns() }.into()
    } else {
        words::SizePrime { side: shape.side() }.into()
    }
}
