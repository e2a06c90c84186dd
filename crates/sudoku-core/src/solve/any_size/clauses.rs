//! Learned clauses, each watched at its first two literals.
//!
//! A clause's *glue* is the number of different depths that its literals were set at: the fewer, the more useful it
//! tends to be. All clauses lie in one array, each after a header, so that a visit costs one cache miss.

use super::state::{Conflict, Literal, Reason, State};

/// The words before a clause's literals.
const HEADER: usize = 3;
const LENGTH: usize = 0;
/// The clause's glue, plus `IDLE` if no conflict has used it since the last clear-out. Higher ranks go first.
const RANK: usize = 1;
/// Where the last search for a new watch ended.
const RESUME: usize = 2;

const IDLE: u32 = 128;
/// The glue of a clause that rules out solutions already counted, and so is never forgotten.
pub(super) const PERMANENT: u32 = 0;
/// Clauses of no more glue than this do not grow idle.
const LOW_GLUE: u32 = 2;

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// A literal of the clause that, if it holds, saves a visit.
    blocker: Literal,
}

pub(super) struct Clauses {
    arena: Vec<Literal>,
    /// For each literal, the clauses to visit when it turns false.
    watches: Vec<Vec<Watch>>,
    /// How much of the trail has been seen.
    pub seen: usize,
}

impl Clauses {
    pub fn new(choices: usize) -> Self {
        Self { arena: Vec::new(), watches: vec![Vec::new(); 2 * choices], seen: 0 }
    }

    pub fn literals(&self, clause: u32) -> &[Literal] {
        literals_at(&self.arena, clause as usize)
    }

    pub fn mark_used(&mut self, clause: u32) {
        self.arena[clause as usize + RANK].0 &= !IDLE;
    }

    /// Stores a clause of two literals or more.
    pub fn add(&mut self, literals: &[Literal], glue: u32) -> u32 {
        let clause = self.arena.len() as u32;
        let idle = if glue > LOW_GLUE { IDLE } else { 0 };
        self.arena.extend([literals.len() as u32, glue.min(IDLE - 1) | idle, 2].map(Literal));
        self.arena.extend_from_slice(literals);
        self.watches[literals[0].index()].push(Watch { clause, blocker: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause, blocker: literals[0] });
        clause
    }

    /// Sets all that follows from the groups and the clauses.
    pub fn propagate(&mut self, state: &mut State) -> Result<(), Conflict> {
        state.propagate()?;
        while let Some(&literal) = state.trail.get(self.seen) {
            self.seen += 1;
            if !self.watches[(!literal).index()].is_empty() {
                let mut watches = std::mem::take(&mut self.watches[(!literal).index()]);
                let result = self.visit(&mut watches, !literal, state);
                self.watches[(!literal).index()] = watches;
                result?;
                state.propagate()?;
            }
        }
        Ok(())
    }

    fn visit(&mut self, watches: &mut Vec<Watch>, falsified: Literal, state: &mut State) -> Result<(), Conflict> {
        state.work += watches.len() as u64 / 2;
        let mut next = 0;
        while let Some(watch) = watches.get_mut(next) {
            next += 1;
            if state.holds(watch.blocker) {
                continue;
            }
            let (header, rest) = self.arena[watch.clause as usize..].split_at_mut(HEADER);
            let literals = &mut rest[..header[LENGTH].index()];
            // The watched literal that is not `falsified`, found without a branch.
            let other = Literal(literals[0].0 ^ literals[1].0 ^ falsified.0);
            watch.blocker = other;
            if state.holds(other) {
                continue;
            }
            let resume = header[RESUME].index();
            let is_free = |literal: &Literal| !state.holds(!*literal);
            let found = literals[resume..].iter().position(is_free).map(|at| at + resume);
            if let Some(at) = found.or_else(|| literals[2..resume].iter().position(is_free).map(|at| at + 2)) {
                header[RESUME].0 = at as u32;
                if state.holds(literals[at]) {
                    watch.blocker = literals[at];
                    continue;
                }
                (literals[0], literals[1], literals[at]) = (other, literals[at], falsified);
                next -= 1;
                self.watches[literals[1].index()].push(watches.swap_remove(next));
            } else if state.holds(!other) {
                return Err(Conflict { literal: other, reason: Reason::Clause(watch.clause) });
            } else {
                state.set(other, Reason::Clause(watch.clause));
            }
        }
        Ok(())
    }

    /// Forgets the less useful half of the clauses. No guess may stand, and all must be propagated.
    pub fn clear_out(&mut self, state: &mut State) {
        let old = std::mem::take(&mut self.arena);
        state.work += (old.len() + self.watches.len()) as u64 / 8;
        self.watches.fill(Vec::new());
        let mut to_forget = worse_half_by_rank(&old);
        let mut kept = Vec::new();
        for start in starts(&old) {
            let (rank, literals) = (old[start + RANK], literals_at(&old, start));
            if to_forget[rank.index()] > 0 {
                to_forget[rank.index()] -= 1;
            } else if !literals.iter().any(|&literal| state.holds(literal)) {
                kept.clear();
                kept.extend(literals.iter().filter(|&&literal| !state.holds(!literal)));
                self.add(&kept, rank.0 & !IDLE);
            }
        }
    }
}

fn literals_at(arena: &[Literal], start: usize) -> &[Literal] {
    &arena[start + HEADER..][..arena[start + LENGTH].index()]
}

fn starts(arena: &[Literal]) -> impl Iterator<Item = usize> {
    let next = |&start: &usize| Some(start + HEADER + arena.get(start + LENGTH)?.index());
    std::iter::successors(Some(0), next).take_while(|&start| start < arena.len())
}

/// How many clauses of each rank make up the worse half.
fn worse_half_by_rank(arena: &[Literal]) -> Vec<usize> {
    let mut counts = vec![0; 2 * IDLE as usize];
    starts(arena).for_each(|start| counts[arena[start + RANK].index()] += 1);
    counts[PERMANENT as usize] = 0;
    let mut left = counts.iter().sum::<usize>() / 2;
    for count in counts.iter_mut().rev() {
        *count = left.min(*count);
        left -= *count;
    }
    counts
}
