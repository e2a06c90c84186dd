use sudoku_core::generate::levels;
use sudoku_core::{Level, Shape};

use super::SMALLEST_SIDE;
use super::context::{Context, Outcome};
use super::open::{playable_shape, read_shape};
use super::route::{Daily, NewGame, Solver};
use super::ui::{choice, number_field, remark, row, rows, sheet};
use crate::protocol::{Link, Node};
use crate::text::menus as text;
use crate::text::play::{NEW_GAME, level_name};
use crate::widget::button;

const USUAL_SIDES: [&str; 7] = ["4", "6", "8", "9", "12", "16", "25"];
const OTHER: &str = "other";

pub fn show(cx: &Context, route: NewGame) -> Outcome {
    let present = playable_shape(cx.game().ok().as_ref()).side().to_string();
    let mut body = Vec::new();
    let fields = matches!(route, NewGame::Resize).then_some(cx);
    if let Some(shape) = choose_size(&mut body, fields, &present, &NewGame::Resize.into()) {
        let offer = |&level: &Level| {
            let link = Link::Generate { level: level.id().into(), size: shape.side().to_string() };
            row(level_name(level), text::level_needs(level)).on(link)
        };
        body.push(rows(levels(shape).iter().map(offer).collect()));
    }
    let actions = vec![button(text::DAILY).on(Daily::Open), button(text::OWN_PUZZLE).on(Solver::Open)];
    Ok(vec![sheet(NEW_GAME, None, body, actions)])
}

/// Adds the fields that choose a size, and returns the size: from the `fields` on the screen, or else `usual`.
pub fn choose_size(body: &mut Vec<Node>, fields: Option<&Context>, usual: &str, changed: &Link) -> Option<Shape> {
    let typed =
        fields.and_then(|cx| cx.job.form.iter().find(|field| field.0 == "side")).map_or(usual, |field| &field.1);
    let chip = fields.map_or(if USUAL_SIDES.contains(&usual) { usual } else { OTHER }, |cx| cx.field("size"));
    let mut options = USUAL_SIDES.map(|side| (side, side)).to_vec();
    options.push((OTHER, text::OTHER_SIZE));
    body.push(choice(text::SIZE, "size", &options, chip, changed));
    if chip == OTHER {
        body.push(number_field(text::SIDE, "side", typed, (SMALLEST_SIDE, Shape::MAX_SIDE), changed));
    }
    let shape = read_shape(if chip == OTHER { typed } else { chip }).ok().flatten();
    body.push(remark(&text::describe_shape(shape)).attr("role", "status"));
    shape
}
