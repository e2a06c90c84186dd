//! Going from the classic edition to the full one. Tests are built as the full one, so the classic worker's refusal is
//! played by hand here, and `e2e/editions.spec.js` has the real thing.

use sudoku_protocol::store::Kind;
use sudoku_protocol::{Control, Failure, JobId, Reply, Request};
use sudoku_web::app::{Action, Activity, Attributes, Effect};

use crate::harness::{NEARLY_DONE, PUZZLE, Tab, command, dropped};

/// Has the classic worker refuse the job that `action` starts. Returns what is then handed over.
fn refuse(tab: &mut Tab, action: Action) -> (JobId, Vec<u8>) {
    tab.send(action);
    let job = tab.jobs.drain(..).next_back().unwrap().job;
    tab.send(Action::Reply { job, reply: Ok(Reply::Failed(Failure::NeedsFullEdition)) });
    handed_over(tab)
}

fn handed_over(tab: &mut Tab) -> (JobId, Vec<u8>) {
    let Some(Effect::HandOver { job, bytes }) = tab.effects.pop() else { panic!("nothing was handed over") };
    (job, bytes)
}

fn restart(tab: &mut Tab, attributes: Attributes, job: Vec<u8>) {
    tab.send(Action::Visible(false));
    *tab = Tab::in_frame(&tab.storage, &tab.session, "", tab.now);
    tab.act(Action::TakeOver { attributes, link: None, call_follows: false, job });
}

#[test]
fn the_wait_shows_progress_and_can_be_cancelled_or_tried_again() {
    let mut tab = Tab::playing(PUZZLE);
    let (job, bytes) = refuse(&mut tab, command(Request::Help));
    tab.wait(400);
    tab.assert_says("Loading more of the game");

    tab.send(Action::Reply { job, reply: Err(Failure::WorkerStopped) });
    tab.assert_says("Check your connection");
    tab.press("Try again");
    assert!(tab.jobs.is_empty() && handed_over(&mut tab) == (job, bytes));

    assert!(tab.app.is_waiting_for(job));
    tab.act(command(Control::CancelJob));
    assert!(!tab.app.is_waiting_for(job));
    tab.enter(1, 3, "4");
    assert_eq!(tab.value(1, 3), 4);
}

#[test]
fn the_game_is_as_it_was_left_and_the_job_is_asked_again() {
    let mut tab = Tab::playing(PUZZLE);
    let (_, job) = refuse(&mut tab, command(Request::Help));
    tab.wait(3_000);
    tab.enter(1, 3, "4");
    let (elapsed_ms, cursor) = (tab.app.elapsed_ms(tab.now), tab.play().cursor);
    restart(&mut tab, Attributes::default(), job);
    assert_eq!((tab.value(1, 3), tab.app.elapsed_ms(tab.now), tab.play().cursor), (4, elapsed_ms, cursor));
    assert_eq!(tab.app.screens.sheet().unwrap().title.to_string(), "Help");
    assert_eq!(tab.storage.keys_of(Kind::Game).len(), 1);
}

#[test]
fn a_job_keeps_its_file() {
    let mut tab = Tab::playing(PUZZLE);
    let (_, job) = refuse(&mut tab, dropped(NEARLY_DONE));
    restart(&mut tab, Attributes::default(), job);
    tab.press("Play");
    assert_eq!((tab.value(1, 1), tab.value(1, 6)), (0, 8));
}

#[test]
fn the_editor_stays_open_with_its_draft() {
    let mut tab = Tab::playing(PUZZLE);
    tab.press_all(&["Menu", "Solver", "Type"]);
    tab.enter(2, 2, "7");
    let (_, job) = refuse(&mut tab, command(Request::Help));
    restart(&mut tab, Attributes::default(), job);
    let Some(Activity::Editing(editor)) = tab.app.screens.activity() else { panic!("the editor has closed") };
    assert_eq!(editor.play.save.game.values().filled().count(), 1);
}

#[test]
fn new_attributes_replace_the_game_with_a_change_event() {
    let mut tab = Tab::playing(PUZZLE);
    let attributes = Attributes { size: Some("6".into()), ..Attributes::default() };
    let (_, job) = refuse(&mut tab, Action::Open { attributes: attributes.clone(), link: None, call_follows: false });
    restart(&mut tab, attributes, job);
    assert_eq!(tab.play().shape().side(), 6);
    assert!(tab.effects.contains(&Effect::Changed));
}

#[test]
fn a_job_of_another_build_asks_for_a_reload_and_keeps_the_game() {
    let mut tab = Tab::playing(PUZZLE);
    tab.enter(1, 3, "4");
    let (_, mut job) = refuse(&mut tab, command(Request::Help));
    job[0] ^= 1;
    restart(&mut tab, Attributes::default(), job);
    assert_eq!((tab.app.failure.clone(), tab.value(1, 3)), (Some(Failure::OtherBuild), 4));
}
