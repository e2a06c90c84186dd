//! The `sudoku` command.

mod args;
mod commands;
mod console;
mod document;
mod exit;
mod input;
mod jobs;
mod output;
mod picture;
mod printer;
mod progress;
mod session;

use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::Parser;

use args::{Args, Command};
use input::for_each_puzzle;

fn main() -> ExitCode {
    let Args { command, options } = &Args::parse();
    let exit = match command {
        Command::Solve { input, first, jobs } => {
            for_each_puzzle(options, input, jobs.count(), |session, puzzle, source| {
                commands::solve(session, puzzle, source, *first);
            })
        }
        Command::Convert { input, to } => {
            for_each_puzzle(options, input, NonZeroUsize::MIN, |session, puzzle, source| {
                commands::convert(session, puzzle, source, *to);
            })
        }
        Command::Generate(wanted) => commands::generate(options, wanted),
        Command::Daily(wanted) => commands::daily(options, wanted),
        Command::Rate { input, jobs } => for_each_puzzle(options, input, jobs.count(), commands::rate),
        Command::Explain { input, words, jobs } => {
            for_each_puzzle(options, input, jobs.count(), |session, puzzle, source| {
                commands::explain(session, puzzle, source, &*words.lang);
            })
        }
        Command::Find { input, technique, words, jobs } => {
            for_each_puzzle(options, input, jobs.count(), |session, puzzle, source| {
                commands::find(session, puzzle, source, *technique, &*words.lang);
            })
        }
        Command::Render(wanted) => commands::render(options, wanted),
        Command::Scan { images } => commands::scan(options, images),
        Command::Completions { shell } => commands::completions(*shell),
        Command::Man => commands::man(),
    };
    exit.into()
}
