//! Pages as HTML, so that the browser sets their words in any script. `www/styles/paper.css` styles them.

use sudoku_paper::{AREA, Block, Content, Frame, LINE_SPACING, Page, Worksheet};
use sudoku_protocol::view::{Element, el, paragraph};
use sudoku_protocol::{Command, Service};

use super::qr;
use crate::ui::board_figure;

/// Printing the answers is help with the puzzles.
pub fn print(sheet: &Worksheet) -> Vec<Command> {
    let answered = sheet.puzzles.iter().filter(|_| sheet.options.has_answers);
    let help = answered.map(|puzzle| Command::MarkHelped(puzzle.game.givens().clone()));
    help.chain([Service::Print(Box::new(paper(sheet.pages()))).into()]).collect()
}

pub fn paper(pages: Vec<Page>) -> Element {
    let page = |page: Page| el("div").class("page").children(page.into_iter().map(block));
    let style = format!("--width:{};--height:{};line-height:{LINE_SPACING}e-2", AREA.width, AREA.height);
    el("div").class("paper").attr("style", &style).children(pages.into_iter().map(page))
}

fn block(Block { frame: Frame { x, y, width, height }, content }: Block) -> Element {
    let (inside, points) = match content {
        Content::Board { picture, css_pixels, name } => (board_figure(&picture, css_pixels, name), 0),
        Content::Code(code) => (qr::element(&code), 0),
        Content::Heading { text, points } => (el("b").attr("dir", "auto").text(text), points),
        Content::Paragraphs { texts, points } => {
            (el("div").children(texts.into_iter().map(|text| paragraph(text).attr("dir", "auto"))), points)
        }
        Content::Blank { label, points } => (el("span").attr("dir", "auto").text(label), points),
    };
    el("div").attr("style", &format!("--x:{x};--y:{y};--w:{width};--h:{height};--points:{points}")).child(inside)
}
