//! What takes the pad's place, and the dialog.

use crate::app::{App, Play, Progress};
use crate::protocol::{Command, Control, Link, Node, el};
use crate::store::{Origin, Record};
use crate::text::play as text;
use crate::widget::{self, button, icon, icons, paragraph, primary_button};

pub fn panel(app: &App) -> Option<Node> {
    let in_front = app.sheet.is_none();
    if let Some(progress) = app.progress().filter(|_| in_front) {
        return Some(working(progress));
    }
    if let Some(message) = app.failure.as_ref().filter(|_| in_front) {
        return Some(failure(app, message));
    }
    if let Some(stage) = &app.stage {
        return Some(stage.panel.clone());
    }
    app.game.as_ref().filter(|play| play.solved && app.draft.is_none()).map(won)
}

pub fn dialog(app: &App) -> Node {
    let dialog = el("dialog", "");
    let Some((name, content)) = &app.sheet else { return dialog };
    let message = app.failure.as_deref().unwrap_or_default();
    (dialog.attr("aria-label", name))
        .child(content.clone())
        .child(el("p", "alert").attr("role", "alert").text(message))
        .child(el("div", "notice").attr("role", "status").text(app.notice.as_deref().unwrap_or_default()))
        .children(app.progress().map(working))
}

fn working(progress: &Progress) -> Node {
    let mut bar = el("progress", "").attr("max", "100").attr("aria-label", &progress.text);
    if let Some(percent) = progress.percent {
        bar = bar.attr("value", &percent.to_string());
    }
    widget::panel(&progress.text, vec![bar], vec![button(text::CANCEL).on(Control::CancelJob)])
        .attr("data-key", "working")
}

fn failure(app: &App, message: &str) -> Node {
    let way_on = match app.play() {
        Some(_) => primary_button(text::CLOSE).on(Command::Close),
        None => primary_button(text::NEW_GAME).on(Link::NewGame),
    };
    widget::panel(text::PROBLEM, vec![paragraph(message).attr("role", "alert")], vec![way_on])
        .attr("data-key", "failure")
}

fn won(play: &Play) -> Node {
    let save = &play.save;
    let best = text::best_time(play.best_ms, save.elapsed_ms, Record::of(save, 0).is_assisted());
    let time = el("p", "time").child(icon(icons::CHECK)).text(&text::clock(save.elapsed_ms));
    let again = Link::Generate { level: String::new(), size: String::new() };
    let mut actions = vec![primary_button(text::PLAY_AGAIN).on(again), button(text::REVIEW).on(Link::Review)];
    if matches!(save.origin, Origin::Daily { .. }) {
        actions.push(button(text::SHARE).on(Link::ShareResult));
    }
    widget::panel(text::SOLVED, vec![time, paragraph(&best)], actions).attr("data-key", "won")
}
