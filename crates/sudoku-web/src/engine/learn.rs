//! Learn: the rules, and a lesson and practice for each technique.

use sudoku_core::logic::Technique;
use sudoku_core::{Level, Symbols};

use super::context::{Context, Outcome, fail};
use super::route::Learn;
use super::slide::Slide;
use super::ui::{heading, row, rows, sheet};
use super::{facts, practice, svg};
use crate::protocol::{Command, Link, el};
use crate::store::{Origin, Save};
use crate::text::play::level_name;
use crate::text::{hints, lessons as text};
use crate::widget::{button, paragraph, primary_button};

/// About the width of a worked example, in CSS pixels.
const EXAMPLE_WIDTH: i32 = 340;

pub fn show(cx: &mut Context, route: Learn) -> Outcome {
    let commands = match route {
        Learn::Open => Some(vec![contents()]),
        Learn::Lesson(id) => Technique::from_id(&id).and_then(|technique| lesson(cx, technique, 0)),
        Learn::Example(id, slide) => Technique::from_id(&id).and_then(|technique| lesson(cx, technique, slide)),
        Learn::Practise(id) => return practise(cx, Technique::from_id(&id).ok_or_else(|| fail(text::MISSING))?),
    };
    commands.ok_or_else(|| fail(text::MISSING))
}

fn contents() -> Command {
    let mut body = Vec::new();
    for (title, words) in text::BASICS {
        body.extend([heading(title), paragraph(words)]);
    }
    for group in Technique::ALL.chunk_by(|a, b| a.level() == b.level()) {
        let entry = |&technique: &Technique| {
            row(technique.name(), text::of(technique).gist).on(Learn::Lesson(technique.id().into()))
        };
        body.extend([heading(level_name(group[0].level())), rows(group.iter().map(entry).collect())]);
    }
    sheet(hints::LEARN, Some(Link::Menu), body, Vec::new())
}

fn lesson(cx: &mut Context, technique: Technique, slide: usize) -> Option<Vec<Command>> {
    let example = cx.memo.take(technique as u64).or_else(|| practice::example(technique).map(Box::new))?;
    let slide = Slide::new(&example.0, &example.1, slide, Symbols::Numbers);
    cx.memo.keep(technique as u64, example);
    let go = |slide| Learn::Example(technique.id().into(), slide).into();

    let mut actions = slide.part_buttons(&go);
    if slide.is_midway() {
        actions.insert(0, primary_button(hints::NEXT).on(go(slide.index + 1)));
    } else {
        actions.insert(0, primary_button(text::PRACTISE).on(Learn::Practise(technique.id().into())));
        let next = Technique::ALL.iter().find(|&&next| next > technique).filter(|_| slide.index == 0);
        actions.extend(next.map(|next| button(text::NEXT_LESSON).on(Learn::Lesson(next.id().into()))));
    }
    // The parts drop the lesson's own words, so that a phone shows the board and its caption together.
    let lesson = text::of(technique);
    let idea = (slide.index == 0).then(|| paragraph(lesson.idea));
    let title = heading(&slide.heading(text::EXAMPLE));
    let caption = el("figcaption", "").attr("aria-live", "polite").children(slide.body);
    let figure = el("figure", "example").child(svg::board(&slide.picture, EXAMPLE_WIDTH, &slide.speech)).child(caption);
    let mut body: Vec<_> = idea.into_iter().chain([title, figure]).collect();
    if slide.index == 0 {
        body.extend([heading(text::FINDING), paragraph(lesson.finding)]);
    }
    Some(vec![sheet(technique.name(), Some(Learn::Open.into()), body, actions)])
}

fn practise(cx: &mut Context, technique: Technique) -> Outcome {
    let mut save = Save::new(practice::game(cx, technique).ok_or_else(|| fail(text::MISSING))?, Origin::Practice);
    save.title = technique.name().into();
    save.auto_notes = technique.level() > Level::Easy;
    facts::complete(cx, &mut save)?;
    Ok(vec![Command::Start(save.to_text()), Command::Notice(text::find_it(technique.name()))])
}
