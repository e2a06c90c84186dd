//! The puzzles that the Solver offers to try it with.

use serde::{Deserialize, Serialize};
use sudoku_protocol::words::{self, Message};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Example {
    Classic,
    Sixteen,
    Fifty,
    Unsolvable,
}

impl Example {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Sixteen, Self::Fifty, Self::Unsolvable];

    pub fn name(self) -> Message {
        match self {
            Self::Classic => words::Size { side: 9_u8 }.into(),
            Self::Sixteen => words::Size { side: 16_u8 }.into(),
            Self::Fifty => words::Size { side: 50_u8 }.into(),
            Self::Unsolvable => words::SOLVER_UNSOLVABLE_EXAMPLE,
        }
    }

    pub const fn text(self) -> &'static str {
        match self {
            Self::Classic => include_str!("../../../../examples/9x9.txt"),
            Self::Sixteen => include_str!("../../../../examples/16x16.txt"),
            Self::Fifty => include_str!("../../../../examples/50x50.txt"),
            Self::Unsolvable => include_str!("../../../../examples/unsolvable.txt"),
        }
    }
}
