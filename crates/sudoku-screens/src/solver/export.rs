//! A puzzle, its solution or its pencil marks as text to copy or to download, or as a picture.

use sudoku_core::Grid;
use sudoku_core::format::{self, Format};
use sudoku_core::solve::Status;
use sudoku_draw::Picture;
use sudoku_paper::svg::{self, Lettering};
use sudoku_protocol::view::{Element, button, el};
use sudoku_protocol::words::{self, Message};
use sudoku_protocol::{Failure, Features, Service};

use super::{Subject, View, mark_helped, pencil_marks};
use crate::ui::{self, choice, remark};
use crate::worker::{Context, JobResult};

const WHAT_FIELD: &str = "exported";
const FORMAT_FIELD: &str = "format";
const PUZZLE: &str = "puzzle";
const SOLUTION: &str = "solution";
const PENCIL_MARKS: &str = "pencil-marks";
const F_PUZZLES_LINK: &str = "fpuzzles";
const F_PUZZLES_JSON: &str = "fpuzzles-json";
const TEXT: &str = "text";
const PICTURES: [(&str, Message); 2] = [("svg", words::EXPORT_SVG), ("png", words::EXPORT_PNG)];

/// What is exported, and the part of the sheet that goes with it.
struct Export {
    text: String,
    extension: &'static str,
    is_one_line: bool,
    /// Those that can hold it as text, and the one that it is in.
    formats: Vec<(&'static str, Message)>,
    format: &'static str,
    about: Option<Message>,
}

impl Export {
    /// A text with no choice of format.
    fn plain(text: String, about: Message) -> Self {
        let formats = vec![(TEXT, words::EXPORT_PLAIN)];
        Self { text, extension: "txt", is_one_line: false, formats, format: TEXT, about: Some(about) }
    }
}

pub async fn sheet(cx: &Context, subject: &Subject) -> JobResult {
    let (givens, changed) = (subject.givens(), &subject.route(View::Export).into());
    // A grid of candidates would pass for a classic puzzle.
    let marks = givens.rules().is_none().then(|| pencil_marks::write(&subject.save.game)).flatten();
    let marks = marks.filter(|_| cx.offers(Features::AUTO_NOTES));
    let mut offered = vec![(PUZZLE, words::EXPORT_PUZZLE)];
    offered.extend(cx.offers(Features::SOLVER).then_some((SOLUTION, words::EXPORT_SOLUTION)));
    offered.extend(marks.is_some().then_some((PENCIL_MARKS, words::EXPORT_PENCIL_MARKS)));
    let (mut commands, mut shown) = (Vec::new(), Some(givens.clone()));
    let (what, export) = match (cx.field(WHAT_FIELD), marks) {
        (Some(PENCIL_MARKS), Some(text)) => (PENCIL_MARKS, Export::plain(text, words::EXPORT_PENCIL_MARKS_REMARK)),
        (Some(SOLUTION), _) => {
            shown = solution(cx, subject).await;
            match &shown {
                Some(solution) => {
                    commands = mark_helped(cx, givens, solution).await;
                    (SOLUTION, of_grid(cx, solution)?)
                }
                None => (SOLUTION, Export::plain(String::new(), words::EXPORT_NO_SOLUTION)),
            }
        }
        _ if givens.rules().is_some() => (PUZZLE, of_variant(cx, subject)),
        _ => (PUZZLE, of_grid(cx, givens)?),
    };
    let Export { text, extension, is_one_line, formats, format, about } = export;
    let stem = if what == PUZZLE { "sudoku".into() } else { format!("sudoku-{what}") };
    let download = |extension, text| Service::Download { name: format!("{stem}.{extension}"), text };
    let formats =
        |chosen| choice(words::EXPORT_FORMAT, FORMAT_FIELD, formats.into_iter().chain(PICTURES), chosen, changed);
    let mut body = vec![choice(words::EXPORT_WHAT, WHAT_FIELD, offered, what, changed)];
    let as_picture = PICTURES.into_iter().find(|(extension, _)| cx.field(FORMAT_FIELD) == Some(extension));
    let actions = if let (Some((extension, _)), Some(values)) = (as_picture, shown) {
        Failure::unless_in_full_edition()?;
        let symbols = cx.symbols(givens.shape());
        let picture = match what {
            PENCIL_MARKS => Picture::of_game(&subject.save.game, true, symbols),
            _ => Picture::of_values(givens, &values, symbols),
        };
        let preview = ui::from_svg(svg::board_element(&picture, Lettering::Outlines));
        body.extend([formats(extension), preview.class("exported").role("img").label(words::EXPORT_PICTURE)]);
        // The browser makes the PNG from the same text.
        vec![button(words::EXPORT_DOWNLOAD).on(download(extension, svg::board(&picture, Lettering::Outlines)))]
    } else {
        body.push(formats(format));
        body.extend(about.map(remark));
        body.push(preview(&text, is_one_line));
        let text = Some(text).filter(|text| !text.is_empty());
        vec![
            button(words::COPY).on_or_disabled(text.as_ref().map(|text| Service::Copy(Message::verbatim(text)))),
            button(words::EXPORT_DOWNLOAD).on_or_disabled(text.map(|text| download(extension, text))),
        ]
    };
    commands.push(ui::sheet(words::EXPORT, None, body, actions));
    Ok(commands)
}

/// The text, to be read or copied by hand.
pub fn preview(text: &str, is_one_line: bool) -> Element {
    el("textarea")
        .class("solver-text")
        .flag("readonly", true)
        .attr("rows", "12")
        .attr("wrap", if is_one_line { "soft" } else { "off" })
        .label(words::EXPORT_TEXT)
        .attr("value", text)
}

/// `grid` in the format that is chosen, of those that can hold it.
fn of_grid(cx: &Context, grid: &Grid) -> Result<Export, Failure> {
    // A variant's solution is only its digits, which any rows can show.
    let holds = |format: &Format| format.holds(grid.shape()) || grid.rules().is_some() && *format == Format::Grid;
    let formats: Vec<Format> = Format::ALL.iter().copied().filter(holds).collect();
    let offered = |id| formats.iter().find(|format| format.id() == id);
    let chosen = cx.field(FORMAT_FIELD).and_then(offered).or(offered(Format::Grid.id())).or(formats.first());
    let format = *chosen.ok_or(words::EXPORT_NO_FORMAT)?;
    Ok(Export {
        text: format.draw(grid),
        extension: format.extension(),
        is_one_line: format == Format::Line,
        formats: formats.iter().map(|&format| (format.id(), name(format))).collect(),
        format: format.id(),
        about: None,
    })
}

/// Only f-puzzles' format holds rules.
fn of_variant(cx: &Context, subject: &Subject) -> Export {
    let givens = format::titled(subject.givens(), subject.save.title.as_deref());
    let (id, extension, text) = match cx.field(FORMAT_FIELD) {
        Some(F_PUZZLES_JSON) => (F_PUZZLES_JSON, "json", format::fpuzzles_json(&givens)),
        _ => (F_PUZZLES_LINK, "txt", format::fpuzzles_link(&givens)),
    };
    let Some(text) = text else { return Export::plain(String::new(), words::EXPORT_NOT_UNDERSTOOD) };
    let formats = vec![(F_PUZZLES_LINK, words::EXPORT_AS_FPUZZLES), (F_PUZZLES_JSON, words::EXPORT_AS_FPUZZLES_JSON)];
    Export { text, extension, is_one_line: true, formats, format: id, about: Some(words::EXPORT_FPUZZLES_REMARK) }
}

/// The first solution. Where some rules may not have been read, it is the setter's or else the only one.
async fn solution(cx: &Context, subject: &Subject) -> Option<Grid> {
    let givens = subject.givens();
    let doubted = givens.rules().filter(|rules| rules.may_be_incomplete());
    if let Some(digits) = doubted.and_then(|rules| rules.setup().solution.as_ref()) {
        let mut solution = givens.clone();
        givens.shape().cells().zip(digits).for_each(|(cell, &digit)| solution.set(cell, digit));
        return Some(solution);
    }
    let outcome = subject.solutions(cx).await;
    outcome.solution().filter(|_| doubted.is_none() || outcome.status() == Status::Unique).cloned()
}

/// The catalogue's `export-as-ID`. A format that has none goes by its id.
fn name(format: Format) -> Message {
    words::find(&format!("export-as-{}", format.id())).unwrap_or_else(|| Message::verbatim(format.id()))
}
