//! A page as SVG, in millimetres.

use sudoku_draw::svg::Element;

use super::font::Font;
use super::{Anchor, Lettering, drawing, file};
use crate::{AREA, Block, Content, Frame, LINE_SPACING, Page, Paper};

const POINT: f32 = 25.4 / 72.0;
/// The weight of a line to write on.
const RULE: f32 = 0.2;

/// `page` in the middle of a sheet of `paper`.
pub fn page(page: &Page, paper: Paper, lettering: Lettering) -> String {
    let [width, height] = paper.size();
    let margins = format!("translate({} {})", (width - AREA.width as f32) / 2.0, (height - AREA.height as f32) / 2.0);
    let blocks = page.iter().map(|block| self::block(block, lettering)).collect();
    let children = vec![rectangle([0.0; 2], [width, height]).attr("fill", "#fff"), group(blocks, margins)];
    let root = Element { children, ..Element::new("svg") }
        .attr("width", format!("{width}mm"))
        .attr("height", format!("{height}mm"))
        .attr("viewBox", format!("0 0 {width} {height}"));
    file(root)
}

fn block(Block { frame, content }: &Block, lettering: Lettering) -> Element {
    let &Frame { x, y, width, height } = frame;
    let (width, height) = (width as f32, height as f32);
    let font = |points: &i32, is_bold| Font { size: *points as f32 * POINT, is_bold };
    let line = |text: &str, baseline, font| lettering.write(text, [0.0, baseline], font, Anchor::Start);
    let (units, children) = match content {
        Content::Board { picture, css_pixels, .. } => drawing(picture, *css_pixels, lettering),
        Content::Code(code) => (code.side, vec![Element::new("path").attr("d", &code.outline)]),
        Content::Heading { text, points } => {
            let font = font(points, true);
            (frame.width, vec![line(&font.shorten(&text.to_string(), width), font.size, font)])
        }
        Content::Paragraphs { texts, points } => {
            let font = font(points, false);
            let lines = texts.iter().flat_map(|text| font.wrap(&text.to_string(), width));
            let baseline = |index: i32| font.size * (1.0 + (index * LINE_SPACING) as f32 / 100.0);
            (frame.width, lines.zip(0..).map(|(text, index)| line(&text, baseline(index), font)).collect())
        }
        Content::Blank { label, points } => {
            let (font, label) = (font(points, false), label.to_string());
            let start = font.width(&label) + font.size / 2.0;
            let rule = rectangle([start, height - RULE], [width - start, RULE]);
            (frame.width, vec![line(&label, height - font.size / 4.0, font), rule])
        }
    };
    group(children, format!("translate({x} {y}) scale({})", width / units as f32))
}

fn group(children: Vec<Element>, transform: String) -> Element {
    Element { children, ..Element::new("g") }.attr("transform", transform)
}

fn rectangle([x, y]: [f32; 2], [width, height]: [f32; 2]) -> Element {
    Element::new("rect").attr("x", x).attr("y", y).attr("width", width).attr("height", height)
}
