//! Every technique's hint, in every language, on real positions.
//!
//! To read them beside their boards: `SUDOKU_LANGUAGE=de cargo test -p sudoku-languages --test hints -- --nocapture`

#[allow(dead_code, reason = "the core's tests use the rest")]
#[path = "../../sudoku-core/tests/hints/examples.rs"]
mod examples;
#[path = "../../sudoku-core/tests/variant_logic/puzzles.rs"]
mod puzzles;

use std::collections::{BTreeMap, BTreeSet};
use std::{env, fs};

use sudoku_core::format::Format;
use sudoku_core::logic::{self, Position, Step, Technique};
use sudoku_core::rules::RuleId;
use sudoku_core::words::Message;
use sudoku_core::{Budget, Symbols};
use sudoku_languages::{FILES, Translation};

struct Hint {
    position: Position,
    step: Step,
    symbols: Symbols,
}

impl Hint {
    /// Where to look, the reason as it is drawn and as it is spoken, and its first parts.
    fn messages(&self) -> Vec<Message> {
        let Self { step, symbols, .. } = self;
        let mut messages =
            vec![step.look(*symbols).message, step.reason_message(*symbols), step.text_message(*symbols)];
        messages.extend(step.parts(*symbols).into_iter().map(|part| part.message));
        messages
    }
}

fn classic_hints() -> impl Iterator<Item = Hint> {
    let examples = Technique::ALL.iter().flat_map(|&technique| examples::of(technique));
    examples.map(|examples::Example { position, step, symbols, .. }| Hint { position, step, symbols })
}

/// For each rule, the first instance of each of the variants' techniques, and the first singles.
fn variant_hints() -> impl Iterator<Item = Hint> {
    RuleId::ALL.iter().flat_map(|&rule| {
        let mut first = BTreeMap::new();
        let is_wanted = |it: &&Technique| it.needs_rules() && (rule == RuleId::Killer || **it < Technique::ShortWhatIf);
        puzzles::Puzzle::new(&[rule], 1).walk(|position, hint| {
            let techniques = Technique::WITH_VARIANTS.iter().filter(is_wanted).filter(|it| !first.contains_key(*it));
            let found = techniques
                .filter_map(|&it| logic::find_all(position, it, &mut Budget::steps(20_000)).into_iter().next());
            let single = hint.filter(|it| it.technique() <= Technique::NakedSingle && !it.evidence().marks.is_empty());
            for step in Vec::from_iter(found.chain(single.cloned())) {
                first.entry(step.technique()).or_insert(Hint {
                    position: position.clone(),
                    step,
                    symbols: Symbols::Numbers,
                });
            }
        });
        first.into_values()
    })
}

fn numbers(text: &str) -> BTreeSet<&str> {
    text.split(|symbol: char| !symbol.is_ascii_digit()).filter(|number| !number.is_empty()).collect()
}

fn fault(message: &Message, language: &Translation) -> Option<String> {
    let (english, text) = (message.to_string(), message.text(language));
    let conclusion = message.split_at_conclusion().1.text(language);
    let fault = match () {
        () if text == english => "is in English",
        () if text.contains(['{', '}', '\n']) || text.contains("  ") || text != text.trim() => "is badly joined",
        () if conclusion.trim().is_empty() => "has no conclusion",
        // Small counts may be words in either language, so a 1 or a 2 proves nothing.
        () if numbers(&english).difference(&numbers(&text)).any(|number| !["1", "2"].contains(number)) => {
            "lacks a number"
        }
        () => return None,
    };
    Some(format!("{text:?} {fault}: {english:?}"))
}

#[test]
fn every_hint_is_whole_and_names_the_same_numbers() {
    let hints: Vec<Hint> = classic_hints().chain(variant_hints()).collect();
    let met: BTreeSet<Technique> = hints.iter().map(|hint| hint.step.technique()).collect();
    assert_eq!(Vec::from_iter(Technique::WITH_VARIANTS.iter().filter(|it| !met.contains(it))), [] as [&Technique; 0]);

    let shown = env::var("SUDOKU_LANGUAGE").ok();
    let codes = shown.as_deref().map_or_else(|| FILES.iter().map(|(code, _)| *code).collect(), |code| vec![code]);
    let mut faults = Vec::new();
    for code in codes {
        let source = fs::read_to_string(format!("{}/locales/{code}.ftl", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let language = Translation::new(code, &source).unwrap();
        for hint in &hints {
            faults.extend(
                hint.messages().iter().filter_map(|message| Some(format!("{code}: {}", fault(message, &language)?))),
            );
            if shown.is_some() {
                show(hint, &language);
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn show(hint: &Hint, language: &Translation) {
    let (technique, grid) = (hint.step.technique(), hint.position.grid());
    let rules: Vec<&str> = grid.rules().into_iter().flat_map(|rules| rules.ids()).map(RuleId::id).collect();
    println!("\n# {}: {} {rules:?}", technique.name(), technique.name_message().text(language));
    print!("{}", Format::Grid.draw(grid));
    let mut messages = hint.messages();
    messages.dedup_by_key(|message| message.to_string());
    for message in messages.iter().take(6) {
        println!("  {message}\n> {}", message.text(language));
    }
}
