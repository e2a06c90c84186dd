//! Conflict-driven clause learning. All its schedules count conflicts.
//!
//! From time to time it makes a *descent*: a run of guesses led by [`Beliefs`] in place of activity.

use super::activity::Activity;
use super::analysis::Analysis;
use super::belief::Beliefs;
use super::clauses::{Clauses, PERMANENT};
use super::matching;
use super::state::{Conflict, Literal, Reason, State};
use crate::solve::Outcome;

/// The unit of the Luby sequence of restarts.
const RESTART: u64 = 100;
const FIRST_CLEAR_OUT: u64 = 2000;
/// The longest wait between two clear-outs, which bounds the clauses kept at twice as many.
const LONGEST_CLEAR_OUT: u64 = 40_000;
const FIRST_DESCENT: u64 = 100;
/// By how much the wait grows between one descent by beliefs and the next.
const DESCENT_SPACING: u64 = 3000;
/// The conflicts that end a descent.
const DESCENT_LENGTH: u64 = 30;
/// The restarts after a descent that keep some of its guesses.
const PARTIAL_RESTARTS: usize = 20;
/// Steps for the analysis of one conflict.
const ANALYSIS_WORK: u64 = 200;

/// Something that is done again and again.
struct Timer {
    due: u64,
    rounds: u64,
}

impl Timer {
    /// If it is due `now`, makes it due again after `wait(rounds so far)` and returns true.
    fn fires(&mut self, now: u64, wait: fn(u64) -> u64) -> bool {
        let fires = now >= self.due;
        if fires {
            self.rounds += 1;
            self.due = now + wait(self.rounds);
        }
        fires
    }
}

struct Descent {
    beliefs: Beliefs,
    conflicts_left: u64,
}

pub(super) struct Learner {
    clauses: Clauses,
    analysis: Analysis,
    activity: Activity,
    /// Whether each choice was taken when it was last set.
    saved: Vec<bool>,
    /// The same on the longest trail without a conflict since the last descent began. Guesses steer back to it.
    target: Vec<Option<bool>>,
    /// The length of that trail.
    longest: usize,
    /// The depths that the next restarts go back to, last first. A descent's early guesses are nearly always right, so
    /// they are given up only little by little.
    restart_depths: Vec<usize>,
    descent: Option<Descent>,
    /// How many literals needed no guess at the last matching check.
    checked: Option<usize>,
    conflicts: u64,
    restarts: Timer,
    clear_outs: Timer,
    descents: Timer,
}

impl Learner {
    /// Takes back the short search's guesses. If it `found` solutions, the ground it covered is ruled out.
    pub fn take_over(state: &mut State, found: bool) -> Self {
        let choices = state.origins.len();
        let clauses = if found { covered_ground(state) } else { Clauses::new(choices) };
        state.undo(0);
        Self {
            clauses,
            analysis: Analysis::new(choices),
            activity: Activity::new(choices),
            saved: vec![false; choices],
            target: vec![None; choices],
            longest: 0,
            restart_depths: Vec::new(),
            descent: None,
            checked: None,
            conflicts: 0,
            restarts: Timer { due: 0, rounds: 0 },
            clear_outs: Timer { due: FIRST_CLEAR_OUT, rounds: 0 },
            descents: Timer { due: FIRST_DESCENT, rounds: 0 },
        }
    }

    /// Does one small piece of work, and returns whether the search goes on.
    pub fn step(&mut self, state: &mut State, outcome: &mut Outcome) -> bool {
        if let Err(conflict) = self.clauses.propagate(state) {
            let goes_on = state.depth() > 0;
            if goes_on {
                self.learn(conflict, state);
            }
            return goes_on;
        }
        let is_open = match &mut self.descent {
            Some(descent) => descent.beliefs.step(state),
            None if self.conflicts >= self.restarts.due.min(self.clear_outs.due) => return self.restart(state),
            None => self.guess(state),
        };
        is_open || (outcome.record(|| state.grid()) && self.rule_out_solution(state))
    }

    /// Guesses on the most active choice. Returns false if the board is full.
    fn guess(&mut self, state: &mut State) -> bool {
        while let Some(choice) = self.activity.pop() {
            state.work += 1;
            if !state.is_set(choice) {
                let is_taken = self.target[choice as usize].unwrap_or(self.saved[choice as usize]);
                state.guess(if is_taken { Literal::taken(choice) } else { Literal::dropped(choice) });
                return true;
            }
        }
        false
    }

