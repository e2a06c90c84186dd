//! The scanner, sent the page's jobs and pressed as a player would.

use sudoku_protocol::scan::Route;
use sudoku_protocol::store::Settings;
use sudoku_protocol::view::{AttributeValue, Element, Node};
use sudoku_protocol::{Command, Form, Job, OnBoard, Reply, Request, ToWorker, wire};
use sudoku_scanner::Scanner;

const PHOTO: &[u8] = include_bytes!("../../../examples/photo.jpg");

struct Player {
    scanner: Scanner,
    sheet: Option<Element>,
    form: Form,
}

fn words(element: &Element) -> String {
    let of_child = |child: &Node| match child {
        Node::Text(text) => text.to_string(),
        Node::Element(child) => words(child),
    };
    match element.attribute("aria-label") {
        Some(AttributeValue::Words(label)) if element.tag == "button" => label.to_string(),
        _ => element.children.iter().map(of_child).collect::<Vec<_>>().join(" ").trim().into(),
    }
}

fn button<'a>(element: &'a Element, name: &str) -> Option<&'a Element> {
    let mut children =
        element.children.iter().filter_map(|child| if let Node::Element(it) = child { Some(it) } else { None });
    let is_named = element.tag == "button" && words(element).starts_with(name);
    if is_named { Some(element) } else { children.find_map(|child| button(child, name)) }
}

impl Player {
    fn new() -> Self {
        Self { scanner: Scanner::default(), sheet: None, form: Form::default() }
    }

    fn with_photo() -> Self {
        let (mut player, image) = (Self::new(), image::load_from_memory(PHOTO).unwrap().into_rgba8());
        assert!(player.scanner.take_file(PHOTO));
        player.scanner.take_pixels(image.width(), image.height(), &image);
        player.send(Route::Read.into());
        player
    }

    fn send(&mut self, request: Request) {
        let job = Job {
            id: 7,
            request,
            form: self.form.clone(),
            game: None,
            on_board: OnBoard::Other,
            settings: Settings::default(),
            file: None,
            today: 0,
            epoch_ms: 0,
            site: String::new(),
            link: None,
            daily: None,
            first_weekday: 1,
            withheld: Default::default(),
        };
        let mut message = ToWorker::Start(Box::new(job));
        loop {
            match wire::decode(&self.scanner.answer(&wire::encode(&message))).unwrap() {
                Reply::Working(_) => message = ToWorker::Continue(7),
                Reply::Done(commands) => {
                    let [Command::OpenSheet(sheet)] = &commands[..] else { panic!("no sheet came") };
                    self.sheet = Some(sheet.content.clone());
                    return;
                }
                _ => panic!("the job failed"),
            }
        }
    }

    fn commands(&self, name: &str) -> Vec<Command> {
        button(self.sheet.as_ref().unwrap(), name).unwrap_or_else(|| panic!("no {name}")).commands.clone()
    }

    fn press(&mut self, names: &[&str]) {
        for name in names {
            let [Command::Send(request)] = &self.commands(name)[..] else { panic!("{name} sends nothing") };
            self.send(request.clone());
        }
    }

    #[track_caller]
    fn expect(&self, text: &str) {
        let shown = words(self.sheet.as_ref().unwrap());
        assert!(shown.contains(text), "{shown}");
    }
}

#[test]
fn a_correction_keeps_the_kind_of_digit_and_a_new_one_is_an_entry_while_the_givens_are_whole() {
    let mut player = Player::with_photo();
    player.press(&["Row 3, column 1, written 2", "1", "Row 9, column 2, empty", "4"]);
    player.press(&["Row 1, column 1, printed 5", "7"]);
    player.expect("in red clash");
    assert!(player.commands("Play").is_empty() && player.commands("Hint").is_empty());
    player.press(&["5"]);
    let [Command::Start(save)] = &player.commands("Play")[..] else { panic!("no game") };
    assert_eq!(save.game.givens().filled().count(), 30);
    assert_eq!(&save.game.values().to_string()[..19], "53467....67.195...1");
    player.expect("Row 9, column 2, written 4");
}

#[test]
fn a_puzzle_that_was_copied_by_hand_can_be_made_all_givens() {
    let mut player = Player::with_photo();
    player.press(&["Row 3, column 1", "Erase"]);
    let [Command::Start(save)] = &player.commands("Play")[..] else { panic!("no game") };
    for (cell, _) in save.game.givens().filled() {
        player.press(&[&format!("Row {}, column {}", cell.index() / 9 + 1, cell.index() % 9 + 1), "Written"]);
    }
    player.press(&["Make all givens"]);
    let [Command::Start(all)] = &player.commands("Play")[..] else { panic!("no game") };
    assert_eq!(all.game.givens(), save.game.values());
}

#[test]
fn a_finished_puzzle_says_why_there_is_nothing_to_play() {
    const SOLUTION: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
    let mut player = Player::with_photo();
    for (cell, digit) in SOLUTION.chars().enumerate() {
        player.press(&[&format!("Row {}, column {}", cell / 9 + 1, cell % 9 + 1), &digit.to_string()]);
    }
    player.expect("every digit is right");
    assert!(player.commands("Play").is_empty());
    player.press(&["Row 3, column 1", "2"]);
    player.expect("The puzzle has one solution");
    assert!(!player.commands("Play").is_empty());
}

#[test]
fn corrections_outlast_corners_that_find_nothing() {
    let mut player = Player::with_photo();
    player.press(&["Row 3, column 1", "1", "Set the corners"]);
    player.form = Form(vec![("corners".into(), "0,0 900,0 900,900 0,900".into())]);
    player.press(&["Read the grid"]);
    player.expect("No puzzle was found");
    player.press(&["Back"]);
    player.expect("Row 3, column 1, written 1");
}

#[test]
fn a_scanner_that_has_been_replaced_asks_for_the_picture_again() {
    let mut player = Player { scanner: Scanner::default(), ..Player::with_photo() };
    player.press(&["Row 1, column 1"]);
    player.expect("choose it again");
}

#[test]
fn a_file_that_is_no_picture_is_refused_and_costs_no_corrections() {
    let mut player = Player::with_photo();
    assert!(!player.scanner.take_file(b"puzzle"));
    player.press(&["Row 3, column 1", "1"]);
    player.send(Route::Read.into());
    player.expect("This file is damaged");
    player.press(&["Back"]);
    player.expect("Row 3, column 1, written 1");
}
