//! The broad phase: a uniform grid that puts circles in reading order, so that neighbours lie in a few short runs.

use std::ops::Range;

use glam::{UVec2, Vec2, uvec2};

/// The grid has no more than about this many cells a circle, so its cost follows their number and not the box's size.
const CELLS_A_CIRCLE: f32 = 2.0;
/// Keeps rounding from parting two things that just touch.
const SLACK: f32 = 1.001;
/// Few runs of neighbours are longer than this, so each is looked at this many circles at a time.
const GLANCE: usize = 4;
const BATCH: usize = 64;
const FEW_ROWS: u32 = 4;

/// Which of the circles from `start` on touch circle `one`, a bit each.
#[derive(Clone, Copy, Default)]
struct Glance {
    one: u32,
    start: u32,
    hits: u32,
}

/// A bit for each of the first [`GLANCE`] of `others` that is less than `diameter` from `position`.
#[inline]
fn overlapping(others: &[Vec2], position: Vec2, diameter: f32) -> u32 {
    let bit =
        |(index, other): (usize, &Vec2)| u32::from(other.distance_squared(position) < diameter * diameter) << index;
    match others.first_chunk::<GLANCE>() {
        Some(others) => others.iter().enumerate().map(bit).sum(),
        None => others.iter().enumerate().map(bit).sum(),
    }
}

/// Each row ends in an empty cell, and an empty row ends the grid, so that no neighbour needs a bounds check.
#[derive(Debug, Default)]
pub struct Cells {
    per_unit: f32,
    /// The column and row of the last cell in use.
    last: UVec2,
    /// The first circle of each cell, in sorted order.
    starts: Vec<u32>,
    /// For each corner, how many circles lie above and to the left of it.
    totals: Vec<u32>,
}

impl Cells {
    pub fn with_room_for(circles: usize) -> Self {
        let room = || Vec::with_capacity(3 * circles + 256);
        Self { starts: room(), totals: room(), ..Self::default() }
    }

    /// A stable counting sort. `places` becomes where each of `positions` belongs.
    pub fn sort(&mut self, size: Vec2, diameter: f32, positions: &[Vec2], places: &mut Vec<u32>) {
        let side = (size.x * size.y / (CELLS_A_CIRCLE * positions.len().max(1) as f32)).sqrt().max(diameter * SLACK);
        (self.per_unit, self.last) = (1.0 / side, (size / side + 0.5).as_uvec2());
        places.clear();
        places.extend(positions.iter().map(|&position| self.index(self.cell_at(position)) as u32));

        // Counted two cells on and placed one cell on, each cell's start ends up in its own slot.
        self.starts.clear();
        self.starts.resize(self.index(uvec2(0, self.last.y + 2)) + 2, 0);
        for &cell in places.iter() {
            self.starts[cell as usize + 2] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        for place in places {
            let next = &mut self.starts[*place as usize + 1];
            (*place, *next) = (*next, *next + 1);
        }
    }

    /// Gives `touch` each pair of the sorted `positions` that are less than `diameter` apart, strip by strip.
    pub fn contacts(&self, positions: &[Vec2], diameter: f32, mut touch: impl FnMut([usize; 2])) {
        // Whether two circles touch is a coin toss to the processor, so glances are noted without asking.
        let (mut glances, mut count) = ([Glance::default(); BATCH], 0);
        let mut report = |glances: &[Glance]| {
            for &Glance { one, start, mut hits } in glances {
                while hits != 0 {
                    touch([one as usize, (start + hits.trailing_zeros()) as usize]);
                    hits &= hits - 1;
                }
            }
        };
        for strip in self.strips() {
            for (one, &position) in strip.clone().zip(&positions[strip]) {
                for Range { mut start, end } in self.partners(one, position) {
                    loop {
                        let hits =
                            overlapping(&positions[start..], position, diameter) & !(!0 << (end - start).min(GLANCE));
                        glances[count % BATCH] = Glance { one: one as u32, start: start as u32, hits };
                        count += usize::from(hits != 0);
                        if count == BATCH {
                            report(&glances[..std::mem::take(&mut count)]);
                        }
                        start += GLANCE;
                        if start >= end {
                            break;
                        }
                    }
                }
            }
        }
        report(&glances[..count]);
    }

    /// The circles of each row, even rows first. No two of a half share a circle with their [`Self::partners`].
    pub fn strips(&self) -> impl Iterator<Item = Range<usize>> {
        let rows = (0..=self.last.y).step_by(2).chain((1..=self.last.y).step_by(2));
        rows.map(|row| self.run(row, 0, self.last.x))
    }

    /// The circles that may touch number `circle` and come after it: those in its own row, and those in the next.
    pub fn partners(&self, circle: usize, position: Vec2) -> [Range<usize>; 2] {
        let cell = self.index(self.cell_at(position));
        let below = cell + self.pitch();
        let start = |cell: usize| self.starts[cell] as usize;
        [circle + 1..start(cell + 2), start(below - 1)..start(below + 2)]
    }

    /// Must come between sorting and [`Self::near`].
    pub fn add_up(&mut self) {
        let pitch = self.pitch();
        self.totals.clear();
        self.totals.resize(self.index(uvec2(0, self.last.y + 2)), 0);
        for row in (0..self.totals.len() - pitch).step_by(pitch) {
            let (above, below) = self.totals[row..].split_at_mut(pitch);
            for ((total, above), start) in below.iter_mut().zip(above).zip(&self.starts[row..]) {
                *total = *above + start - self.starts[row];
            }
        }
    }

    /// Gives `visit` runs that hold every circle within `reach` of `centre`. Empty ground costs next to nothing.
    pub fn near(&self, centre: Vec2, reach: f32, visit: &mut impl FnMut(Range<usize>)) {
        let reach = reach * SLACK;
        self.near_in([centre - reach, centre + reach].map(|corner| self.cell_at(corner).y), centre, reach, visit);
    }

    /// Halves the rows until the part of the disc in them covers no circle, or they are few.
    fn near_in(&self, [top, bottom]: [u32; 2], centre: Vec2, reach: f32, visit: &mut impl FnMut(Range<usize>)) {
        // A cell is centred on its number, and has half a cell to either side.
        let (above, below) =
            ((top as f32 - 0.5 * SLACK) / self.per_unit, (bottom as f32 + 0.5 * SLACK) / self.per_unit);
        let clearance = (above - centre.y).max(centre.y - below).max(0.0);
        let half_width = Vec2::X * (reach * reach - clearance * clearance).max(0.0).sqrt();
        let [left, right] = [centre - half_width, centre + half_width].map(|end| self.cell_at(end).x);
        let total = |x, y| self.totals[self.index(uvec2(x, y))];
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
        let start = |column| self.starts[self.index(uvec2(column, row))] as usize;
        start(first_column)..start(last_column + 1)
    }

    fn cell_at(&self, position: Vec2) -> UVec2 {
        // Added to 2^23, a number is rounded into the low bits, which vectors do faster than a checked conversion.
        let whole =
            |at: f32, last: u32| ((at * self.per_unit).max(0.0).min(last as f32) + 8_388_608.0).to_bits() & 0x7f_ffff;
        uvec2(whole(position.x, self.last.x), whole(position.y, self.last.y))
    }

    fn index(&self, cell: UVec2) -> usize {
        cell.y as usize * self.pitch() + cell.x as usize
    }

    fn pitch(&self) -> usize {
        self.last.x as usize + 2
    }
}
