use super::context::Outcome;
use super::ui::{heading, sheet};
use crate::protocol::{Link, el};
use crate::text::menus as text;

pub fn show() -> Outcome {
    let mut body = Vec::new();
    for (title, lines) in text::HELP_SECTIONS {
        let terms = lines.iter().flat_map(|(keys, meaning)| [el("dt", "").text(keys), el("dd", "").text(meaning)]);
        body.extend([heading(title), el("dl", "keys").children(terms)]);
    }
    body.push(super::share::embed_link());
    Ok(vec![sheet(text::HELP, Some(Link::Menu), body, Vec::new())])
}
