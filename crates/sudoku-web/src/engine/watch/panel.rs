use sudoku_core::solve::watch::{Counts, Method};

use super::{Act, Playback, SPEEDS};
use crate::protocol::{Node, el};
use crate::text::{play::PAUSE, watch as text};
use crate::widget::{button, primary_button};

pub const METHOD: &str = "method";
pub const SPEED: &str = "speed";

pub fn panel(playback: &Playback, story: &str, counts: Counts, ended: bool) -> Node {
    let start = playback.rewound(playback.method);
    let play = match (ended, playback.playing) {
        (true, _) => primary_button(text::AGAIN).on(start.link(Act::Play)),
        (false, true) => primary_button(PAUSE).on(playback.link(Act::Pause)),
        (false, false) => primary_button(text::PLAY).on(playback.link(Act::Play)),
    };
    let actions = (el("div", "actions").child(play))
        .child(button(text::STEP).state("aria-disabled", ended).on(playback.link(Act::Step)))
        .child(button(text::RESET).on(start.link(Act::Pause)));
    let top = el("div", "actions").child(method(playback)).child(button(text::COMPARE).on(playback.link(Act::Compare)));
    // At speed the story would be a blur.
    let story = if playback.playing && playback.rate() > 3 { text::about(playback.method()) } else { story };
    let story = el("p", "panel-body").attr("tabindex", "0").text(story);
    el("div", "panel watch").child(top).child(story).child(tally(counts)).child(speed(playback)).child(actions)
}

fn method(playback: &Playback) -> Node {
    let mut select = el("select", "").attr("name", METHOD).attr("aria-label", text::METHOD);
    for (index, &method) in Method::ALL.iter().enumerate() {
        select = select.child(el("option", "").attr("value", &index.to_string()).text(text::name(method)));
    }
    select.attr("value", &playback.method.to_string()).on(playback.link(Act::Method))
}

fn tally(counts: Counts) -> Node {
    text::counts(counts).iter().fold(el("dl", "tally"), |list, (name, count)| {
        list.child(el("div", "").child(el("dt", "").text(name)).child(el("dd", "").text(count)))
    })
}

fn speed(playback: &Playback) -> Node {
    let (short, spoken) = text::speed(playback.rate());
    let slider = (el("input", "").attr("type", "range").attr("name", SPEED).attr("aria-label", text::SPEED))
        .attr("max", &(SPEEDS.len() - 1).to_string())
        .attr("value", &playback.speed.to_string())
        .attr("aria-valuetext", &spoken)
        .on(playback.link(Act::Speed));
    el("label", "speed").text(text::SPEED).child(slider).child(el("span", "").attr("aria-hidden", "true").text(&short))
}
