//! The hub, on which a level's whole cluster turns.

use glam::{Vec2, vec2};

use super::{FIELD, LOSING_Y};
use crate::sim::physics::heading;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpinningHub {
    pub centre: Vec2,
    /// How far the cluster has turned, in radians clockwise.
    pub angle: f32,
    /// The radians that it turns for each diameter by which a shot's line misses the centre.
    spin: f32,
}

impl SpinningHub {
    pub fn new(centre: Vec2, spin: f32) -> Self {
        Self { centre, angle: 0.0, spin }
    }

    /// How far from the centre a bubble can rest, and still turn clear of the walls, the ceiling and the losing line.
    pub fn reach(&self) -> f32 {
        (self.centre.min(vec2(FIELD.x, LOSING_Y + 0.5) - self.centre).min_element() - 0.51).max(0.0)
    }

    pub fn holds(&self, at: Vec2) -> bool {
        at.distance(self.centre) <= self.reach()
    }

    /// Turns as a shot that was going in `direction` pushes it, and returns by how much.
    pub fn strike(&mut self, at: Vec2, direction: Vec2) -> f32 {
        let turn = (at - self.centre).perp_dot(direction) * self.spin;
        self.angle += turn;
        turn
    }

    /// Gives the function that turns a point clockwise round the centre.
    pub fn turning(&self, radians: f32) -> impl Fn(Vec2) -> Vec2 + Copy + use<> {
        let (centre, rotation) = (self.centre, heading(radians).perp());
        move |point| centre + rotation.rotate(point - centre)
    }
}
