//! A board as SVG, from the same draw list as the canvas.

use crate::protocol::{Node, el};
use crate::scene::{Ink, Layout, Op, Picture, draw};

/// Drawing units to a CSS pixel, so that whole numbers are precise enough.
const DETAIL: i32 = 4;

/// `picture` with lines that suit a width of about `css_pixels`. An empty `label` hides it from screen readers.
pub fn board(picture: &Picture, css_pixels: i32, label: &str) -> Node {
    let size = css_pixels * DETAIL;
    let svg = el("svg", "picture").attr("viewBox", &format!("0 0 {size} {size}")).attr("text-anchor", "middle");
    let svg = if label.is_empty() {
        svg.attr("aria-hidden", "true")
    } else {
        svg.attr("role", "img").attr("aria-label", label)
    };
    svg.children(draw(picture, &Layout::whole(picture.shape().side(), size, DETAIL as f32)).iter().map(element))
}

fn element(op: &Op<'_>) -> Node {
    let paint = |ink: Ink| format!("var({})", ink.property());
    let numbers = |node: Node, values: &[(&str, i32)]| {
        values.iter().fold(node, |node, (name, value)| node.attr(name, &value.to_string()))
    };
    match *op {
        Op::Rect { x, y, width, height, ink } => {
            numbers(el("rect", ""), &[("x", x), ("y", y), ("width", width), ("height", height)])
                .attr("fill", &paint(ink))
        }
        Op::Text { x, y, size, bold, ink, ref text } => {
            let values = [("x", x), ("y", y), ("font-size", size), ("font-weight", if bold { 600 } else { 400 })];
            numbers(el("text", ""), &values).attr("fill", &paint(ink)).text(text)
        }
        Op::Path { x, y, scale, data, pen } => {
            let transform = format!("translate({} {})scale({}e-4)", x as i32, y as i32, (scale * 1e4) as i32);
            let path = el("path", "")
                .attr("d", data)
                .attr("transform", &transform)
                .attr("opacity", &format!("{}%", pen.opacity));
            let width = i32::from(pen.width);
            if width == 0 {
                return path.attr("fill", &paint(pen.ink));
            }
            let dashes = if pen.dashed { format!("{} {}", width * 3 / 2, width * 5 / 2) } else { "none".into() };
            (numbers(path, &[("stroke-width", width)]).attr("fill", "none").attr("stroke", &paint(pen.ink)))
                .attr("stroke-dasharray", &dashes)
                .attr("stroke-linecap", "round")
                .attr("stroke-linejoin", "round")
        }
    }
}
