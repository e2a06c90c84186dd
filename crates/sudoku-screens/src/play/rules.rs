//! A variant's rules, in the setter's words and in the game's.

use sudoku_core::rules::Rules;
use sudoku_protocol::store::Save;
use sudoku_protocol::view::{Element, el, paragraph, primary_button};
use sudoku_protocol::words::{self, Message};
use sudoku_protocol::{Command, Failure};

use crate::ui::{self, heading, remark};
use crate::worker::{Context, JobResult};

pub fn sheet(cx: &Context) -> JobResult {
    Failure::unless_in_full_edition()?;
    let save = cx.game()?;
    let rules = save.game.givens().rules().ok_or(words::NO_GAME)?;
    let setup = rules.setup();
    let credit = el("div")
        .class("credit")
        .children(setup.title.as_ref().map(|title| heading(Message::verbatim(title))))
        .children(words::author(rules).map(remark));
    let mut body: Vec<Element> = (!credit.children.is_empty()).then_some(credit).into_iter().collect();
    body.extend(prose(rules));
    if !setup.is_drawing {
        body.extend(setup.prose.as_ref().map(|_| heading(words::VARIANT_KNOWN_RULES)));
        body.push(law_list(rules));
    }
    body.extend(limits(save).map(|text| paragraph(text).class("outcome")));
    let play = primary_button(words::BACK_TO_GAME).flag("data-focus", false).on(Command::Close);
    Ok(vec![ui::sheet(words::VARIANT_RULES, None, body, vec![play])])
}

/// The setter's rules if there are any, and otherwise the game's, for a place with room for only one.
pub fn summary(rules: &Rules) -> Element {
    prose(rules).unwrap_or_else(|| law_list(rules))
}

fn prose(rules: &Rules) -> Option<Element> {
    Some(paragraph(words::prose(rules)?).class("prose").attr("dir", "auto"))
}

fn law_list(rules: &Rules) -> Element {
    el("ul").class("laws").children(words::all_laws(rules).map(|law| el("li").text(law)))
}

/// What the game does not understand of the puzzle, and what it can still do.
fn limits(save: &Save) -> Option<Message> {
    let Some(rules) = save.rules_beyond_us() else {
        let rules = save.game.givens().rules().filter(|rules| !rules.setup().unread.is_empty())?;
        return Some(words::not_understood(rules));
    };
    let checks =
        if rules.setup().solution.is_some() { words::VARIANT_CHECKS_BY_ANSWER } else { words::VARIANT_CHECKS_NOTHING };
    Some(words::sentences([words::not_understood(rules), checks]))
}
