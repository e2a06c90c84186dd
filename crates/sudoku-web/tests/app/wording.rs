//! Every word for a player comes from the catalogue. Each screen is written in a pseudo-language, in which any plain
//! word must have bypassed it.

use std::collections::{BTreeSet, VecDeque};

use sudoku_core::logic::Technique;
use sudoku_protocol::view::{AttributeValue, Element, Node, el};
use sudoku_protocol::words::{self, Message};
use sudoku_protocol::{Command, Service};
use sudoku_web::app::Effect;
use sudoku_web::speech;
use sudoku_web::view::view;

use crate::harness::{PUZZLE, SOLUTION, Tab, children, descendants, dropped, text_of, visit};
use crate::languages::Pseudo;

/// The attributes that a player reads or hears.
const SPOKEN: [&str; 6] = ["alt", "aria-description", "aria-label", "aria-valuetext", "placeholder", "title"];
/// Addresses and the names of files are the same in every language.
const NOT_WORDS: [&str; 2] = ["https://example.org/", "sudoku-backup-"];

/// The pieces of `text` that have two plain letters in a row.
fn plain_words(text: &str) -> Vec<String> {
    let has_letters = |word: &&str| word.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic));
    let words = text.split_whitespace().filter(|word| !NOT_WORDS.iter().any(|start| word.starts_with(start)));
    words.filter(has_letters).map(Into::into).collect()
}

fn bypassing_in(root: &Element) -> Vec<String> {
    let mut texts = Vec::new();
    // A language goes by its own name.
    let languages = descendants(root).into_iter().filter(|element| element.plain_attribute("name") == Some("language"));
    let own_names: Vec<&Element> = languages.flat_map(children).skip(1).collect();
    for element in descendants(root).into_iter().filter(|element| !own_names.contains(element)) {
        for (name, value) in &element.attributes {
            match value {
                AttributeValue::Words(message) => texts.push(message.text(&Pseudo)),
                AttributeValue::Plain(text) if SPOKEN.contains(&&**name) => texts.push(text.clone()),
                AttributeValue::Plain(_) => {}
            }
        }
        let text = |child: &Node| if let Node::Text(message) = child { Some(message.text(&Pseudo)) } else { None };
        texts.extend(element.children.iter().filter_map(text));
    }
    texts.iter().flat_map(|text| plain_words(text)).collect()
}

/// Checks what is on the screen, and whatever has been said or printed since the last check.
#[track_caller]
fn check(tab: &mut Tab) {
    let picture = tab.app.picture();
    let mut all = el("div").child(view(&tab.app));
    all = picture.shape.cells().fold(all, |all, cell| all.text(speech::cell(&picture, cell)));
    for effect in tab.effects.drain(..) {
        all = match effect {
            Effect::Announce(text) | Effect::Error(text) | Effect::Service(Service::Share { text, .. }) => {
                all.text(text)
            }
            Effect::Service(Service::Print(paper)) => all.child(*paper),
            _ => all,
        };
    }
    assert_eq!(bypassing_in(&all), Vec::<String>::new(), "in {}", text_of(&all));
}

/// Follows buttons and choices from `start`, nearest first, and checks each screen. Returns the titles of the sheets.
pub fn explore(start: impl Fn() -> Tab, most_presses: usize) -> BTreeSet<String> {
    let (mut titles, mut tried) = (BTreeSet::new(), BTreeSet::new());
    let mut paths = VecDeque::from([Vec::new()]);
    while let Some(path) = paths.pop_front() {
        let mut tab = start();
        for &index in &path {
            press_nth(&mut tab, index);
        }
        check(&mut tab);
        let title = tab.app.screens.sheet().map(|sheet| sheet.title.to_string());
        for (index, control) in controls(&tab.screen()).into_iter().enumerate() {
            // Controls that differ only in their figures, such as the days of a month, lead to the same words.
            let name = text_of(control) + control.plain_attribute("value").unwrap_or_default();
            let label = control.attribute("aria-label").map(|_| crate::harness::attribute(control, "aria-label"));
            let kind = format!("{title:?} {name} {label:?}").replace(|symbol: char| symbol.is_ascii_digit(), "");
            if path.len() < most_presses && tried.insert(kind) {
                paths.push_back([&path[..], &[index]].concat());
            }
        }
        titles.extend(title);
    }
    titles
}

