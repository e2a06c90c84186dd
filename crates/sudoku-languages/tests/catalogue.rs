//! Each language has every message, well made, and the English has none that nothing uses.

use std::collections::BTreeSet;
use std::fs;

use sudoku_core::words::catalogue::{self, ENTRIES};
use sudoku_languages::{FILES, Translation};
use walkdir::WalkDir;

#[test]
fn the_languages_have_no_faults() {
    for code in ["ar", "de", "es", "fr", "it", "ja", "pt", "ru", "zh"] {
        assert!(FILES.iter().any(|(known, _)| *known == code), "{code}");
    }
    for (code, source) in FILES {
        assert_eq!(Translation::new(code, source).unwrap().faults(), [] as [&str; 0], "in {code}");
    }
}

#[test]
fn each_kind_of_fault_is_found() {
    let faults = |source: &str, id: &str| {
        let all = Translation::new("ru", source).unwrap().faults();
        all.into_iter().filter(|fault| fault.starts_with(&format!("{id} "))).collect::<Vec<_>>().join("; ")
    };
    let days = |variants: &str| {
        faults(&format!("ago-days = {{ $count ->\n{variants}\n *[many] {{ $count }} дней\n }}"), "ago-days")
    };
    assert_eq!(faults("", "close"), "close is missing");
    assert_eq!(faults("shut = Закрыть", "shut"), "shut is not used");
    assert_eq!(
        faults("solved-in = За { $tme }", "solved-in"),
        "solved-in has no value $tme; solved-in leaves out $time"
    );
    assert!(faults("ago-days = { $count } дней", "ago-days").contains("no plural forms"));
    assert!(faults("step-full-house = { $house } { $cell } { $digit }", "step-full-house").contains("CONCLUSION"));
    assert_eq!(faults("solved-in = { FORM($time, \"dativ\") }", "no"), "no message selects on the form dativ");
    assert_eq!(days(" [one] день"), "ago-days has one plural form of $count for few and many");
    assert_eq!(days(" [1] день\n [few] дня"), "ago-days has one plural form of $count for many and one");
    assert!(days(" [one] день\n [two] дня\n [few] дня").contains("the language lacks"));
    assert_eq!(days(" [one] день\n [few] дня"), "");
    assert_eq!(Translation::new("ru", "part-row = строка").err().unwrap(), "no message refers to part-row");
}

#[test]
fn a_missing_message_is_written_in_english() {
    let language = Translation::new("de", "close = Schließen").unwrap();
    assert_eq!([catalogue::CLOSE, catalogue::BACK].map(|message| message.text(&language)), ["Schließen", "Back"]);
}

#[test]
fn a_tag_with_a_region_finds_its_language() {
    let name = |tag| Translation::find(tag).map(|language| catalogue::LANGUAGE_NAME.text(&language));
    assert_eq!(["pt-BR", "DE_at.UTF-8", "en-GB"].map(name).map(Option::unwrap), ["Português", "Deutsch", "English"]);
    assert_eq!(name("nl"), None);
}

#[test]
fn every_english_message_is_used() {
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
    let files = ["crates", "www", "index.html"].into_iter().flat_map(|path| WalkDir::new(format!("{root}/{path}")));
    let is_source =
        |path: &str| !path.contains("/tests/") && [".rs", ".js", ".html"].iter().any(|end| path.ends_with(end));
    let paths =
        files.map(|entry| entry.unwrap().into_path()).filter(|path| is_source(&path.to_string_lossy()[root.len()..]));
    let source: String = paths.map(|path| fs::read_to_string(path).unwrap()).collect();
    let names: BTreeSet<&str> = source.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_').collect();
    let is_used = |id: &str| {
        let words = || id.split(['-', '.']);
        let constant = Vec::from_iter(words()).join("_").to_uppercase();
        let structure: String = words().map(|word| word[..1].to_uppercase() + &word[1..]).collect();
        names.contains(&*constant)
            || names.contains(&*structure)
            || source.contains(&format!("{{{{{id}}}}}"))
            // The worker's build script reads it from each file.
            || id == "language-name"
            || catalogue::find(id).is_some()
    };
    assert_eq!(Vec::from_iter(ENTRIES.iter().map(|(id, _)| *id).filter(|id| !is_used(id))), [] as [&str; 0]);
}
