//! Forcing chains and nets: suppose a candidate, follow it to a contradiction, and so rule it out.

use std::ops::ControlFlow::Continue;

use super::search::{Flow, Search, length_bonus};
use super::trial::{Proof, Reach, Trial};
use crate::Candidate;
use crate::logic::evidence::{Evidence, Link, Loss, Role};
use crate::logic::position::Position;
use crate::logic::step::{Detail, Inference, Step};

/// How many candidates get a nested net before the shortest is taken.
const NESTED_TRIES: usize = 12;
/// The deepest nesting. No 9×9 puzzle comes near it, and nobody could follow it.
const DEEPEST: usize = 24;
/// The links of a net with more inferences than this are drawn only part by part.
const LONGEST_DRAWN: usize = 7;

fn candidates(position: &Position) -> Vec<Candidate> {
    position.candidates_in(&position.shape().cells().collect::<Vec<_>>(), position.shape().digits())
}

/// Refutes candidates by singles within `reach`.
pub(super) fn flat(search: &mut Search, reach: Reach) -> Flow {
    let mut trial = Trial::new(search.position, reach);
    for candidate in candidates(search.position) {
        if let Some(proof) = probe(search, &mut trial, candidate)?.proof {
            rank(search, candidate, proof)?;
        }
    }
    Continue(())
}

/// What came of supposing a candidate.
struct Probe {
    /// The proof that it is false, if it led to a clash.
    proof: Option<Proof>,
    /// How many candidates it struck.
    consequences: usize,
}

/// Supposes `candidate` and takes it back.
fn probe(search: &mut Search, trial: &mut Trial, candidate: Candidate) -> Flow<Probe> {
    let checkpoint = trial.checkpoint();
    trial.suppose(candidate);
    let probe = Probe { proof: trial.proof(checkpoint), consequences: trial.struck_since(checkpoint) };
    trial.rewind(checkpoint);
    search.spend(probe.consequences)?;
    Continue(probe)
}

/// Refutes the candidates that have the most consequences, with as many inner nets as it takes. This is a complete
/// search, so it finds a step in every position that has one solution.
pub(super) fn nested(search: &mut Search) -> Flow {
    let all = candidates(search.position);
    let mut trial = Trial::new(search.position, Reach::Singles);
    let mut by_consequences = Vec::new();
    for (index, &candidate) in all.iter().enumerate() {
        let consequences = probe(search, &mut trial, candidate)?.consequences;
        if consequences > 0 {
            by_consequences.push((consequences, index));
        }
    }
    by_consequences.sort_unstable();
    let mut net = Net { trial, candidates: &all, possible: vec![false; all.len()] };
    let mut refuted = 0;
    for &(_, index) in by_consequences.iter().rev() {
        search.spend(all.len() / 8)?;
        if !net.possible[index]
            && let Some(proof) = net.refute(search, all[index], 0)?
        {
            rank(search, all[index], proof)?;
            refuted += 1;
        }
        if refuted == NESTED_TRIES {
            break;
        }
    }
    Continue(())
}

struct Net<'a> {
    trial: Trial<'a>,
    candidates: &'a [Candidate],
    /// Which candidates turned out to be part of a solution, so that there is no use in trying to refute them.
    possible: Vec<bool>,
}

impl Net<'_> {
    /// The proof that `candidate` is false, or `None` if it leads to a solution or too deep.
    fn refute(&mut self, search: &mut Search, candidate: Candidate, depth: usize) -> Flow<Option<Proof>> {
        let checkpoint = self.trial.checkpoint();
        self.trial.suppose(candidate);
        while !self.trial.has_clash() && depth < DEEPEST && self.narrow(search, depth)? {}
        let proof = self.trial.proof(checkpoint);
        self.trial.rewind(checkpoint);
        Continue(proof)
    }

    /// Refutes one more candidate of the tightest choices: the one with the shortest plain net, or else the one with
    /// the most consequences. Returns false if it cannot.
    fn narrow(&mut self, search: &mut Search, depth: usize) -> Flow<bool> {
        search.spend(self.candidates.len())?;
        let Some(tightest) = self.candidates.iter().filter_map(|&candidate| self.trial.openness(candidate)).min()
        else {
            for (possible, &candidate) in self.possible.iter_mut().zip(self.candidates) {
                *possible |= self.trial.holds(candidate);
            }
            return Continue(false);
        };
        let mut shortest: Option<(Candidate, Proof)> = None;
        let mut most_consequences = None;
        for &candidate in self.candidates {
            if self.trial.openness(candidate) != Some(tightest) {
                continue;
            }
            let Probe { proof, consequences } = probe(search, &mut self.trial, candidate)?;
            most_consequences = most_consequences.max(Some((consequences, candidate)));
            if let Some(proof) = proof
                && shortest.as_ref().is_none_or(|(_, best)| proof.inferences.len() < best.inferences.len())
            {
                shortest = Some((candidate, proof));
            }
        }
        if shortest.is_none()
            && let Some((_, candidate)) = most_consequences
        {
            shortest = self.refute(search, candidate, depth + 1)?.map(|proof| (candidate, proof));
        }
        let Some((candidate, proof)) = shortest else { return Continue(false) };
        self.trial.learn(candidate, proof);
        Continue(true)
    }
}

fn rank(search: &mut Search, refuted: Candidate, proof: Proof) -> Flow {
    let nodes = |inference: &Inference| match inference {
        Inference::Suppose(_) => 1,
        Inference::Forced(_, _, losses) | Inference::Clash(_, losses) => 1 + losses.len(),
    };
    let size = proof.inferences.iter().map(nodes).sum();
    if !search.wants(size) {
        return Continue(());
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
                let drawn = if inferences.len() <= LONGEST_DRAWN { losses.as_slice() } else { &[] };
                for &Loss { lost, cause } in drawn {
                    evidence.mark(Role::Off, &[lost]);
                    if let Some(cause) = cause {
                        evidence.rules_out(cause.into(), lost);
                    }
                    evidence.links.push(Link { from: lost.into(), to: placed.into(), strong: true, house: None });
                }
            }
            Inference::Clash(choice, losses) if depth == 0 => evidence.show_losses(*choice, losses),
            _ => {}
        }
    }
    evidence
}
