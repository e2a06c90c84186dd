//! The parts that sheets are made of. `www/styles/screens/sheets.css` styles them.

use std::ops::RangeInclusive;

use sudoku_draw::{Picture, svg};
use sudoku_protocol::view::{Element, button, drawing, el, icon, icon_button, icons};
use sudoku_protocol::words::{self, Message};
use sudoku_protocol::{Command, Request, Sheet};

/// A dialog. Its body scrolls; its `actions`, if any, stay at the bottom.
pub fn sheet(title: Message, back: Option<Request>, body: Vec<Element>, actions: Vec<Element>) -> Command {
    Command::OpenSheet(Box::new(new_sheet(title, back, body, actions)))
}

pub fn new_sheet(title: Message, back: Option<Request>, body: Vec<Element>, actions: Vec<Element>) -> Sheet {
    headed_sheet(title.clone(), el("h2").text(title), back, body, actions)
}

/// The same, with a `heading` that is more than the title's words.
pub fn headed_sheet(
    title: Message,
    heading: Element,
    back: Option<Request>,
    body: Vec<Element>,
    actions: Vec<Element>,
) -> Sheet {
    let head = el("div")
        .class("sheet-head")
        .children(back.map(|request| icon_button(words::BACK, icons::BACK).on(request)))
        .child(heading.attr("tabindex", "-1").flag("data-focus", true))
        .child(icon_button(words::CLOSE, icons::CLOSE).on(Command::Close));
    let content = el("div")
        .class("sheet")
        .words("data-key", title.clone())
        .child(head)
        .child(el("div").class("sheet-body").attr("tabindex", "0").role("group").label(title.clone()).children(body))
        .children((!actions.is_empty()).then(|| button_row(actions)));
    Sheet { title, content, at_midnight: None }
}

/// Asks before something is deleted for good. The button named `keep` goes `back`.
pub fn confirm_deletion(
    title: Message,
    body: Vec<Element>,
    keep: Message,
    back: Request,
    delete: impl Into<Command>,
) -> Command {
    sheet(title, Some(back.clone()), body, vec![button(keep).on(back), danger_button(words::GAMES_DELETE).on(delete)])
}

pub fn danger_button(name: Message) -> Element {
    el("button").class("button danger").text(name)
}

/// `entry` with a button beside it that leads to deleting what is called `name`.
pub fn deletable(entry: Element, name: Message, ask: impl Into<Command>) -> Element {
    el("div")
        .class("saved")
        .child(entry)
        .child(icon_button(words::GamesDeleteNamed { name }.into(), icons::BIN).on(ask))
}

pub fn heading(text: impl Into<Message>) -> Element {
    el("h3").text(text)
}

/// Secondary text.
pub fn remark(text: impl Into<Message>) -> Element {
    el("p").class("remark").text(text)
}

pub fn button_row(buttons: impl IntoIterator<Item = Element>) -> Element {
    el("div").class("actions").children(buttons)
}

/// A wide button with a name and a line about it.
pub fn row(name: impl Into<Message>, detail: impl Into<Message>) -> Element {
    el("button").class("row").child(el("b").text(name)).space().child(el("span").text(detail))
}

pub fn rows(rows: impl IntoIterator<Item = Element>) -> Element {
    el("div").class("rows").children(rows)
}

pub fn tile(name: Message, path: &str) -> Element {
    el("button").class("tile").child(icon(path)).text(name)
}

pub fn tiles(tiles: impl IntoIterator<Item = Element>) -> Element {
    el("div").class("tiles").children(tiles)
}

/// Tiles of less weight, for what is done now and then.
pub fn shortcuts(tiles: impl IntoIterator<Item = Element>) -> Element {
    el("div").class("shortcuts").children(tiles)
}

/// The game's name beside its sign: the cells of a box that make an S. `www/icon.svg` has the same.
pub fn name_mark() -> Element {
    const CELLS: &str = "M10 2h4v4h-4zM18 2h4v4h-4zM10 18h4v4h-4zM2 18h4v4H2zM4 4h.01M4 12h.01M20 12h.01M20 20h.01";
    let sign = drawing("sign", "0 0 24 24", CELLS).child(el("path").attr("d", "M10 10h4v4h-4z"));
    el("span").class("name-mark").child(sign).text(words::SUDOKU)
}

/// Radio buttons, as chips. `options` are values and their names; choosing one sends `changed`.
pub fn choice<V: AsRef<str>>(
    legend: Message,
    name: &str,
    options: impl IntoIterator<Item = (V, Message)>,
    chosen: &str,
    changed: &Request,
) -> Element {
    let radio = |value: &str| input("radio", name).attr("value", value).flag("checked", value == chosen);
    chips(legend, options.into_iter().map(|(value, label)| chip(radio(value.as_ref()), label, changed)))
}

pub fn chips(legend: Message, chips: impl Iterator<Item = Element>) -> Element {
    el("fieldset").class("choice").child(el("legend").text(legend)).child(el("div").children(chips))
}

/// `field` is a radio button or a check box.
pub fn chip(field: Element, label: Message, changed: &Request) -> Element {
    el("label").child(field.on(changed.clone())).child(el("span").text(label))
}

/// A [`choice`] that takes one line, however many options it has.
pub fn drop_down(
    label: Message,
    name: &str,
    options: impl Iterator<Item = (&'static str, Message)>,
    chosen: &str,
    changed: &Request,
) -> Element {
    // An option is built anew, since one that changed its value would take the selection with it.
    let options = options.map(|(value, text)| {
        el("option").attr("data-key", value).attr("value", value).flag("selected", value == chosen).text(text)
    });
    let list = el("select").attr("name", name).attr("value", chosen).children(options).on(changed.clone());
    el("label").class("field").text(label).child(list)
}

pub fn toggle(label: Message, name: &str, is_on: bool, changed: &Request) -> Element {
    let switch = input("checkbox", name).role("switch").flag("checked", is_on).on(changed.clone());
    el("label").class("toggle").text(label).child(switch)
}

/// A whole number. `typed` is kept as the player wrote it.
pub fn number_field(
    label: Message,
    name: &str,
    typed: &str,
    range: RangeInclusive<usize>,
    changed: &Request,
) -> Element {
    let field = input("number", name)
        .attr("inputmode", "numeric")
        .attr("min", &range.start().to_string())
        .attr("max", &range.end().to_string())
        .attr("value", typed);
    el("label").class("field").text(label).child(field.on(changed.clone()))
}

pub fn input(kind: &str, name: &str) -> Element {
    el("input").attr("type", kind).attr("name", name)
}

/// A list of names, each with its value.
pub fn named_values(class: &str, pairs: impl IntoIterator<Item = (Message, Message)>) -> Element {
    let pair = |(name, value): (Message, Message)| el("div").child(el("dt").text(name)).child(el("dd").text(value));
    el("dl").class(class).children(pairs.into_iter().map(pair))
}

/// A board as a picture, with lines that suit a width of about `css_pixels`.
pub fn board_figure(picture: &Picture, css_pixels: i32, label: Message) -> Element {
    from_svg(svg::board(picture, css_pixels)).class("picture").role("img").label(label)
}

pub fn from_svg(svg: svg::Element) -> Element {
    let element = svg.attributes.iter().fold(el(svg.tag), |element, (name, value)| element.attr(name, value));
    element.optional_text(svg.text.map(Message::verbatim)).children(svg.children.into_iter().map(from_svg))
}
