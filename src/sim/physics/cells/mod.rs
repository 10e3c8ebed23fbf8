//! The broad phase: a uniform grid that puts circles in reading order, so that neighbours lie in a few short runs.

mod contacts;
mod sorting;

use std::ops::Range;

use glam::{UVec2, Vec2, uvec2, vec2};

pub use sorting::CircleColumns;

/// The grid has no more than about this many cells a circle, so its cost follows their number and not the box's size.
const CELLS_A_CIRCLE: f32 = 2.0;
/// Keeps rounding from parting two things that just touch.
const SLACK: f32 = 1.001;
/// Neighbours are looked at this many at a time, in one vector. Few runs of them are longer.
const LANES: usize = 4;
const FEW_ROWS: u32 = 4;

/// Each row ends in an empty cell, and an empty row ends the grid, so that no neighbour needs a test for the edge.
#[derive(Clone, Copy, Debug, Default)]
struct CellGrid {
    per_unit: f32,
    /// The column and row of the last cell in use.
    last: UVec2,
}

impl CellGrid {
    fn over(size: Vec2, diameter: f32, circles: usize) -> Self {
        let side = (size.x * size.y / (CELLS_A_CIRCLE * circles.max(1) as f32)).sqrt().max(diameter * SLACK);
        Self { per_unit: 1.0 / side, last: (size / side + 0.5).as_uvec2() }
    }

    fn cell_at(self, position: Vec2) -> UVec2 {
        let whole = |at: f32, last: u32| {
            // Written so, each bound is one instruction, which `max` and `min` are not.
            let (at, last) = (at * self.per_unit, last as f32);
            let at = if at > 0.0 { at } else { 0.0 };
            // Added to 2^23, a number is rounded into the low bits, which vectors do faster than a checked conversion.
            ((if at < last { at } else { last }) + 8_388_608.0).to_bits() & 0x7f_ffff
        };
        uvec2(whole(position.x, self.last.x), whole(position.y, self.last.y))
    }

    fn index(self, cell: UVec2) -> usize {
        (cell.y * self.pitch() as u32 + cell.x) as usize
    }

    fn pitch(self) -> usize {
        self.last.x as usize + 2
    }

    /// The number of cells, including the empty row.
    fn cells(self) -> usize {
        self.index(uvec2(0, self.last.y + 2))
    }
}

/// The circles as they lay when they were last sorted.
#[derive(Debug, Default)]
pub struct SortedCircles {
    grid: CellGrid,
    /// The first circle of each cell.
    starts: Vec<u32>,
    /// `xs` and `ys` end in `LANES` of padding, so that a vector can be loaded at any circle.
    xs: Vec<f32>,
    ys: Vec<f32>,
    /// Each circle's cell.
    cell_indices: Vec<u32>,
    unsorted: sorting::UnsortedCells,
    /// For each corner, how many circles lie above and to the left of it.
    totals: Vec<u32>,
}

impl SortedCircles {
    pub fn with_capacity(circles: usize) -> Self {
        let (for_cells, for_circles) =
            (|| Vec::with_capacity(3 * circles + 256), || Vec::with_capacity(circles + LANES));
        Self {
            grid: CellGrid::default(),
            starts: for_cells(),
            xs: for_circles(),
            ys: for_circles(),
            cell_indices: Vec::with_capacity(circles),
            unsorted: sorting::UnsortedCells::with_capacity(circles),
            totals: for_cells(),
        }
    }

    pub fn position(&self, circle: usize) -> Vec2 {
        vec2(self.xs[circle], self.ys[circle])
    }

    pub fn positions(&self, circles: Range<usize>) -> impl Iterator<Item = Vec2> {
        self.xs[circles.clone()].iter().zip(&self.ys[circles]).map(|(&x, &y)| vec2(x, y))
    }

    pub fn rows(&self) -> u32 {
        self.grid.last.y + 1
    }

    /// The first circle in or after `row`.
    pub fn start_of(&self, row: u32) -> usize {
        self.starts[self.grid.index(uvec2(0, row.min(self.rows())))] as usize
    }

    /// Builds the running totals that [`Self::near`] needs. Call it after each sort.
    pub fn build_totals(&mut self) {
        let pitch = self.grid.pitch();
        self.totals.clear();
        self.totals.resize(self.grid.cells(), 0);
        for row in (0..self.totals.len() - pitch).step_by(pitch) {
            let (above, below) = self.totals[row..].split_at_mut(pitch);
            for ((total, above), start) in below.iter_mut().zip(above).zip(&self.starts[row..]) {
                *total = *above + start - self.starts[row];
            }
        }
    }

    /// Gives `visit` runs that hold every circle within `reach` of `centre`. An empty area costs next to nothing.
    pub fn near(&self, centre: Vec2, reach: f32, visit: &mut impl FnMut(Range<usize>)) {
        let reach = reach * SLACK;
        self.near_in([centre - reach, centre + reach].map(|corner| self.grid.cell_at(corner).y), centre, reach, visit);
    }

    /// Halves the rows until the part of the disc in them covers no circle, or they are few.
    fn near_in(&self, [top, bottom]: [u32; 2], centre: Vec2, reach: f32, visit: &mut impl FnMut(Range<usize>)) {
        // A cell is centred on its number, and has half a cell to either side.
        let (above, below) =
            ((top as f32 - 0.5 * SLACK) / self.grid.per_unit, (bottom as f32 + 0.5 * SLACK) / self.grid.per_unit);
        let clearance = (above - centre.y).max(centre.y - below).max(0.0);
        let half_width = Vec2::X * (reach * reach - clearance * clearance).max(0.0).sqrt();
        let [left, right] = [centre - half_width, centre + half_width].map(|end| self.grid.cell_at(end).x);
        let total = |x, y| self.totals[self.grid.index(uvec2(x, y))];
        if total(right + 1, bottom + 1) + total(left, top) == total(right + 1, top) + total(left, bottom + 1) {
            return;
        }
        if bottom - top < FEW_ROWS {
            return (top..=bottom).for_each(|row| visit(self.run(row, left, right)));
        }
        let middle = top.midpoint(bottom);
        self.near_in([top, middle], centre, reach, visit);
        self.near_in([middle + 1, bottom], centre, reach, visit);
    }

    fn run(&self, row: u32, first_column: u32, last_column: u32) -> Range<usize> {
        let start = |column| self.starts[self.grid.index(uvec2(column, row))] as usize;
        start(first_column)..start(last_column + 1)
    }
}
