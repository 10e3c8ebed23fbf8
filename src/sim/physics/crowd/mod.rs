//! Any number of equal circles in a box. Each step costs time in proportion to their number.

mod surroundings;
#[cfg(test)]
mod tests;

use std::ops::Range;

use glam::Vec2;

pub use surroundings::{HeldMagnet, LineSegment, Surroundings};

use super::cells::{CircleColumns, SortedCircles};
use super::parallel::{MIN_PARALLEL_CIRCLES, both, in_pieces};

pub const MAX_CIRCLES: u32 = 2_000_000;
/// The share of an overlap by which each of the two circles gives way in one step.
const SEPARATION_SHARE: f32 = 0.25;

/// Each property has an array of its own, so that a pass reads only what it needs, several circles at a time.
/// Circles have no identity: they change places in the arrays as they cross the grid, and only a tag goes with them.
#[derive(Debug)]
pub struct Crowd {
    size: Vec2,
    radius: f32,
    positions: Vec<Vec2>,
    velocities: Vec<Vec2>,
    tags: Vec<u8>,
    scratch: Scratch,
}

/// Working memory, which holds nothing from one call to the next.
#[derive(Debug, Default)]
struct Scratch {
    cells: SortedCircles,
    vectors: Vec<Vec2>,
    bytes: Vec<u8>,
}

impl Crowd {
    /// An empty crowd that allocates nothing more until it has more than `circles`.
    pub fn with_capacity(circles: usize) -> Self {
        fn reserved<T>(circles: usize) -> Vec<T> {
            Vec::with_capacity(circles)
        }
        let cells = SortedCircles::with_capacity(circles);
        let scratch = Scratch { cells, vectors: reserved(circles), bytes: reserved(circles) };
        let (positions, velocities, tags) = (reserved(circles), reserved(circles), reserved(circles));
        Self { size: Vec2::ONE, radius: 0.0, positions, velocities, tags, scratch }
    }

    /// Starts again with `circles`: each a position, which is kept within the walls, a velocity and a tag.
    pub fn fill(&mut self, size: Vec2, radius: f32, circles: impl Iterator<Item = (Vec2, Vec2, u8)>) {
        (self.size, self.radius) = (size, radius);
        self.keep_first(0);
        self.add(circles);
    }

    /// Adds more circles, which are given as to [`Self::fill`].
    pub fn add(&mut self, circles: impl Iterator<Item = (Vec2, Vec2, u8)>) {
        for (position, velocity, tag) in circles {
            self.positions.push(position.clamp(Vec2::splat(self.radius), self.size - self.radius));
            self.velocities.push(velocity);
            self.tags.push(tag);
        }
    }

    pub fn positions(&self) -> &[Vec2] {
        &self.positions
    }

    pub fn velocities(&self) -> &[Vec2] {
        &self.velocities
    }

    pub fn tags(&self) -> &[u8] {
        &self.tags
    }

    /// Lets `steer` change the velocities, knowing the positions. It is given them piece by piece.
    pub fn steer(&mut self, steer: impl Fn(&[Vec2], &mut [Vec2]) + Sync) {
        in_pieces(&mut self.positions, &mut self.velocities, |_, positions, velocities| steer(positions, velocities));
    }

    /// Moves in straight lines, through one another, and bounces off the walls.
    pub fn drift(&mut self, seconds: f32) {
        let (low, high) = (Vec2::splat(self.radius), self.size - self.radius);
        in_pieces(&mut self.positions, &mut self.velocities, |_, positions, velocities| {
            for (position, velocity) in positions.iter_mut().zip(velocities) {
                (*position, *velocity) = bounce_within(*position + *velocity * seconds, *velocity, low, high);
            }
        });
    }

    /// Drifts under magnets, along currents and off walls, in the same one pass.
    pub fn drift_through(&mut self, surroundings: &Surroundings, seconds: f32) {
        if surroundings.is_empty() {
            return self.drift(seconds);
        }
        in_pieces(&mut self.positions, &mut self.velocities, |_, positions, velocities| {
            surroundings.advance(seconds, self.radius, positions, velocities);
        });
    }

    /// Bounces the circles that touch off one another, keeping energy and momentum. [`Self::drift`] must follow.
    ///
    /// Contacts are resolved row by row, even rows and then odd, and no position changes until all are done. No two
    /// rows of a half share a circle, so they run on any number of threads, and no bit changes.
    pub fn collide(&mut self) {
        self.sort();
        // The grid has the positions now, and their own array gathers the nudges.
        let (cells, nudges, velocities) = (&self.scratch.cells, &mut self.positions, &mut self.velocities);
        in_pieces(nudges, velocities, |_, nudges, _| nudges.fill(Vec2::ZERO));
        for first_row in [0, 1] {
            let first = cells.start_of(first_row);
            collide_rows(
                cells,
                first_row..cells.rows(),
                2.0 * self.radius,
                &mut velocities[first..],
                &mut nudges[first..],
            );
        }
        in_pieces(nudges, velocities, |first, nudges, _| {
            cells.positions(first..first + nudges.len()).zip(nudges).for_each(|(position, nudge)| *nudge += position);
        });
    }

