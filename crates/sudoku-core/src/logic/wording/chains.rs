//! Chains, and the short ones that have names.

use super::Part;
use super::names::{Names, kind};
use crate::logic::evidence::{Evidence, Link, Node, Role};
use crate::logic::step::{Detail, Step};
use crate::logic::technique::Technique;

/// The two nodes of which one is true.
fn ends(step: &Step) -> (&Node, &Node) {
    (&step.evidence.links[0].from, &step.evidence.links[step.size - 1].to)
}

fn house_of(names: Names, link: &Link) -> String {
    names.houses(link.house.as_slice())
}

pub(super) fn two_links(names: Names, step: &Step) -> String {
    let (links, (first, last)) = (&step.evidence.links, ends(step));
    let (digit, result) = (names.digit(first.digit), names.ruled_out(&step.removals));
    format!(
        "{} and {} each have two places for {digit}. The two in {} cannot both be {digit}, so one of the others is: \
         {} or {}. Either way, {result}.",
        house_of(names, &links[0]),
        house_of(names, &links[2]),
        house_of(names, &links[1]),
        names.node(first),
        names.node(last),
    )
}

pub(super) fn empty_rectangle(names: Names, step: &Step) -> String {
    let (links, (first, last)) = (&step.evidence.links, ends(step));
    let (digit, result) = (names.digit(first.digit), names.ruled_out(&step.removals));
    format!(
        "{} has two places for {digit}. One is {}. If it takes the other, {} must put its {digit} in {}. Either way, \
         {result}.",
        house_of(names, &links[0]),
        names.node(first),
        house_of(names, &links[2]),
        names.node(last),
    )
}

pub(super) fn xy_wing(names: Names, step: &Step) -> String {
    let (pivot, (first, last)) = (&step.evidence.links[2], ends(step));
    let (x, y, z) = (names.digit(pivot.from.digit), names.digit(pivot.to.digit), names.digit(first.digit));
    format!(
        "{} is {x} or {y}. If it is {x}, then {} is left with {z}. If it is {y}, then {} is left with {z}. \
         Either way, {}.",
        names.node(&pivot.from),
        names.node(first),
        names.node(last),
        names.ruled_out(&step.removals),
    )
}

pub(super) fn w_wing(names: Names, step: &Step) -> String {
    let (bridge, (first, last)) = (&step.evidence.links[2], ends(step));
    let (x, z) = (names.digit(bridge.from.digit), names.digit(first.digit));
    format!(
        "{} and {} are each {x} or {z}. If both were {x}, {} would have no place for its {x}. So at least one is \
         {z}, and {}.",
        names.node(first),
        names.node(last),
        house_of(names, bridge),
        names.ruled_out(&step.removals),
    )
}

pub(super) fn remote_pair(names: Names, step: &Step) -> String {
    let ((first, last), digits) = (ends(step), step.evidence.digits());
    format!(
        "Each linked cell is {}, and differs from the next. So the ends, {} and {}, differ too, and hold both digits \
         between them. So {}.",
        names.digits(digits, "or"),
        names.node(first),
        names.node(last),
        names.ruled_out(&step.removals),
    )
}

pub(super) fn chain(names: Names, step: &Step) -> String {
    let (first, last) = ends(step);
    let (start, end) = (names.claim(first, false), names.claim(last, true));
    format!("If {start}, then the chain shows that {end}. {}", conclusion(names, step))
}

fn conclusion(names: Names, step: &Step) -> String {
    let ((first, last), result) = (ends(step), names.ruled_out(&step.removals));
    if step.detail == Detail::Loop {
        format!("The chain closes into a loop, so each link has exactly one true end. So {result}.")
    } else if first == last {
        format!("So the supposition was wrong, and {result}.")
    } else if step.technique == Technique::RemotePair {
        format!("The same holds for the other digit, so the two ends hold both. So {result}.")
    } else if first.digit == last.digit {
        format!(
            "So one end is {}, and no cell in a row, column or box with each can be. So {result}.",
            names.digit(first.digit)
        )
    } else {
        format!("So one end is true, and whatever clashes with both is false. So {result}.")
    }
}

pub(super) fn parts(names: Names, step: &Step) -> Vec<Part> {
    let (mut parts, mut so_far) = (Vec::new(), Evidence::default());
    so_far.mark(Role::Off, &ends(step).0.candidates());
    for link in &step.evidence.links[..step.size] {
        let (digit, to) = (names.digit(link.to.digit), names.claim(&link.to, link.strong));
        let because = match (link.strong, link.house) {
            (true, Some(house)) => {
                format!("{} has no other place for {}", names.house(house), names.a_digit(link.to.digit))
            }
            (true, None) => "that is the only other digit the cell can hold".into(),
            (false, Some(house)) => format!("the {} now has its {digit}", kind(house)),
            (false, None) => format!("the cell is now {}", names.digit(link.from.digit)),
        };
        let opening =
            if parts.is_empty() { format!("Suppose {}. ", names.claim(&link.from, false)) } else { String::new() };
        so_far.mark(if link.strong { Role::On } else { Role::Off }, &link.to.candidates());
        so_far.links.push(link.clone());
        so_far.houses = link.house.into_iter().collect();
        so_far.cells = if link.house.is_some() { Vec::new() } else { link.to.cells.clone() };
        parts.push(Part::new(&format!("{opening}Then {to}, because {because}."), so_far.clone()));
    }
    let (first, last) = ends(step);
    let text = if step.detail == Detail::Loop || first == last || step.technique == Technique::RemotePair {
        conclusion(names, step)
    } else {
        let result = names.ruled_out(&step.removals);
        format!("So {}, or else {}. Either way, {result}.", names.claim(first, true), names.claim(last, true))
    };
    parts.push(Part::new(&text, step.evidence.clone()));
    parts
}
