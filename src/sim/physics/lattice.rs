//! The lattices that pieces stand on. Their rows go down without end, and neighbouring cells are 1 apart.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::groups::MAX_BODIES;
use super::{overlap, touch};

pub const ROW_HEIGHT: f32 = 0.866_025_4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    /// The cell's centre on a staggered lattice. [`Lattice::centre`] serves both layouts.
    pub fn centre(self) -> Vec2 {
        Vec2::new(0.5 + self.column as f32 + 0.5 * (self.row % 2) as f32, 0.5 + self.row as f32 * ROW_HEIGHT)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LatticeLayout {
    /// Rows of `columns` and `columns - 1` cells in turn, so that a cell has up to six neighbours.
    Staggered,
    /// Every row has `columns` cells, and a cell has up to four neighbours.
    Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lattice {
    pub columns: usize,
    pub layout: LatticeLayout,
}

impl Lattice {
    pub const fn staggered(columns: usize) -> Self {
        Self { columns, layout: LatticeLayout::Staggered }
    }

    pub const fn square(columns: usize) -> Self {
        Self { columns, layout: LatticeLayout::Square }
    }

    pub fn row_length(self, row: usize) -> usize {
        match self.layout {
            LatticeLayout::Staggered => self.columns - row % 2,
            LatticeLayout::Square => self.columns,
        }
    }

    pub fn centre(self, cell: Cell) -> Vec2 {
        match self.layout {
            LatticeLayout::Staggered => cell.centre(),
            LatticeLayout::Square => Vec2::new(cell.column as f32, cell.row as f32) + 0.5,
        }
    }

    /// The cells that touch `cell`, in reading order.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let near = self.cells(cell.row.saturating_sub(1)..cell.row + 2);
        near.filter(move |&other| other != cell && touch(self.centre(other), self.centre(cell)))
    }

    pub fn mirror(self, cell: Cell) -> Cell {
        Cell { column: self.row_length(cell.row) - 1 - cell.column, ..cell }
    }

    /// The cells of `rows`, in reading order.
    pub fn cells(self, rows: std::ops::Range<usize>) -> impl Iterator<Item = Cell> + Clone {
        rows.flat_map(move |row| (0..self.row_length(row)).map(move |column| Cell { row, column }))
    }

    /// The nearest cell within 1 of `point` that overlaps none of `bodies` or `obstacles`, and is in row 0 or
    /// touches a body. Only shots snap, so this is for a staggered lattice.
    pub fn snap(self, point: Vec2, bodies: &[Vec2], obstacles: &[Vec2]) -> Option<Cell> {
        let row = ((point.y - 0.5) / ROW_HEIGHT).round().max(0.0) as usize;
        let distance = |cell: &Cell| cell.centre().distance_squared(point);
        self.cells(row.saturating_sub(1)..row + 2)
            .filter(|cell| distance(cell) <= 1.0)
            .filter(|cell| !bodies.iter().chain(obstacles).any(|&body| overlap(body, cell.centre())))
            .filter(|cell| cell.row == 0 || bodies.iter().any(|&body| touch(body, cell.centre())))
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// As [`Self::snap`], where an odd number of rows may have been added at the top, so that the first is short.
    pub fn snap_if_shifted(self, is_shifted: bool, point: Vec2, bodies: &[Vec2], obstacles: &[Vec2]) -> Option<Vec2> {
        if !is_shifted {
            return self.snap(point, bodies, obstacles).map(Cell::centre);
        }
        // The lattice begins with a long row, so a full one is imagined above the ceiling.
        let (down, above) = (Vec2::Y * ROW_HEIGHT, self.cells(0..1).map(Cell::centre));
        let bodies: ArrayVec<_, { MAX_BODIES + 32 }> = above.chain(bodies.iter().map(|at| at + down)).collect();
        let obstacles: ArrayVec<_, MAX_BODIES> = obstacles.iter().map(|at| at + down).collect();
        self.snap(point + down, &bodies, &obstacles).map(|cell| moved_by_rows(cell.centre(), -1.0))
    }

    /// The places of a row that is added at the top, which is a short one if it leaves the lattice shifted.
    pub fn new_row(self, is_shifted: bool) -> impl Iterator<Item = Vec2> {
        let row = usize::from(is_shifted);
        self.cells(row..row + 1).map(|cell| cell.centre().with_y(0.5))
    }
}

/// The steps from a cell to its six neighbours.
pub const BESIDE: [Vec2; 6] = [
    Vec2::X,
    Vec2::NEG_X,
    Vec2::new(0.5, ROW_HEIGHT),
    Vec2::new(-0.5, ROW_HEIGHT),
    Vec2::new(0.5, -ROW_HEIGHT),
    Vec2::new(-0.5, -ROW_HEIGHT),
];

/// By way of the row's number, so that no rounding adds up.
pub fn moved_by_rows(at: Vec2, rows: f32) -> Vec2 {
    at.with_y(0.5 + (((at.y - 0.5) / ROW_HEIGHT).round() + rows) * ROW_HEIGHT)
}
