//! The `sudoku` command.

mod args;
mod commands;
mod input;
mod json;
mod session;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::Parser;

use args::{Args, Command};
use session::{Session, Verdict};

fn main() -> ExitCode {
    let args = Args::parse();
    let mut session = Session::new(args.format, args.timeout, args.boxes);
    let result = match &args.command {
        Command::Solve { input, first } => input::each(input, &mut session, &|session, puzzle| {
            commands::solve(session, puzzle, *first);
        }),
        Command::Convert { input, to } => input::each(input, &mut session, &|session, puzzle| {
            commands::convert(session, puzzle, *to);
        }),
        Command::Generate(order) => commands::generate(&mut session, order),
        Command::Rate { input } => input::each(input, &mut session, &commands::rate),
        Command::Explain { input } => input::each(input, &mut session, &commands::explain),
        Command::Find { input, technique } => input::each(input, &mut session, &|session, puzzle| {
            commands::find(session, puzzle, *technique);
        }),
    };
    match result.and_then(|()| session.flush()) {
        // The reader has all it wants, as in `sudoku generate --count 1000 | head`.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
        Err(error) => session.complain(Verdict::BadInput, format_args!("cannot write the output: {error}")),
        Ok(()) => {}
    }
    ExitCode::from(session.verdict() as u8)
}
