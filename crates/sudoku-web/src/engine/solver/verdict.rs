//! How many solutions a puzzle has: on the board for an imported one, and above the pad for one being typed.

use sudoku_core::Shape;
use sudoku_core::solve::{Outcome as Solutions, Status, solve};

use super::{Subject, edit};
use crate::engine::context::{Context, Outcome};
use crate::engine::facts::is_hopeless;
use crate::engine::route::SolverView;
use crate::engine::{SMALLEST_SIDE, facts};
use crate::protocol::{Command, Control, Node, Stage, el};
use crate::scene::{Ink, Mark, Pen, Picture, UNIT};
use crate::store::{Answer, Save, fingerprint};
use crate::text::play::UNDO;
use crate::text::{menus::SOLVER, solver as text};
use crate::widget::{button, icon_button, icons, panel, paragraph, primary_button};

/// A verdict that takes longer waits for Solve, so that typing is never held up.
const QUICK_MS: u64 = 300;

pub fn stage(cx: &mut Context, mut subject: Subject, wants_solution: bool) -> Outcome {
    // Solve and Hide ask about the same puzzle, and a large one may have taken half a minute.
    let key = fingerprint(&Subject::of(subject.givens()).save.to_text());
    let solutions = match cx.memo.take::<Solutions>(key) {
        Some(solutions) => solutions,
        None => Box::new(facts::solve(cx, subject.givens())?),
    };
    cx.memo.keep(key, solutions.clone());
    grade(cx, &mut subject.save, &solutions);

    let (givens, status) = (subject.givens(), solutions.status());
    let (shape, solution) = (givens.shape(), solutions.solution().filter(|_| wants_solution));
    let symbols = cx.settings().symbols(shape);
    let mut picture = match solution {
        Some(solution) => Picture::of_values(givens, solution, symbols),
        None => Picture::of_game(&subject.save.game, false, symbols),
    };
    picture.mark_clashes(givens);
    picture.marks = marks(&solutions, shape);

    let remarks: [&str; 4] = [
        &text::finding(&solutions, givens, subject.save.level),
        text::advice(status, solution.is_some()),
        if shape.has_boxes() { "" } else { text::LATIN_SQUARE },
        if subject.save.game.move_count() > 0 && solution.is_none() { text::PROGRESS_KEPT } else { "" },
    ];
    let said = remarks.iter().copied().filter(|remark| !remark.is_empty()).collect::<Vec<_>>().join(" ");
    let title = Some(&subject.save.title).filter(|title| !title.is_empty());
    let title = title.map(|title| el("p", "solver-title").text(title));
    let body = title.into_iter().chain([paragraph(&said)]).collect();
    let panel = panel(text::verdict(status), body, actions(&subject, &solutions, solution.is_some()));
    let speech = [text::verdict(status), ". ", &said].concat();
    let panel = panel.attr("data-key", "solver");
    let stage = Stage { title: SOLVER.into(), picture: Some(picture), panel, speech, next: Vec::new() };
    Ok(vec![Command::Stage(Box::new(stage))])
}

fn actions(subject: &Subject, solutions: &Solutions, shows_solution: bool) -> Vec<Node> {
    let mut actions = vec![match play(subject, solutions) {
        Some(play) => primary_button(text::PLAY).on(play),
        None => primary_button(text::EDIT).on(edit(subject.givens())),
    }];
    if shows_solution {
        actions.push(button(text::UNSOLVE).on(subject.view(SolverView::Verdict)));
    } else if solutions.solution().is_some() {
        actions.push(button(text::SOLVE).on(subject.view(SolverView::Solution)));
    }
    actions.extend(subject.save.solution().map(|_| button(text::EXPLAIN).on(subject.explain())));
    actions.push(button(text::MORE).on(subject.view(SolverView::More)));
    actions
}

/// Starts a game of the puzzle, if there is one to be had.
fn play(subject: &Subject, solutions: &Solutions) -> Option<Command> {
    let is_open = !subject.save.game.values().is_solved();
    let is_playable = subject.givens().shape().side() >= SMALLEST_SIDE && is_open && !is_hopeless(solutions);
    is_playable.then(|| Command::Start(subject.save.to_text()))
}

/// Gives a puzzle with one solution its answer and its level. Any other is left for the game to explain.
fn grade(cx: &Context, save: &mut Save, solutions: &Solutions) {
    if let (Status::Unique, Some(solution), None) = (solutions.status(), solutions.solution(), save.level) {
        save.answer = Answer::One(solution.clone());
        save.level = facts::level_within(cx, QUICK_MS, save.game.givens());
    }
}

/// A tint and a dashed frame on a cell where two solutions differ.
fn marks(solutions: &Solutions, shape: Shape) -> Vec<Mark> {
    let Some(cell) = solutions.differing_cell() else { return Vec::new() };
    let [x, y] = [shape.column(cell), shape.row(cell)].map(|line| line as i32 * UNIT + 10);
    let frame = |pen| Mark::Path { data: format!("M{x} {y}h80v80h-80z"), pen, under: true };
    vec![frame(Pen::fill(Ink::Hint)), frame(Pen { dashed: true, ..Pen::line(Ink::Given, 5) })]
}

/// The verdict on the puzzle being typed, and the buttons that go with it.
pub fn of_draft(cx: &mut Context) -> Outcome {
    let Ok(draft) = Save::from_text(&cx.job.draft) else { return Ok(Vec::new()) };
    let givens = draft.game.values();
    let mut subject = Subject::of(givens);
    let is_empty = givens.filled().next().is_none();
    let solutions = (!is_empty).then(|| cx.within(QUICK_MS, |budget| solve(givens, 2, budget)));
    let said = el("p", "").attr("role", "status");
    let said = match &solutions {
        None => said.text(text::TYPE_THE_GIVENS),
        Some(solutions) if solutions.status() == Status::Undecided => said.text(text::NOT_KNOWN_YET),
        Some(solutions) => {
            grade(cx, &mut subject.save, solutions);
            let verdict = el("b", "").text(text::verdict(solutions.status())).text(". ");
            said.child(verdict).text(&text::finding(solutions, givens, subject.save.level))
        }
    };
    let offer = |button: Node, command: Option<Command>| match command {
        Some(command) => button.on(command),
        None => button.state("aria-disabled", true),
    };
    let start = solutions.as_ref().and_then(|solutions| play(&subject, solutions));
    let solve = (!solutions.as_ref().is_some_and(is_hopeless)).then(|| subject.view(SolverView::Solution));
    let actions = el("div", "actions").children([
        icon_button(UNDO, icons::UNDO).on(Control::Undo),
        offer(el("button", "button primary").text(text::PLAY), start),
        offer(button(text::SOLVE), solve),
        button(text::MORE).on(subject.view(SolverView::More)),
    ]);
    let marks = solutions.map_or(Vec::new(), |solutions| marks(&solutions, givens.shape()));
    Ok(vec![Command::DraftStatus(el("div", "solver-status").child(said).child(actions), marks)])
}
