//! `--lang`.

use crate::{PUZZLE, run};

#[test]
fn only_the_words_of_the_steps_change() {
    for call in ["explain", "find --technique hidden-single"] {
        let [mut english, mut german] =
            ["", "--lang de-AT"].map(|lang| run(&format!("{call} --format json {lang}"), PUZZLE).json());
        let texts = |json: &mut serde_json::Value| {
            Vec::from_iter(json["steps"].as_array_mut().unwrap().iter_mut().map(|step| step["text"].take()))
        };
        assert!(texts(&mut german).iter().all(|text| text.as_str().unwrap().contains("Zeile")));
        assert!(texts(&mut english).iter().all(|text| text.as_str().unwrap().contains("row")));
        assert_eq!(english, german);
    }
}

#[test]
fn an_unknown_language_is_refused_with_those_that_there_are() {
    let refused = run("explain --lang nl", PUZZLE);
    assert!(refused.status == 2 && refused.err.contains("choose from en, ar, de"), "{}", refused.err);
}
