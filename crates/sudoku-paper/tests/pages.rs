//! Pages are laid out soundly for every choice, and links and SVG keep what they are given.

use sudoku_core::game::Game;
use sudoku_core::rules::{Rules, Setup};
use sudoku_core::{Grid, Level, Shape};
use sudoku_paper::svg::{self, Lettering};
use sudoku_paper::{AREA, Content, Frame, LinkError, Options, Paper, PerPage, Puzzle, Worksheet};

/// A puzzle with one given, and any rules in the setter's words.
fn puzzle(side: usize, prose: Option<&str>) -> Puzzle {
    let shape = Shape::new(side).unwrap();
    let rules = prose.map(|prose| {
        let mut setup = Setup::default();
        setup.prose = Some(prose.into());
        Rules::new(shape, setup).unwrap()
    });
    let mut givens = Grid::empty(shape).with_rules(rules);
    givens.set(shape.cell(0).unwrap(), shape.digit(1));
    Puzzle { solution: Some(givens.clone()), ..Puzzle::new(Game::new(givens), Some(Level::Easy)) }
}

fn every_choice() -> impl Iterator<Item = Options> {
    (0..64_usize).map(|bits| Options {
        per_page: PerPage::ALL[bits % 4],
        title: (bits & 4 > 0).then(|| "W".repeat(80)),
        has_name_lines: bits & 8 > 0,
        is_large_print: bits & 16 > 0,
        site: (bits & 32 > 0).then(|| "https://example.org/sudoku/".into()),
        has_answers: true,
    })
}

fn overlap(a: Frame, b: Frame) -> bool {
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
}

#[test]
fn blocks_stay_on_the_page_and_apart_and_no_rule_is_lost() {
    let long = "Digits on a line differ. ".repeat(150);
    let sets: [&[Option<&str>]; 4] = [&[None], &[None; 7], &[Some("Shared."); 3], &[Some("Short."), None, Some(&long)]];
    for (options, proses) in every_choice().flat_map(|options| sets.map(|set| (options.clone(), set))) {
        let puzzles =
            proses.iter().zip([4, 6, 9].into_iter().cycle()).map(|(prose, side)| puzzle(side, *prose)).collect();
        let pages = Worksheet { options: options.clone(), puzzles }.pages();
        for page in &pages {
            for (index, &Frame { x, y, width, height }) in page.iter().map(|block| &block.frame).enumerate() {
                assert!(
                    x >= 0 && y >= 0 && width > 0 && height > 0 && x + width <= AREA.width && y + height <= AREA.height,
                    "{options:?}"
                );
                assert!(page[..index].iter().all(|other| !overlap(other.frame, page[index].frame)), "{options:?}");
            }
        }
        let blocks = || pages.iter().flatten();
        let boards = blocks().filter(|block| matches!(block.content, Content::Board { .. }));
        assert_eq!(boards.clone().count(), 2 * proses.len());
        assert!(boards.clone().all(|board| board.frame.width == board.frame.height));
        let texts = blocks()
            .flat_map(|block| if let Content::Paragraphs { texts, .. } = &block.content { &texts[..] } else { &[] });
        assert!(
            proses.iter().flatten().all(|prose| texts.clone().any(|text| text.to_string() == *prose)),
            "{options:?}"
        );
    }
}

#[test]
fn a_link_keeps_every_choice_and_is_refused_if_it_is_cut_anywhere() {
    let puzzles = vec![puzzle(4, None), puzzle(9, Some("Mind & go."))];
    let games = |sheet: &Worksheet| Vec::from_iter(sheet.puzzles.iter().map(|it| (it.game.to_text(), it.level)));
    for options in every_choice() {
        let sheet = Worksheet { options, puzzles: puzzles.clone() };
        let read = Worksheet::from_link(&sheet.to_link("https://example.org/sudoku/"), None).unwrap();
        assert_eq!((&read.options, games(&read)), (&sheet.options, games(&sheet)));
    }
    let link = Worksheet { options: Options::default(), puzzles }.to_link("");
    assert!((0..link.len()).all(|end| Worksheet::from_link(&link[..end], None).err() == Some(LinkError::Damaged)));
    assert_eq!(Worksheet::from_link(&link.replace("w=1", "w=2"), None).err(), Some(LinkError::LaterVersion));
    assert!(!Worksheet::is_link("#w=4 h=4, by Tom & Jerry\n1..4\n.41.\n.14.\n4..1"));
}

#[test]
fn a_title_stays_text_and_needs_a_font_only_for_letters_that_the_built_in_one_lacks() {
    let texts = |title: &str, lettering| {
        let sheet = Worksheet {
            options: Options { title: Some(title.into()), ..Options::default() },
            puzzles: vec![puzzle(4, None)],
        };
        let file = svg::page(&sheet.first_page(), Paper::A4, lettering);
        let document = roxmltree::Document::parse(&file).unwrap();
        Vec::from_iter(
            document
                .descendants()
                .filter(|node| node.has_tag_name("text"))
                .filter_map(|node| Some(node.text()?.to_owned())),
        )
    };
    let title = "</text><a> &amp; ]]> “Café”";
    assert_eq!(texts(title, Lettering::Text), [title, "Easy 4×4", "1"]);
    assert_eq!(texts(title, Lettering::Outlines), [] as [&str; 0]);
    assert_eq!(texts("数独\u{1}!", Lettering::Outlines), ["数独 !"]);
}
