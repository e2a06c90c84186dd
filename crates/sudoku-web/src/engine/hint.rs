//! Hints, in stages: where to look, which technique, the drawn reason, then the move itself.

use sudoku_core::logic::{Position, Step};
use sudoku_core::{Candidate, Grid, Level, Symbols};

use super::context::{Context, Outcome};
use super::route::{Hint, Learn};
use super::slide::{Slide, Stuck, find_hint};
use super::standing::{self, Astray, Sound};
use super::{diagram, facts};
use crate::protocol::{Command, Node, Stage};
use crate::scene::{Ink, Picture};
use crate::store::{Answer, Save};
use crate::text::play::CLOSE;
use crate::text::{hints as text, lessons};
use crate::widget::{button, panel, paragraph, primary_button};

/// The last search, kept so that paging through a long hint does not repeat it.
struct Searched(Position, Result<Step, Stuck>);

pub fn show(cx: &mut Context, route: Hint) -> Outcome {
    let mut save = cx.game()?;
    let mut commands = Vec::new();
    if save.answer == Answer::Unknown {
        facts::complete(cx, &mut save)?;
        commands.push(Command::Facts(save.to_text()));
    }
    let screen = Screen { save: &save, symbols: cx.settings().symbols(save.game.shape()) };
    let card = match (&save.answer, standing::of(&save)) {
        (Answer::None, _) => screen.unsolvable(),
        (_, Err(astray)) => screen.mistake(&astray),
        (_, Ok(sound)) => match search(cx, &sound) {
            Ok(step) => screen.step(&sound, &step, &route),
            Err(why) => screen.stuck(&sound, &route, why),
        },
    };
    commands.push(card.into_command());
    Ok(commands)
}

fn search(cx: &mut Context, sound: &Sound) -> Result<Step, Stuck> {
    let searched = cx
        .memo
        .take::<Searched>(0)
        .filter(|searched| searched.0 == sound.position)
        .unwrap_or_else(|| Box::new(Searched(sound.position.clone(), find_hint(&sound.position, sound.is_open))));
    let found = searched.1.clone();
    cx.memo.keep(0, searched);
    found
}

/// One stage of a hint.
struct Card {
    heading: String,
    picture: Picture,
    body: Vec<Node>,
    speech: String,
    /// The main button's name and what it does, which is what the hint key does too.
    main: Option<(String, Command)>,
    buttons: Vec<Node>,
}

impl Card {
    fn new(heading: &str, picture: Picture, words: String) -> Self {
        let body = vec![paragraph(&words)];
        Self { heading: heading.into(), picture, body, speech: words, main: None, buttons: Vec::new() }
    }

    fn then(self, name: &str, command: impl Into<Command>) -> Self {
        Self { main: Some((name.into(), command.into())), ..self }
    }

    fn into_command(self) -> Command {
        let close = if self.main.is_some() { button(CLOSE) } else { primary_button(CLOSE) };
        let mut actions: Vec<Node> =
            self.main.iter().map(|(name, command)| primary_button(name).on(command.clone())).collect();
        actions.extend(self.buttons);
        actions.push(close.on(Command::Close));
        Command::Stage(Box::new(Stage {
            title: String::new(),
            picture: Some(self.picture),
            panel: panel(&self.heading, self.body, actions),
            speech: format!("{}. {}", self.heading, self.speech),
            next: vec![self.main.map_or(Command::Close, |main| main.1)],
        }))
    }
}

fn deduce(place: &[Candidate], remove: &[Candidate]) -> Command {
    let pairs = |all: &[Candidate]| all.iter().map(|one| (one.cell.index() as u16, one.digit.get())).collect();
    Command::Deduce { place: pairs(place), remove: pairs(remove) }
}

struct Screen<'a> {
    save: &'a Save,
    symbols: Symbols,
}

