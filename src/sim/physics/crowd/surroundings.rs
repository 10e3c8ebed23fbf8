//! What may act on circles as they move: held magnets, currents and walls.

use arrayvec::ArrayVec;
use fearless_simd::prelude::*;
use glam::Vec2;

use super::bounce_within;
use crate::base::wide::{Floats, LANES, Points, widely};

/// Currents and walls need to know where circles started, which is kept for this many at a time.
const STARTS_KEPT: usize = 64;
/// A magnet draws circles in at this speed for each unit of its strength, besides turning them.
const DRAW_SECONDS: f32 = 0.2;
/// Within this share of its reach, a magnet's pull fades towards the centre. So its circles do not pile on one point.
const CORE_SHARE: f32 = 0.3;
/// A soft magnet's pull round itself, as a multiple of its pull inwards.
const SOFT_SWIRL: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LineSegment {
    pub from: Vec2,
    pub to: Vec2,
}

impl LineSegment {
    /// The point of the segment that is nearest to `point`. The segment must have a length.
    #[inline]
    pub fn nearest(self, point: Vec2) -> Vec2 {
        let along = self.to - self.from;
        self.from + along * ((point - self.from).dot(along) / along.length_squared()).clamp(0.0, 1.0)
    }

    fn crosses(self, other: Self) -> bool {
        let parts = |line: Self, ends: Self| {
            let side = |point: Vec2| (line.to - line.from).perp_dot(point - line.from);
            side(ends.from) * side(ends.to) <= 0.0
        };
        parts(self, other) && parts(other, self)
    }
}

/// It gathers the circles within its reach, and never changes their own speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeldMagnet {
    pub position: Vec2,
    pub reach: f32,
    /// How hard it turns a circle, in units a second squared.
    pub strength: f32,
    /// Its pull fades towards its rim, and turns no circle. So it draws out a stream, and does not cut a piece from it.
    pub is_soft: bool,
}

impl HeldMagnet {
    fn pull(self, seconds: f32, positions: &mut [Vec2], velocities: &mut [Vec2]) {
        if self.is_soft {
            return widely!(simd => for positions in positions.chunks_mut(LANES) {
                self.drawn_in(seconds, Points::load(simd, positions)).store(positions);
            });
        }
        for (position, velocity) in positions.iter_mut().zip(velocities) {
            let towards = self.position - *position;
            let distance = towards.length_squared().sqrt();
            let grip = f32::from(distance < self.reach) * self.strength * seconds;
            let pull = towards * (grip / distance.max(CORE_SHARE * self.reach));
            let turned = *velocity + pull;
            *velocity = turned * (velocity.length_squared() / (turned.length_squared() + 1e-20)).sqrt();
            *position += pull * DRAW_SECONDS;
        }
    }

    #[inline(always)]
    fn drawn_in<S: Simd>(self, seconds: f32, positions: Points<S>) -> Points<S> {
        let towards = Points::splat(positions.x.simd, self.position) - positions;
        let depth = (towards.length_squared() * (-1.0 / (self.reach * self.reach)) + 1.0).max(0.0);
        let share = (self.strength * seconds * DRAW_SECONDS / (CORE_SHARE * self.reach)).min(0.5);
        positions + (towards + towards.perp() * SOFT_SWIRL) * (depth * depth * share)
    }
}

/// Moves in straight lines, and bounces off the sides of the box from `low` to `high`.
#[inline(always)]
fn drift<S: Simd>(simd: S, seconds: f32, [low, high]: [Vec2; 2], positions: &mut [Vec2], velocities: &mut [Vec2]) {
    // Both axes are treated alike, so x and y can stay side by side in one vector.
    const CIRCLES: usize = LANES / 2;
    let floats = |points: &[Vec2; CIRCLES]| Floats::load_array(simd, bytemuck::cast(*points));
    let ((positions, last_positions), (velocities, last_velocities)) =
        (positions.as_chunks_mut(), velocities.as_chunks_mut());
    let (lows, highs) = (floats(&[low; CIRCLES]), floats(&[high; CIRCLES]));
    let one_by_one = |positions: &mut [Vec2], velocities: &mut [Vec2]| {
        for (position, velocity) in positions.iter_mut().zip(velocities) {
            (*position, *velocity) = bounce_within(*position + *velocity * seconds, *velocity, low, high);
        }
    };
    for (positions, velocities) in positions.iter_mut().zip(velocities) {
        let moved = floats(positions) + floats(velocities) * seconds;
        match (moved.simd_lt(lows) | moved.simd_gt(highs)).any_true() {
            true => one_by_one(positions, velocities),
            false => *positions = bytemuck::cast(moved.to_array()),
        }
    }
    one_by_one(last_positions, last_velocities);
}

