//! Turns a conflict into a clause that rules it out.

use super::activity::Activity;
use super::clauses::Clauses;
use super::state::{Conflict, Literal, Reason, State};

/// How far back a literal's causes are followed to show that the clause can do without it.
const DEEPEST_PROOF: u32 = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    None,
    /// In the clause, or following from what is.
    Covered,
    /// Known not to follow from the clause.
    Needed,
}

pub(super) struct Analysis {
    /// The clause last learned: the literal that it forces, then the deepest of the others, then the rest.
    pub clause: Vec<Literal>,
    marks: Vec<Mark>,
    marked: Vec<usize>,
    /// How many covered literals of the conflict's own depth are still to be replaced by their causes.
    pending: usize,
}

impl Analysis {
    pub fn new(choices: usize) -> Self {
        Self { clause: Vec::new(), marks: vec![Mark::None; choices], marked: Vec::new(), pending: 0 }
    }

    /// Replaces literals by their causes until one alone is of the conflict's depth. Returns the clause's glue.
    pub fn learn(&mut self, conflict: Conflict, state: &State, clauses: &mut Clauses, activity: &mut Activity) -> u32 {
        self.clause.clear();
        self.clause.push(conflict.literal);
        self.cover(conflict.literal, state, activity);
        let (mut choice, mut reason) = (conflict.literal.choice(), conflict.reason);
        let mut trail = state.trail.iter().rev();
        loop {
            if let Reason::Clause(clause) = reason {
                clauses.mark_used(clause);
            }
            all_causes(choice, reason, state, clauses, |cause| {
                self.cover(cause, state, activity);
                true
            });
            let newest = trail.find(|literal| self.marks[literal.choice()] == Mark::Covered);
            let newest = *newest.expect("a conflict has a cause of its own depth");
            self.pending -= 1;
            if self.pending == 0 {
                self.clause[0] = !newest;
                break;
            }
            (choice, reason) = (newest.choice(), state.origins[newest.choice()].reason);
        }
        self.shorten(state, clauses);
        self.marked.drain(..).for_each(|choice| self.marks[choice] = Mark::None);
        self.arrange(state)
    }

    /// Takes a false literal into the clause.
    fn cover(&mut self, literal: Literal, state: &State, activity: &mut Activity) {
        let (choice, origin) = (literal.choice(), state.origins[literal.choice()]);
        if origin.depth == 0 || self.marks[choice] != Mark::None {
            return;
        }
        self.mark(choice, Mark::Covered);
        match origin.reason {
            _ if origin.depth as usize == state.depth() => self.pending += 1,
            // One placement drops many candidates. Naming it instead makes clauses shorter, and they are visited
            // only on placements, which are rare.
            Reason::Rival(rival) => return self.cover(Literal::dropped(rival), state, activity),
            _ => self.clause.push(literal),
        }
        activity.bump(choice);
    }

    fn mark(&mut self, choice: usize, mark: Mark) {
        self.marks[choice] = mark;
        self.marked.push(choice);
    }

    /// Leaves out the literals that follow from the others.
    fn shorten(&mut self, state: &State, clauses: &Clauses) {
        let mut clause = std::mem::take(&mut self.clause);
        let forced = clause[0];
        let depths = clause[1..].iter().fold(0, |depths, literal| depths | depth_bit(literal.choice(), state));
        clause.retain(|&literal| literal == forced || !self.follows(literal.choice(), depths, 0, state, clauses));
        self.clause = clause;
    }

    /// Whether the clause covers all the causes of `choice`. Only those of the clause's own `depths` have a chance.
    fn follows(&mut self, choice: usize, depths: u64, distance: u32, state: &State, clauses: &Clauses) -> bool {
        all_causes(choice, state.origins[choice].reason, state, clauses, |cause| {
            let cause = cause.choice();
            if state.origins[cause].depth == 0 {
                return true;
            }
            if self.marks[cause] == Mark::None && distance < DEEPEST_PROOF && depths & depth_bit(cause, state) != 0 {
                let follows = self.follows(cause, depths, distance + 1, state, clauses);
                self.mark(cause, if follows { Mark::Covered } else { Mark::Needed });
            }
            self.marks[cause] == Mark::Covered
        })
    }

    /// Moves the deepest of the other literals to second place, and counts the depths.
    fn arrange(&mut self, state: &State) -> u32 {
        let depth = |literal: Literal| state.origins[literal.choice()].depth as usize;
        if let Some(deepest) = (1..self.clause.len()).max_by_key(|&place| depth(self.clause[place])) {
            self.clause.swap(1, deepest);
        }
        // Depths that are 1024 apart count as one, which is close enough.
        let mut depths = [0_u64; 16];
        for &literal in &self.clause {
            depths[depth(literal) / 64 % 16] |= 1 << (depth(literal) % 64);
        }
        depths.iter().map(|word| word.count_ones()).sum()
    }
}

fn depth_bit(choice: usize, state: &State) -> u64 {
    1 << (state.origins[choice].depth % 64)
}

/// Whether `test` holds for each false literal through which `reason` set `choice`. False for a guess.
fn all_causes(
    choice: usize,
    reason: Reason,
    state: &State,
    clauses: &Clauses,
    mut test: impl FnMut(Literal) -> bool,
) -> bool {
    let mut passes = |literal: Literal| literal.choice() == choice || test(literal);
    match reason {
        Reason::None => false,
        Reason::Rival(rival) => passes(Literal::dropped(rival)),
        Reason::Group(group) => {
            state.cover.members(group as usize).iter().all(|&member| passes(Literal::taken(member)))
        }
        Reason::Clause(clause) => clauses.literals(clause).iter().all(|&literal| passes(literal)),
    }
}
