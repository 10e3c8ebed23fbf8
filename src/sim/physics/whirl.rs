//! Wandering magnets that swirl a crowd into streams.

use glam::Vec2;

use super::magnet;

/// Circles are steered this many at a time, a magnet at a time, which lets the compiler use vectors.
const BATCH: usize = 64;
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
    for (positions, velocities) in positions.chunks(BATCH).zip(velocities.chunks_mut(BATCH)) {
        let mut pulls = [Vec2::ZERO; BATCH];
        for whirl in whirls {
            for (pull, &position) in pulls.iter_mut().zip(positions) {
                let inwards = magnet::attraction(whirl.position - position, 1.0, CORE_RADIUS);
                *pull += inwards + inwards.perp() * whirl.swirl;
            }
        }
        // The tiny terms stand in for tests of a zero length, which would keep this loop from using vectors.
        for (velocity, pull) in velocities.iter_mut().zip(pulls) {
            let turned = *velocity + pull * (strength / (pull.length_squared() + 1e-30).sqrt());
            *velocity = turned * (velocity.length_squared() / (turned.length_squared() + 1e-20)).sqrt();
        }
    }
}
