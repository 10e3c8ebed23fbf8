//! One balloon: its path, and where a tap finds it.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use crate::games::balloon::level::{BalloonKind, BalloonPiece};

/// From its centre to the end of its knot, in radii.
pub const LENGTH: f32 = 1.2;
const SWAYS_A_SECOND: f32 = 0.38;
/// The target is this much larger than the picture, and reaches back to where the balloon was this long ago.
const TARGET_RADII: f32 = 1.2;
const LAG_SECONDS: f32 = 0.1;
/// Two balloons touch when their centres are within this many times the sum of their radii.
const TOUCH: f32 = 1.16;
/// How far a bomb's blast reaches, in its own radii. It pops the balloons whose centres are within that.
pub const BLAST_RADII: f32 = 4.6;
/// A splitting balloon is this much larger than a plain one, and those inside it this much smaller than it.
const SPLITTING_SIZE: f32 = 1.14;
const INNER_SIZE: f32 = 0.66;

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
    pub kind: BalloonKind,
    /// The number of the bunch that it is tied to.
    pub bunch: Option<u32>,
    /// How much further a push will carry it to the right.
    pub slide: f32,
}

impl Balloon {
    /// A balloon that does not sway. It gets its number when it joins the others in the air.
    pub fn new(BalloonPiece { kind, colour }: BalloonPiece, at: Vec2, radius: f32, speed: f32) -> Self {
        let radius = if kind == BalloonKind::Splitting { radius * SPLITTING_SIZE } else { radius };
        Self {
            number: 0,
            lane: at.x,
            y: at.y,
            radius,
            speed,
            sway: 0.0,
            phase: 0.0,
            colour,
            kind,
            bunch: None,
            slide: 0.0,
        }
    }

    pub fn piece(&self) -> BalloonPiece {
        BalloonPiece { kind: self.kind, colour: self.colour }
    }

    /// How many misses it is if it gets away, in a level where escapes are misses.
    pub fn misses(&self) -> u32 {
        if self.kind == BalloonKind::Splitting { 3 } else { self.kind.has_colour().into() }
    }

    /// The colour that it has for chains, streaks and goals.
    pub fn own_colour(&self) -> Option<u8> {
        self.kind.has_colour().then_some(self.colour)
    }

    /// The three balloons inside a splitting one, as they are when it bursts.
    pub fn inner(&self) -> [Self; 3] {
        [vec2(-1.0, 0.4), vec2(0.0, -0.5), vec2(1.0, 0.4)].map(|way| Self {
            lane: self.lane + 0.5 * way.x * self.radius,
            y: self.y + way.y * self.radius,
            radius: self.radius * INNER_SIZE,
            speed: self.speed.abs(),
            kind: BalloonKind::Plain,
            bunch: None,
            slide: 1.9 * way.x * self.radius,
            ..*self
        })
    }

    /// Whether a pop spreads between this balloon and `other`, whose centres are `apart`, in a level with chains.
    pub fn is_linked_to(&self, other: &Self, apart: Vec2) -> bool {
        let reach = TOUCH * (self.radius + other.radius);
        apart.length_squared() <= reach * reach && self.kind.has_colour() && self.own_colour() == other.own_colour()
    }

    /// Only a balloon that shows in the field can be popped.
    pub fn is_in_field(&self, field: Vec2) -> bool {
        self.y - self.radius < field.y && !self.has_left()
    }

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
        // The first test spares most balloons their sine.
        (self.y - point.y).abs() <= 2.0 * self.radius && self.centre().distance(point) <= self.radius
    }

    pub fn is_target_at(&self, point: Vec2) -> bool {
        let (now, trail) = (self.centre(), self.after(-LAG_SECONDS).centre() - self.centre());
        let along = ((point - now).dot(trail) / trail.length_squared()).clamp(0.0, 1.0);
        point.distance(now + trail * along) <= TARGET_RADII * self.radius
    }
}
