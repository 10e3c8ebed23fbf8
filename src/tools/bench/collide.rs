//! The `collide` workload: equal circles that fill 40% of a square box, and bounce off its walls and one another.

use glam::{Vec2, vec2};

use crate::base::Rng;
use crate::sim::physics::crowd::{Crowd, Surroundings};
use crate::sim::round::{Checksum, ChecksumHasher, TICK_SECONDS};

const RADIUS: f32 = 0.5;
const COVER: f32 = 0.4;
const MAX_SPEED: f32 = 10.0;

pub struct Collide(Crowd);

impl Collide {
    /// The circles start on a square grid.
    pub fn new(count: usize) -> Self {
        let side = (count.max(1) as f32 * std::f32::consts::PI * RADIUS * RADIUS / COVER).sqrt();
        let (columns, mut rng) = ((count as f32).sqrt().ceil() as usize, Rng::new(1, "collide", 0));
        let circles = (0..count).map(|index| {
            let place = (vec2((index % columns) as f32, (index / columns) as f32) + 0.5) * side / columns as f32;
            (place, vec2(rng.between(-MAX_SPEED, MAX_SPEED), rng.between(-MAX_SPEED, MAX_SPEED)), 0)
        });
        let mut crowd = Crowd::with_capacity(count);
        crowd.fill(Vec2::splat(side), RADIUS, circles);
        Self(crowd)
    }

    pub fn step(&mut self) {
        self.0.collide_and_advance(&Surroundings::empty(self.0.size()), TICK_SECONDS);
    }

    pub fn checksum(&self) -> Checksum {
        ChecksumHasher::default().points(self.0.positions()).points(self.0.velocities()).finish()
    }
}