fn controls(screen: &Element) -> Vec<&Element> {
    // Making a hard puzzle takes long, and shows no words that an easy one does not.
    let is_slow = |element: &Element| ["Expert", "Extreme"].iter().any(|level| text_of(element).starts_with(level));
    descendants(screen).into_iter().filter(|element| !element.commands.is_empty() && !is_slow(element)).collect()
}

fn press_nth(tab: &mut Tab, index: usize) {
    let screen = tab.screen();
    let control = controls(&screen)[index];
    let value = control.plain_attribute("value").unwrap_or("on");
    tab.typed = control.plain_attribute("name").map(|name| (name.into(), value.into())).into_iter().collect();
    tab.act(tab.press_action(control));
    tab.typed.clear();
}

#[test]
fn the_check_finds_text_and_labels_that_bypass_the_catalogue() {
    let element = el("p").text(words::CLOSE).text(Message::verbatim("Shut")).attr("aria-label", "Away");
    assert_eq!(bypassing_in(&element), ["Away", "Shut"]);
}

#[test]
fn every_screen_near_a_game() {
    let begun = || {
        let mut tab = Tab::playing(PUZZLE);
        tab.enter(1, 3, "2");
        tab
    };
    let titles = explore(begun, 3);
    let sheets = ["Backup", "Daily puzzles", "Delete this game?", "Export", "Help", "Print", "Settings", "Share"];
    assert!(sheets.iter().all(|title| titles.contains(*title)), "{titles:?}");
    assert!(Technique::ALL.iter().all(|technique| titles.contains(technique.name())), "{titles:?}");
}

#[test]
fn every_screen_near_the_expert_tools() {
    let opened = || {
        let mut tab = Tab::playing(crate::harness::NEARLY_DONE);
        tab.keys("e");
        tab
    };
    let titles = explore(opened, 2);
    assert!(["All steps", "Copy position", "Solve path"].iter().all(|title| titles.contains(*title)), "{titles:?}");
}

#[test]
fn every_screen_near_a_worksheet() {
    let opened = || {
        let mut tab = Tab::playing(PUZZLE);
        tab.press_all(&["Menu", "Print", "Make a worksheet"]);
        tab.set_field("count", "1");
        tab
    };
    assert!(explore(opened, 2).contains("Your worksheet"));
}

#[test]
fn every_screen_near_a_win() {
    let mut won = Tab::playing(PUZZLE);
    ["Menu", "Daily", "Easy"].iter().for_each(|name| won.press(name));
    won.keys("h Escape k");
    won.wait(90_000);
    won.win();
    check(&mut won);
    let stored = won.storage.entries.borrow().clone();
    let reopened = || {
        won.storage.entries.replace(stored.clone());
        won.reopen()
    };
    let titles = explore(reopened, 2);
    assert!(titles.contains("Your result") && titles.contains("Statistics"), "{titles:?}");
}

#[test]
fn every_screen_near_a_file() {
    let several = format!("{}{}", "0".repeat(18), &SOLUTION[18..]);
    let list = format!("{PUZZLE}\n{}\n", &PUZZLE[1..]).repeat(15);
    let files =
        [PUZZLE.into(), several, PUZZLE.replacen('0', "5", 1), PUZZLE.replacen('0', "1", 1), list, "1.\n".into()];
    for file in files {
        let pasted = || {
            let mut tab = Tab::playing(PUZZLE);
            tab.act(dropped(&file));
            tab
        };
        explore(pasted, 3);
    }
}

#[test]
fn the_course() {
    let mut tab = Tab::playing(PUZZLE);
    let example = ["Hint", "Menu", "Learn", "XY-Chain ", "Show an example", "Next", "Next", "Skip", "Now you try"];
    for name in example.into_iter().chain(["Hint", "Show me", "Details"]) {
        tab.press(name);
        check(&mut tab);
    }
    tab.press_all(&["Close", "Menu", "Learn", "The rules "]);
    for keys in ["1", "ArrowRight ArrowRight 1", "4"] {
        tab.keys(keys);
        check(&mut tab);
    }
}

#[test]
fn hints_notes_and_a_damaged_link() {
    let mut tab = Tab::playing(PUZZLE);
    tab.enter(1, 3, "x 1 c 2 v 3 r t y z");
    check(&mut tab);
    let mut tab = crate::course::practising(Technique::XyChain);
    for name in ["Hint", "Tell me more", "Show me", "Details", "Skip"] {
        tab.press(name);
        check(&mut tab);
    }
    tab.act(crate::harness::command(Command::Close));
    tab.act(visit(Some("p=53".into())));
    check(&mut tab);
}
