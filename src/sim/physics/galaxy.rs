//! Fixed centres, round which a crowd wheels in spiral arms.
//!
//! Every circle turns at one rate and keeps its speed, so each finds the orbit that takes one period. The arms
//! therefore last, and a circle that is pulled away finds its way back, or joins a neighbour.

use std::f32::consts::TAU;

use fearless_simd::prelude::*;
use glam::Vec2;

use crate::base::wide::{Floats, LANES, Points, widely};

/// A galaxy's pull round itself, as a multiple of its pull inwards. With less, a stray circle overshoots its orbit.
const SWIRL: f32 = 1.5;
/// Keeps the pull finite at a centre.
const SOFTENING: f32 = 1e-3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Galaxy {
    pub centre: Vec2,
    /// Where two galaxies' rims touch, they pull equally hard.
    pub radius: f32,
    /// 1 for anticlockwise, or -1.
    pub spin: f32,
}

impl Galaxy {
    /// The velocity that keeps a circle at `offset` from the centre in its orbit.
    pub fn orbiting(self, offset: Vec2, period: f32) -> Vec2 {
        offset.perp() * (-self.spin * TAU / period)
    }
}

/// Turns each velocity for `seconds` towards the way that the galaxies together pull. One orbit takes `period`.
pub fn steer(galaxies: &[Galaxy], period: f32, seconds: f32, positions: &[Vec2], velocities: &mut [Vec2]) {
    // In an orbit the velocity is at a fixed angle to the pull, and turns by only the sine of that.
    let most_radians = TAU / period * seconds * (1.0 + SWIRL * SWIRL).sqrt();
    widely!(simd => for (positions, velocities) in positions.chunks(LANES).zip(velocities.chunks_mut(LANES)) {
        turned(galaxies, most_radians, Points::load(simd, positions), Points::load(simd, velocities)).store(velocities);
    })
}

#[inline(always)]
fn turned<S: Simd>(galaxies: &[Galaxy], most_radians: f32, positions: Points<S>, velocities: Points<S>) -> Points<S> {
    let simd = positions.x.simd;
    // The pull falls off so steeply that a galaxy feels its neighbours only at its rim.
    let (mut inwards, mut round) = (Points::splat(simd, Vec2::ZERO), Points::splat(simd, Vec2::ZERO));
    for galaxy in galaxies {
        let towards = Points::splat(simd, galaxy.centre) - positions;
        let square = towards.length_squared() * (1.0 / (galaxy.radius * galaxy.radius)) + SOFTENING;
        let pull = towards * (Floats::splat(simd, 1.0 / galaxy.radius) / (square * square * square));
        (inwards, round) = (inwards + pull, if galaxy.spin > 0.0 { round + pull } else { round - pull });
    }
    let pull = inwards + round.perp() * SWIRL;
    let lengths = (velocities.length_squared() * pull.length_squared() + 1e-30).sqrt();
    let angle = velocities.perp_dot(pull) * most_radians / lengths;
    // The angle is so small that these are its cosine and sine.
    velocities * (angle * angle * -0.5 + 1.0) + velocities.perp() * angle
}
