//! The hexagonal lattice: rows of `columns` and `columns - 1` cells in turn, going down without end.

use glam::Vec2;

use super::{overlap, touch};

pub const ROW_HEIGHT: f32 = 0.866_025_4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    pub fn centre(self) -> Vec2 {
        Vec2::new(0.5 + self.column as f32 + 0.5 * (self.row % 2) as f32, 0.5 + self.row as f32 * ROW_HEIGHT)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lattice {
    pub columns: usize,
}

impl Lattice {
    pub fn row_length(self, row: usize) -> usize {
        self.columns - row % 2
    }

    pub fn mirror(self, cell: Cell) -> Cell {
        Cell { column: self.row_length(cell.row) - 1 - cell.column, ..cell }
    }

    /// The cells of `rows`, in reading order.
    pub fn cells(self, rows: std::ops::Range<usize>) -> impl Iterator<Item = Cell> + Clone {
        rows.flat_map(move |row| (0..self.row_length(row)).map(move |column| Cell { row, column }))
    }

    /// The nearest cell within 1 of `point` that overlaps none of `bodies` or `obstacles`, and is in row 0 or
    /// touches a body.
    pub fn snap(self, point: Vec2, bodies: &[Vec2], obstacles: &[Vec2]) -> Option<Cell> {
        let row = ((point.y - 0.5) / ROW_HEIGHT).round().max(0.0) as usize;
        let distance = |cell: &Cell| cell.centre().distance_squared(point);
        self.cells(row.saturating_sub(1)..row + 2)
            .filter(|cell| distance(cell) <= 1.0)
            .filter(|cell| !bodies.iter().chain(obstacles).any(|&body| overlap(body, cell.centre())))
            .filter(|cell| cell.row == 0 || bodies.iter().any(|&body| touch(body, cell.centre())))
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}
