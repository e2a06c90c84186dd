//! Learn: a course from the rules to the nets, and on to variants. `docs/learning.md` describes it.

mod card;
mod contents;
mod course;
mod drill;
mod example;
mod invitation;
mod lesson;
mod objection;
mod positions;
mod progress;
mod skill;
mod suggestion;
mod tutorial;
mod variants;

pub use invitation::invitation;
pub use lesson::Lesson;
pub use positions::needs_notes;

use serde::{Deserialize, Serialize};
use sudoku_core::game::Game;
use sudoku_core::logic::Technique;
use sudoku_core::rules::{Rules, Variant};
use sudoku_core::{Level, Shape};
use sudoku_protocol::store::{Origin, Save};
use sudoku_protocol::{Command, Failure, PuzzleKind, Request, words};

use crate::play::analysis;
use crate::worker::{Context, JobResult};
use drill::Drill;
use progress::Progress;
use skill::Skill;
use tutorial::Tutorial;

#[derive(Serialize, Deserialize)]
pub enum Route {
    Contents,
    Tutorial(Tutorial),
    Lesson(Skill),
    /// A page of the example with this index.
    Example {
        skill: Skill,
        index: usize,
        page: usize,
    },
    /// Sets a drill, after as many as are `passed`.
    NewDrill {
        skill: Skill,
        passed: usize,
    },
    Drill(Box<Drill>),
    /// Starts a whole puzzle that needs the skill.
    Puzzle(Skill),
}

impl Route {
    /// The lesson that teaches `technique`, or comes nearest to it.
    pub const fn lesson(technique: Technique) -> Self {
        Self::Lesson(match technique {
            Technique::ShortWhatIf | Technique::WhatIf => Skill::Technique(Technique::ForcingNet),
            _ if technique.needs_rules() => Skill::Variant(variants::teaching(technique)),
            _ => Skill::Technique(technique),
        })
    }

    /// The same for a hint in a puzzle under `rules`, whose own kind comes first.
    #[inline]
    pub fn lesson_under(rules: Option<&Rules>, technique: Technique) -> Self {
        let is_general = matches!(
            technique,
            Technique::LastCell | Technique::RequiredDigit | Technique::CommonPeer | Technique::SumOptions
        );
        let own = rules.and_then(Variant::of).filter(|_| is_general);
        own.map_or(Self::lesson(technique), |variant| Self::Lesson(Skill::Variant(variant)))
    }

    const fn drills(skill: Skill) -> Self {
        Self::NewDrill { skill, passed: 0 }
    }
}

pub async fn show(cx: &Context, route: Route) -> JobResult {
    if let Route::Lesson(skill) | Route::Example { skill, .. } | Route::NewDrill { skill, .. } = route
        && let Skill::Variant(_) = skill
    {
        Failure::unless_in_full_edition()?;
    }
    match route {
        Route::Contents => Ok(vec![contents::sheet(cx).await]),
        Route::Tutorial(tutorial) => Ok(tutorial.show(cx).await),
        Route::Lesson(skill) => Ok(vec![lesson::sheet(skill, &Progress::read(cx).await)]),
        Route::Example { skill, index, page } => example::show(cx, skill, index, page),
        Route::NewDrill { skill, passed } => drill::set(cx, skill, passed),
        Route::Drill(drill) => drill.show(cx).await,
        Route::Puzzle(Skill::Technique(technique)) => start_puzzle(cx, technique).await,
        Route::Puzzle(Skill::Variant(variant)) => {
            let (level, shape, kind) = (Some(Level::Medium), Some(Shape::CLASSIC), Some(PuzzleKind::Variant(variant)));
            Ok(vec![Request::Generate { level, shape, kind }.into()])
        }
    }
}

async fn start_puzzle(cx: &Context, technique: Technique) -> JobResult {
    let givens = positions::puzzle(cx, technique).ok_or(words::LEARN_NO_LESSON)?;
    let save = analysis::completed(cx, Save::new(Game::new(givens), Origin::Generated)).await;
    let notice = words::CoursePuzzleNeeds { technique: technique.name_message() };
    Ok(vec![Command::Start(Box::new(save)), Command::Notice(notice.into())])
}
