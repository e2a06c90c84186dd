//! Links, results and printed pages.

use sudoku_core::game::Game;
use sudoku_core::{Grid, Shape};
use sudoku_protocol::Service;
use sudoku_protocol::view::Element;
use sudoku_web::app::{Action, Attributes, Now};

use crate::harness::{PUZZLE, SOLUTION, Storage, Tab, children, descendants, text_of};

fn daily() -> Action {
    Action::Open { attributes: Attributes { daily: true, ..Attributes::default() }, link: None, call_follows: false }
}

fn opened(mut tab: Tab, screen: &str) -> Tab {
    tab.press("Menu");
    tab.press(screen);
    tab
}

pub fn pages(tab: &mut Tab) -> Vec<Element> {
    tab.press("Print");
    let Some(Service::Print(paper)) = tab.last_service() else { panic!("nothing was printed: {}", tab.text()) };
    children(paper).cloned().collect()
}

/// The digits on the first board of `node`, in ascending order.
fn digits_on(node: &Element) -> String {
    let board = descendants(node).into_iter().find(|node| node.plain_attribute("class") == Some("picture"));
    sorted(&text_of(board.unwrap()))
}

fn sorted(digits: &str) -> String {
    ('1'..='9').flat_map(|digit| digits.matches(digit)).collect()
}

#[test]
fn a_position_carries_its_digits_and_automatic_notes() {
    let mut tab = Tab::playing(PUZZLE);
    tab.enter(1, 3, "4 a");
    let mut tab = opened(tab, "Share");
    tab.press("Copy link");
    assert_eq!(tab.copied(), format!("https://example.org/#p={PUZZLE}"));

    tab.set_field("shared", "position");
    tab.press("Copy link");
    let friend = Tab::open(&Storage::default(), tab.copied().split('#').nth(1));
    let game = &friend.play().save.game;
    assert_eq!(friend.value(1, 3), 4);
    assert_eq!(game.square(game.shape().cell(3).unwrap()).corner(), game.candidates()[3]);
}

#[test]
fn a_link_too_long_for_a_code_says_so_and_still_works() {
    let value = |cell: usize| {
        if cell.is_multiple_of(97) { 0 } else { ((cell / 64 % 8 * 8 + cell / 512 + cell) % 64 + 1) as u8 }
    };
    let givens = Grid::from_values(Shape::new(64).unwrap(), &(0..4096).map(value).collect::<Vec<_>>()).unwrap();
    let link = Game::new(givens).to_link();
    let mut tab = opened(Tab::open(&Storage::default(), Some(&link)), "Share");
    assert!(tab.text().contains("too long for a QR code"));
    tab.press("Copy link");
    assert!(tab.copied().ends_with(&link));
    tab.press("Back");
    tab.press("Print");
    assert!(text_of(&pages(&mut tab)[0]).contains("Too large for a QR code"));
}

#[test]
fn a_daily_result_tells_the_time_and_links_to_the_empty_puzzle() {
    let mut tab = Tab::playing(PUZZLE);
    tab.now.today -= 1;
    tab.act(daily());
    tab.win();
    let mut tab = Tab::blank(&tab.storage, Now { today: tab.now.today + 1, ..tab.now });
    tab.act(daily());
    let empty = tab.play().save.game.to_link();
    tab.press("Check");
    tab.wait(61_000);
    tab.win();
    tab.press("Share");
    tab.press("Copy");
    let result = "Daily Sudoku 2027-01-15, Easy 9×9\nSolved in 01:01 with no hints and 1 check\n2 days in a row";
    assert_eq!(tab.copied(), format!("{result}\nhttps://example.org/#{empty}&day=20833"));
}

#[test]
fn progress_and_the_answer_are_printed_only_when_asked_for() {
    let mut tab = Tab::playing(PUZZLE);
    tab.enter(1, 3, "4");
    let mut tab = opened(tab, "Print");
    assert_eq!(pages(&mut tab).iter().map(digits_on).collect::<Vec<_>>(), [sorted(PUZZLE)]);
    tab.set_field("progress", "on");
    tab.set_field("answers", "on");
    let expected = [sorted(&format!("{PUZZLE}4")), sorted(SOLUTION)];
    assert_eq!(pages(&mut tab).iter().map(digits_on).collect::<Vec<_>>(), expected);
}

#[test]
fn a_puzzle_with_several_solutions_has_no_answer_page() {
    let mut tab = opened(Tab::playing(&format!("{:0<81}", "123")), "Print");
    tab.set_field("answers", "on");
    tab.press("Print");
    assert!(tab.text().contains("no answer to print"));
    assert!(tab.last_service().is_none());
}

#[test]
fn a_board_is_saved_as_a_picture_of_the_puzzle_or_of_its_solution() {
    let mut tab = opened(Tab::playing(PUZZLE), "Share");
    tab.press("Export");
    let mut saved = |field, value| {
        tab.set_field(field, value);
        tab.press("Download");
        let Some(Service::Download { name, text }) = tab.last_service() else { panic!("nothing was saved") };
        (name.clone(), text.matches("<path").count())
    };
    assert_eq!(saved("format", "svg"), ("sudoku.svg".into(), sorted(PUZZLE).len()));
    assert_eq!(saved("format", "png"), ("sudoku.png".into(), sorted(PUZZLE).len()));
    assert_eq!(saved("exported", "solution"), ("sudoku-solution.png".into(), 81));
}
