//! Inverse-square attraction.

use glam::Vec2;

/// Nearer than this the pull grows no more, so that it is finite everywhere.
const CORE_RADIUS: f32 = 0.5;

/// The acceleration at `position`, where `strength` is that of one magnet at distance 1.
pub fn pull(position: Vec2, magnets: &[Vec2], strength: f32) -> Vec2 {
    magnets.iter().fold(Vec2::ZERO, |sum, &magnet| sum + attraction(magnet - position, strength, CORE_RADIUS))
}

/// The acceleration towards one magnet, which lies `towards` from here.
#[inline]
pub fn attraction(towards: Vec2, strength: f32, core_radius: f32) -> Vec2 {
    // The standard root is as exact as libm's, and unlike it lets a loop use vectors.
    let distance = towards.length_squared().sqrt().max(core_radius);
    towards * (strength / (distance * distance * distance))
}

/// `velocity` turned by `change`, at the speed it had.
pub fn turn(velocity: Vec2, change: Vec2) -> Vec2 {
    (velocity + change).try_normalize().map_or(velocity, |direction| direction * velocity.length())
}
