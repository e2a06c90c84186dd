use crate::{Cell, Shape};

/// The pattern that a puzzle's givens keep.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// The same after half a turn.
    #[default]
    Rotational,
    /// The same with left and right swapped.
    Mirror,
    /// The same with rows and columns swapped.
    Diagonal,
    /// No pattern.
    None,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] = &[Self::Rotational, Self::Mirror, Self::Diagonal, Self::None];

    /// The name used in commands, such as `mirror`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Rotational => "rotational",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
            Self::None => "none",
        }
    }

    /// The symmetry with this [id](Self::id), in any letter case.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|symmetry| symmetry.id().eq_ignore_ascii_case(id))
    }

    /// The cell that is given whenever `cell` is. It may be `cell` itself.
    pub(super) fn partner(self, shape: Shape, cell: Cell) -> Cell {
        let (side, row, column) = (shape.side(), shape.row(cell), shape.column(cell));
        Cell::from_index(match self {
            Self::Rotational => shape.cell_count() - 1 - cell.index(),
            Self::Mirror => row * side + side - 1 - column,
            Self::Diagonal => column * side + row,
            Self::None => cell.index(),
        })
    }
}
