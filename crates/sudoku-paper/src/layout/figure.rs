//! One board in its slot: its name above it, and any caption below or beside it.

use sudoku_core::words::{Message, catalogue as words};
use sudoku_draw::{Ink, Mark, Picture, UNIT};

use super::text::{self, Sizes};
use crate::{Code, Content, Frame, Page, PerPage};

/// Between a board and its caption.
const GAP: i32 = 2;
/// How wide a module of a code is drawn where there is room, in hundredths of a millimetre.
const MODULE: i32 = 55;
/// In hundredths of a cell.
const LARGE_DIGIT: i32 = 82;

pub struct Figure {
    picture: Picture,
    name: Message,
    texts: Vec<Message>,
    code: Option<Code>,
    per_page: PerPage,
    sizes: Sizes,
}

/// Where the parts of a figure go.
struct Places {
    name: Frame,
    board: Frame,
    texts: Frame,
    code: Frame,
}

impl Figure {
    pub const fn new(picture: Picture, name: Message, per_page: PerPage, sizes: Sizes) -> Self {
        Self { picture, name, texts: Vec::new(), code: None, per_page, sizes }
    }

    /// `None` is a link that was too long.
    pub fn add_code(&mut self, code: Option<Code>) {
        self.texts.push(if code.is_some() { words::PRINT_SCAN_FOR_HINTS } else { words::PRINT_NO_CODE });
        self.code = code;
    }

    /// Returns false if they do not fit, and then says that they follow.
    pub fn add_rules(&mut self, rules: &[Message], slot: Frame) -> bool {
        self.texts.splice(..0, rules.iter().cloned());
        let room = self.places(slot).texts;
        let fits =
            self.per_page <= PerPage::Two && text::height(&self.texts, room.width, self.sizes.text) <= room.height;
        if !fits {
            self.texts.drain(..rules.len());
            self.name = Message::list(words::BETWEEN_DETAILS, [self.name.clone(), words::PRINT_RULES_FOLLOW]);
        }
        fits
    }

    pub fn place(mut self, slot: Frame, page: &mut Page) {
        let places = self.places(slot);
        if self.sizes.is_large && self.picture.rules.get().is_none() && self.picture.shape.side() <= 9 {
            enlarge_digits(&mut self.picture);
        }
        // Less than the printed width, for box lines that stand out on paper.
        let css_pixels = places.board.width * if self.sizes.is_large { 18 } else { 30 } / 10;
        let css_pixels = css_pixels.max(20 * self.picture.shape.side() as i32);
        page.push(places.name.holding(Content::Heading { text: self.name.clone(), points: self.sizes.heading }));
        page.push(places.board.holding(Content::Board {
            picture: Box::new(self.picture),
            css_pixels,
            name: self.name,
        }));
        if !self.texts.is_empty() {
            page.push(places.texts.holding(Content::Paragraphs { texts: self.texts, points: self.sizes.text }));
        }
        page.extend(self.code.map(|code| places.code.holding(Content::Code(code))));
    }

    /// The caption goes wherever that leaves the larger board.
    fn places(&self, mut slot: Frame) -> Places {
        let mut name = slot.cut_top(text::line_height(self.sizes.heading) + 1);
        let least = if self.texts.is_empty() { 0 } else { GAP + [50, 50, 28, 24][self.per_page as usize] };
        let (over, beside) = (slot.width.min(slot.height - least), slot.height.min(slot.width - least));
        let side = over.max(beside);
        if least == 0 || over >= beside {
            let margin = (slot.width - side) / 2;
            name.cut_left(margin);
            (slot.x, slot.width) = (slot.x + margin, side);
            let board = slot.cut_top(side);
            slot.cut_top(GAP);
            let code_side = self.code_side(least - GAP);
            let texts = slot.cut_left(side - code_side);
            Places { name, board, texts, code: slot.cut_top(code_side) }
        } else {
            slot.height = side;
            let board = slot.cut_left(side);
            slot.cut_left(GAP);
            let code_side = self.code_side(least - GAP);
            let mut texts = slot.cut_top(side - code_side);
            // Words that are only about the code stay close to it.
            if self.code.is_some() && self.texts.len() == 1 {
                texts.cut_top((texts.height - 2 * text::line_height(self.sizes.text)).max(0));
            }
            Places { name, board, texts, code: slot.cut_left(code_side) }
        }
    }

    fn code_side(&self, most: i32) -> i32 {
        self.code.as_ref().map_or(0, |code| most.min(code.side * MODULE / 100))
    }
}

/// They fill their cells, since a classic board has nothing else in them.
fn enlarge_digits(picture: &mut Picture) {
    let shape = picture.shape;
    for cell in shape.cells() {
        if let Some(digit) = picture[cell].digit.take() {
            let [x, y] = [shape.column(cell), shape.row(cell)].map(|index| index as i32 * UNIT + UNIT / 2);
            let (bold, text) = (picture[cell].given, picture.symbols.text(digit));
            picture.marks.push(Mark::Text { x, y, size: LARGE_DIGIT, bold, ink: Ink::Given, text });
        }
    }
}
