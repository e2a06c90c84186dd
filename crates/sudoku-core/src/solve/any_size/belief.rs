//! Guesses by belief propagation, which estimates each choice's share of the solutions.
//!
//! Taking the likeliest choices first fills most of a large board and leaves the rest as free as can be. That puts
//! clause learning close to a solution, where from a blind start it would wander.
//!
//! Only the four basic operations are used, so every platform rounds alike.

use std::collections::BinaryHeap;

use super::cover::KINDS;
use super::state::{Literal, State};
use crate::Shape;

/// How much a choice counts as its own rival. At 0, which is plain belief propagation, the estimates swing about.
const SOFTNESS: f32 = 0.25;
/// The most by which chance raises a cell's score, so that no two descents are the same.
const NOISE: f32 = 0.1;
const FIRST_SWEEPS: u32 = 12;
const LATER_SWEEPS: u32 = 2;
/// One in so many of the open cells is guessed before the estimates are brought up to date.
const BATCH: usize = 100;
/// With fewer cells filled than this percentage, the estimates say nothing, so choices are scattered at random.
const SCATTER: usize = 15;

pub(super) struct Beliefs {
    /// For each choice, the odds that each of its groups gives it.
    odds: Vec<[f32; KINDS]>,
    sweeps_due: u32,
    /// The best choice of each open cell, under its score.
    ranking: BinaryHeap<(u32, u32)>,
    guesses_due: usize,
    scatters_due: usize,
    noise: u32,
}

impl Beliefs {
    pub fn new(state: &State, seed: u32) -> Self {
        let cells = state.cover.givens.shape().cell_count();
        Self {
            odds: vec![[1.0; KINDS]; state.origins.len()],
            sweeps_due: FIRST_SWEEPS,
            ranking: BinaryHeap::new(),
            guesses_due: 0,
            scatters_due: state.open_cells().count().saturating_sub(cells - cells * SCATTER / 100),
            noise: seed,
        }
    }

    /// Makes a guess or works towards one. Returns false if the board is full.
    pub fn step(&mut self, state: &mut State) -> bool {
        if self.scatters_due > 0 {
            return self.scatter(state);
        }
        if self.sweeps_due > 0 {
            self.sweep(state);
            self.sweeps_due -= 1;
            return self.sweeps_due > 0 || self.rank(state);
        }
        match self.ranking.pop().filter(|_| self.guesses_due > 0) {
            Some((_, choice)) if state.is_set(choice) => {}
            Some((_, choice)) => state.guess(Literal::taken(choice)),
            None => self.refresh(),
        }
        self.guesses_due = self.guesses_due.saturating_sub(1);
        true
    }

    /// Has the estimates brought up to date before the next guess.
    pub fn refresh(&mut self) {
        self.sweeps_due = LATER_SWEEPS;
    }

    /// Takes a random choice. Returns false if none is left.
    fn scatter(&mut self, state: &mut State) -> bool {
        self.scatters_due -= 1;
        let count = self.odds.len() as u32;
        let start = ((u64::from(self.next_random()) * u64::from(count)) >> 32) as u32;
        let choice = (start..count).chain(0..start).find(|&choice| !state.is_set(choice));
        let Some(choice) = choice else { return false };
        state.guess(Literal::taken(choice));
        true
    }

    /// The next number of a linear congruential generator.
    fn next_random(&mut self) -> u32 {
        self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.noise
    }

    /// Each group gives each member odds that fall with what the other groups make of its rivals.
    fn sweep(&mut self, state: &mut State) {
        let shape = state.cover.givens.shape();
        let mut weights = [(0, 0.0); Shape::MAX_SIDE];
        // A Latin square's last kind of group only repeats its rows.
        let kinds = if shape.has_boxes() { KINDS } else { KINDS - 1 };
        for kind in 0..kinds {
            for group in kind * shape.cell_count()..(kind + 1) * shape.cell_count() {
                if state.open[group].is_power_of_two() {
                    continue;
                }
                let (mut count, mut total) = (0, 0.0);
                for choice in state.open_members(group) {
                    let odds = &self.odds[choice as usize];
                    let weight = odds[(kind + 1) % KINDS] * odds[(kind + 2) % KINDS] * odds[(kind + 3) % KINDS];
                    weights[count] = (choice as usize, weight);
                    count += 1;
                    total += weight;
                }
                for &(choice, weight) in &weights[..count] {
                    self.odds[choice][kind] = (1.0 / (total - weight * (1.0 - SOFTNESS))).clamp(1e-9, 1e9);
                }
                state.work += count as u64 / 4;
            }
        }
    }

    /// Scores the open cells by how sure their best choice is. Returns whether there are any.
    fn rank(&mut self, state: &State) -> bool {
        self.ranking.clear();
        for (cell, _) in state.open_cells() {
            let mut total = 0.0;
            let (mut best_chance, mut best_choice) = (f32::NEG_INFINITY, 0);
            for choice in state.open_members(cell) {
                let odds: f32 = self.odds[choice as usize].iter().product();
                let chance = odds / (1.0 + odds);
                total += chance;
                if chance > best_chance {
                    best_chance = chance;
                    best_choice = choice;
                }
            }
            let score = best_chance / total * (1.0 + NOISE * (self.next_random() as f32 / u32::MAX as f32));
            // The bits of positive floats are in the same order as their values.
            self.ranking.push((score.to_bits(), best_choice));
        }
        self.guesses_due = self.ranking.len() / BATCH + 1;
        !self.ranking.is_empty()
    }
}
