//! The same puzzle, however it was typed, saved or pasted.

use sudoku_core::Grid;
use sudoku_core::format::Format;

use crate::{CLASSIC, board, cells, classic, each_line, only, outline, records, sparse, table};

type Spelling = (&'static str, String);

fn letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}

fn tables(grid: &Grid) -> Vec<Spelling> {
    let side = grid.shape().side();
    let numbers: Vec<String> = (1..=side).map(|number| number.to_string()).collect();
    let (csv, tabs, spaced) = (table(grid, "", ","), table(grid, "", "\t"), table(grid, ".", " "));
    let bars = each_line(&table(grid, " ", " | "), |_, row| format!("| {row} |"));
    let (rule, empty_row) = ("|---".repeat(side) + "|", ",".repeat(side - 1));
    let html = each_line(&table(grid, "&nbsp;", "</td>\n<td class=\"c1\">"), |_, row| row.into());
    let html_rows: Vec<String> =
        cells(grid, "").iter().map(|row| format!("<tr><td>{}</td></tr>", row.join("</td><td>"))).collect();
    let html_spread: String =
        html.lines().collect::<Vec<_>>().chunks(side).map(|row| format!("<TR>\n<td>{}\n", row.join("\n"))).collect();
    let lists = |blank| cells(grid, blank).iter().map(|row| format!("[{}]", row.join(", "))).collect::<Vec<_>>();
    vec![
        ("CSV", csv.clone()),
        ("CSV with zeros", table(grid, "0", ",")),
        ("CSV with spaces", table(grid, " ", ", ")),
        ("semicolons", format!("sep=;\n{}", table(grid, "", ";"))),
        ("tabs", tabs.clone()),
        ("tabs, trimmed", each_line(&tabs, |_, row| row.trim_end().into())),
        ("quoted", each_line(&table(grid, "", "\",\""), |_, row| format!("\"{row}\""))),
        ("trailing comma", each_line(&csv, |_, row| format!("{row},"))),
        ("margin", each_line(&tabs, |_, row| format!("\t\t{row}"))),
        ("sheet with a title", format!("My puzzle{empty_row}\n{empty_row}\n{csv}{empty_row}\n")),
        ("named columns", format!("col{}\n{csv}", numbers.join(",col"))),
        ("short column names", format!("c{}\n{csv}", numbers.join(",c"))),
        ("numbered columns", format!("{}\n{csv}", numbers.join(","))),
        ("labels", each_line(&csv, |index, row| format!("{},{row}", index + 1))),
        (
            "heading and labels",
            format!(",{}\n{}", numbers.join(","), each_line(&csv, |index, row| format!("{},{row}", index + 1))),
        ),
        (
            "sheet with its headings",
            format!("\t{}\n{}", numbers.join("\t"), each_line(&tabs, |index, row| format!("{}\t{row}", index + 1))),
        ),
        ("run-in labels", each_line(&table(grid, "0", ","), |index, row| format!("row{},{row}", index + 1))),
        ("tuples", format!("b = (({}))", table(grid, "0", ",").trim().replace('\n', "),\n ("))),
        ("worded labels", each_line(&spaced, |index, row| format!("Row {}: {row}", index + 1))),
        ("numbered list", each_line(&spaced, |index, row| format!("{}. {row}", index + 1))),
        (
            "short labels",
            format!("   {}\n{}", numbers.join(" "), each_line(&spaced, |index, row| format!("r{} | {row}", index + 1))),
        ),
        ("data frame", each_line(&table(grid, "NaN", " "), |_, row| format!("{row} ").replace("1 ", "1.0 "))),
        ("Markdown", each_line(&bars, |index, row| if index == 0 { format!("{row}\n{rule}") } else { row.into() })),
        ("Markdown with a heading", format!("| {} |\n{rule}\n{bars}", numbers.join(" | "))),
        ("Markdown with an empty heading", format!("{}|\n{rule}\n{bars}", "|   ".repeat(side))),
        ("box drawing", each_line(&bars.replace('|', "│"), |_, row| format!("{row}\n├{}┤", "───┼".repeat(side)))),
        ("HTML", format!("<table>{}</table>", html_rows.concat())),
        (
            "HTML page",
            format!(
                "<!DOCTYPE html>\n<style>td {{ margin: 0 }}</style>\n<h1>No. 7</h1>\n<table>\n{html_spread}</table>"
            ),
        ),
        ("array", format!("grid = [{}]", lists("0").join(", "))),
        ("array over lines", format!("board = [{}];\n", lists("None").join(",\n  "))),
        (
            "JSON",
            format!(
                "{{\n\"solution\": [[1, 2], [2, 1]],\n\"puzzle\": [\n{}\n]\n}}",
                lists("null").join(",").replace(", ", ",\n")
            ),
        ),
        ("rows as lists", lists("0").join("\n")),
        ("size-first on one line", format!("{side} {}", spaced.replace('\n', " "))),
        ("size-first, a cell to a line", format!("{side}\n{}", spaced.replace(' ', "\n"))),
        ("size above CSV", format!("{side}\n{csv}")),
    ]
}