    fn learn(&mut self, conflict: Conflict, state: &mut State) {
        self.conflicts += 1;
        state.work += ANALYSIS_WORK;
        match &mut self.descent {
            Some(descent) if descent.conflicts_left > 0 => {
                descent.beliefs.refresh();
                descent.conflicts_left -= 1;
            }
            Some(_) => {
                self.descent = None;
                self.restart_depths =
                    (0..PARTIAL_RESTARTS).map(|part| state.depth() * part / PARTIAL_RESTARTS).collect();
            }
            None => {}
        }
        let sound = &state.trail[..state.guesses[state.depth() - 1]];
        if sound.len() > self.longest {
            self.longest = sound.len();
            sound.iter().for_each(|literal| self.target[literal.choice()] = Some(literal.is_taken()));
        }
        let glue = self.analysis.learn(conflict, state, &mut self.clauses, &mut self.activity);
        self.activity.decay();
        self.jump_back(glue, state);
    }

    /// Returns false if there can be no other solution.
    fn rule_out_solution(&mut self, state: &mut State) -> bool {
        self.descent = None;
        self.analysis.clause = state.negated_guesses(state.depth()).collect();
        let has_guesses = state.depth() > 0;
        if has_guesses {
            self.jump_back(PERMANENT, state);
        }
        has_guesses
    }

    /// Goes back to where the new clause forces its first literal, and sets that.
    fn jump_back(&mut self, glue: u32, state: &mut State) {
        let second = self.analysis.clause.get(1);
        self.undo(second.map_or(0, |literal| state.origins[literal.choice()].depth as usize), state);
        let clause = &self.analysis.clause;
        let reason = if clause.len() > 1 { Reason::Clause(self.clauses.add(clause, glue)) } else { Reason::None };
        state.set(clause[0], reason);
    }

    fn undo(&mut self, depth: usize, state: &mut State) {
        let Some(&start) = state.guesses.get(depth) else { return };
        for literal in &state.trail[start..] {
            self.saved[literal.choice()] = literal.is_taken();
            self.activity.insert(literal.choice());
        }
        state.undo(depth);
        self.clauses.seen = start;
    }

    /// Goes back to the next of `restart_depths`, or else to the start, where the matching check, clear-outs and descents
    /// take their turn. Returns false if there is no solution.
    fn restart(&mut self, state: &mut State) -> bool {
        if let Some(depth) = self.restart_depths.pop() {
            self.undo(depth, state);
            self.restarts.due = self.conflicts + RESTART / 2;
            return true;
        }
        self.undo(0, state);
        if self.checked.replace(state.trail.len()) != Some(state.trail.len()) {
            return matching::prune(state);
        }
        self.restarts.fires(self.conflicts, |round| RESTART * luby(round));
        if self.clear_outs.fires(self.conflicts, |round| LONGEST_CLEAR_OUT.min(FIRST_CLEAR_OUT + 300 * round)) {
            self.clauses.clear_out(state);
        }
        if self.descents.fires(self.conflicts, |round| DESCENT_SPACING * (round + 1)) {
            self.descent =
                Some(Descent { beliefs: Beliefs::new(state, self.conflicts as u32), conflicts_left: DESCENT_LENGTH });
            self.longest = 0;
        }
        true
    }
}

/// A clause for each guess that the short search has exhausted, which keeps its solutions from being counted again.
fn covered_ground(state: &State) -> Clauses {
    let mut clauses = Clauses::new(state.origins.len());
    for (place, &literal) in state.trail.iter().enumerate() {
        let origin = state.origins[literal.choice()];
        let depth = origin.depth as usize;
        if depth > 0 && origin.reason == Reason::None && state.guesses[depth - 1] != place {
            let clause: Vec<Literal> = state.negated_guesses(depth).chain([literal]).collect();
            clauses.add(&clause, PERMANENT);
        }
    }
    clauses
}

/// 1, 1, 2, 1, 1, 2, 4, 1 and so on, from `round` 1.
fn luby(round: u64) -> u64 {
    let half = 1 << round.ilog2();
    if round == 2 * half - 1 { half } else { luby(round - half + 1) }
}
