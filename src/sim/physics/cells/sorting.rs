//! A stable counting sort into cells, a band of them at a time.
//!
//! Circles are nearly in order from the last step, so a band's are found in a few blocks of the arrays. Bands fit the
//! processor's cache, and can be sorted at once on several threads.

use fearless_simd::prelude::*;
use fearless_simd::{u32x8, u32x16};
use glam::Vec2;

use super::{CellGrid, RUN, SortedCircles};
use crate::base::parallel::{MIN_PARALLEL_CIRCLES, both};
use crate::base::wide::{self, LANES, Points, widely};

const BLOCK: usize = 256;
/// Circles in no order at all are read once for each band, so the cells are halved no more often than this.
const MAX_HALVINGS: u32 = 7;

/// Each circle's cell, in the order before the sort.
#[derive(Debug, Default)]
pub(super) struct UnsortedCells {
    cell_indices: Vec<u32>,
    /// The lowest and the highest cell in each block.
    spans: Vec<[u32; 2]>,
}

impl UnsortedCells {
    pub fn with_capacity(circles: usize) -> Self {
        Self { cell_indices: Vec::with_capacity(circles), spans: Vec::with_capacity(circles.div_ceil(BLOCK)) }
    }

    fn count_before(&self, cell: u32) -> usize {
        let count = |(cell_indices, &[lowest, highest]): (&[u32], &[u32; 2])| match cell {
            _ if highest < cell => cell_indices.len(),
            _ if lowest >= cell => 0,
            _ => cell_indices.iter().map(|&cell_index| u32::from(cell_index < cell)).sum::<u32>() as usize,
        };
        self.cell_indices.chunks(BLOCK).zip(&self.spans).map(count).sum()
    }
}

fn find_cells(grid: CellGrid, positions: &[Vec2], cell_indices: &mut [u32], spans: &mut [[u32; 2]]) {
    if positions.len() >= MIN_PARALLEL_CIRCLES {
        let (blocks, half) = (spans.len() / 2, spans.len() / 2 * BLOCK);
        let ((cell_indices, later_indices), (spans, later_spans)) =
            (cell_indices.split_at_mut(half), spans.split_at_mut(blocks));
        let later = || find_cells(grid, &positions[half..], later_indices, later_spans);
        return both(positions.len(), || find_cells(grid, &positions[..half], cell_indices, spans), later);
    }
    let blocks = positions.chunks(BLOCK).zip(cell_indices.chunks_mut(BLOCK)).zip(spans);
    widely!(simd => for ((positions, cell_indices), span) in blocks {
        let (mut lowest, mut highest) = (u32x16::splat(simd, u32::MAX), u32x16::splat(simd, 0));
        for (positions, cell_indices) in positions.chunks(LANES).zip(cell_indices.chunks_mut(LANES)) {
            let found = grid.indices_at(Points::load(simd, positions));
            (lowest, highest) = (lowest.min(found), highest.max(found));
            wide::store(found.to_array(), cell_indices);
        }
        *span = [lowest.reduce_min(), highest.reduce_max()];
    })
}

/// Replaces each count with the sum of `total` and all the counts before it.
pub(super) fn counts_to_starts(counts: &mut [u32], total: u32) {
    let (vectors, rest) = counts.as_chunks_mut::<8>();
    let mut total = widely!(simd => {
        let mut total = u32x8::splat(simd, total);
        for counts in vectors {
            let own = u32x8::load_array(simd, *counts);
            let mut sums = own + own.shift_elements_right::<1>(0);
            sums += sums.shift_elements_right::<2>(0);
            sums += sums.shift_elements_right::<4>(0);
            *counts = (sums - own + total).to_array();
            total += sums[7];
        }
        total[0]
    });
    for count in rest {
        (*count, total) = (total, total + *count);
    }
}

/// A crowd's arrays, each with one element for each circle.
#[derive(Clone, Copy)]
pub struct CircleColumns<'a> {
    pub positions: &'a [Vec2],
    pub velocities: &'a [Vec2],
    pub tags: &'a [u8],
}

/// A run of cells, and the part of each sorted array that their circles will fill.
struct CellBand<'a> {
    first_cell: u32,
    first_circle: usize,
    /// Where each cell's circles end.
    ends: &'a mut [u32],
    positions: &'a mut [Vec2],
    cell_indices: &'a mut [u32],
    velocities: &'a mut [Vec2],
    tags: &'a mut [u8],
}

