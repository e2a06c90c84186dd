//! Statistics for each size and level.

use sudoku_core::{Level, Shape};

use super::context::{Context, Outcome};
use super::route::Stats;
use super::shelf::{ascending, records};
use super::ui::{choice, figures, heading, remark, sheet};
use crate::protocol::{Link, Node, el};
use crate::store::{Record, key};
use crate::text::play::{clock, level_name};
use crate::text::{library as text, menus};
use crate::widget::paragraph;

/// How many times a plot shows.
const RECENT: usize = 20;
const SIZE_FIELD: &str = "board";

pub fn show(cx: &Context, route: Stats) -> Outcome {
    let stored = cx.stored(&[key::RECORD])?;
    let readable = records(stored);
    let order = ascending(&mut readable.iter().map(|(_, record)| record.finished_ms));
    let records: Vec<&Record> = order.iter().map(|&(_, index)| &readable[index].1).collect();
    let chosen = if let Stats::Resize = route { cx.field(SIZE_FIELD) } else { "" };
    let mut body = by_size(&records, chosen);
    if readable.len() < stored.len() {
        body.push(remark(&text::unreadable_results(stored.len() - readable.len())));
    }
    Ok(vec![sheet(menus::STATISTICS, Some(Link::Menu), body, Vec::new())])
}

/// The levels of the `chosen` size, or else of the size that was won last. `records` are oldest first.
fn by_size(records: &[&Record], chosen: &str) -> Vec<Node> {
    let Some(latest) = records.last() else { return vec![paragraph(text::NO_RESULTS)] };
    let mut sizes = ascending(&mut records.iter().map(|r| (r.shape.side() << 8 | r.shape.box_rows()) as u64));
    sizes.dedup_by_key(|size| size.0);
    let shapes: Vec<Shape> = sizes.iter().map(|&(_, index)| records[index].shape).collect();
    let names: Vec<String> = shapes.iter().map(|&shape| text::board_name(shape)).collect();
    let shape = names.iter().position(|name| name == chosen).map_or(latest.shape, |index| shapes[index]);

    let options: Vec<(&str, &str)> = names.iter().map(|name| (&**name, &**name)).collect();
    let mut body = vec![choice(menus::SIZE, SIZE_FIELD, &options, &text::board_name(shape), &Stats::Resize.into())];
    for level in Level::ALL.iter().copied().map(Some).chain([None]) {
        let wins: Vec<&Record> = records.iter().copied().filter(|r| r.shape == shape && r.level == level).collect();
        if !wins.is_empty() {
            body.push(summary(level.map_or(text::UNRATED, level_name), &wins));
        }
    }
    body.push(remark(text::ASSISTED_RULE));
    body
}

fn summary(name: &str, wins: &[&Record]) -> Node {
    let times = ascending(&mut wins.iter().filter(|win| !win.is_assisted()).map(|win| win.elapsed_ms));
    let best = times.first().map(|time| time.0);
    let median = best.map(|_| times[(times.len() - 1) / 2].0.midpoint(times[times.len() / 2].0));
    let [best_text, median_text] = [best, median].map(|time| time.map_or(text::NO_TIME.into(), clock));
    let recent = &wins[wins.len().saturating_sub(RECENT)..];
    let list = el("ol", "").children(recent.iter().rev().map(|win| el("li", "").text(&text::result(win))));
    (el("section", "results").child(heading(name)))
        .child(figures(&[
            (text::SOLVED, &wins.len().to_string()),
            (text::WITH_HELP, &(wins.len() - times.len()).to_string()),
            (text::BEST, &best_text),
            (text::MEDIAN, &median_text),
        ]))
        .child(plot(recent, median))
        .child(el("details", "").child(el("summary", "").text(&text::recent_times(recent.len()))).child(list))
}

/// A bar for each win, oldest first, and a line at the median. The list below it says the same in words.
fn plot(wins: &[&Record], median: Option<u64>) -> Node {
    let top = wins.iter().map(|win| win.elapsed_ms).chain(median).fold(1, u64::max);
    let sized = |class, ms: u64| el("i", class).attr("style", &format!("height:{}%", ms * 100 / top));
    let bars = wins.iter().map(|win| sized(if win.is_assisted() { "assisted" } else { "" }, win.elapsed_ms));
    (el("div", "plot").attr("aria-hidden", "true").children(bars))
        .children(median.map(|ms| sized("median", ms)))
        .child(el("small", "").text(&clock(top)))
}
