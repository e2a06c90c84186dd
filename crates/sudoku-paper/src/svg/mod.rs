//! A board or a page as an SVG file, in black on white.

mod font;
mod page;

pub use font::{FAMILY, FILES as FONT_FILES};
pub use page::page;

use sudoku_draw::svg::{self, Element};
use sudoku_draw::{Ink, Op, Picture, draw};
use xmlwriter::{Indent, XmlWriter};

use font::Font;

/// A board alone is at least this many CSS pixels wide, and has this many for each cell.
const BOARD_PIXELS: i32 = 450;
const CELL_PIXELS: i32 = 24;

/// How words and digits are written.
#[derive(Clone, Copy, PartialEq)]
pub enum Lettering {
    /// As shapes, which need no font. Text with a letter that the built-in font lacks stays text.
    Outlines,
    /// As text in the built-in font, for a converter that embeds it.
    Text,
}

/// `picture` with nothing around it.
pub fn board(picture: &Picture, lettering: Lettering) -> String {
    file(board_element(picture, lettering))
}

/// The same, as its root element.
pub fn board_element(picture: &Picture, lettering: Lettering) -> Element {
    let pixels = BOARD_PIXELS.max(CELL_PIXELS * picture.shape.side() as i32);
    let (units, children) = drawing(picture, pixels, lettering);
    Element { children, ..Element::new("svg") }
        .attr("width", pixels)
        .attr("height", pixels)
        .attr("viewBox", format!("0 0 {units} {units}"))
}

/// The board's side in its own units, and its parts.
fn drawing(picture: &Picture, css_pixels: i32, lettering: Lettering) -> (i32, Vec<Element>) {
    let layout = svg::layout(picture, css_pixels);
    let element = |op| match op {
        Op::Text { x, y, size, bold, ink, text } => {
            let font = Font { size: size as f32, is_bold: bold };
            lettering.write(&text, [x as f32, y as f32], font, Anchor::Middle).attr("fill", colour(ink))
        }
        op => svg::element(op, colour),
    };
    (layout.view, draw(picture, &layout).into_iter().map(element).collect())
}

#[derive(Clone, Copy, PartialEq)]
enum Anchor {
    Start,
    Middle,
}

impl Lettering {
    /// `y` is the baseline.
    fn write(self, text: &str, [x, y]: [f32; 2], font: Font, anchor: Anchor) -> Element {
        // XML cannot hold these.
        let text = text.replace(|letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'), " ");
        if let Some(outline) = (self == Self::Outlines).then(|| font.outline(&text)).flatten() {
            let left = if anchor == Anchor::Middle { x - font.width(&text) / 2.0 } else { x };
            let transform = format!("translate({left:.2} {y:.2}) scale({:.6})", font.scale());
            return Element::new("path").attr("d", outline).attr("transform", transform);
        }
        Element { text: Some(text), ..Element::new("text") }
            .attr("x", x)
            .attr("y", y)
            .attr("font-family", format!("{FAMILY}, sans-serif"))
            .attr("font-size", font.size)
            .attr("font-weight", if font.is_bold { 700 } else { 400 })
            .attr("text-anchor", if anchor == Anchor::Middle { "middle" } else { "start" })
    }
}

/// The same as in `www/styles/paper.css`.
fn colour(ink: Ink) -> String {
    match ink {
        Ink::Rgb([red, green, blue]) => format!("#{red:02x}{green:02x}{blue:02x}"),
        Ink::Cell => "#fff".into(),
        Ink::ThinLine => "#666".into(),
        _ => "#000".into(),
    }
}

fn file(root: Element) -> String {
    let mut xml = XmlWriter::new(xmlwriter::Options { indent: Indent::None, ..xmlwriter::Options::default() });
    write(&root.attr("xmlns", "http://www.w3.org/2000/svg"), &mut xml);
    xml.end_document() + "\n"
}

fn write(element: &Element, xml: &mut XmlWriter) {
    xml.start_element(element.tag);
    for (name, value) in &element.attributes {
        xml.write_attribute(name, value);
    }
    if let Some(text) = &element.text {
        // The writer escapes only `<`.
        xml.write_text(&text.replace('&', "&amp;").replace('>', "&gt;"));
    }
    for child in &element.children {
        write(child, xml);
    }
    xml.end_element();
}
