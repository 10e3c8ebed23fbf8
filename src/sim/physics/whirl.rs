//! Wandering magnets that swirl a crowd into streams.

use fearless_simd::prelude::*;
use glam::Vec2;

use crate::base::wide::{Floats, LANES, Points, widely};

/// Within this of a magnet its pull grows no more.
const CORE_RADIUS: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Whirl {
    pub position: Vec2,
    pub velocity: Vec2,
    /// Its pull round itself as a multiple of its pull inwards, positive for anticlockwise.
    pub swirl: f32,
}

/// Turns each velocity by `strength` towards the way that the whirls together pull, at the speed it had. The nearest pulls
/// hardest, by the inverse square, but a far circle turns as readily as a near one and so never strays.
pub fn steer(whirls: &[Whirl], strength: f32, positions: &[Vec2], velocities: &mut [Vec2]) {
    widely!(simd => for (positions, velocities) in positions.chunks(LANES).zip(velocities.chunks_mut(LANES)) {
        turned(whirls, strength, Points::load(simd, positions), Points::load(simd, velocities)).store(velocities);
    })
}

#[inline(always)]
fn turned<S: Simd>(whirls: &[Whirl], strength: f32, positions: Points<S>, velocities: Points<S>) -> Points<S> {
    let simd = positions.x.simd;
    let mut pull = Points::splat(simd, Vec2::ZERO);
    for whirl in whirls {
        let towards = Points::splat(simd, whirl.position) - positions;
        let distance = towards.length_squared().sqrt().max(CORE_RADIUS);
        let inwards = towards * (Floats::splat(simd, 1.0) / (distance * distance * distance));
        pull = pull + (inwards + inwards.perp() * whirl.swirl);
    }
    let change = pull * (Floats::splat(simd, strength) / (pull.length_squared() + 1e-30).sqrt());
    (velocities + change).as_long_as(velocities)
}
