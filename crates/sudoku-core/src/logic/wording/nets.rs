//! Forcing chains and nets.

use super::Part;
use super::names::Names;
use crate::Candidate;
use crate::logic::evidence::{Choice, Evidence, Role};
use crate::logic::step::{Detail, Inference, Step};

fn dead_end(names: Names, choice: Choice) -> String {
    match choice {
        Choice::Cell(cell) => format!("{} has no digit left", names.cell(cell)),
        Choice::House(house, digit) => format!("{} has no place left for {}", names.house(house), names.a_digit(digit)),
    }
}

pub(super) fn net(names: Names, step: &Step) -> String {
    let supposed = names.claim(&step.removals[0].into(), true);
    let Detail::Proof(inferences) = &step.detail else { return String::new() };
    let Some(&Inference::Clash(choice, _)) = inferences.last() else { return String::new() };
    let is_nested = inferences[1..].iter().any(|inference| matches!(inference, Inference::Suppose(_)));
    format!(
        "Suppose {supposed}. {}one digit forces the next, until {}. That is impossible, so {}.",
        if is_nested { "With some more suppositions on the way, " } else { "" },
        dead_end(names, choice),
        names.ruled_out(&step.removals),
    )
}

pub(super) fn parts(names: Names, inferences: &[Inference]) -> Vec<Part> {
    // The placements in force, and where among them each open supposition stands.
    let (mut placed, mut open): (Vec<Candidate>, Vec<usize>) = (Vec::new(), Vec::new());
    let mut parts = Vec::new();
    for inference in inferences {
        let mut evidence = Evidence::default();
        evidence.mark(Role::On, &placed);
        let text = match *inference {
            Inference::Suppose(candidate) => {
                let opening = if open.is_empty() { "Suppose" } else { "To get further, suppose also that" };
                open.push(placed.len());
                placed.push(candidate);
                evidence.cells.push(candidate.cell);
                evidence.mark(Role::On, &[candidate]);
                format!("{opening} {}.", names.claim(&candidate.into(), true))
            }
            Inference::Forced(candidate, choice, ref losses) => {
                placed.push(candidate);
                evidence.show_losses(choice, losses);
                evidence.mark(Role::On, &[candidate]);
                let because = match choice {
                    Choice::Cell(_) => "the only digit left for that cell".into(),
                    Choice::House(house, _) => format!("the only place left for it in {}", names.house(house)),
                };
                format!("Then {}: {because}.", names.claim(&candidate.into(), true))
            }
            Inference::Clash(choice, ref losses) => {
                evidence.show_losses(choice, losses);
                let refuted = placed.split_off(open.pop().unwrap_or(0));
                let scope = if open.is_empty() { "" } else { "for now " };
                format!("Now {}. So {scope}{}.", dead_end(names, choice), names.ruled_out(&refuted[..1]))
            }
        };
        parts.push(Part::new(&text, evidence));
    }
    parts
}
