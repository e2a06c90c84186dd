use crate::Shape;

/// A shape's houses as tables, since working them out takes divisions.
#[derive(Clone)]
pub(crate) struct Houses {
    side: usize,
    per_cell: usize,
    cells: Vec<u16>,
    of_cell: Vec<u8>,
}

impl Houses {
    pub fn new(shape: Shape) -> Self {
        let side = shape.side();
        let per_cell = shape.houses().count() / side;
        let mut cells = Vec::with_capacity(per_cell * shape.cell_count());
        let mut of_cell = vec![0; per_cell * shape.cell_count()];
        for (number, house) in shape.houses().enumerate() {
            for cell in shape.cells_in(house) {
                cells.push(cell.index() as u16);
                of_cell[cell.index() * per_cell + number / side] = number as u8;
            }
        }
        Self { side, per_cell, cells, of_cell }
    }

    pub fn count(&self) -> usize {
        self.per_cell * self.side
    }

    #[inline]
    pub fn cells(&self, house: usize) -> &[u16] {
        &self.cells[house * self.side..][..self.side]
    }

    #[inline]
    pub fn of(&self, cell: usize) -> &[u8] {
        &self.of_cell[cell * self.per_cell..][..self.per_cell]
    }
}
