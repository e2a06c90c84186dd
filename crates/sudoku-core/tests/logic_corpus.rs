//! The logic against other people's positions and ratings. `SUDOKU_CORPUS` names the folder.

use std::collections::HashMap;
use std::path::Path;

use sudoku_core::logic::{self, Position, Step, Technique};
use sudoku_core::solve::{Status, solve};
use sudoku_core::{Budget, Candidate, Grid, Shape, Symbols};

const SHAPE: Shape = Shape::CLASSIC;
/// Half of what the game allows for a hint.
const HINT_BUDGET: u64 = 4_000_000;

fn read(name: &str) -> String {
    let folder = std::env::var_os("SUDOKU_CORPUS").expect("SUDOKU_CORPUS names the corpus folder");
    std::fs::read_to_string(Path::new(&folder).join(name)).expect(name)
}

/// The position in which `+5` is an entry and `5` a given, and its solution if there is just one.
fn position(cells: &str) -> (Position, Option<Grid>) {
    let (mut givens, mut entries) = (Vec::new(), Vec::new());
    for (before, symbol) in format!(" {cells}").chars().zip(cells.chars()).filter(|&(_, symbol)| symbol != '+') {
        let value = symbol.to_digit(10).unwrap_or(0) as u8;
        if before == '+' {
            entries.push(Candidate::new(SHAPE.cell(givens.len()).unwrap(), SHAPE.digit(value.into()).unwrap()));
        }
        givens.push(if before == '+' { 0 } else { value });
    }
    let mut position = Position::new(&Grid::from_values(SHAPE, &givens).unwrap());
    entries.into_iter().for_each(|entry| position.place(entry));
    let outcome = solve(position.grid(), 2, &mut Budget::unlimited());
    position.assume_unique(outcome.status() == Status::Unique);
    (position, outcome.solution().filter(|_| outcome.status() == Status::Unique).cloned())
}

/// Entries of three figures: digit, row, column.
fn candidates(list: &str) -> Vec<Candidate> {
    let candidate = |entry: &str| {
        let [digit, row, column] = [0, 1, 2].map(|at| usize::from(entry.as_bytes()[at] - b'0'));
        Candidate::new(SHAPE.cell_at(row - 1, column - 1).unwrap(), SHAPE.digit(digit).unwrap())
    };
    list.split_whitespace().map(candidate).collect()
}

fn assert_sound(step: &Step, solution: &Grid) {
    let holds = |candidate: &Candidate| solution[candidate.cell] == Some(candidate.digit);
    assert!(step.placements().iter().all(holds) && !step.removals().iter().any(holds), "{step:?}");
}

#[test]
#[ignore = "reads the folder named by SUDOKU_CORPUS"]
fn techniques_find_the_library_cases_and_nothing_false() {
    let (ids, library) = (read("technique-ids.tsv"), read("techniques.txt"));
    let ids: HashMap<&str, &str> =
        ids.lines().filter_map(|line| Some((line.split('\t').next()?, line.split('\t').nth(2)?))).collect();
    let (mut cases, mut missed) = (0, Vec::new());
    for line in library.lines() {
        let fields: Vec<&str> = line.split(':').collect();
        let (mut position, solution) = position(fields[3]);
        candidates(fields[4]).into_iter().for_each(|struck| position.strike(struck));
        let wanted = Technique::from_id(ids[fields[1]]);
        assert!(wanted.is_some() || ids[fields[1]] == "-", "{line}");
        for &technique in Technique::ALL.iter().filter(|&&technique| technique != Technique::NestedNet) {
            let steps = logic::find_all(&position, technique, &mut Budget::unlimited());
            solution.iter().for_each(|solution| steps.iter().for_each(|step| assert_sound(step, solution)));
            if Some(technique) == wanted {
                let found = |list, of: fn(&Step) -> &[Candidate]| {
                    candidates(list).iter().all(|candidate| steps.iter().any(|step| of(step).contains(candidate)))
                };
                cases += 1;
                if !(found(fields[5], Step::removals) && found(fields[6], Step::placements)) {
                    missed.push(line);
                }
            }
        }
    }
    println!("{} of {cases} cases pass. Missed: {missed:#?}", cases - missed.len());
    assert!(cases > 0 && missed.len() * 50 <= cases);
}

/// Ranks from 0, with ties sharing the mean of theirs.
fn ranks(values: &[u8]) -> Vec<f64> {
    let rank = |value: &u8| {
        let below = values.iter().filter(|&other| other < value).count();
        let equal = values.iter().filter(|&other| other == value).count();
        below as f64 + (equal as f64 - 1.0) / 2.0
    };
    values.iter().map(rank).collect()
}

fn spearman(a: &[u8], b: &[u8]) -> f64 {
    let mean = (a.len() as f64 - 1.0) / 2.0;
    let product = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| (a - mean) * (b - mean)).sum::<f64>();
    let (a, b) = (ranks(a), ranks(b));
    product(&a, &b) / (product(&a, &a) * product(&b, &b)).sqrt()
}

#[test]
#[ignore = "reads the folder named by SUDOKU_CORPUS"]
fn ratings_rank_puzzles_as_the_explainer_does() {
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for line in read("rated.txt").lines() {
        let (cells, expected) = line.split_once(' ').unwrap();
        let rating = logic::rate(&position(cells).0, &mut Budget::unlimited());
        assert!(rating.complete, "{line}");
        ours.push(rating.tenths);
        theirs.push(expected.replace('.', "").parse().unwrap());
    }
    let (equal, correlation) = (ours.iter().zip(&theirs).filter(|(a, b)| a == b).count(), spearman(&ours, &theirs));
    println!("Spearman {correlation:.4}; {equal} of {} equal", ours.len());
    assert!(correlation >= 0.97);
}

/// Every puzzle's first hint, and the whole path of every `LOGIC_STRIDE`th (25 unless it is set).
#[test]
#[ignore = "reads the folder named by SUDOKU_CORPUS"]
fn the_hardest_puzzles_always_have_an_explained_step() {
    let stride = std::env::var("LOGIC_STRIDE").map_or(25, |stride| stride.parse().unwrap());
    for (index, line) in read("classic/forum_hardest_1106.txt").lines().enumerate() {
        let (mut position, solution) = position(&line[..81]);
        let mut steps = 0;
        while !position.is_solved() && (steps == 0 || index % stride == 0) {
            let step = logic::next_step(&position, &mut Budget::steps(HINT_BUDGET)).expect(line);
            assert_sound(&step, solution.as_ref().unwrap());
            assert!(!step.text(Symbols::Numbers).is_empty());
            position.apply(&step);
            steps += 1;
        }
    }
}