impl CellBand<'_> {
    fn sort(mut self, from: CircleColumns, unsorted: &UnsortedCells, halvings: u32) {
        let circles = self.cell_indices.len();
        if circles < MIN_PARALLEL_CIRCLES || halvings == MAX_HALVINGS {
            return self.fill(from, unsorted);
        }
        let (cells, first_cell) = (self.ends.len() / 2, self.first_cell + self.ends.len() as u32 / 2);
        let first_circle = unsorted.count_before(first_cell);
        let count = first_circle - self.first_circle;
        let later = CellBand {
            first_cell,
            first_circle,
            ends: cut(&mut self.ends, cells),
            positions: cut(&mut self.positions, count),
            cell_indices: cut(&mut self.cell_indices, count),
            velocities: cut(&mut self.velocities, count),
            tags: cut(&mut self.tags, count),
        };
        both(circles, || self.sort(from, unsorted, halvings + 1), || later.sort(from, unsorted, halvings + 1));
    }

    fn fill(self, from: CircleColumns, unsorted: &UnsortedCells) {
        let cells = self.first_cell..self.first_cell + self.ends.len() as u32;
        let blocks = unsorted.cell_indices.chunks(BLOCK).zip(&unsorted.spans).zip((0..).step_by(BLOCK));
        let blocks = blocks.filter(|((_, [lowest, highest]), _)| *lowest < cells.end && *highest >= cells.start);

        self.ends.fill(0);
        blocks.clone().for_each(|((block, _), _)| count_into(self.ends, cells.start, block));
        // Each count becomes its cell's start, and moves on to its end as the cell is filled.
        counts_to_starts(self.ends, self.first_circle as u32);
        // Until the circles are fetched, each place holds the number of the circle that will go there.
        let (first_circle, order) = (self.first_circle as u32, self.cell_indices);
        for ((block, _), first) in blocks {
            place_block(self.ends, cells.start, first_circle, (first, block), order);
        }
        fetch(from, &unsorted.cell_indices, order, self.positions, self.velocities, self.tags);
    }
}

/// Inlined, this loop and the next would run out of registers.
#[inline(never)]
fn fetch(
    from: CircleColumns,
    from_cells: &[u32],
    order: &mut [u32],
    positions: &mut [Vec2],
    velocities: &mut [Vec2],
    tags: &mut [u8],
) {
    // The slices are cut to one length, so that they need only one bounds check between them.
    let count = from_cells.len();
    let (from_positions, from_velocities, from_tags) =
        (&from.positions[..count], &from.velocities[..count], &from.tags[..count]);
    for (((place, position), velocity), tag) in order.iter_mut().zip(positions).zip(velocities).zip(tags) {
        let circle = *place as usize;
        (*place, *position, *velocity, *tag) =
            (from_cells[circle], from_positions[circle], from_velocities[circle], from_tags[circle]);
    }
}

#[inline(never)]
fn place_block(
    ends: &mut [u32],
    first_cell: u32,
    first_circle: u32,
    (first, block): (usize, &[u32]),
    order: &mut [u32],
) {
    in_fours(block, |offset, cell_index| {
        if let Some(end) = ends.get_mut(cell_index.wrapping_sub(first_cell) as usize) {
            order[(std::mem::replace(end, *end + 1) - first_circle) as usize] = (first + offset) as u32;
        }
    });
}

fn count_into(counts: &mut [u32], first_cell: u32, block: &[u32]) {
    in_fours(block, |_, cell_index| {
        if let Some(count) = counts.get_mut(cell_index.wrapping_sub(first_cell) as usize) {
            *count += 1;
        }
    });
}

/// Gives `visit` each offset and cell of a block. Reading four ahead keeps those reads from waiting on its writes.
#[inline(always)]
fn in_fours(block: &[u32], mut visit: impl FnMut(usize, u32)) {
    let (fours, rest) = block.as_chunks::<4>();
    for (&four, first) in fours.iter().zip((0..).step_by(4)) {
        (0..4).for_each(|offset| visit(first + offset, four[offset]));
    }
    rest.iter().zip(4 * fours.len()..).for_each(|(&cell_index, offset)| visit(offset, cell_index));
}

/// Leaves `items` their first `count`, and gives the rest.
fn cut<'a, T>(items: &mut &'a mut [T], count: usize) -> &'a mut [T] {
    let rest;
    (*items, rest) = std::mem::take(items).split_at_mut(count);
    rest
}

impl SortedCircles {
    /// Sorts the circles of `from` into cells. Their positions are kept here, and the rest goes to `velocities` and
    /// `tags`.
    pub fn sort(&mut self, size: Vec2, diameter: f32, from: CircleColumns, velocities: &mut [Vec2], tags: &mut [u8]) {
        let (count, Self { grid, starts, positions, cell_indices, unsorted, .. }) = (from.positions.len(), self);
        *grid = CellGrid::over(size, diameter, count);
        unsorted.cell_indices.resize(count, 0);
        unsorted.spans.resize(count.div_ceil(BLOCK), [0; 2]);
        find_cells(*grid, from.positions, &mut unsorted.cell_indices, &mut unsorted.spans);

        starts.resize(grid.cells() + 1, 0);
        positions.resize(count + 2 * RUN, Vec2::ZERO);
        cell_indices.resize(count, 0);
        let whole = CellBand {
            first_cell: 0,
            first_circle: 0,
            ends: &mut starts[1..],
            positions,
            cell_indices,
            velocities,
            tags,
        };
        whole.sort(from, unsorted, 0);
    }
}