impl Screen<'_> {
    /// The board as the player has it.
    fn board(&self) -> Picture {
        Picture::of_game(&self.save.game, self.save.auto_notes, self.symbols)
    }

    fn step(&self, sound: &Sound, step: &Step, route: &Hint) -> Card {
        let (position, technique) = (&sound.position, step.technique());
        let learn = button(text::LEARN).on(Learn::Lesson(technique.id().into()));
        if let &Hint::Slide(index) = route {
            return self.slide(Slide::new(position, step, index, self.symbols), step, learn);
        }
        let look = step.look(self.symbols);
        let needs_candidates = technique.level() > Level::Easy || !step.evidence().marks.is_empty();
        let mut picture =
            if needs_candidates { diagram::with_candidates(position, self.symbols) } else { self.board() };
        diagram::shade(&mut picture, &look.evidence);
        if matches!(route, Hint::Technique) {
            let card = Card::new(technique.name(), picture, format!("{} {}", look.text, lessons::of(technique).gist));
            return Card { buttons: vec![learn], ..card.then(text::SHOW_WHY, Hint::Slide(0)) };
        }
        let caution = match (&self.save.answer, &sound.solution) {
            (Answer::Several, _) => text::SEVERAL_SOLUTIONS,
            (_, None) => text::UNCHECKED,
            _ => "",
        };
        Card::new(text::WHERE_TO_LOOK, picture, look.text + caution).then(text::MORE, Hint::Technique)
    }

    fn slide(&self, slide: Slide, step: &Step, learn: Node) -> Card {
        let main = match step.placements() {
            _ if slide.is_midway() => (text::NEXT.into(), Hint::Slide(slide.index + 1).into()),
            [] => (text::CROSS_OUT.into(), deduce(&[], step.removals())),
            placements => (text::place(&self.symbols.text(placements[0].digit)), deduce(placements, &[])),
        };
        let mut buttons = slide.part_buttons(&|index| Hint::Slide(index).into());
        buttons.extend((!slide.is_midway()).then_some(learn));
        let heading = slide.heading(step.technique().name());
        Card { heading, picture: slide.picture, body: slide.body, speech: slide.speech, main: Some(main), buttons }
    }

    /// No step was found, so a digit of the solution is offered for the cell with the fewest candidates.
    fn stuck(&self, sound: &Sound, route: &Hint, why: Stuck) -> Card {
        let position = &sound.position;
        let choices = sound.solution.iter().flat_map(Grid::filled).filter(|&(cell, _)| position.grid()[cell].is_none());
        let Some((cell, digit)) = choices.min_by_key(|&(cell, _)| position.candidates(cell).len()) else {
            return Card::new(text::NO_STEP, self.board(), text::NO_STEP_OR_SOLUTION.into());
        };
        let (mut picture, revealed) = (self.board(), Candidate::new(cell, digit));
        picture.look(cell).fill = Ink::Hint;
        picture.focus = Some(cell.index() as u16);
        let (shape, symbol) = (picture.shape(), self.symbols.text(digit));
        if matches!(route, Hint::Reveal) {
            let card =
                Card::new(text::REVEALED, diagram::reveal(picture, revealed), text::revealed(shape, cell, &symbol));
            return card.then(&text::place(&symbol), deduce(&[revealed], &[]));
        }
        let why = if why == Stuck::OutOfBudget { text::OUT_OF_BUDGET } else { text::FREE_CHOICE };
        Card::new(text::NO_STEP, picture, why.into()).then(text::REVEAL, Hint::Reveal)
    }

    fn mistake(&self, astray: &Astray) -> Card {
        let (game, mut picture) = (&self.save.game, self.board());
        picture.mark_clashes(game.values());
        for mistake in &astray.mistakes {
            picture.look(mistake.cell).wrong = game.values()[mistake.cell].is_some();
        }
        let undone = game.move_count() - astray.good_moves;
        let mut words = String::new();
        if let Some(&Candidate { cell, digit }) = astray.mistakes.first() {
            picture.focus = Some(cell.index() as u16);
            let look = picture.look(cell);
            look.fill = Ink::Hint;
            words = match (look.wrong, look.clash) {
                (false, _) => text::struck_wrongly(game.shape(), cell),
                (true, clashes) => text::wrong_entry(game.shape(), cell, &self.symbols.text(digit), clashes),
            };
        }
        words += &text::way_back(astray.mistakes.len().saturating_sub(1), undone);
        Card::new(text::MISTAKE, picture, words).then(text::REWIND, Command::Rewind(astray.good_moves as u32))
    }

    fn unsolvable(&self) -> Card {
        let (givens, mut picture) = (self.save.game.givens(), self.board());
        picture.mark_clashes(givens);
        let words = if givens.clashes().is_empty() { text::UNSOLVABLE } else { text::GIVENS_CLASH };
        Card::new(text::NO_SOLUTION, picture, words.into())
    }
}
