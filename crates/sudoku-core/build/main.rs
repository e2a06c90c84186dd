//! Compiles the English catalogue into the items of `words::catalogue`.

#[path = "../src/words/fluent.rs"]
mod fluent;
mod items;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const CATALOGUE: &str = "locales/en";
/// How the ids start that `catalogue::find` knows. A program that calls it holds all of their messages.
const FAMILIES: [&str; 3] = ["export-as-", "lesson-", "technique-"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let mut files = fs::read_dir(CATALOGUE)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
    files.sort();
    let patterns = fluent::compile(&read_all(&files)?)?;
    if env::var_os("CARGO_FEATURE_VARIANTS").is_none() {
        files.retain(|file| !file.file_name().is_some_and(|name| name.to_string_lossy().starts_with("variant-")));
    }
    let mut findable = fluent::ids(&read_all(&files)?)?;
    findable.retain(|id| FAMILIES.iter().any(|family| id.starts_with(family)));
    fs::write(Path::new(&env::var("OUT_DIR")?).join("catalogue.rs"), items::write(&patterns, &findable))?;
    Ok(())
}

fn read_all(files: &[PathBuf]) -> io::Result<String> {
    Ok(files.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?.join("\n"))
}
