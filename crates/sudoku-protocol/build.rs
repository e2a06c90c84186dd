//! Names the build after the sources of the wasm modules, so that each can tell whether another is its match.

use std::error::Error;
use std::fs;
use std::hash::{DefaultHasher, Hasher};

use walkdir::WalkDir;

const SOURCES: [&str; 9] = [
    "../../Cargo.lock",
    "../sudoku-core/locales",
    "../sudoku-core/src",
    "../sudoku-draw/src",
    "../sudoku-paper/src",
    "../sudoku-protocol/src",
    "../sudoku-scanner/src",
    "../sudoku-screens/src",
    "../sudoku-web/src",
];

fn main() -> Result<(), Box<dyn Error>> {
    let mut hasher = DefaultHasher::new();
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
        for entry in WalkDir::new(source).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_file() {
                hasher.write(&fs::read(entry.path())?);
            }
        }
    }
    println!("cargo::rustc-env=SUDOKU_BUILD={:016x}", hasher.finish());
    Ok(())
}
