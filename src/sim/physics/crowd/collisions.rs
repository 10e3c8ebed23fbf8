//! Circles that bounce off one another.

use std::ops::Range;

use glam::Vec2;

use super::{BATCH, Crowd, Surroundings};
use crate::base::parallel::{MIN_PARALLEL_CIRCLES, both, in_pieces};
use crate::base::wide::widely;
use crate::sim::physics::cells::SortedCircles;

/// The share of an overlap by which each of the two circles gives way in one step.
const SEPARATION_SHARE: f32 = 0.25;

impl Crowd {
    /// Bounces the circles that touch off one another, keeping energy and momentum, and then moves them through
    /// `surroundings` for `seconds`.
    ///
    /// Contacts are resolved row by row, each odd row after the even rows on both sides of it, and no position changes
    /// until all are done. Rows that are two apart share no circle, so the number of threads changes no bit.
    pub fn collide_and_advance(&mut self, surroundings: &Surroundings, seconds: f32) {
        self.sort();
        // The grid has the positions now, and their own array gathers the nudges.
        let (cells, radius) = (&self.scratch.cells, self.radius);
        let (velocities, nudges) = (&mut self.velocities[..], &mut self.positions[..]);
        // One more row, which is empty, lets the last odd row be an inner one.
        CollidingRows { cells, diameter: 2.0 * radius, rows: 0..cells.rows() + 1, velocities, nudges }.collide();
        in_pieces(nudges, velocities, |first, nudges, velocities| {
            let batches = nudges.chunks_mut(BATCH).zip(velocities.chunks_mut(BATCH));
            for ((nudges, velocities), sorted) in batches.zip(cells.positions()[first..].chunks(BATCH)) {
                let sums = bytemuck::cast_slice_mut::<Vec2, f32>(nudges).iter_mut();
                widely!(_ => sums.zip(bytemuck::cast_slice::<Vec2, f32>(sorted)).for_each(|(sum, at)| *sum += at));
                surroundings.advance(seconds, radius, nudges, velocities);
            }
        });
    }
}

/// Rows of the grid, the first of them even, and their circles' parts of the arrays.
struct CollidingRows<'a> {
    cells: &'a SortedCircles,
    diameter: f32,
    rows: Range<u32>,
    velocities: &'a mut [Vec2],
    nudges: &'a mut [Vec2],
}

impl CollidingRows<'_> {
    /// Resolves every row but the last if that is odd, since the row after it must go first.
    fn collide(&mut self) {
        let Self { cells, diameter, rows: Range { start, end }, .. } = *self;
        let (circles, middle) = (self.nudges.len(), start + (end - start) / 4 * 2);
        if circles < MIN_PARALLEL_CIRCLES || middle == start {
            self.nudges.fill(Vec2::ZERO);
            let later_rows = (start + 2..end).step_by(2).flat_map(|even| [even, even - 1]);
            return self.resolve_rows(std::iter::once(start).chain(later_rows));
        }
        let half = cells.start_of(middle) - cells.start_of(start);
        let ((velocities, later_velocities), (nudges, later_nudges)) =
            (self.velocities.split_at_mut(half), self.nudges.split_at_mut(half));
        let mut earlier = CollidingRows { cells, diameter, rows: start..middle, velocities, nudges };
        let mut later =
            CollidingRows { rows: middle..end, velocities: later_velocities, nudges: later_nudges, ..earlier };
        both(circles, || earlier.collide(), || later.collide());
        self.resolve_rows(std::iter::once(middle - 1));
    }

    fn resolve_rows(&mut self, rows: impl Iterator<Item = u32>) {
        let (first, positions, diameter) =
            (self.cells.start_of(self.rows.start), self.cells.positions(), self.diameter);
        let (velocities, nudges) = (&mut self.velocities[..self.nudges.len()], &mut *self.nudges);
        self.cells.contacts(
            rows,
            diameter,
            #[inline(always)]
            |[one, other]| {
                resolve([one - first, other - first], positions[other] - positions[one], diameter, velocities, nudges);
            },
        );
    }
}

/// Two equal masses that are closing swap their speeds along the line between them.
#[inline(always)]
pub(super) fn resolve(
    [one, other]: [usize; 2],
    apart: Vec2,
    diameter: f32,
    velocities: &mut [Vec2],
    nudges: &mut [Vec2],
) {
    let distance = apart.length_squared().sqrt();
    let normal = if distance > diameter * 1e-6 { apart / distance } else { Vec2::X };
    let swapped = normal * (velocities[one] - velocities[other]).dot(normal).max(0.0);
    velocities[one] -= swapped;
    velocities[other] += swapped;
    // Without the nudge a magnet could press any number of circles into one cell.
    let nudge = normal * ((diameter - distance) * SEPARATION_SHARE);
    nudges[one] -= nudge;
    nudges[other] += nudge;
}