fn plain_forms(grid: &Grid) -> Vec<Spelling> {
    let written = Format::ALL.iter().filter_map(|format| Some((format.id(), format.write(grid)?)));
    written
        .chain([("zeros", table(grid, "0", " ")), ("dashes", table(grid, "-", " ")), ("CSV", table(grid, "", ","))])
        .collect()
}

fn surroundings(text: &str) -> Vec<Spelling> {
    let digits = |zero: u32| {
        text.chars().map(|c| c.to_digit(10).and_then(|digit| char::from_u32(zero + digit)).unwrap_or(c)).collect()
    };
    vec![
        ("CRLF", text.replace('\n', "\r\n")),
        ("CR", text.replace('\n', "\r")),
        ("no final line end", text.trim_end_matches('\n').into()),
        ("BOM", format!("\u{feff}{text}")),
        ("double-spaced", text.replace('\n', "\n\n")),
        ("indented", each_line(text, |_, line| format!("    {line}  "))),
        ("title", format!("Daily Sudoku No. 1234 (Hard)\n{text}")),
        ("upper-case title", format!("SUDOKU CHALLENGE\n================\n\n{text}")),
        ("dates", format!("2026-03-14\n{text}14.03.2026\n")),
        ("other dates", format!("2026年3月14日\n2026. 3. 14.\n{text}25.12.1999\n")),
        ("worded date", format!("Saturday, 14 March 2026 10:30\n\n{text}")),
        ("other script", format!("数独 第12回\n{text}")),
        (
            "mail",
            format!(
                "On 3/14/26, Ann wrote:\n{}\nThanks!\n-- \nBob\n",
                each_line(text, |_, line| format!("> > {line}"))
            ),
        ),
        ("chat", format!("[14/03/2026, 10:02:11] Ann: {text}[10:03] Bob: hard one\n")),
        ("chat on each line", each_line(text, |_, line| format!("[10:02] Ann: {line}"))),
        ("code fence", format!("Try this:\n```text\n{text}```\nGood luck")),
        ("forum code", format!("[code]\n{text}[/code]")),
        ("pre", format!("<pre>{text}</pre>")),
        ("comments", format!("# 12 34\n{}", each_line(text, |_, line| format!("{line} // 1 2 3")))),
        ("full-width", digits(0xff10)),
        ("Arabic-Indic", digits(0x660)),
        ("Devanagari", digits(0x966)),
        ("other spaces", text.replace(' ', "\u{a0}\u{200b}")),
        ("autocorrected", text.replace("...", "…").replace("- ", "– ")),
        ("coloured", text.replace('3', "\x1b[1;31m3\x1b[0m")),
    ]
}

#[track_caller]
fn assert_all_read_as(grid: &Grid, spellings: impl IntoIterator<Item = (String, String)>) {
    let is_right = |text: &str| matches!(&records(text)[..], [Ok(puzzle)] if puzzle.givens() == grid);
    let wrong = spellings.into_iter().filter(|(_, text)| !is_right(text));
    let wrong: Vec<String> = wrong.map(|(name, text)| format!("{name}: {:.200}", outline(text).join(" / "))).collect();
    assert!(wrong.is_empty(), "side {}:\n{}", grid.shape().side(), wrong.join("\n"));
}

