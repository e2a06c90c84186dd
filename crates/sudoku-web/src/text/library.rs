//! Daily puzzles, My games and Statistics.

/// Such as "1 hint" or "3 hints".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
