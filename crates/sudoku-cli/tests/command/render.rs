//! `sudoku render`. The browser's journeys read its PDFs back.

use std::fs;
use std::path::PathBuf;

use crate::{PUZZLE, Run, SOLUTION, run};

/// An empty folder to write in.
struct Folder(PathBuf);

impl Folder {
    fn new(name: &str) -> Self {
        let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("render").join(name);
        _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    fn render(&self, file: &str, options: &str, input: &str) -> Run {
        run(&format!("render --output {} {options}", self.0.join(file).display()), input)
    }

    fn text(&self, file: &str) -> String {
        fs::read_to_string(self.0.join(file)).unwrap()
    }

    fn files(&self) -> Vec<String> {
        let mut names = Vec::from_iter(
            fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()),
        );
        names.sort();
        names
    }
}

#[test]
fn the_scanner_reads_a_png_back_as_its_puzzle() {
    let folder = Folder::new("png");
    assert_eq!(folder.render("board.PNG", "", PUZZLE).status, 0);
    let read = run(&format!("scan --format line {}", folder.0.join("board.PNG").display()), "");
    assert_eq!(read.out.trim(), PUZZLE.replace('0', "."));
}

#[test]
fn an_svg_has_a_shape_for_each_digit_and_no_text() {
    let folder = Folder::new("svg");
    for (options, digits) in [("", 30), ("--answers", SOLUTION.len())] {
        folder.render("board.svg", options, PUZZLE);
        assert_eq!(folder.text("board.svg").matches("<path").count(), digits);
    }
    folder.render("page.svg", "--title Судоку --paper Letter", PUZZLE);
    assert!(!folder.text("page.svg").contains("<text") && !folder.text("board.svg").contains("<text"));
}

#[test]
fn a_variant_has_its_clues() {
    let (folder, link) =
        (Folder::new("variant"), run("generate --variant killer --size 6 --seed 1 --format line", "").out);
    assert_eq!(folder.render("killer.svg", "", &link).status, 0);
    assert!(folder.text("killer.svg").contains("stroke-dasharray"));
}

#[test]
fn further_pictures_are_numbered_and_a_bad_record_spoils_no_other() {
    let folder = Folder::new("several");
    let drawn = folder.render("week.1.svg", "", &format!("{PUZZLE}\n{}\n{PUZZLE}\n", &PUZZLE[1..]));
    assert_eq!((drawn.status, folder.files()), (2, vec!["week.1-2.svg".into(), "week.1.svg".into()]));
    assert!(drawn.err.contains("line 2") && drawn.err.contains("also wrote"), "{}", drawn.err);
}

#[test]
fn a_puzzle_with_several_solutions_gets_no_answer() {
    let folder = Folder::new("several-solutions");
    let drawn = folder.render("sheet.svg", "--per-page 1 --answers", &format!("{:0<81}", "123"));
    assert_eq!((drawn.status, folder.files().len()), (1, 1));
    assert!(drawn.err.contains("line 1: no answer is drawn. Several solutions."), "{}", drawn.err);
}

#[test]
fn a_wrong_call_or_unusable_input_writes_nothing() {
    let folder = Folder::new("refused");
    let too_many = format!("{PUZZLE}\n").repeat(1_001);
    for (file, options, input, cause) in [
        ("a.gif", "", PUZZLE, ".svg, .png or .pdf"),
        ("a.pdf", "--per-page 3", PUZZLE, "1, 2, 4, 6"),
        ("a.pdf", "", "", "puzzle"),
        ("a.pdf", "", &too_many, "at most 1000"),
        ("a.pdf", "", "https://example.org/#w=1&per-page=4&puzzle=easy.1A", "incomplete or damaged"),
        ("missing/a.pdf", "", PUZZLE, "cannot write"),
    ] {
        let refused = folder.render(file, options, input);
        assert!(refused.status == 2 && refused.err.contains(cause), "{cause}: {}", refused.err);
    }
    assert_eq!(folder.files(), [] as [&str; 0]);
}
