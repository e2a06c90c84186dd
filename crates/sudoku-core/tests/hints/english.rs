//! The English of hints, held by snapshots. `INSTA_UPDATE=always cargo test` accepts a change.

use sudoku_core::logic::{self, Position, Step, Technique};
use sudoku_core::{Budget, Candidate, Digit, Grid, Shape, Symbols};

use crate::examples::{self, Example};

fn assert_snapshot(name: &str, text: &str) {
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, text);
    });
}

/// All that a step says. Its text for a reader without a picture is given only where that differs from the rest.
fn transcript(&Example { ref step, shape, symbols, .. }: &Example) -> String {
    let (side, rows, columns) = (shape.side(), shape.box_rows(), shape.box_columns());
    let (reason, text) = (step.reason(symbols), step.text(symbols));
    let parts: Vec<String> = step.parts(symbols).into_iter().map(|part| part.text).collect();
    let with_picture = if parts.is_empty() { reason.clone() } else { parts.join(" ") };

    let mut lines = vec![
        format!("# {}: {side}×{side} with {rows}x{columns} boxes", step.technique().name()),
        format!("look:   {}", step.look(symbols).text),
        format!("reason: {reason}"),
    ];
    lines.extend(parts.iter().map(|part| format!("part:   {part}")));
    if text != with_picture {
        lines.push(format!("text:   {text}"));
    }
    lines.join("\n")
}

#[test]
fn every_technique_keeps_its_words() {
    for &technique in Technique::ALL {
        let transcripts: Vec<String> = examples::of(technique).iter().map(transcript).collect();
        assert_snapshot(technique.id(), &transcripts.join("\n\n"));
    }
}

/// Why `digit` goes in the first cell, once it has been struck from the next cells of a row whose rest is given.
fn hidden_single(shape: Shape, digit: Digit, struck: usize, symbols: Symbols) -> String {
    let row = || shape.cells().take(shape.side());
    let mut givens = Grid::empty(shape);
    for (cell, other) in row().skip(1 + struck).zip(shape.digits().iter().filter(|&other| other != digit)) {
        givens.set(cell, Some(other));
    }
    let mut position = Position::new(&givens);
    row().skip(1).take(struck).for_each(|cell| position.strike(Candidate::new(cell, digit)));
    logic::find_all(&position, Technique::HiddenSingle, &mut Budget::unlimited())[0].reason(symbols)
}

#[test]
fn each_symbol_takes_a_or_an_by_its_sound() {
    let shape = Shape::new(36).unwrap();
    let reasons = |symbols| shape.digits().iter().map(move |digit| hidden_single(shape, digit, 1, symbols));
    let lines: Vec<String> = reasons(Symbols::Numbers).chain(reasons(Symbols::Letters).skip(9)).collect();
    assert_snapshot("articles", &lines.join("\n"));
}

#[test]
fn a_long_run_of_cells_is_counted() {
    let (shape, digit) = (Shape::new(12).unwrap(), Digit::new(1).unwrap());
    let lines: Vec<String> = (1..12).map(|struck| hidden_single(shape, digit, struck, Symbols::Numbers)).collect();
    assert_snapshot("runs", &lines.join("\n"));
}

/// Why 1 goes in the first cell, once the next digits have been struck from it and the rest are given in its row.
fn naked_single(shape: Shape, struck: usize) -> Step {
    let mut givens = Grid::empty(shape);
    for (cell, digit) in shape.cells().zip(shape.digits().iter()).skip(1 + struck) {
        givens.set(cell, Some(digit));
    }
    let mut position = Position::new(&givens);
    let first = shape.cell(0).unwrap();
    shape.digits().iter().skip(1).take(struck).for_each(|digit| position.strike(Candidate::new(first, digit)));
    logic::find_all(&position, Technique::NakedSingle, &mut Budget::unlimited()).swap_remove(0)
}

#[test]
fn a_long_list_of_struck_digits_is_left_out() {
    let steps =
        [(12, 9), (12, 10), (11, 9), (11, 10)].map(|(side, struck)| naked_single(Shape::new(side).unwrap(), struck));
    let lines = steps.map(|step| format!("{}\n{}", step.reason(Symbols::Letters), step.text(Symbols::Letters)));
    assert_snapshot("struck-digits", &lines.join("\n"));
}

#[test]
fn a_naked_single_with_no_placed_digit_in_sight_speaks_of_none() {
    let step = naked_single(Shape::new(4).unwrap(), 3);
    let expected = "Think what row 1, column 1 can be. Earlier steps ruled out 2, 3 and 4. Only 1 is left.";
    assert_eq!(step.reason(Symbols::Numbers), expected);
    assert_eq!(step.text(Symbols::Numbers), expected);
}
