//! `check FILE…` lists the faults of translations, and `site FOLDER` writes the files that the game fetches.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use serde_json::{Map, Value, json};
use sudoku_core::words::catalogue::ENTRIES;
use sudoku_languages::{FILES, Translation};

/// How the ids start of the messages that scripts say. They know them by their English.
const OF_SCRIPTS: [&str; 7] = ["element-", "language-", "page-", "service-", "sudoku", "try-again", "update-"];

fn main() -> Result<(), Box<dyn Error>> {
    match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [verb, files @ ..] if verb == "check" && !files.is_empty() => {
            files.iter().try_for_each(|file| check(file.as_ref()))
        }
        [verb, folder] if verb == "site" => {
            FILES.iter().try_for_each(|(code, source)| write(folder.as_ref(), code, source))
        }
        _ => Err("expected `check FILE…` or `site FOLDER`".into()),
    }
}

fn check(file: &Path) -> Result<(), Box<dyn Error>> {
    let code = file.file_stem().unwrap_or_default().to_string_lossy();
    let faults = Translation::new(&code, &fs::read_to_string(file)?)?.faults();
    faults.iter().for_each(|fault| println!("{code}: {fault}"));
    if faults.is_empty() { Ok(()) } else { Err(format!("{} faults", faults.len()).into()) }
}

/// `patterns` goes by the messages' numbers, and has null for one that is missing.
fn write(folder: &Path, code: &str, source: &str) -> Result<(), Box<dyn Error>> {
    let translation = Translation::new(code, source).map_err(|fault| format!("{code}.ftl: {fault}"))?;
    let patterns: Vec<_> = ENTRIES.iter().map(|(id, _)| translation.get(id)).collect();
    let of_scripts =
        ENTRIES.iter().zip(0..).filter(|((id, _), _)| OF_SCRIPTS.iter().any(|start| id.starts_with(start)));
    let numbers: Map<String, Value> =
        of_scripts.map(|(&(_, english), number)| (english.into(), json!(number))).collect();
    fs::create_dir_all(folder)?;
    Ok(fs::write(folder.join(format!("{code}.json")), json!({ "numbers": numbers, "patterns": patterns }).to_string())?)
}
