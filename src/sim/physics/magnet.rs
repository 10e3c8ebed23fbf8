//! Inverse-square attraction.

use glam::Vec2;

/// The acceleration towards one magnet, which lies `towards` from here. `strength` is that at distance 1, and nearer
/// than `core_radius` it grows no more, so that it is finite everywhere.
#[inline]
pub fn attraction(towards: Vec2, strength: f32, core_radius: f32) -> Vec2 {
    let distance = towards.length_squared().sqrt().max(core_radius);
    towards * (strength / (distance * distance * distance))
}

/// `velocity` turned by `change`, at the speed it had.
pub fn turn(velocity: Vec2, change: Vec2) -> Vec2 {
    (velocity + change).try_normalize().map_or(velocity, |direction| direction * velocity.length())
}
