//! A blast, and how far it reaches.

use glam::Vec2;

use crate::games::boomshine::level::BoomshineStage;
use crate::sim::round::TICK_SECONDS;

/// A nova's blast is this many times as wide as the others.
const WIDE_FACTOR: f32 = 2.4;
/// A blast reaches this share of a wall's width beyond the wall's middle, which keeps it from the far side.
const WALL_DEPTH: f32 = 0.25;

/// What a blast came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlastSource {
    Click,
    Circle,
    Seed,
    Shell,
    Nova,
    /// A click that was left over when the mission was won.
    Finale,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blast {
    pub centre: Vec2,
    /// The pond's tick at which it began.
    pub born: u32,
    pub source: BlastSource,
    /// For a circle's blast, an index into the stage's colours.
    pub colour: u8,
    /// Each blast can hit the boss once.
    pub has_hit: bool,
    /// The boss has put it out.
    pub is_out: bool,
}

impl Blast {
    pub fn new(source: BlastSource, centre: Vec2, born: u32) -> Self {
        Self { centre, born, source, colour: 0, has_hit: false, is_out: false }
    }

    /// How many seconds old it is at the pond's tick `ticks`.
    pub fn age(&self, ticks: u32) -> f32 {
        (ticks - self.born) as f32 * TICK_SECONDS
    }

    /// Its radius at the age of `seconds`. It is negative once the blast is gone.
    pub fn radius_at(&self, seconds: f32, stage: &BoomshineStage) -> f32 {
        let factor = if matches!(self.source, BlastSource::Nova | BlastSource::Finale) { WIDE_FACTOR } else { 1.0 };
        stage.confined(self.centre, stage.blast_radius_at(seconds) * factor)
    }
}

impl BoomshineStage {
    /// The radius of a usual blast in open water that is `seconds` old. It is negative once the blast is gone.
    pub fn blast_radius_at(&self, seconds: f32) -> f32 {
        let shrinks_at = self.blast_radius / self.grow_speed + self.hold_seconds;
        (seconds * self.grow_speed).min(self.blast_radius - (seconds - shrinks_at).max(0.0) * self.shrink_speed)
    }

    /// As much of `radius` as the walls leave to a blast at `centre`.
    pub fn confined(&self, centre: Vec2, radius: f32) -> f32 {
        let room = self.walls.iter().map(|wall| wall.nearest(centre).distance(centre) + WALL_DEPTH * self.wall_width);
        room.fold(radius, f32::min)
    }
}
