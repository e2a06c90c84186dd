//! How a worksheet's pages are to look, with the first of them in view.

use sudoku_paper::{LONGEST_TITLE, Options, PerPage, Worksheet, most_per_page};
use sudoku_protocol::view::{button, el, primary_button};
use sudoku_protocol::words::{self, Message};
use sudoku_protocol::{Command, Failure, Service};

use super::Route;
use crate::share::{pages, selectable};
use crate::ui::{self, choice, input, remark, toggle};
use crate::worker::Context;

/// Holds the puzzles, as a link.
const PUZZLES_FIELD: &str = "puzzles";
pub const TITLE_FIELD: &str = "title";
const PER_PAGE_FIELD: &str = "per-page";
const NAME_LINES_FIELD: &str = "name-lines";
const LARGE_FIELD: &str = "large-print";
const ANSWERS_FIELD: &str = "answers";
const CODES_FIELD: &str = "codes";

/// The worksheet as the fields describe it.
pub fn read(cx: &Context) -> Result<Worksheet, Failure> {
    let (linked, form) = (super::read(cx, cx.field(PUZZLES_FIELD).unwrap_or_default())?, &cx.job.form);
    let title = cx.field(TITLE_FIELD).map(str::trim).filter(|title| !title.is_empty());
    let options = Options {
        title: title.map(|title| title.chars().take(LONGEST_TITLE).collect()),
        per_page: cx.field(PER_PAGE_FIELD).and_then(PerPage::from_id).unwrap_or_default(),
        has_name_lines: form.is_checked(NAME_LINES_FIELD),
        is_large_print: form.is_checked(LARGE_FIELD),
        has_answers: form.is_checked(ANSWERS_FIELD),
        site: form.is_checked(CODES_FIELD).then(|| cx.job.site.clone()),
    };
    Ok(fitted(Worksheet { options, ..linked }))
}

/// With no more puzzles to a page than can be written in.
pub fn fitted(mut sheet: Worksheet) -> Worksheet {
    sheet.options.per_page = sheet.options.per_page.min(most(&sheet));
    sheet
}

fn most(sheet: &Worksheet) -> PerPage {
    most_per_page(sheet.largest_side(), sheet.options.is_large_print)
}

/// `typed_title` is the title as the player wrote it, spaces and all.
pub fn sheet(cx: &Context, sheet: &Worksheet, typed_title: Option<&str>) -> Command {
    let (options, changed, link) = (&sheet.options, &Route::SetOut.into(), sheet.to_link(&cx.job.site));
    let title = input("text", TITLE_FIELD)
        .attr("maxlength", &LONGEST_TITLE.to_string())
        .attr("dir", "auto")
        .attr("value", typed_title.or(options.title.as_deref()).unwrap_or_default());
    let layouts = PerPage::ALL.into_iter().filter(|&per_page| per_page <= most(sheet).max(options.per_page));
    let layouts = layouts.map(|per_page| (per_page.id(), per_page.count().into()));
    let preview = el("div").class("preview").role("img").label(words::WORKSHEET_PREVIEW);
    let summary = words::WorksheetSummary { count: sheet.puzzles.len() };
    let body = vec![
        el("div")
            .class("worksheet")
            .child(preview.child(pages::paper(vec![sheet.first_page()])))
            .child(remark(words::sentences([summary.into(), words::PRINT_PAPER]))),
        el("label").class("field wide").text(words::WORKSHEET_TITLE).child(title.on(Route::SetOut)),
        choice(words::WORKSHEET_PER_PAGE, PER_PAGE_FIELD, layouts, options.per_page.id(), changed),
        el("div")
            .child(toggle(words::WORKSHEET_NAME_LINES, NAME_LINES_FIELD, options.has_name_lines, changed))
            .child(toggle(words::PRINT_LARGE, LARGE_FIELD, options.is_large_print, changed))
            .child(toggle(words::PRINT_WITH_ANSWERS, ANSWERS_FIELD, options.has_answers, changed))
            .child(toggle(words::WORKSHEET_CODES, CODES_FIELD, options.site.is_some(), changed))
            .child(input("hidden", PUZZLES_FIELD).attr("value", &link)),
        remark(words::WORKSHEET_LINK_REMARK),
        selectable(words::SHARE_LINK, Message::verbatim(&link), 2),
    ];
    let actions = vec![
        primary_button(words::PRINT).on(Route::Print),
        button(words::SHARE_COPY_LINK).on(Service::Copy(Message::verbatim(link))),
    ];
    ui::sheet(words::WORKSHEET_PAGES, Some(Route::Open.into()), body, actions)
}
