//! Any number of equal circles in a box. Each step costs time in proportion to their number.

mod catching;
mod collisions;
mod surroundings;
#[cfg(test)]
mod tests;

use glam::Vec2;

pub use surroundings::{HeldMagnet, LineSegment, Surroundings};

use super::cells::{CircleColumns, DiscGrid, SortedCircles};
use crate::base::parallel::in_pieces;

pub const MAX_CIRCLES: u32 = 2_000_000;
/// Circles go through every stage of a step this many at a time, so that a step crosses memory only once.
const BATCH: usize = 512;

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
    discs: DiscGrid,
    vectors: Vec<Vec2>,
    bytes: Vec<u8>,
}

impl Crowd {
    /// An empty crowd that allocates nothing more until it has more than `circles`.
    pub fn with_capacity(circles: usize) -> Self {
        fn reserved<T>(circles: usize) -> Vec<T> {
            Vec::with_capacity(circles)
        }
        let (cells, discs) = (SortedCircles::with_capacity(circles), DiscGrid::with_capacity(circles));
        let scratch = Scratch { cells, discs, vectors: reserved(circles), bytes: reserved(circles) };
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

    /// What a clone allocates.
    pub fn bytes(&self) -> usize {
        size_of_val(self.positions()) + size_of_val(self.velocities()) + size_of_val(self.tags())
    }

    pub fn size(&self) -> Vec2 {
        self.size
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

    /// Steers, and then moves through `surroundings` for `seconds`. Circles pass through one another.
    pub fn advance(&mut self, steer: impl Fn(&[Vec2], &mut [Vec2]) + Sync, surroundings: &Surroundings, seconds: f32) {
        in_pieces(&mut self.positions, &mut self.velocities, |_, positions, velocities| {
            for (positions, velocities) in positions.chunks_mut(BATCH).zip(velocities.chunks_mut(BATCH)) {
                steer(positions, velocities);
                surroundings.advance(seconds, self.radius, positions, velocities);
            }
        });
    }

    fn keep_first(&mut self, count: usize) {
        self.positions.truncate(count);
        self.velocities.truncate(count);
        self.tags.truncate(count);
    }

    /// Puts the circles in the grid's order, all but their positions, which are then the grid's to give. It leaves the
    /// scratch arrays as long as theirs.
    fn sort(&mut self) {
        let Self { positions, velocities, tags, scratch: Scratch { cells, vectors, bytes, .. }, .. } = self;
        vectors.resize(positions.len(), Vec2::ZERO);
        bytes.resize(positions.len(), 0);
        cells.sort(self.size, 2.0 * self.radius, CircleColumns { positions, velocities, tags }, vectors, bytes);
        std::mem::swap(velocities, vectors);
        std::mem::swap(tags, bytes);
    }
}

impl Clone for Crowd {
    fn clone(&self) -> Self {
        let (positions, velocities, tags) = (self.positions.clone(), self.velocities.clone(), self.tags.clone());
        Self { positions, velocities, tags, scratch: Scratch::default(), ..*self }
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
#[inline(always)]
pub fn bounce_within(position: Vec2, velocity: Vec2, low: Vec2, high: Vec2) -> (Vec2, Vec2) {
    let along = |at: f32, speed: f32, low: f32, high: f32| {
        let (at, speed) = if at < low { (2.0 * low - at, speed.abs()) } else { (at, speed) };
        if at > high { ((2.0 * high - at).max(low), -speed.abs()) } else { (at, speed) }
    };
    let (x, y) = (along(position.x, velocity.x, low.x, high.x), along(position.y, velocity.y, low.y, high.y));
    (Vec2::new(x.0, y.0), Vec2::new(x.1, y.1))
}
