//! A stable counting sort into cells, a band of them at a time.
//!
//! Circles are nearly in order from the last step, so a band's are found in a few blocks of the arrays. Bands fit the
//! processor's cache, and can be sorted at once on several threads.

use glam::Vec2;

use super::{CellGrid, GLANCE, SortedCircles};
use crate::sim::physics::parallel::{LEAST_TO_SHARE, both};

const BLOCK: usize = 256;
/// Circles in no order at all are read once for each band, so the cells are halved no more often than this.
const MAX_HALVINGS: u32 = 7;

/// Each circle's cell, in the order before the sort.
#[derive(Debug, Default)]
pub(super) struct Unsorted {
    homes: Vec<u32>,
    /// The lowest and the highest cell in each block.
    spans: Vec<[u32; 2]>,
}

impl Unsorted {
    pub fn with_room_for(circles: usize) -> Self {
        Self { homes: Vec::with_capacity(circles), spans: Vec::with_capacity(circles.div_ceil(BLOCK)) }
    }

    fn count_before(&self, cell: u32) -> usize {
        let count = |(homes, &[lowest, highest]): (&[u32], &[u32; 2])| match cell {
            _ if highest < cell => homes.len(),
            _ if lowest >= cell => 0,
            _ => homes.iter().map(|&home| u32::from(home < cell)).sum::<u32>() as usize,
        };
        self.homes.chunks(BLOCK).zip(&self.spans).map(count).sum()
    }
}

fn find_homes(grid: CellGrid, positions: &[Vec2], homes: &mut [u32], spans: &mut [[u32; 2]]) {
    if positions.len() >= LEAST_TO_SHARE {
        let (blocks, half) = (spans.len() / 2, spans.len() / 2 * BLOCK);
        let ((homes, later_homes), (spans, later_spans)) = (homes.split_at_mut(half), spans.split_at_mut(blocks));
        let later = || find_homes(grid, &positions[half..], later_homes, later_spans);
        return both(positions.len(), || find_homes(grid, &positions[..half], homes, spans), later);
    }
    for ((positions, homes), span) in positions.chunks(BLOCK).zip(homes.chunks_mut(BLOCK)).zip(spans) {
        // The bounds are signed, since the oldest vector instructions compare only signed numbers.
        let (mut lowest, mut highest) = (i32::MAX, 0);
        for (&position, home) in positions.iter().zip(homes) {
            *home = grid.index(grid.cell_at(position)) as u32;
            (lowest, highest) = (lowest.min(*home as i32), highest.max(*home as i32));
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
struct Band<'a> {
    first_cell: u32,
    first_circle: usize,
    /// Where each cell's circles end.
    ends: &'a mut [u32],
    xs: &'a mut [f32],
    ys: &'a mut [f32],
    homes: &'a mut [u32],
    velocities: &'a mut [Vec2],
    tags: &'a mut [u8],
}

impl Band<'_> {
    fn sort(mut self, from: CircleColumns, unsorted: &Unsorted, halvings: u32) {
        let circles = self.homes.len();
        if circles < LEAST_TO_SHARE || halvings == MAX_HALVINGS {
            return self.fill(from, unsorted);
        }
        let (cells, first_cell) = (self.ends.len() / 2, self.first_cell + self.ends.len() as u32 / 2);
        let first_circle = unsorted.count_before(first_cell);
        let count = first_circle - self.first_circle;
        let later = Band {
            first_cell,
            first_circle,
            ends: cut(&mut self.ends, cells),
            xs: cut(&mut self.xs, count),
            ys: cut(&mut self.ys, count),
            homes: cut(&mut self.homes, count),
            velocities: cut(&mut self.velocities, count),
            tags: cut(&mut self.tags, count),
        };
        both(circles, || self.sort(from, unsorted, halvings + 1), || later.sort(from, unsorted, halvings + 1));
    }

    fn fill(self, from: CircleColumns, unsorted: &Unsorted) {
        let Self { first_cell, first_circle, ends, homes, .. } = self;
        // The slices are cut to one length, so that they need only one bounds check between them.
        let (count, cells) = (homes.len(), first_cell..first_cell + ends.len() as u32);
        let (xs, ys) = (&mut self.xs[..count], &mut self.ys[..count]);
        let (velocities, tags) = (&mut self.velocities[..count], &mut self.tags[..count]);
        let blocks = unsorted.homes.chunks(BLOCK).zip(&unsorted.spans).zip((0..).step_by(BLOCK));
        let blocks = blocks.filter(|((_, [lowest, highest]), _)| *lowest < cells.end && *highest >= cells.start);

        ends.fill(0);
        for ((block, _), _) in blocks.clone() {
            for home in block {
                ends.get_mut(home.wrapping_sub(first_cell) as usize).into_iter().for_each(|count| *count += 1);
            }
        }
        // Each count becomes its cell's start, and moves on to its end as the cell is filled.
        let mut total = first_circle as u32;
        for end in ends.iter_mut() {
            (*end, total) = (total, total + *end);
        }
        for ((block, _), first) in blocks {
            let circles = from.positions[first..].iter().zip(&from.velocities[first..]).zip(&from.tags[first..]);
            for (&home, ((position, &velocity), &tag)) in block.iter().zip(circles) {
                let Some(end) = ends.get_mut(home.wrapping_sub(first_cell) as usize) else { continue };
                let place = *end as usize - first_circle;
                *end += 1;
                (homes[place], xs[place], ys[place]) = (home, position.x, position.y);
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
        let (count, Self { grid, starts, xs, ys, homes, unsorted, .. }) = (from.positions.len(), self);
        *grid = CellGrid::over(size, diameter, count);
        unsorted.homes.resize(count, 0);
        unsorted.spans.resize(count.div_ceil(BLOCK), [0; 2]);
        find_homes(*grid, from.positions, &mut unsorted.homes, &mut unsorted.spans);

        starts.resize(grid.cells() + 1, 0);
        xs.resize(count + GLANCE, 0.0);
        ys.resize(count + GLANCE, 0.0);
        homes.resize(count, 0);
        let whole = Band { first_cell: 0, first_circle: 0, ends: &mut starts[1..], xs, ys, homes, velocities, tags };
        whole.sort(from, unsorted, 0);
    }
}
