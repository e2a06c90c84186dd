//! How much room words take. The language and the font are not known yet, so these are generous guesses.

use sudoku_core::words::Message;

use crate::{AREA, Content, LINE_SPACING, Page};

/// In thousandths of a millimetre.
const POINT: i32 = 353;
/// A letter's width in percent of its size. English needs about 46, and the rest is for longer languages.
const LETTER: i32 = 58;

/// In points.
#[derive(Clone, Copy)]
pub struct Sizes {
    pub title: i32,
    pub heading: i32,
    pub text: i32,
    pub is_large: bool,
}

impl Sizes {
    pub const USUAL: Self = Self { title: 20, heading: 11, text: 9, is_large: false };
    pub const LARGE: Self = Self { title: 26, heading: 18, text: 14, is_large: true };
}

pub const fn line_height(points: i32) -> i32 {
    height_of_lines(1, points)
}

const fn height_of_lines(lines: i32, points: i32) -> i32 {
    lines * points * POINT * LINE_SPACING / 100_000 + 1
}

/// Of paragraphs in a column of this `width`.
pub fn height(texts: &[Message], width: i32, points: i32) -> i32 {
    let per_line = (width * 100_000 / (points * POINT * LETTER)).max(1);
    height_of_lines(texts.iter().map(|text| letters(&text.to_string()) / per_line + 1).sum(), points)
}

/// The size in points at which `text` is as wide as `width`.
pub fn largest_to_fit(text: &str, width: i32) -> i32 {
    width * 100_000 / (letters(text).max(1) * POINT * LETTER)
}

/// Chinese and Japanese characters count twice.
fn letters(text: &str) -> i32 {
    text.chars().map(|letter| if letter >= '\u{2e80}' { 2 } else { 1 }).sum()
}

/// Headings, each with its paragraphs, on as many pages as they take.
pub fn pages(sections: Vec<(Message, Vec<Message>)>, sizes: Sizes) -> Vec<Page> {
    let (mut pages, mut page, mut rest) = (Vec::new(), Page::new(), AREA);
    for (heading, texts) in sections {
        let mut heading = Some(heading);
        for text in texts {
            let texts = vec![text];
            let (above, tall) = (line_height(sizes.heading) + 1, height(&texts, AREA.width, sizes.text));
            if above + tall > rest.height && !page.is_empty() {
                pages.push(std::mem::take(&mut page));
                rest = AREA;
            }
            page.extend(
                heading
                    .take()
                    .map(|text| rest.cut_top(above).holding(Content::Heading { text, points: sizes.heading })),
            );
            // A paragraph that is longer than a page is set smaller.
            let fits = |&points: &i32| height(&texts, AREA.width, points) <= rest.height;
            let points = (1..=sizes.text).rfind(fits).unwrap_or(1);
            page.push(rest.cut_top(height(&texts, AREA.width, points)).holding(Content::Paragraphs { texts, points }));
        }
        rest.cut_top(line_height(sizes.heading));
    }
    pages.extend((!page.is_empty()).then_some(page));
    pages
}
