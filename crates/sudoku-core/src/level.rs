/// How hard a puzzle is, judged by the reasoning it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// At least 44% of the cells are given, and hidden singles finish it.
    Beginner,
    /// Singles finish it.
    Easy,
    /// Needs pointing, claiming or pairs.
    Medium,
    /// Needs triples, quads, fish, wings or rectangles.
    Hard,
    /// Needs finned fish, chains or almost locked sets.
    Expert,
    /// Needs forcing chains or nets.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// The name used in commands, attributes and saves, such as `easy`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }

    /// The level with this [id](Self::id), in any letter case.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.id().eq_ignore_ascii_case(id))
    }
}
