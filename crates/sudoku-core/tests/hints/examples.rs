//! The steps that `examples.txt` lists.

use sudoku_core::logic::{self, Position, Step, Technique};
use sudoku_core::{Budget, Candidate, Digit, Grid, Shape, Symbols};

/// A step on a real position, and how its digits are written.
pub struct Example {
    pub step: Step,
    #[allow(dead_code, reason = "the tests of sudoku-languages read it")]
    pub position: Position,
    pub shape: Shape,
    pub symbols: Symbols,
}

/// The examples of `technique`, in the order of the file.
pub fn of(technique: Technique) -> Vec<Example> {
    let lines = include_str!("examples.txt").lines().filter_map(|line| line.split_once(' '));
    let examples: Vec<_> =
        lines.filter(|&(id, _)| id == technique.id()).map(|(_, rest)| read(technique, rest)).collect();
    assert!(!examples.is_empty(), "examples.txt has no line for {}", technique.id());
    examples
}

fn read(technique: Technique, line: &str) -> Example {
    let fields: Vec<&str> = line.split(' ').collect();
    let [instance, symbols, boxes, cells, struck @ ..] = &fields[..] else { panic!("too few fields in {line}") };
    let (rows, columns) = boxes.split_once('x').unwrap();
    let shape = Shape::with_boxes(rows.parse().unwrap(), columns.parse().unwrap()).unwrap();
    let mut position = read_cells(shape, cells);
    struck.iter().flat_map(|field| read_struck(shape, field)).for_each(|candidate| position.strike(candidate));
    position.assume_unique(true);

    let budget = &mut Budget::unlimited();
    let step = match instance.parse::<usize>() {
        Ok(number) => logic::find_all(&position, technique, budget).swap_remove(number - 1),
        Err(_) => logic::next_step(&position, budget).unwrap(),
    };
    assert_eq!(step.technique(), technique, "{line}");
    Example { step, position, shape, symbols: if *symbols == "letters" { Symbols::Letters } else { Symbols::Numbers } }
}

fn read_cells(shape: Shape, text: &str) -> Position {
    let (mut givens, mut entries) = (Grid::empty(shape), Vec::new());
    let mut symbols = text.chars();
    for cell in shape.cells() {
        match symbols.next().unwrap() {
            '.' => {}
            '+' => entries.push(Candidate::new(cell, read_digit(symbols.next().unwrap()))),
            given => givens.set(cell, Some(read_digit(given))),
        }
    }
    let mut position = Position::new(&givens);
    entries.into_iter().for_each(|entry| position.place(entry));
    position
}

fn read_struck(shape: Shape, field: &str) -> impl Iterator<Item = Candidate> {
    let (place, digits) = field.split_once('-').unwrap();
    let (row, column) = place.trim_start_matches('r').split_once('c').unwrap();
    let index = |number: &str| number.parse::<usize>().unwrap() - 1;
    let cell = shape.cell_at(index(row), index(column)).unwrap();
    digits.chars().map(move |symbol| Candidate::new(cell, read_digit(symbol)))
}

fn read_digit(symbol: char) -> Digit {
    Digit::new(symbol.to_digit(36).unwrap().try_into().unwrap()).unwrap()
}
