//! Puzzles laid out on paper. `www/styles/paper.css` gives the pages their measures.

use sudoku_core::Shape;

use crate::engine::context::Context;
use crate::engine::share::address;
use crate::engine::{qr, svg};
use crate::protocol::{Node, el};
use crate::scene::Picture;
use crate::store::Save;
use crate::text::play::game_detail;
use crate::text::play::puzzle_name;
use crate::text::share as text;

const LAYOUTS: [(usize, &str); 4] = [(1, "1"), (2, "2"), (4, "4"), (6, "6")];

/// How many puzzles of this shape may share a page, with cells to write in and a code that scans.
pub fn layouts(shape: Shape) -> &'static [(usize, &'static str)] {
    match shape.side() {
        ..=16 => &LAYOUTS,
        17..=25 => &LAYOUTS[..2],
        _ => &LAYOUTS[..1],
    }
}

/// `puzzles` all have one shape.
pub fn of(cx: &Context, puzzles: &[Save], per_page: usize, with_answers: bool) -> Node {
    let shape = puzzles[0].game.shape();
    let symbols = cx.settings().symbols(shape);
    let answers_per_page = if puzzles.len() == 1 { 1 } else { layouts(shape).last().map_or(1, |layout| layout.0) };
    let (mut questions, mut answers) = (Vec::new(), Vec::new());
    for (index, save) in puzzles.iter().enumerate() {
        let number = if puzzles.len() > 1 { format!("{}. ", index + 1) } else { String::new() };
        let name = number + &puzzle_name(save.level, shape);

        let mut picture = Picture::of_game(&save.game, false, symbols);
        picture.looks.iter_mut().for_each(|look| look.colour = 0);
        let code = qr::code(&address(cx, &save.game), text::CODE);
        let advice = if code.is_some() { text::SCAN_FOR_HINTS } else { text::NO_CODE };
        questions.push(figure(&picture, per_page, &name, &[game_detail(save), advice]).children(code));

        if let Some(solution) = save.solution().filter(|_| with_answers) {
            let picture = Picture::of_values(save.game.givens(), solution, symbols);
            answers.push(figure(&picture, answers_per_page, &name, &[text::ANSWER]));
        }
    }
    el("div", "paper").children(paginate(questions, per_page)).children(paginate(answers, answers_per_page))
}

fn figure(picture: &Picture, per_page: usize, name: &str, details: &[&str]) -> Node {
    // Less than the printed width, for box lines that stand out on paper.
    let css_pixels = match per_page {
        1 => 500,
        2 => 380,
        _ => 250,
    };
    let css_pixels = css_pixels.max(20 * picture.shape().side() as i32);
    let details = details.iter().map(|detail| el("p", "").text(detail));
    let caption = el("figcaption", "").child(el("b", "").text(name)).children(details);
    el("figure", "").child(svg::board(picture, css_pixels, name)).child(caption)
}

fn paginate(figures: Vec<Node>, per_page: usize) -> Vec<Node> {
    let pages = figures.len().div_ceil(per_page);
    let mut figures = figures.into_iter();
    (0..pages)
        .map(|_| el("section", &format!("page-of-{per_page}")).children(figures.by_ref().take(per_page)))
        .collect()
}