    /// Removes each circle that touches one of `discs`, each a centre and a radius. `taken` gets its position and tag.
    pub fn take_touching(&mut self, discs: impl Iterator<Item = (Vec2, f32)>, taken: impl FnMut(Vec2, u8)) {
        self.sort();
        let Scratch { cells, bytes: touched, .. } = &mut self.scratch;
        cells.build_totals();
        touched.fill(0);
        for (centre, radius) in discs {
            let reach = radius + self.radius;
            cells.near(centre, reach, &mut |run| {
                for (touched, position) in touched[run.clone()].iter_mut().zip(cells.positions(run)) {
                    *touched |= u8::from(position.distance_squared(centre) <= reach * reach);
                }
            });
        }
        self.positions.iter_mut().zip(cells.positions(0..touched.len())).for_each(|(own, sorted)| *own = sorted);
        self.remove_touched(taken);
    }

    /// Takes the same circles as [`Self::take_touching`], but tries each against each disc and leaves the rest in their
    /// order. That is quicker than sorting where they are few.
    pub fn take_touching_unsorted(&mut self, discs: impl Iterator<Item = (Vec2, f32)>, taken: impl FnMut(Vec2, u8)) {
        let touched = &mut self.scratch.bytes;
        touched.clear();
        touched.resize(self.positions.len(), 0);
        for (centre, radius) in discs {
            let reach = radius + self.radius;
            for (touched, position) in touched.iter_mut().zip(&self.positions) {
                *touched |= u8::from(position.distance_squared(centre) <= reach * reach);
            }
        }
        self.remove_touched(taken);
    }

    /// Removes the circles whose scratch byte is set.
    fn remove_touched(&mut self, mut taken: impl FnMut(Vec2, u8)) {
        let touched = &self.scratch.bytes;
        let first = touched.iter().position(|&touched| touched != 0).unwrap_or(touched.len());
        let mut kept = first;
        for (index, &touched) in touched.iter().enumerate().skip(first) {
            let circle = (self.positions[index], self.velocities[index], self.tags[index]);
            if touched != 0 {
                taken(circle.0, circle.2);
            } else {
                (self.positions[kept], self.velocities[kept], self.tags[kept]) = circle;
                kept += 1;
            }
        }
        self.keep_first(kept);
    }

    fn keep_first(&mut self, count: usize) {
        self.positions.truncate(count);
        self.velocities.truncate(count);
        self.tags.truncate(count);
    }

    /// Puts the circles in the grid's order, all but their positions, which are then the grid's to give. It leaves the
    /// scratch arrays as long as theirs.
    fn sort(&mut self) {
        let Self { positions, velocities, tags, scratch: Scratch { cells, vectors, bytes }, .. } = self;
        vectors.resize(positions.len(), Vec2::ZERO);
        bytes.resize(positions.len(), 0);
        cells.sort(self.size, 2.0 * self.radius, CircleColumns { positions, velocities, tags }, vectors, bytes);
        std::mem::swap(velocities, vectors);
        std::mem::swap(tags, bytes);
    }
}

impl Clone for Crowd {
    fn clone(&self) -> Self {
        let mut clone = Self::with_capacity(0);
        clone.clone_from(self);
        clone
    }

    /// Copies `source`, and allocates nothing where the capacity is enough.
    fn clone_from(&mut self, source: &Self) {
        (self.size, self.radius) = (source.size, source.radius);
        self.positions.clone_from(&source.positions);
        self.velocities.clone_from(&source.velocities);
        self.tags.clone_from(&source.tags);
    }
}

/// A position that may have crossed a wall, and its velocity, both mirrored back inside.
pub fn bounce_within(position: Vec2, velocity: Vec2, low: Vec2, high: Vec2) -> (Vec2, Vec2) {
    let along = |at: f32, speed: f32, low: f32, high: f32| {
        let (at, speed) = if at < low { (2.0 * low - at, speed.abs()) } else { (at, speed) };
        if at > high { ((2.0 * high - at).max(low), -speed.abs()) } else { (at, speed) }
    };
    let (x, y) = (along(position.x, velocity.x, low.x, high.x), along(position.y, velocity.y, low.y, high.y));
    (Vec2::new(x.0, y.0), Vec2::new(x.1, y.1))
}

/// Resolves the contacts in every other one of `rows`, from the first. The arrays begin with that row's first circle.
fn collide_rows(cells: &SortedCircles, rows: Range<u32>, diameter: f32, velocities: &mut [Vec2], nudges: &mut [Vec2]) {
    let (first, circles, middle) = (cells.start_of(rows.start), nudges.len(), rows.start + rows.len() as u32 / 4 * 2);
    if circles < MIN_PARALLEL_CIRCLES || middle == rows.start {
        return cells.contacts(rows.step_by(2), diameter, |[one, other]| {
            let apart = cells.position(other) - cells.position(one);
            resolve([one - first, other - first], apart, diameter, velocities, nudges);
        });
    }
    let half = cells.start_of(middle) - first;
    let ((velocities, later_velocities), (nudges, later_nudges)) =
        (velocities.split_at_mut(half), nudges.split_at_mut(half));
    let later = || collide_rows(cells, middle..rows.end, diameter, later_velocities, later_nudges);
    both(circles, || collide_rows(cells, rows.start..middle, diameter, velocities, nudges), later);
}

/// Two equal masses that are closing swap their speeds along the line between them.
fn resolve([one, other]: [usize; 2], apart: Vec2, diameter: f32, velocities: &mut [Vec2], nudges: &mut [Vec2]) {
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
