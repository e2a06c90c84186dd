//! The least program that does the job of `sudoku solve - --format line` with the `sudoku` crate.

use std::error::Error;
use std::io::{self, BufWriter, Write};

use sudoku::Sudoku;

fn main() -> Result<(), Box<dyn Error>> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut solutions = [[0; 81]; 2];
    for line in io::read_to_string(io::stdin())?.lines() {
        let count = Sudoku::from_str_line(line)?.solutions_up_to_buffer(&mut solutions, 2);
        if count > 0 {
            out.write_all(&solutions[0].map(|value| b'0' + value))?;
        }
        out.write_all(["none\n", " unique\n", " multiple\n"][count].as_bytes())?;
    }
    Ok(out.flush()?)
}
