//! A stable counting sort into cells, a band of them at a time.
//!
//! Circles are nearly in order from the last step, so a band's are found in a few blocks of the arrays. Bands fit the
//! processor's cache, and can be sorted at once on several threads.

use glam::Vec2;

use super::{CellGrid, LANES, SortedCircles};
use crate::sim::physics::parallel::{MIN_PARALLEL_CIRCLES, both};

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
    for ((positions, cell_indices), span) in positions.chunks(BLOCK).zip(cell_indices.chunks_mut(BLOCK)).zip(spans) {
        // The bounds are signed, since the oldest vector instructions compare only signed numbers.
        let (mut lowest, mut highest) = (i32::MAX, 0);
        for (&position, cell_index) in positions.iter().zip(cell_indices) {
            *cell_index = grid.index(grid.cell_at(position)) as u32;
            (lowest, highest) = (lowest.min(*cell_index as i32), highest.max(*cell_index as i32));
        }
        *span = [lowest as u32, highest as u32];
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
    xs: &'a mut [f32],
    ys: &'a mut [f32],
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
            xs: cut(&mut self.xs, count),
            ys: cut(&mut self.ys, count),
            cell_indices: cut(&mut self.cell_indices, count),
            velocities: cut(&mut self.velocities, count),
            tags: cut(&mut self.tags, count),
        };
        both(circles, || self.sort(from, unsorted, halvings + 1), || later.sort(from, unsorted, halvings + 1));
    }

    fn fill(self, from: CircleColumns, unsorted: &UnsortedCells) {
        let Self { first_cell, first_circle, ends, cell_indices, .. } = self;
        // The slices are cut to one length, so that they need only one bounds check between them.
        let (count, cells) = (cell_indices.len(), first_cell..first_cell + ends.len() as u32);
        let (xs, ys) = (&mut self.xs[..count], &mut self.ys[..count]);
        let (velocities, tags) = (&mut self.velocities[..count], &mut self.tags[..count]);
        let blocks = unsorted.cell_indices.chunks(BLOCK).zip(&unsorted.spans).zip((0..).step_by(BLOCK));
        let blocks = blocks.filter(|((_, [lowest, highest]), _)| *lowest < cells.end && *highest >= cells.start);

        ends.fill(0);
        for ((block, _), _) in blocks.clone() {
            for cell_index in block {
                ends.get_mut(cell_index.wrapping_sub(first_cell) as usize).into_iter().for_each(|count| *count += 1);
            }
        }
        // Each count becomes its cell's start, and moves on to its end as the cell is filled.
        let mut total = first_circle as u32;
        for end in ends.iter_mut() {
            (*end, total) = (total, total + *end);
        }
        for ((block, _), first) in blocks {
            let circles = from.positions[first..].iter().zip(&from.velocities[first..]).zip(&from.tags[first..]);
            for (&cell_index, ((position, &velocity), &tag)) in block.iter().zip(circles) {
                let Some(end) = ends.get_mut(cell_index.wrapping_sub(first_cell) as usize) else { continue };
                let place = *end as usize - first_circle;
                *end += 1;
                (cell_indices[place], xs[place], ys[place]) = (cell_index, position.x, position.y);
                (velocities[place], tags[place]) = (velocity, tag);
            }
        }
    }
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
        let (count, Self { grid, starts, xs, ys, cell_indices, unsorted, .. }) = (from.positions.len(), self);
        *grid = CellGrid::over(size, diameter, count);
        unsorted.cell_indices.resize(count, 0);
        unsorted.spans.resize(count.div_ceil(BLOCK), [0; 2]);
        find_cells(*grid, from.positions, &mut unsorted.cell_indices, &mut unsorted.spans);

        starts.resize(grid.cells() + 1, 0);
        xs.resize(count + LANES, 0.0);
        ys.resize(count + LANES, 0.0);
        cell_indices.resize(count, 0);
        let whole =
            CellBand { first_cell: 0, first_circle: 0, ends: &mut starts[1..], xs, ys, cell_indices, velocities, tags };
        whole.sort(from, unsorted, 0);
    }
}