/// A box, and all that lies in it but the circles.
#[derive(Clone, Debug, Default)]
pub struct Surroundings<'a> {
    pub size: Vec2,
    pub magnets: ArrayVec<HeldMagnet, 2>,
    /// Each is a band that flows from its segment's start to its end.
    pub currents: &'a [LineSegment],
    pub current_width: f32,
    pub current_speed: f32,
    /// Each is a bar with round ends.
    pub walls: &'a [LineSegment],
    pub wall_width: f32,
}

impl Surroundings<'_> {
    /// A box with nothing in it.
    pub fn empty(size: Vec2) -> Self {
        Self { size, ..Self::default() }
    }

    /// Moves circles of this `radius` on by `seconds`.
    pub fn advance(&self, seconds: f32, radius: f32, positions: &mut [Vec2], velocities: &mut [Vec2]) {
        if self.currents.is_empty() && self.walls.is_empty() {
            return self.advance_batch(seconds, radius, &[], positions, velocities);
        }
        let mut starts = [Vec2::ZERO; STARTS_KEPT];
        for (positions, velocities) in positions.chunks_mut(STARTS_KEPT).zip(velocities.chunks_mut(STARTS_KEPT)) {
            starts[..positions.len()].copy_from_slice(positions);
            self.advance_batch(seconds, radius, &starts, positions, velocities);
        }
    }

    /// The position and velocity of a single circle after `seconds`.
    pub fn advance_one(&self, seconds: f32, radius: f32, position: Vec2, velocity: Vec2) -> (Vec2, Vec2) {
        let (mut positions, mut velocities) = ([position], [velocity]);
        self.advance_batch(seconds, radius, &[position], &mut positions, &mut velocities);
        (positions[0], velocities[0])
    }

    /// `starts` is a copy of the `positions`, which stays as it is.
    #[inline]
    fn advance_batch(
        &self,
        seconds: f32,
        radius: f32,
        starts: &[Vec2],
        positions: &mut [Vec2],
        velocities: &mut [Vec2],
    ) {
        self.magnets.iter().for_each(|magnet| magnet.pull(seconds, positions, velocities));
        self.currents.iter().for_each(|&current| self.carry(current, seconds, starts, positions));
        widely!(simd => drift(simd, seconds, [Vec2::splat(radius), self.size - radius], positions, velocities));
        self.walls.iter().for_each(|&wall| self.deflect(wall, radius, starts, positions, velocities));
    }

    fn carry(&self, current: LineSegment, seconds: f32, starts: &[Vec2], positions: &mut [Vec2]) {
        let (way, length) = (current.to - current.from).normalize_and_length();
        let (middle, travel) = (current.from.midpoint(current.to), way * (self.current_speed * seconds));
        for (position, &start) in positions.iter_mut().zip(starts) {
            let offset = start - middle;
            if 2.0 * way.dot(offset).abs() <= length && 2.0 * way.perp_dot(offset).abs() <= self.current_width {
                *position += travel;
            }
        }
    }

    fn deflect(
        &self,
        wall: LineSegment,
        radius: f32,
        starts: &[Vec2],
        positions: &mut [Vec2],
        velocities: &mut [Vec2],
    ) {
        let (reach, across) = (radius + self.wall_width / 2.0, (wall.to - wall.from).perp().normalize());
        for ((position, velocity), &start) in positions.iter_mut().zip(velocities).zip(starts) {
            let (before, after) = (across.dot(start - wall.from), across.dot(*position - wall.from));
            if after.abs() >= reach && before * after > 0.0 {
                continue;
            }
            // A fast circle could pass through in one step, and is then bounced from where it started.
            let has_crossed = before * after < 0.0 && wall.crosses(LineSegment { from: start, to: *position });
            let at = if has_crossed { start } else { *position };
            let nearest = wall.nearest(at);
            if has_crossed || at.distance_squared(nearest) < reach * reach {
                let normal = (at - nearest).normalize_or(across);
                *position = (nearest + normal * reach).clamp(Vec2::splat(radius), self.size - radius);
                *velocity -= normal * (2.0 * velocity.dot(normal).min(0.0));
            }
        }
    }
}
