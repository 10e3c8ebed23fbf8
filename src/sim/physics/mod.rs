//! The geometry that the games share. A shooter's lengths are in diameters, y points down, and no step allocates.

mod cells;
pub mod crowd;
pub mod flight;
pub mod galaxy;
pub mod groups;
pub mod lattice;
pub mod magnet;
pub mod sweep;
#[cfg(test)]
mod tests;
pub mod whirl;

use glam::Vec2;

/// Neighbours on the lattice are 1 apart; the rest is slack for bodies that stopped off it.
const TOUCH_DISTANCE: f32 = 1.015;
/// Bodies exactly 1 apart must not overlap through rounding.
const OVERLAP_DISTANCE: f32 = 0.999;

pub fn touch(a: Vec2, b: Vec2) -> bool {
    a.distance_squared(b) <= TOUCH_DISTANCE * TOUCH_DISTANCE
}

pub fn overlap(a: Vec2, b: Vec2) -> bool {
    a.distance_squared(b) < OVERLAP_DISTANCE * OVERLAP_DISTANCE
}

pub fn touches_ceiling(body: Vec2) -> bool {
    body.y <= TOUCH_DISTANCE - 0.5
}

/// The unit vector `radians` clockwise from straight up.
pub fn heading(radians: f32) -> Vec2 {
    Vec2::new(libm::sinf(radians), -libm::cosf(radians))
}

/// The inverse of [`heading`], for a vector of any length.
pub fn bearing(direction: Vec2) -> f32 {
    libm::atan2f(direction.x, 0.0 - direction.y)
}
