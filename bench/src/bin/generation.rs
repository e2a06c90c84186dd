//! `sudoku generate` against QQWing and Simon Tatham's Solo, and at every level of several sizes, by CPU time.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

/// The side and level, the peer's command up to its count of puzzles, the rest of it, and that count.
const RACES: [(usize, &str, &str, &str, usize); 3] = [
    (9, "medium", "qqwing --generate", "--difficulty intermediate --symmetry rotate180 --one-line", 200),
    (16, "easy", "sgt-solo --generate", "4x4db", 20),
    (25, "easy", "sgt-solo --generate", "5x5db", 3),
];
const LEVELS: [&str; 6] = ["beginner", "easy", "medium", "hard", "expert", "extreme"];
/// A side, how many levels it offers, and how many puzzles to make of each.
const SIZES: [(usize, usize, usize); 8] =
    [(6, 5, 20), (9, 6, 100), (12, 6, 30), (16, 6, 20), (25, 5, 10), (36, 5, 4), (50, 4, 3), (64, 4, 2)];

fn main() -> Result<()> {
    let sudoku = bench::sudoku_command()?;
    println!("| Puzzle | Ours, ms | Peer | Its ms | Ratio |\n|---|--:|---|--:|--:|");
    for (side, level, before, after, count) in RACES {
        let ours = our_milliseconds(&sudoku, side, level, 10 * count)?;
        let line = format!("{before} {count} {after}");
        let words: Vec<&str> = line.split(' ').collect();
        let mut command = Command::new(words[0]);
        // Debian keeps games off some users' paths.
        command.args(&words[1..]).env("PATH", format!("{}:/usr/games", std::env::var("PATH")?));
        let peer = milliseconds(&mut command, count)?;
        println!("| {side}×{side} {level} | {ours:.2} | `{line}` | {peer:.1} | {:.0} |", peer / ours);
    }

    println!("\n| Mean ms | {} |\n|---|{}", LEVELS.join(" | "), "--:|".repeat(LEVELS.len()));
    for (side, levels, count) in SIZES {
        print!("| {side}×{side} |");
        for level in &LEVELS[..levels] {
            print!(" {:.1} |", our_milliseconds(&sudoku, side, level, count)?);
        }
        println!("{}", " |".repeat(LEVELS.len() - levels));
    }
    Ok(())
}

fn our_milliseconds(sudoku: &Path, side: usize, level: &str, count: usize) -> Result<f64> {
    let arguments = format!("generate --size {side} --level {level} --count {count} --seed 1 --format line");
    milliseconds(Command::new(sudoku).args(arguments.split(' ')), count)
}

/// The mean CPU time of the `count` puzzles that `command` prints, one a line.
fn milliseconds(command: &mut Command, count: usize) -> Result<f64> {
    let (output, time) = bench::timed(command)?;
    ensure!(str::from_utf8(&output.stdout)?.lines().count() == count, "{command:?} did not print {count} puzzles");
    Ok(1000.0 * time.as_secs_f64() / count as f64)
}
