//! The broad phase: a uniform grid that puts circles in reading order, so that neighbours lie in a few short runs.

mod contacts;
mod discs;
mod sorting;

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::u32x16;
use glam::{UVec2, Vec2, uvec2};

pub use discs::DiscGrid;
pub use sorting::CircleColumns;

use crate::base::wide::{Floats, Points};

/// The grid has no more than about this many cells a circle, so its cost follows their number and not the box's size.
const CELLS_A_CIRCLE: f32 = 2.0;
/// Keeps rounding from parting two things that just touch.
const SLACK: f32 = 1.001;
/// Neighbours are looked at this many at a time, in one vector. Few runs of them are longer.
const RUN: usize = 4;
const FEW_ROWS: u32 = 4;
/// Added to 2^23, a number is rounded into the low bits, which is quicker than a checked conversion.
const ROUNDER: f32 = 8_388_608.0;
const ROUNDED_BITS: u32 = 0x7f_ffff;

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
        let rounded = (position * self.per_unit).max(Vec2::ZERO).min(self.last.as_vec2()) + ROUNDER;
        uvec2(rounded.x.to_bits(), rounded.y.to_bits()) & ROUNDED_BITS
    }

    /// The index of the cell at each of `positions`.
    #[inline(always)]
    fn indices_at<S: Simd>(self, positions: Points<S>) -> u32x16<S> {
        let Points { x, y } = positions * self.per_unit;
        rounded(y, self.last.y) * self.pitch() as u32 + rounded(x, self.last.x)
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

#[inline(always)]
fn rounded<S: Simd>(numbers: Floats<S>, most: u32) -> u32x16<S> {
    (numbers.max(0.0).min(most as f32) + ROUNDER).to_bits() & ROUNDED_BITS
}

/// The circles as they lay when they were last sorted.
#[derive(Debug, Default)]
pub struct SortedCircles {
    grid: CellGrid,
    /// The first circle of each cell.
    starts: Vec<u32>,
    /// They end in two runs of padding, so that a vector can be loaded at any circle.
    positions: Vec<Vec2>,
    /// Each circle's cell.
    cell_indices: Vec<u32>,
    unsorted: sorting::UnsortedCells,
    /// For each corner, how many circles lie above and to the left of it.
    totals: Vec<u32>,
}

impl SortedCircles {
    pub fn with_capacity(circles: usize) -> Self {
        let for_cells = || Vec::with_capacity(3 * circles + 256);
        Self {
            grid: CellGrid::default(),
            starts: for_cells(),
            positions: Vec::with_capacity(circles + 2 * RUN),
            cell_indices: Vec::with_capacity(circles),
            unsorted: sorting::UnsortedCells::with_capacity(circles),
            totals: for_cells(),
        }
    }

    pub fn positions(&self) -> &[Vec2] {
        &self.positions[..self.cell_indices.len()]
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
