use super::evidence::Evidence;
use super::technique::Technique;
use crate::{Candidate, Shape};

/// One deduction: what follows, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(super) shape: Shape,
    pub(super) technique: Technique,
    pub(super) placements: Vec<Candidate>,
    pub(super) removals: Vec<Candidate>,
    pub(super) evidence: Evidence,
    /// Tenths on the Explainer's scale.
    pub(super) difficulty: u8,
}

impl Step {
    /// The technique that found it.
    pub const fn technique(&self) -> Technique {
        self.technique
    }

    /// The digits it places.
    pub fn placements(&self) -> &[Candidate] {
        &self.placements
    }

    /// The candidates it rules out, row by row, leaving aside those that its placements rule out.
    pub fn removals(&self) -> &[Candidate] {
        &self.removals
    }

    /// The whole pattern, ready to draw.
    pub const fn evidence(&self) -> &Evidence {
        &self.evidence
    }
}
