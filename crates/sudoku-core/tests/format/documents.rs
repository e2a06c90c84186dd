//! XML and JSON, well formed or not.

use crate::{CLASSIC, classic, only, outline};

#[test]
fn each_game_of_a_collection_has_its_own_line() {
    let games = format!("<game data='{CLASSIC}'/>\n<!-- a\nremark -->\n<game\ndata='12'/>\n<game data='{CLASSIC}'/>");
    let expected = ["9 at 3", "line 6: the game has 2 cells, expected 81", "9 at 8"];
    // A bare ampersand is not well formed.
    for name in ["A &amp; B", "A & B"] {
        assert_eq!(outline(format!("\n<opensudoku><name>{name}</name>\n{games}</opensudoku>")), expected);
    }
}

#[test]
fn a_collection_is_named_as_xml_spells_it() {
    let text = format!("<opensudoku><name><![CDATA[<Easy>]]></name><game data='{CLASSIC}'/></opensudoku>");
    assert_eq!(only(text).title(), Some("<Easy>"));
}

#[test]
fn a_collection_that_was_cut_short_keeps_its_games() {
    let text = format!("<opensudoku>\n<game data='{CLASSIC}'/>\n");
    assert_eq!(outline(text), ["9 at 2", "line 2: the file ends before </opensudoku>"]);
}

#[test]
fn json_strings_are_unescaped() {
    let puzzle = only(format!(r#"{{"title": "Caf\u00e9 \"A\"", "puzzle": "{CLASSIC}"}}"#));
    assert_eq!((puzzle.givens(), puzzle.title()), (&classic(), Some("Café \"A\"")));
}

#[test]
fn a_json_number_keeps_all_its_figures() {
    assert_eq!(only(format!(r#"{{"puzzle": {}}}"#, CLASSIC.replace('.', "0"))).givens(), &classic());
}

#[test]
fn each_puzzle_in_json_has_its_own_line() {
    let expected = ["9 at 2", "line 4: the puzzle has 80 cells, expected 81"];
    // A trailing comma is not valid.
    for end in ["]", ",]"] {
        assert_eq!(outline(format!("[\n\"{CLASSIC}\",\n\n{{\"puzzle\": \"{}\"}}\n{end}", &CLASSIC[1..])), expected);
    }
}

#[test]
fn deep_nesting_needs_only_a_small_stack() {
    let arrays = |depth| format!("{}\"{CLASSIC}\"{}", "[".repeat(depth), "]".repeat(depth));
    let (open, close) = ("<a>".repeat(100_000), "</a>".repeat(100_000));
    let xml = format!("<opensudoku>{open}<game data='{CLASSIC}'/>{close}</opensudoku>");
    let read = move || [arrays(100), arrays(101), arrays(100_000), xml].map(outline);
    let outlines = std::thread::Builder::new().stack_size(256 << 10).spawn(read).unwrap().join().unwrap();
    let too_deep = "line 1: the brackets are nested more than 100 deep";
    assert_eq!(outlines, [["9 at 1"], [too_deep], [too_deep], ["9 at 1"]]);
}
