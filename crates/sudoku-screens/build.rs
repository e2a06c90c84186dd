//! Lists the languages for Settings, so that a new one needs no code.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

const LOCALES: &str = "../sudoku-languages/locales";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let mut languages = vec![("English".to_owned(), "en".to_owned())];
    for entry in fs::read_dir(LOCALES)? {
        let path = entry?.path();
        let Some(code) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ftl")) else { continue };
        let source = fs::read_to_string(&path)?;
        let name = source.lines().find_map(|line| line.strip_prefix("language-name = "));
        languages.push((name.unwrap_or(code).into(), code.into()));
    }
    languages.sort();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), format!("&{languages:?}"))?)
}
