use crate::{Cell, Grid};

/// The verdict on a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// It has exactly one solution.
    Unique,
    /// It has more than one.
    Multiple,
    /// It has none, though no givens clash.
    None,
    /// Some givens clash.
    Conflict,
    /// The budget ran out. A solution may have been found, but no second one.
    Undecided,
    /// It has a solution, and the limit was 1, so no other was looked for.
    Solved,
}

impl Status {
    /// The name used in commands, such as `unique`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::None => "none",
            Self::Conflict => "conflict",
            Self::Undecided => "undecided",
            Self::Solved => "solved",
        }
    }
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    status: Status,
    limit: usize,
    count: usize,
    solution: Option<Grid>,
    differing_cell: Option<Cell>,
}

impl Outcome {
    pub(super) fn new(limit: usize) -> Self {
        Self { status: Status::Undecided, limit: limit.max(1), count: 0, solution: None, differing_cell: None }
    }

    pub(super) fn conflict() -> Self {
        Self { status: Status::Conflict, ..Self::new(1) }
    }

    /// Counts a solution, and returns whether more are wanted. `grid` is called for the first two only.
    pub(super) fn record(&mut self, grid: impl FnOnce() -> Grid) -> bool {
        self.count += 1;
        if self.count <= 2 {
            self.keep(grid());
        }
        self.count < self.limit
    }

    fn keep(&mut self, grid: Grid) {
        match &self.solution {
            None => self.solution = Some(grid),
            Some(first) => {
                self.differing_cell = grid.shape().cells().find(|&cell| first[cell] != grid[cell]);
                self.status = Status::Multiple;
            }
        }
    }

    /// Gives the verdict, once the search has reached the limit or tried everything.
    pub(super) fn finish(&mut self) {
        self.status = match self.count {
            0 => Status::None,
            1 if self.limit == 1 => Status::Solved,
            1 => Status::Unique,
            _ => Status::Multiple,
        };
    }

    /// The verdict.
    pub const fn status(&self) -> Status {
        self.status
    }

    /// How many solutions were found. There may be more if this is the limit or the budget ran out.
    pub const fn count(&self) -> usize {
        self.count
    }

    /// The first solution found.
    pub const fn solution(&self) -> Option<&Grid> {
        self.solution.as_ref()
    }

    /// A cell in which the first two solutions differ.
    pub const fn differing_cell(&self) -> Option<Cell> {
        self.differing_cell
    }
}
