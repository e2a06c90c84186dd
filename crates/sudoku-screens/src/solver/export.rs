//! A puzzle as text, to copy or to download.

use sudoku_core::format::Format;
use sudoku_protocol::view::{button, el};
use sudoku_protocol::words::{self, Message};
use sudoku_protocol::{Command, Failure, Service};

use super::{Subject, View};
use crate::ui::{self, choice};
use crate::worker::Context;

const FORMAT_FIELD: &str = "format";

pub fn sheet(cx: &Context, subject: &Subject) -> Result<Command, Failure> {
    let givens = subject.givens();
    let formats: Vec<Format> = Format::ALL.iter().copied().filter(|format| format.holds(givens.shape())).collect();
    let offered = |id| formats.iter().find(|format| format.id() == id);
    let chosen = cx.field(FORMAT_FIELD).and_then(offered).or(offered(Format::Grid.id())).or(formats.first());
    let format = *chosen.ok_or(words::EXPORT_NO_FORMAT)?;
    let text = format.draw(givens);

    let options = formats.iter().map(|&format| (format.id(), name(format)));
    let changed = &subject.route(View::Export).into();
    let preview = el("textarea")
        .class("solver-text")
        .flag("readonly", true)
        .attr("rows", "12")
        .attr("wrap", if format == Format::Line { "soft" } else { "off" })
        .label(words::EXPORT_TEXT)
        .attr("value", &text);
    let body = vec![choice(words::EXPORT_FORMAT, FORMAT_FIELD, options, format.id(), changed), preview];
    let actions = vec![
        button(words::COPY).on(Service::Copy(Message::verbatim(&text))),
        button(words::EXPORT_DOWNLOAD).on(Service::Download { name: format!("sudoku.{}", format.extension()), text }),
    ];
    Ok(ui::sheet(words::EXPORT, None, body, actions))
}

/// The catalogue's `export-as-ID`. A format that has none goes by its id.
fn name(format: Format) -> Message {
    words::find(&format!("export-as-{}", format.id())).unwrap_or_else(|| Message::verbatim(format.id()))
}
