//! The command, run as a user runs it.

mod batches;
mod behaviour;
mod daily;
mod generated_variants;
mod help;
mod languages;
mod output;
mod render;
mod scan;
mod variants;

use std::io::Write;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

const PUZZLE: &str = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
const SOLUTION: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

/// The command, in the repository's root.
fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku"));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).args(arguments.split_whitespace());
    command.env("NO_COLOR", "1");
    command
}

fn start(arguments: &str) -> Child {
    command(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn run(arguments: &str, input: &str) -> Run {
    let mut child = start(arguments);
    // A wrong call ends before it reads its input.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}
