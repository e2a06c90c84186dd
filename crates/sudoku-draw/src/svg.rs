//! A board as SVG, from the same draw list as the canvas.

use crate::{Ink, Layout, Op, Pen, Picture, draw};

/// Drawing units to a CSS pixel, so that whole numbers are precise enough.
const UNITS_PER_PIXEL: i32 = 4;

/// An SVG element, with its values and text not yet escaped.
pub struct Element {
    pub tag: &'static str,
    pub attributes: Vec<(&'static str, String)>,
    pub text: Option<String>,
    pub children: Vec<Element>,
}

impl Element {
    pub const fn new(tag: &'static str) -> Self {
        Self { tag, attributes: Vec::new(), text: None, children: Vec::new() }
    }

    pub fn attr(mut self, name: &'static str, value: impl ToString) -> Self {
        self.attributes.push((name, value.to_string()));
        self
    }
}

/// `picture` with lines that suit a width of about `css_pixels`. Colours are the CSS custom properties of [`Ink`].
pub fn board(picture: &Picture, css_pixels: i32) -> Element {
    let layout = layout(picture, css_pixels);
    let svg = Element::new("svg").attr("viewBox", format!("0 0 {0} {0}", layout.view)).attr("text-anchor", "middle");
    Element { children: draw(picture, &layout).into_iter().map(|op| element(op, themed)).collect(), ..svg }
}

/// The layout of [`board`].
pub fn layout(picture: &Picture, css_pixels: i32) -> Layout {
    Layout::whole(picture.shape.side(), css_pixels * UNITS_PER_PIXEL, UNITS_PER_PIXEL as f32)
        .around(picture.rules.get())
}

/// Text needs a parent that centres it.
pub fn element(op: Op<'_>, colour: fn(Ink) -> String) -> Element {
    match op {
        Op::Rect { x, y, width, height, ink } => Element::new("rect")
            .attr("x", x)
            .attr("y", y)
            .attr("width", width)
            .attr("height", height)
            .attr("fill", colour(ink)),
        Op::Text { x, y, size, bold, ink, text } => Element { text: Some(text), ..Element::new("text") }
            .attr("x", x)
            .attr("y", y)
            .attr("font-size", size)
            .attr("font-weight", if bold { 600 } else { 400 })
            .attr("fill", colour(ink)),
        Op::Path { x, y, scale, data, pen } => {
            // In whole numbers, because writing a float would add 7 kB to the download.
            let (x, y, scale) = (x as i32, y as i32, (scale * 1e4).round() as i32);
            path(&data, pen, colour(pen.ink)).attr("transform", format!("translate({x} {y}) scale({scale}e-4)"))
        }
    }
}

fn path(data: &str, pen: Pen, colour: String) -> Element {
    let path = Element::new("path").attr("d", data).attr("opacity", format!("{}e-2", pen.opacity));
    let Some(stroke) = pen.stroke else { return path.attr("fill", colour) };
    let width = u32::from(stroke.width);
    let dashes = if stroke.dashed { format!("{} {}", width * 3 / 2, width * 5 / 2) } else { "none".into() };
    path.attr("fill", "none")
        .attr("stroke", colour)
        .attr("stroke-width", width)
        .attr("stroke-dasharray", dashes)
        .attr("stroke-linecap", "round")
        .attr("stroke-linejoin", "round")
}

fn themed(ink: Ink) -> String {
    ink.fixed_colour().unwrap_or_else(|| format!("var({})", ink.property()))
}
