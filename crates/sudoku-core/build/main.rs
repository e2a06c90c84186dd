//! Compiles the English catalogue into the items of `words::catalogue`.

mod items;
mod pattern;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

const CATALOGUE: &str = "locales/en.ftl";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let patterns = pattern::compile(&fs::read_to_string(CATALOGUE)?)?;
    fs::write(Path::new(&env::var("OUT_DIR")?).join("catalogue.rs"), items::write(&patterns))?;
    Ok(())
}
