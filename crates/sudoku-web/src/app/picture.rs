//! What the board shows right now.

use sudoku_core::Grid;
use sudoku_draw::{Ink, Picture};
use sudoku_protocol::store::{MistakeDisplay, Settings};
use sudoku_protocol::{Mode, Overlay};

use super::{Activity, App, Editor, Phase, Play, Playing};

impl App {
    pub fn picture(&self) -> Picture {
        match self.screens.activity() {
            Some(Activity::Playing(playing)) => match &playing.phase {
                Phase::Solving | Phase::Won { .. } => {
                    of_game(playing, &Settings { mistakes: self.mistake_display(), ..self.settings })
                }
                Phase::Hint(hint) => with_selection(hint.picture.clone(), &playing.play),
                Phase::Paused => Picture::blank(playing.play.shape()),
            },
            Some(Activity::Editing(editor)) => of_editor(editor, &self.settings),
            Some(Activity::Viewing { stage, answering: Some(answering), .. }) => {
                with_selection(stage.picture.clone(), &answering.play)
            }
            Some(Activity::Viewing { stage, .. }) => stage.picture.clone(),
            None => Picture::blank(self.screens.shape()),
        }
    }

    /// The same for paper: a game has no selection, marks or pause.
    pub fn printed_picture(&self) -> Picture {
        self.screens.playing().map_or_else(|| self.picture(), |playing| as_written(&playing.play, &self.settings))
    }
}

fn of_game(playing: &Playing, settings: &Settings) -> Picture {
    let (play, game) = (&playing.play, &playing.play.save.game);
    let mut picture = of_play(play, &Settings { highlights: settings.highlights && !playing.is_won(), ..*settings });
    let settled = settled_values(play);
    if play.save.knows_clashes() {
        picture.mark_clashes(if settings.mistakes == MistakeDisplay::Off { game.givens() } else { &settled });
    }
    for &(cell, _) in &playing.marked_wrong {
        picture[cell].wrong = true;
    }
    if settings.mistakes == MistakeDisplay::Wrong {
        for cell in play.save.wrong_entries().unwrap_or_default() {
            picture[cell].wrong = settled[cell].is_some();
        }
    }
    with_overlay(picture, &playing.overlay)
}

/// Until the editor has givens, its digits are entries, so that they can be changed, but look like the givens that
/// they will become.
fn of_editor(editor: &Editor, settings: &Settings) -> Picture {
    let mut picture = of_play(&editor.play, settings);
    picture.mark_clashes(&settled_values(&editor.play));
    if picture.rules.get().is_none() && !picture.cells.iter().any(|shown| shown.given) {
        for shown in &mut picture.cells {
            shown.given = shown.digit.is_some();
        }
    }
    with_overlay(picture, &editor.overlay)
}

fn with_overlay(mut picture: Picture, overlay: &Overlay) -> Picture {
    picture.marks.clone_from(&overlay.marks);
    picture.remarks.clone_from(&overlay.remarks);
    picture
}

/// The digits, less one that may yet become the first figure of another.
fn settled_values(play: &Play) -> Grid {
    let mut values = play.save.game.values().clone();
    if play.open_figure.is_some_and(|open| open.mode == Mode::Digit) {
        play.selection.iter().for_each(|&cell| values.set(cell, play.save.game.givens()[cell]));
    }
    values
}

fn as_written(play: &Play, settings: &Settings) -> Picture {
    Picture::of_game(&play.save.game, play.save.auto_notes, settings.symbols(play.shape()))
}

fn of_play(play: &Play, settings: &Settings) -> Picture {
    let mut picture = as_written(play, settings);
    if settings.highlights {
        highlight(&mut picture, play, settings.digit_first);
    }
    play.selection.iter().for_each(|&cell| picture[cell].fill = Ink::Selected);
    with_selection(picture, play)
}

/// Only outlined, since the shading of a hint or an exercise is part of what it says.
fn with_selection(mut picture: Picture, play: &Play) -> Picture {
    picture.focus = Some(play.cursor);
    for &cell in &play.selection {
        picture[cell].selected = true;
        picture[cell].open = play.open_figure.is_some() && !picture[cell].given;
    }
    picture
}

fn highlight(picture: &mut Picture, play: &Play, digit_first: bool) {
    if play.selection.len() == 1 {
        for cell in play.save.game.values().peers(play.cursor) {
            picture[cell].fill = Ink::Peer;
        }
    }
    let digit = play.highlighted_digit(digit_first);
    for shown in picture.cells.iter_mut().filter(|shown| digit.is_some() && shown.digit == digit) {
        shown.fill = Ink::Same;
    }
    picture.highlighted = digit;
}