fn named(spellings: Vec<Spelling>) -> impl Iterator<Item = (String, String)> {
    spellings.into_iter().map(|(name, text)| (name.into(), text))
}

fn boards() -> impl Iterator<Item = Grid> {
    [classic()].into_iter().chain([4, 6, 8, 12, 16, 25, 36].map(board))
}

#[test]
fn tables_of_every_style() {
    for grid in boards() {
        // Eight rows of nine fields are unclear, and a fault.
        let is_clear = |(name, _): &(String, String)| (grid.shape().side(), &name[..]) != (8, "trailing comma");
        assert_all_read_as(&grid, named(tables(&grid)).filter(is_clear));
    }
}

#[test]
fn every_plain_form_in_every_surrounding() {
    for grid in boards() {
        let within = |(form, text): Spelling| {
            named(surroundings(&text)).map(move |(name, text)| (format!("{form}, {name}"), text))
        };
        assert_all_read_as(&grid, plain_forms(&grid).into_iter().flat_map(within));
    }
}

#[test]
fn every_encoding() {
    let text = format!("Grille n° 5 à résoudre\n{}", table(&classic(), "·", "\u{a0}"));
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let wide_digits = table(&classic(), "．", "").replace('5', "５").replace('3', "３").replace('7', "７");
    for text in [&text, &format!("\u{feff}{text}"), &format!("\u{feff}{wide_digits}"), CLASSIC] {
        assert_eq!(only(utf16(text, u16::to_le_bytes)).givens(), &classic());
        assert_eq!(only(utf16(text, u16::to_be_bytes)).givens(), &classic());
    }
    // With no byte-order mark and no ASCII, nothing says that a file is UTF-16.
    assert!(records(utf16(&wide_digits, u16::to_le_bytes)).iter().all(Result::is_err));
    assert!(records(utf16(&wide_digits, u16::to_be_bytes)).iter().all(Result::is_err));
    let latin1 = only(text.chars().map(|c| c as u8).collect::<Vec<u8>>());
    assert_eq!((latin1.givens(), latin1.title()), (&classic(), Some("Grille n\u{fffd} 5 \u{fffd} r\u{fffd}soudre")));
    let utf32: Vec<u8> = format!("\u{feff}{text}").chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
    assert_eq!(only(utf32).givens(), &classic());
}

#[test]
fn classic_boards_in_single_characters() {
    let (grid, zeros) = (classic(), CLASSIC.replace('.', "0"));
    let (compact, ruled) = (table(&grid, ".", ""), Format::Grid.draw(&grid));
    let wrapped = |width| CLASSIC.as_bytes().chunks(width).map(String::from_utf8_lossy).collect::<Vec<_>>().join("\n");
    let blanks = ["0", "x", "X", "*", "_", "-", "?", "o", " ", "□", "–"].into_iter().flat_map(|blank| {
        [CLASSIC.replace('.', blank), compact.replace('.', blank), ruled.replace('.', blank), table(&grid, blank, " ")]
    });
    let others = [
        compact.replace('\n', " "),
        compact.replace('\n', "/"),
        compact.replace('.', "-").replace("--", "—"),
        each_line(&compact, |_, row| format!("{}-{}-{}", &row[..3], &row[3..6], &row[6..])),
        each_line(&compact, |_, row| format!("* {row}")),
        each_line(&compact, |index, row| format!("{} {row}", letter(index))),
        format!("  123456789\n{}", each_line(&compact, |index, row| format!("{}|{row}", index + 1))),
        format!("[\"{}\"]", compact.trim().replace('\n', "\", \"")),
        format!("1\n{compact}"),
        format!("4521\n{compact}"),
        format!("Can you solve {zeros}. Thanks"),
        format!("Can you solve {zeros}?"),
        format!("Here it is: {}\n{} thanks", &CLASSIC[..60], &CLASSIC[60..]),
        format!(
            "{}\n{}",
            (1..=81).map(|cell| format!("c{cell},")).collect::<String>(),
            table(&grid, "0", ",").replace('\n', ",")
        ),
        format!("**{CLASSIC}**"),
        format!("#12 {CLASSIC}"),
        format!("{{\"id\": 1700000000, \"puzzle\": \"{zeros}\"}}"),
        format!("<sudoku-game puzzle=\"{CLASSIC}\"></sudoku-game>"),
        format!("See https://example.org/sudoku/index.html#p={zeros}."),
        format!("#p={zeros}"),
        format!("<ann> {CLASSIC}"),
    ];
    let all = blanks.chain([27, 40, 41, 60, 72, 76, 78].map(wrapped)).chain(others);
    assert_all_read_as(&grid, all.map(|text| (text.clone(), text)));
}

