//! A puzzle as text, to copy or to download.

use sudoku_core::format::Format;

use super::Subject;
use crate::engine::context::{Context, Outcome, fail};
use crate::engine::route::{Solver, SolverView};
use crate::engine::ui::{self, choice};
use crate::protocol::{Service, el};
use crate::text::solver as text;
use crate::widget::button;

pub fn sheet(cx: &Context, subject: &Subject) -> Outcome {
    let givens = subject.givens();
    let formats = Format::ALL.iter().copied().filter(|format| format.holds(givens.shape()));
    let named = |id: &str| formats.clone().find(|format| format.id() == id);
    let format = named(cx.field("format")).or(named(Format::Grid.id())).or(formats.clone().next());
    let format = format.ok_or_else(|| fail(text::NO_FORMAT))?;
    let written = format.draw(givens);

    let options: Vec<_> = formats.map(|format| (format.id(), text::format_name(format))).collect();
    let changed = Solver::Puzzle(SolverView::Export, subject.save.to_text(), subject.place).into();
    let preview = (el("textarea", "solver-text").flag("readonly", true).attr("rows", "12"))
        .attr("wrap", if format == Format::Line { "soft" } else { "off" })
        .attr("aria-label", text::AS_TEXT)
        .attr("value", &written);
    let body = vec![choice(text::FORMAT, "format", &options, format.id(), &changed), preview];
    let name = ["sudoku.", format.extension()].concat();
    let actions = vec![
        button(text::COPY).on(Service::Copy(written.clone())),
        button(text::DOWNLOAD).on(Service::Download { name, text: written }),
    ];
    Ok(vec![ui::sheet(text::EXPORT, None, body, actions)])
}
