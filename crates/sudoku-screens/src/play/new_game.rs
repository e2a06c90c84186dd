//! New game: a size and a level, for the kind of puzzle that is being played. The other kinds are a tap away.

use serde::{Deserialize, Serialize};
use sudoku_core::generate::{levels, variant_levels};
use sudoku_core::rules::Variant;
use sudoku_core::{Level, Shape};
use sudoku_protocol::view::{Element, button, el, paragraph};
use sudoku_protocol::{Command, Failure, Request, words};

use super::kinds::{self, picture, pictured_row};
use super::levels::{description, techniques};
use super::puzzles::{present_shape, present_variant, shape_for, variant_shapes};
use super::size_fields::{self, SizeFields};
use crate::library::daily;
use crate::solver;
use crate::ui::{row, rows, sheet};
use crate::worker::{Context, JobResult};

#[derive(Serialize, Deserialize)]
pub enum Route {
    Open,
    Classic,
    /// The size fields of a classic puzzle changed.
    Resize,
    Variants,
    /// It was chosen, or its size was.
    Variant(Variant),
}

pub async fn show(cx: &Context, route: Route) -> JobResult {
    Ok(vec![match (route, present_variant(cx)) {
        (Route::Open, Some(variant)) | (Route::Variant(variant), _) => of_variant(cx, variant)?,
        (Route::Open | Route::Classic, _) => classic(&SizeFields::new(present_shape(cx))),
        (Route::Resize, _) => classic(&SizeFields::read(cx, present_shape(cx))),
        (Route::Variants, _) => variants(),
    }])
}

fn classic(size: &SizeFields) -> Command {
    let pictures = [Variant::Killer, Variant::Thermo, Variant::Jigsaw].map(picture);
    let mut body = size.view(&Route::Resize.into());
    body.extend(size.shape().map(|shape| level_rows(levels(shape), shape, None)));
    body.push(
        row(words::VARIANTS, words::VARIANTS_INVITATION).class("row kinds").children(pictures).on(Route::Variants),
    );
    body.extend(size.shape().map(|shape| techniques(levels(shape))));
    let actions = vec![button(words::DAILY).on(daily::Route::Today), button(words::OWN_PUZZLE).on(solver::Route::Open)];
    sheet(words::NEW_GAME, None, body, actions)
}

fn variants() -> Command {
    let offer = |&variant: &Variant| {
        pictured_row(variant, variant.name_message(), kinds::description(variant)).on(Route::Variant(variant))
    };
    sheet(words::VARIANTS, Some(Route::Classic.into()), vec![rows(Variant::ALL.iter().map(offer))], Vec::new())
}

fn of_variant(cx: &Context, variant: Variant) -> Result<Command, Failure> {
    Failure::unless_in_full_edition()?;
    let shape = shape_for(variant, SizeFields::read(cx, present_shape(cx)).shape().unwrap_or(Shape::CLASSIC));
    let about = el("div")
        .class("chosen-kind")
        .child(picture(variant))
        .child(el("h3").text(variant.name_message()))
        .child(paragraph(kinds::description(variant)));
    let body = vec![
        about,
        size_fields::among(variant_shapes(variant), shape, &Route::Variant(variant).into()),
        level_rows(variant_levels(variant, shape), shape, Some(variant)),
    ];
    let actions = vec![button(words::KIND_CLASSIC).on(Route::Classic), button(words::KIND_OTHERS).on(Route::Variants)];
    Ok(sheet(words::NEW_GAME, None, body, actions))
}

fn level_rows(levels: &[Level], shape: Shape, variant: Option<Variant>) -> Element {
    let offer = |&level: &Level| {
        let request = Request::Generate { level: Some(level), shape: Some(shape), kind: Some(variant.into()) };
        row(level.name_message(), description(level, variant.is_some())).on(request)
    };
    rows(levels.iter().map(offer))
}
