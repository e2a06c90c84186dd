//! Forcing chains and nets: suppose a candidate, follow it to a contradiction, and so rule it out.

use std::ops::ControlFlow;

use super::search::{Flow, GO_ON, Search, length_bonus};
use super::trial::{Proof, Reach, Trial};
use crate::Candidate;
use crate::logic::evidence::{Evidence, Link, Role};
use crate::logic::position::Position;
use crate::logic::step::{Detail, Inference, Step};

/// How many candidates get a nested net before the shortest is taken.
const NESTED_TRIES: usize = 12;
/// The deepest nesting. No 9×9 puzzle comes near it, and nobody could follow it.
const DEEPEST: usize = 24;
/// The links of a net with more inferences than this are drawn only part by part.
const LONGEST_DRAWN: usize = 7;

fn candidates(position: &Position) -> Vec<Candidate> {
    position.among(&position.shape().cells().collect::<Vec<_>>(), position.shape().digits())
}

/// Refutes candidates by singles within `reach`.
pub(super) fn flat(search: &mut Search, reach: Reach) -> Flow {
    let mut trial = Trial::new(search.position, reach);
    for candidate in candidates(search.position) {
        if let (Some(proof), _) = probe(search, &mut trial, candidate)? {
            rank(search, candidate, proof)?;
        }
    }
    GO_ON
}

/// Supposes `candidate` and takes it back. Gives the proof if it clashed, and how many candidates it struck.
fn probe(search: &mut Search, trial: &mut Trial, candidate: Candidate) -> ControlFlow<(), (Option<Proof>, usize)> {
    let checkpoint = trial.checkpoint();
    trial.suppose(candidate);
    let result = (trial.proof(checkpoint), trial.struck_since(checkpoint));
    trial.rewind(checkpoint);
    search.spend(result.1)?;
    ControlFlow::Continue(result)
}

/// Refutes the candidates that have the most consequences, with as many inner nets as it takes. This is a complete
/// search, so it finds a step in every position that has one solution.
pub(super) fn nested(search: &mut Search) -> Flow {
    let all = candidates(search.position);
    let mut trial = Trial::new(search.position, Reach::Singles);
    let mut promise = Vec::new();
    for &candidate in &all {
        promise.push(probe(search, &mut trial, candidate)?.1);
    }
    let mut net = Net { trial, candidates: &all, possible: vec![false; all.len()] };
    let mut tries = 0;
    while let Some(best) = (0..all.len()).filter(|&at| promise[at] > 0).max_by_key(|&at| promise[at]) {
        promise[best] = 0;
        search.spend(all.len() / 8)?;
        if !net.possible[best]
            && let Some(proof) = net.refute(search, all[best], 0)?
        {
            rank(search, all[best], proof)?;
            tries += 1;
        }
        if tries == NESTED_TRIES {
            break;
        }
    }
    GO_ON
}

struct Net<'a> {
    trial: Trial<'a>,
    candidates: &'a [Candidate],
    /// Which candidates turned out to be part of a solution, so that there is no use in trying to refute them.
    possible: Vec<bool>,
}

impl Net<'_> {
    /// The proof that `candidate` is false, or `None` if it leads to a solution or too deep.
    fn refute(&mut self, search: &mut Search, candidate: Candidate, depth: usize) -> ControlFlow<(), Option<Proof>> {
        let checkpoint = self.trial.checkpoint();
        self.trial.suppose(candidate);
        while !self.trial.has_clash() && depth < DEEPEST && self.narrow(search, depth)? {}
        let proof = self.trial.proof(checkpoint);
        self.trial.rewind(checkpoint);
        ControlFlow::Continue(proof)
    }

    /// Refutes one more candidate of the tightest choices: the one with the shortest plain net, or else the one with
    /// the most consequences. Returns false if it cannot.
    fn narrow(&mut self, search: &mut Search, depth: usize) -> ControlFlow<(), bool> {
        search.spend(self.candidates.len())?;
        let Some(tightest) = self.candidates.iter().filter_map(|&candidate| self.trial.openness(candidate)).min()
        else {
            for (possible, &candidate) in self.possible.iter_mut().zip(self.candidates) {
                *possible |= self.trial.holds(candidate);
            }
            return ControlFlow::Continue(false);
        };
        let (mut shortest, mut widest) = (None::<(Candidate, Proof)>, (0, self.candidates[0]));
        for &candidate in self.candidates {
            if self.trial.openness(candidate) != Some(tightest) {
                continue;
            }
            let (proof, struck) = probe(search, &mut self.trial, candidate)?;
            widest = widest.max((struck, candidate));
            let length = |proof: &Proof| proof.inferences.len();
            if let Some(proof) =
                proof.filter(|proof| shortest.as_ref().is_none_or(|best| length(proof) < length(&best.1)))
            {
                shortest = Some((candidate, proof));
            }
        }
        if shortest.is_none() {
            shortest = self.refute(search, widest.1, depth + 1)?.map(|proof| (widest.1, proof));
        }
        ControlFlow::Continue(shortest.map(|(candidate, proof)| self.trial.learn(candidate, proof)).is_some())
    }
}

fn rank(search: &mut Search, refuted: Candidate, proof: Proof) -> Flow {
    let nodes = |inference: &Inference| match inference {
        Inference::Suppose(_) => 1,
        Inference::Forced(_, _, losses) | Inference::Clash(_, losses) => 1 + losses.len(),
    };
    let size = proof.inferences.iter().map(nodes).sum();
    if !search.wants(size) {
        return GO_ON;
    }
    let step = search.step(vec![refuted], outline(&proof.inferences));
    let difficulty = step.difficulty + length_bonus(size);
    search.rank(Step { detail: Detail::Proof(proof.inferences), size, difficulty, ..step })
}

/// The placements that the outermost supposition forces, and the choice that it empties.
fn outline(inferences: &[Inference]) -> Evidence {
    let mut evidence = Evidence::default();
    let mut depth = 0;
    for inference in inferences {
        match inference {
            Inference::Suppose(_) => depth += 1,
            Inference::Clash(..) => depth -= 1,
            Inference::Forced(..) => {}
        }
        match inference {
            &Inference::Forced(placed, _, ref losses) if depth == 1 => {
                evidence.mark(Role::On, &[placed]);
                for &(lost, cause) in losses.iter().filter(|_| inferences.len() <= LONGEST_DRAWN) {
                    evidence.mark(Role::Off, &[lost]);
                    cause.into_iter().for_each(|cause| evidence.rules_out(cause.into(), lost));
                    evidence.links.push(Link { from: lost.into(), to: placed.into(), strong: true, house: None });
                }
            }
            Inference::Clash(choice, losses) if depth == 0 => evidence.show_losses(*choice, losses),
            _ => {}
        }
    }
    evidence
}