#[test]
fn large_boards_in_letters() {
    for side in [12, 16, 25] {
        let grid = board(side);
        let spell = |alphabet: &str, blank: char, between: &str, row_end: &str| {
            let symbol =
                |value: u8| alphabet.chars().nth(usize::from(value).wrapping_sub(1)).unwrap_or(blank).to_string();
            let symbols: Vec<String> = grid.values().map(symbol).collect();
            symbols.chunks(side).map(|row| row.join(between) + row_end).collect::<String>()
        };
        let (from_one, from_zero) = ("123456789ABCDEFGHIJKLMNOP", "0123456789abcdefghijklmno");
        let letters: String = (0..25).map(letter).collect();
        let alphabets =
            [(from_one, '.'), (from_one, '0'), (from_zero, '.'), (from_zero, '*'), (&letters, '-'), (&letters, '.')];
        let layouts = [("", "\n"), (" ", "\n"), (",", "\n"), ("", "")];
        let all = alphabets
            .into_iter()
            .flat_map(|(alphabet, blank)| layouts.map(|(between, end)| spell(alphabet, blank, between, end)));
        let spaced = [spell(&letters, ' ', "", "\n"), spell(from_one, ' ', " ", "\n")];
        assert_all_read_as(&grid, all.chain(spaced).map(|text| (format!("{text:.40?}"), text)));
    }
}

#[test]
fn many_puzzles_with_or_without_anything_between() {
    for grid in boards() {
        for (name, text) in plain_forms(&grid) {
            for between in ["", "\n", "Puzzle 2\n", "\n==========\n\n"] {
                // More rows than the reader holds at once.
                let count = 2 + 300 / grid.shape().side();
                let records = records(vec![&text[..]; count].join(between));
                let good = records.iter().flatten().filter(|puzzle| *puzzle.givens() == grid).count();
                assert_eq!((good, records.len()), (count, count), "{name}, {between:?}, side {}", grid.shape().side());
            }
        }
    }
}

#[test]
fn a_size_above_an_empty_first_row() {
    for (blank, between) in [("", ","), ("", "\t"), ("-", ""), ("-", " ")] {
        assert_eq!(only(format!("9\n{}", table(&sparse(), blank, between))).givens(), &sparse());
    }
}

#[test]
fn empty_rows_of_a_sheet_are_a_board_only_where_they_stand_alone() {
    let empty = ",,,\n".repeat(4);
    assert_eq!(outline(&empty), ["4 at 1"]);
    assert_eq!(outline(format!("{CLASSIC},,,\n{empty}")), ["9 at 1"]);
}

#[test]
fn titles_come_from_headings_and_comments() {
    let text = format!("Monday\n{CLASSIC}\nTuesday\n{CLASSIC}\n{CLASSIC} # <b>hard</b>\n{CLASSIC}\n");
    let titles: Vec<_> = records(text).iter().flatten().map(|puzzle| puzzle.title().map(String::from)).collect();
    assert_eq!(titles, [Some("Monday".into()), Some("Tuesday".into()), Some("<b>hard</b>".into()), None]);
}
