//! One balloon: its path, and where a tap finds it.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

/// From its centre to the end of its knot, in radii.
pub const LENGTH: f32 = 1.2;
const SWAYS_A_SECOND: f32 = 0.38;
/// The target is this much larger than the picture, and reaches back to where the balloon was this long ago.
const TARGET_RADII: f32 = 1.2;
const LAG_SECONDS: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Balloon {
    /// Counted from 0 in the order they came.
    pub number: u32,
    /// The line that it sways about.
    pub lane: f32,
    pub y: f32,
    pub radius: f32,
    pub speed: f32,
    pub sway: f32,
    /// In whole sways.
    pub phase: f32,
    /// An index into the level's colours.
    pub colour: u8,
}

impl Balloon {
    pub fn after(self, seconds: f32) -> Self {
        Self { y: self.y - self.speed * seconds, phase: self.phase + SWAYS_A_SECOND * seconds, ..self }
    }

    pub fn centre(&self) -> Vec2 {
        vec2(self.lane + self.sway * libm::sinf(self.phase * TAU), self.y)
    }

    pub fn has_left(&self) -> bool {
        self.y + LENGTH * self.radius < 0.0
    }

    pub fn shows_at(&self, point: Vec2) -> bool {
        self.centre().distance(point) <= self.radius
    }

    pub fn is_target_at(&self, point: Vec2) -> bool {
        let (now, trail) = (self.centre(), self.after(-LAG_SECONDS).centre() - self.centre());
        let along = ((point - now).dot(trail) / trail.length_squared()).clamp(0.0, 1.0);
        point.distance(now + trail * along) <= TARGET_RADII * self.radius
    }
}
