//! What the board shows right now.

use sudoku_core::Shape;

use super::{App, Play};
use crate::scene::{Ink, Picture};
use crate::store::{Mistakes, Settings};

impl App {
    /// Whether Pause is hiding the board.
    pub fn is_hidden(&self) -> bool {
        self.paused && self.title().is_none()
    }

    fn staged(&self) -> Option<&Picture> {
        self.stage.as_ref()?.picture.as_ref()
    }

    pub fn shape(&self) -> Shape {
        self.staged().map(Picture::shape).or(self.play().map(Play::shape)).unwrap_or(Shape::CLASSIC)
    }

    pub fn picture(&self) -> Picture {
        let play = self.play().filter(|_| !self.is_hidden());
        match (self.staged(), &self.draft, play) {
            (Some(picture), ..) => picture.clone(),
            (_, Some(draft), _) => {
                let mut picture = of_play(&draft.play, &Settings { mistakes: Mistakes::Clashes, ..self.settings });
                picture.looks.iter_mut().for_each(|look| look.given = look.digit != 0);
                picture.marks.clone_from(&draft.marks);
                picture
            }
            (.., Some(play)) => of_play(play, &self.settings),
            _ => Picture::blank(self.shape()),
        }
    }
}

fn of_play(play: &Play, settings: &Settings) -> Picture {
    let (game, shape) = (&play.save.game, play.shape());
    let mut picture = Picture::of_game(game, play.save.auto_notes, settings.symbols(shape));
    picture.focus = Some(play.cursor.index() as u16);
    picture.mark_clashes(if settings.mistakes == Mistakes::Off { game.givens() } else { game.values() });
    for &(cell, _) in &play.marked_wrong {
        picture.look(cell).wrong = true;
    }
    if let Some(solution) = play.save.solution().filter(|_| settings.mistakes == Mistakes::Wrong) {
        game.wrong_entries(solution).into_iter().for_each(|cell| picture.look(cell).wrong = true);
    }
    if settings.highlights && !play.solved {
        highlight(&mut picture, play, settings.digit_first);
    }
    for &cell in &play.selection {
        let look = picture.look(cell);
        (look.selected, look.fill) = (true, Ink::Selected);
    }
    picture
}

fn highlight(picture: &mut Picture, play: &Play, digit_first: bool) {
    let shape = play.shape();
    if play.selection.len() == 1 {
        for house in shape.houses_of(play.cursor) {
            shape.cells_in(house).for_each(|cell| picture.look(cell).fill = Ink::Peer);
        }
    }
    let armed = play.armed.filter(|&value| digit_first && value != 0 && play.mode != crate::protocol::Mode::Colour);
    let lit = armed.unwrap_or(play.value(play.cursor));
    picture.looks.iter_mut().filter(|look| lit != 0 && look.digit == lit).for_each(|look| look.fill = Ink::Same);
    picture.lit = lit;
}
