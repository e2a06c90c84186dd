//! Compiles the English catalogue in `locales/` into the items of `words::catalogue`.

mod items;
mod pattern;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut source = String::new();
    for file in fs::read_dir("locales")? {
        source += &fs::read_to_string(file?.path())?;
    }
    let patterns = pattern::compile(&source)?;
    fs::write(Path::new(&env::var("OUT_DIR")?).join("catalogue.rs"), items::write(&patterns))?;
    Ok(())
}
