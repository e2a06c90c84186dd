//! The ways to bring a puzzle in.

use sudoku_core::Grid;

use super::{Subject, edit};
use crate::engine::context::Context;
use crate::engine::import::PASTE_FIELD;
use crate::engine::new_game::choose_size;
use crate::engine::route::{Import, Solver, SolverView};
use crate::engine::ui::{self, heading};
use crate::protocol::{Command, Link, Node, el};
use crate::store::Save;
use crate::text::{menus::SOLVER, solver as text};
use crate::widget::button;

pub fn sheet(cx: &Context, is_resized: bool) -> Command {
    let example = |(index, name): (usize, &&str)| button(name).on(Import::Example(index));
    let examples = el("div", "actions").children(text::EXAMPLE_NAMES.iter().enumerate().map(example));
    let mut body = vec![importing(), typing(cx, is_resized), part(vec![heading(text::EXAMPLES), examples])];
    if let Ok(save) = cx.game() {
        let export = Subject::of(save.game.givens()).view(SolverView::Export);
        body.push(el("button", "solver-link").text(text::EXPORT_GAME).on(export));
    }
    ui::sheet(SOLVER, Some(Link::Menu), body, Vec::new())
}

fn part(children: Vec<Node>) -> Node {
    el("div", "solver-part").children(children)
}

fn importing() -> Node {
    let field = (el("textarea", "solver-text").attr("name", PASTE_FIELD).attr("rows", "3"))
        .attr("aria-label", text::PASTE)
        .attr("placeholder", text::PASTE_EXAMPLE)
        .attr("spellcheck", "false")
        .attr("autocapitalize", "off");
    let actions = (el("div", "actions").child(button(text::OPEN_PASTED).on(Import::Pasted)))
        .child(button(text::CHOOSE_FILE).on(Command::PickFile(Link::Import)));
    part(vec![heading(text::PASTE), field, actions])
}

fn typing(cx: &Context, is_resized: bool) -> Node {
    let mut fields = Vec::new();
    let shape = choose_size(&mut fields, is_resized.then_some(cx), "9", &Solver::Resize.into());
    let fresh = shape.map(|shape| button(text::TYPE_IN).on(edit(&Grid::empty(shape))));
    let begun = Save::from_text(&cx.job.draft).ok().filter(|draft| draft.game.values().filled().next().is_some());
    let resume = begun.map(|_| button(text::CONTINUE).on(Command::Draft(cx.job.draft.clone())));
    fields.push(el("div", "actions").children(fresh).children(resume));
    part(fields)
}
