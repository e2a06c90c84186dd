//! A page as blocks in fixed places. Lengths are in millimetres.

use sudoku_core::words::Message;
use sudoku_draw::Picture;

use crate::Code;

/// What a page may use. It fits inside the margins of both A4 and Letter, even those that a phone's browser insists on.
pub const AREA: Frame = Frame { x: 0, y: 0, width: 180, height: 240 };
/// From one line of a paragraph to the next, in percent of the letters' size.
pub const LINE_SPACING: i32 = 130;

pub type Page = Vec<Block>;

pub struct Block {
    pub frame: Frame,
    pub content: Content,
}

pub enum Content {
    /// Its lines suit a screen on which it is `css_pixels` wide.
    Board {
        picture: Box<Picture>,
        css_pixels: i32,
        name: Message,
    },
    Code(Code),
    /// One bold line, cut short if it does not fit.
    Heading {
        text: Message,
        points: i32,
    },
    Paragraphs {
        texts: Vec<Message>,
        points: i32,
    },
    /// A word, and then a line to write on.
    Blank {
        label: Message,
        points: i32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Frame {
    pub(crate) const fn holding(self, content: Content) -> Block {
        Block { frame: self, content }
    }

    /// Takes a strip off the top.
    pub(crate) const fn cut_top(&mut self, height: i32) -> Self {
        let strip = Self { height, ..*self };
        (self.y, self.height) = (self.y + height, self.height - height);
        strip
    }

    /// Takes a strip off the left.
    pub(crate) const fn cut_left(&mut self, width: i32) -> Self {
        let strip = Self { width, ..*self };
        (self.x, self.width) = (self.x + width, self.width - width);
        strip
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub const ALL: [Self; 2] = [Self::A4, Self::Letter];

    pub const fn id(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }

    /// Its width and its height.
    pub const fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [210.0, 297.0],
            Self::Letter => [215.9, 279.4],
        }
    }
}
