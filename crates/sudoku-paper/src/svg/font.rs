//! The built-in font: how wide text is in it, and text as outlines.

use std::fmt::Write;
use std::sync::LazyLock;

use ttf_parser::{Face, OutlineBuilder};

pub const FAMILY: &str = "Roboto";
/// Regular, then bold.
pub const FILES: [&[u8]; 2] =
    [include_bytes!("../../fonts/Roboto-Regular.ttf"), include_bytes!("../../fonts/Roboto-Bold.ttf")];

static FACES: LazyLock<[Face; 2]> =
    LazyLock::new(|| FILES.map(|file| Face::parse(file, 0).expect("the font is built in")));

#[derive(Clone, Copy)]
pub struct Font {
    pub size: f32,
    pub is_bold: bool,
}

impl Font {
    fn face(self) -> &'static Face<'static> {
        &FACES[usize::from(self.is_bold)]
    }

    /// From the font's own units.
    pub fn scale(self) -> f32 {
        self.size / f32::from(self.face().units_per_em())
    }

    pub fn width(self, text: &str) -> f32 {
        let face = self.face();
        let advance = |letter: char| match face.glyph_index(letter).and_then(|glyph| face.glyph_hor_advance(glyph)) {
            Some(advance) => f32::from(advance) * self.scale(),
            // Another font will draw it. Chinese and Japanese characters are square, and most others narrower.
            None => self.size * if letter >= '\u{2e80}' { 1.0 } else { 0.65 },
        };
        text.chars().map(advance).sum()
    }

    /// SVG path data in the font's own units, from the start of the baseline. `None` if the font lacks a letter.
    pub fn outline(self, text: &str) -> Option<String> {
        let (face, mut pen) = (self.face(), Pen::default());
        for letter in text.chars() {
            let glyph = face.glyph_index(letter)?;
            face.outline_glyph(glyph, &mut pen);
            pen.left += f32::from(face.glyph_hor_advance(glyph)?);
        }
        Some(pen.data)
    }

    /// `text` in lines no wider than `width`. A word is broken only if it is wider by itself.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let (mut lines, mut line) = (Vec::new(), String::new());
        for letter in text.chars() {
            line.push(letter);
            if letter != ' ' && line.chars().count() > 1 && self.width(&line) > width {
                let rest = line.split_off(line.rfind(' ').map_or(line.len() - letter.len_utf8(), |space| space + 1));
                lines.push(std::mem::replace(&mut line, rest).trim_end().into());
            }
        }
        lines.push(line);
        lines
    }

    /// As much of `text` as fits in `width`, with an ellipsis for the rest.
    pub fn shorten(self, text: &str, width: f32) -> String {
        if self.width(text) <= width {
            return text.into();
        }
        let mut room = width - self.width("…");
        let fits = |letter: &char| {
            room -= self.width(&letter.to_string());
            room >= 0.0
        };
        text.chars().take_while(fits).chain(['…']).collect()
    }
}

#[derive(Default)]
struct Pen {
    data: String,
    /// Where the present letter starts.
    left: f32,
}

impl Pen {
    /// A font's y goes up, and SVG's down.
    fn segment(&mut self, kind: char, points: &[[f32; 2]]) {
        self.data.push(kind);
        for (index, [x, y]) in points.iter().enumerate() {
            let space = if index == 0 { "" } else { " " };
            _ = write!(self.data, "{space}{} {}", (self.left + x) as i32, -y as i32);
        }
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.segment('M', &[[x, y]]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.segment('L', &[[x, y]]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.segment('Q', &[[x1, y1], [x, y]]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.segment('C', &[[x1, y1], [x2, y2], [x, y]]);
    }

    fn close(&mut self) {
        self.segment('Z', &[]);
    }
}
