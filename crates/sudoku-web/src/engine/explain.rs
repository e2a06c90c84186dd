//! Stepping through a whole solution.

use sudoku_core::game::Game;
use sudoku_core::logic::{Position, Step};
use sudoku_core::{Level, Symbols};

use super::context::{Context, Outcome, fail};
use super::route::Explain;
use super::slide::{Slide, Stuck, find_hint};
use super::standing::{self, Sound};
use super::ui::{remark, row, rows, sheet};
use super::{diagram, facts};
use crate::protocol::{Command, Node, Reply, Stage};
use crate::scene::Picture;
use crate::store::{Answer, Save};
use crate::text::hints as text;
use crate::text::play::CLOSE;
use crate::widget::{button, panel, paragraph, primary_button};

/// Charged to a slice after each step: enough to make it look at the clock.
const POLL: u64 = 1 << 16;

struct Solution {
    /// The text of the `Save` that it is for.
    source: String,
    start: Position,
    end: Position,
    /// Whether the start has several solutions.
    is_open: bool,
    steps: Vec<Step>,
    /// Whether it stopped for lack of budget, and not for lack of steps.
    gave_up: bool,
}

pub fn show(cx: &mut Context, route: Explain) -> Outcome {
    let (source, place) = match route {
        Explain::Open(source) => (with_facts(cx, &source)?, Some((0, 0))),
        Explain::At { source, step, slide } => (source, Some((step, slide))),
        Explain::List(source) => (source, None),
    };
    let solution = match cx.memo.take::<Solution>(0).filter(|solution| solution.source == source) {
        Some(solution) => solution,
        None => work_out(cx, source)?,
    };
    let symbols = cx.settings().symbols(solution.start.grid().shape());
    let command = place.map_or_else(|| solution.list(symbols), |(step, slide)| solution.stage(step, slide, symbols));
    cx.memo.keep(0, solution);
    Ok(vec![command])
}

fn read(source: &str) -> Result<Save, Reply> {
    Save::from_text(source).map_err(|error| fail(&error.to_string()))
}

/// `source` with its answer known. The answer is kept, so that later slices of this job do not look for it again.
fn with_facts(cx: &mut Context, source: &str) -> Result<String, Reply> {
    let key = cx.job.id.into();
    let known = match cx.memo.take::<String>(key) {
        Some(known) => known,
        None => {
            let mut save = read(source)?;
            facts::complete(cx, &mut save)?;
            if save.answer == Answer::None {
                return Err(fail(text::UNSOLVABLE));
            }
            Box::new(save.to_text())
        }
    };
    cx.memo.keep(key, known.clone());
    Ok(*known)
}

/// From where the player stands if that is sound and unfinished, and otherwise from the givens.
fn start(source: &str) -> Result<Sound, Reply> {
    let mut save = read(source)?;
    if let Some(sound) = standing::of(&save).ok().filter(|sound| !sound.position.is_solved()) {
        return Ok(sound);
    }
    save.game = Game::new(save.game.givens().clone());
    standing::of(&save).map_err(|_| fail(text::UNSOLVABLE))
}

fn work_out(cx: &mut Context, source: String) -> Result<Box<Solution>, Reply> {
    let begin = |_: &mut Context| {
        let Sound { position: start, is_open, .. } = start(&source)?;
        Ok(Some(Box::new(Solution { source, end: start.clone(), start, is_open, steps: Vec::new(), gave_up: false })))
    };
    cx.in_slices(text::WORKING_OUT, begin, |task, slice, _| {
        let mut solution = task.take().ok_or(None)?;
        while slice.spend(POLL) {
            match find_hint(&solution.end, solution.is_open) {
                Ok(step) => {
                    solution.end.apply(&step);
                    solution.steps.push(step);
                }
                Err(why) => {
                    solution.gave_up = why == Stuck::OutOfBudget;
                    return Ok(solution);
                }
            }
        }
        let percent = solution.percent();
        *task = Some(solution);
        Err(Some(percent))
    })
}

impl Solution {
    fn percent(&self) -> u8 {
        let [before, now] = [&self.start, &self.end].map(|position| position.grid().filled().count());
        (100 * (now - before) / (self.start.grid().shape().cell_count() - before).max(1)) as u8
    }

    fn go(&self, step: usize, slide: usize) -> Command {
        Explain::At { source: self.source.clone(), step, slide }.into()
    }

    /// The step with this index, or the end.
    fn stage(&self, index: usize, slide: usize, symbols: Symbols) -> Command {
        let mut position = self.start.clone();
        self.steps.iter().take(index).for_each(|step| position.apply(step));
        let back = button(text::BACK).flag("disabled", index == 0).on(self.go(index.saturating_sub(1), 0));
        let mut buttons = vec![back, button(text::LIST).on(Explain::List(self.source.clone()))];
        let Some(step) = self.steps.get(index) else {
            let (heading, words) = text::ending(position.is_solved(), self.gave_up, self.steps.len());
            buttons.insert(0, primary_button(CLOSE).on(Command::Close));
            let picture = diagram::with_candidates(&position, symbols);
            return stage(picture, panel(heading, vec![paragraph(&words)], buttons), words, Command::Close);
        };
        let slide = Slide::new(&position, step, slide, symbols);
        let next = if slide.is_midway() { self.go(index, slide.index + 1) } else { self.go(index + 1, 0) };
        let mut heading = slide.heading(step.technique().name());
        if slide.index == 0 {
            heading = text::step_of(&heading, index + 1, self.steps.len());
        } else {
            buttons.clear();
        }
        buttons.insert(0, primary_button(text::NEXT).on(next.clone()));
        buttons.extend(slide.part_buttons(&|slide| self.go(index, slide)));

        stage(slide.picture, panel(&heading, slide.body, buttons), format!("{heading}. {}", slide.speech), next)
    }

    /// Every step, but a run of singles as one.
    fn list(&self, symbols: Symbols) -> Command {
        let is_single = |step: &Step| step.technique().level() <= Level::Easy;
        let (mut entries, mut index) = (Vec::new(), 0);
        for run in self.steps.chunk_by(|a, b| is_single(a) && is_single(b)) {
            let name = if run.len() > 1 { text::singles(run.len()) } else { run[0].technique().name().into() };
            entries.push(row(&format!("{}. {name}", index + 1), &run[0].look(symbols).text).on(self.go(index, 0)));
            index += run.len();
        }
        let (heading, words) = text::ending(self.end.is_solved(), self.gave_up, index);
        entries.push(row(heading, &words).on(self.go(index, 0)));
        sheet(text::ALL_STEPS, None, vec![remark(text::CHOOSE_STEP), rows(entries)], Vec::new())
    }
}

fn stage(picture: Picture, panel: Node, speech: String, next: Command) -> Command {
    Command::Stage(Box::new(Stage {
        title: text::SOLUTION.into(),
        picture: Some(picture),
        panel,
        speech,
        next: vec![next],
    }))
}
