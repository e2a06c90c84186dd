//! The gestures and the keys.

use sudoku_core::Symbols;
use sudoku_protocol::view::{Element, el, paragraph};
use sudoku_protocol::words::{self, Message};
use sudoku_protocol::{Command, Features, OnBoard, Request};

use crate::ui::{self, heading};
use crate::worker::Context;

/// Each has a heading, then inputs and what they do.
const SECTIONS: &[(Message, &[(Message, Message)])] = &[
    (
        words::HELP_SECTION_TOUCH,
        &[
            (words::HELP_HOLD, words::HELP_HOLD_DOES),
            (words::HELP_DRAG, words::HELP_DRAG_DOES),
            (words::HELP_ADD_CELL, words::HELP_ADD_CELL_DOES),
            (words::HELP_ZOOM_GESTURE, words::HELP_ZOOM_GESTURE_DOES),
            (words::HELP_PAN, words::HELP_PAN_DOES),
            (words::HELP_IMPORT, words::HELP_IMPORT_DOES),
        ],
    ),
    (
        words::HELP_SECTION_WRITING,
        &[
            (words::HELP_WRITE, words::HELP_WRITE_DOES),
            (words::HELP_ERASE, words::HELP_ERASE_DOES),
            (words::HELP_NEXT_MODE, words::HELP_NEXT_MODE_DOES),
            (words::HELP_CORNER, words::HELP_CORNER_DOES),
            (words::HELP_MODES, words::HELP_MODES_DOES),
            (words::HELP_MORE_MODES, words::HELP_MORE_MODES_DOES),
            (words::HELP_CENTRE, words::HELP_CENTRE_DOES),
            (words::HELP_AUTO_NOTES, words::HELP_AUTO_NOTES_DOES),
            (words::HELP_FILL_NOTES, words::HELP_FILL_NOTES_DOES),
            (words::HELP_LONE_NOTES, words::HELP_LONE_NOTES_DOES),
            (words::HELP_UNDO, words::HELP_UNDO_DOES),
        ],
    ),
    (
        words::HELP_SECTION_MOVING,
        &[
            (words::HELP_MOVE, words::HELP_MOVE_DOES),
            (words::HELP_ROW_ENDS, words::HELP_ROW_ENDS_DOES),
            (words::HELP_COLUMN_ENDS, words::HELP_COLUMN_ENDS_DOES),
            (words::HELP_SELECT_ALL, words::HELP_SELECT_ALL_DOES),
            (words::HELP_ZOOM_KEYS, words::HELP_ZOOM_KEYS_DOES),
            (words::HELP_READ, words::HELP_READ_DOES),
            (words::HELP_VARIANT, words::HELP_VARIANT_DOES),
        ],
    ),
    (
        words::HELP_SECTION_GAME,
        &[
            (words::HELP_HINT, words::HELP_HINT_DOES),
            (words::HELP_CHECK, words::HELP_CHECK_DOES),
            (words::HELP_PAUSE, words::HELP_PAUSE_DOES),
            (words::HELP_NEW, words::HELP_NEW_DOES),
            (words::HELP_MENU, words::HELP_MENU_DOES),
            (words::HELP_TOOLS, words::HELP_TOOLS_DOES),
            (words::HELP_NEXT_TOOL, words::HELP_NEXT_TOOL_DOES),
            (words::HELP_HELP, words::HELP_HELP_DOES),
            (words::HELP_CLOSE, words::HELP_CLOSE_DOES),
        ],
    ),
];

/// The lines about what a site can leave out.
const OPTIONAL: &[(Message, Features)] = &[
    (words::HELP_IMPORT, Features::SOLVER),
    (words::HELP_AUTO_NOTES, Features::AUTO_NOTES),
    (words::HELP_FILL_NOTES, Features::AUTO_NOTES),
    (words::HELP_LONE_NOTES, Features::AUTO_NOTES),
    (words::HELP_HINT, Features::HINTS),
    (words::HELP_CHECK, Features::CHECK),
    (words::HELP_NEW, Features::NEW_GAME),
    (words::HELP_MENU, Features::MENU),
    (words::HELP_TOOLS, Features::TOOLS),
    (words::HELP_NEXT_TOOL, Features::TOOLS),
];

pub fn sheet(cx: &Context) -> Command {
    let mut body: Vec<Element> =
        letters_on_board(cx).map(|text| paragraph(text).class("outcome")).into_iter().collect();
    for (title, lines) in SECTIONS {
        let terms = lines
            .iter()
            .filter(|(input, _)| is_offered(cx, input))
            .cloned()
            .flat_map(|(input, does)| [el("dt").text(input), el("dd").text(does)]);
        body.extend([heading(title.clone()), el("dl").class("keys").children(terms)]);
    }
    // The style sheet shows this on the stand-alone page only.
    body.push(el("a").class("embed-link").attr("href", "embed.html").text(words::HELP_EMBED));
    ui::sheet(words::HELP, Some(Request::Menu), body, Vec::new())
}

fn is_offered(cx: &Context, input: &Message) -> bool {
    OPTIONAL.iter().all(|(line, features)| line != input || cx.offers(*features))
}

/// Says which keys write values, if they are letters on the present board.
fn letters_on_board(cx: &Context) -> Option<Message> {
    let shape = match &cx.job.on_board {
        OnBoard::Draft { draft, .. } => draft.game.shape(),
        OnBoard::Game | OnBoard::Exercise(_) | OnBoard::Other => cx.game().ok()?.game.shape(),
    };
    let last = shape.digit(shape.side()).filter(|_| cx.symbols(shape) == Symbols::Letters)?;
    Some(words::HelpLetters { last: words::symbol(Symbols::Letters, last) }.into())
}
