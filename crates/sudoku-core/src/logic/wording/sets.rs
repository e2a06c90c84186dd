//! Almost locked sets and Sue de Coq. Their three sets of cells are drawn with circles, diamonds and squares.

use super::Part;
use super::names::{Names, cells_of, digits_of, number};
use crate::DigitSet;
use crate::logic::evidence::{Evidence, Role};
use crate::logic::step::{Detail, Step};

const SETS: [(Role, &str); 3] = [(Role::Pattern, "circles"), (Role::Pivot, "diamonds"), (Role::Extra, "squares")];

/// A part for each set, saying where it is and what it can hold, and then what `more` says of that many cells.
fn introduce(names: Names, step: &Step, more: &dyn Fn(usize) -> String) -> Vec<Part> {
    let (mut parts, mut so_far) = (Vec::new(), Evidence::default());
    for (role, shapes) in SETS {
        let members = step.evidence.marked(role);
        if !members.is_empty() {
            so_far.cells = cells_of(&members);
            so_far.mark(role, &members);
            let (cells, digits) = (names.cells(&so_far.cells, "and"), names.digits(digits_of(&members), "and"));
            let text = format!("{cells} can hold only {digits} (the {shapes}). {}", more(so_far.cells.len()));
            parts.push(Part::new(&text, so_far.clone()));
        }
    }
    parts
}

pub(super) fn almost_locked(names: Names, step: &Step) -> String {
    format!("The cells with one shape hold all their digits but one. {}", argument(names, step))
}

fn argument(names: Names, step: &Step) -> String {
    let (links, result) = (&step.evidence.links, names.ruled_out(&step.removals));
    let (x, y) = (names.digit(links[0].from.digit), names.digit(links[links.len() - 1].from.digit));
    let z = names.digits(digits_of(&step.removals), "and");
    if step.detail == Detail::Loop {
        format!(
            "The two sets cannot both hold {x}, nor both {y}. So each holds one of those, and all its other digits. So {result}."
        )
    } else if links.len() == 1 {
        format!(
            "The circles and the squares cannot both hold {x} in {}, so one set lacks it and must hold {z}. Either way, {result}.",
            names.houses(links[0].house.as_slice())
        )
    } else {
        format!(
            "The diamonds hold {x} or {y}. That takes {x} from the circles or {y} from the squares, which must then \
             hold {z}. Either way, {result}."
        )
    }
}

pub(super) fn parts(names: Names, step: &Step) -> Vec<Part> {
    let mut parts = introduce(names, step, &|cells| match cells {
        1 => "If it loses one, it must take the other.".into(),
        _ => format!(
            "With {} digits for {} cells, if they lose one they must hold all the rest.",
            number(cells + 1),
            number(cells)
        ),
    });
    parts.push(Part::new(&argument(names, step), step.evidence.clone()));
    parts
}

pub(super) fn sue_de_coq(names: Names, step: &Step) -> String {
    let evidence = &step.evidence;
    let side = |role, house| {
        let digits: DigitSet = digits_of(&evidence.marked(role));
        format!("{} in {}", names.digits(digits, "and"), names.house(house))
    };
    format!(
        "These {} cells have {0} digits, and none can repeat, so all are used: among them {}, and {}. So {}.",
        number(evidence.cells.len()),
        side(Role::Pattern, evidence.covers[0]),
        side(Role::Extra, evidence.covers[1]),
        names.ruled_out(&step.removals),
    )
}

pub(super) fn sue_de_coq_parts(names: Names, step: &Step) -> Vec<Part> {
    let mut parts = introduce(names, step, &|_| String::new());
    let [line, block] = [0, 1].map(|at| names.house(step.evidence.covers[at]));
    let apart = format!(
        "Circles and diamonds share {line}. Squares and diamonds share {block}. Circles and squares have no digit in \
         common."
    );
    parts.push(Part::new(&apart, step.evidence.clone()));
    parts.push(Part::new(&sue_de_coq(names, step), step.evidence.clone()));
    parts
}
