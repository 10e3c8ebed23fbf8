//! The `circles` workload: small discs that drift and bounce, all moved, uploaded and drawn every frame. As `bubbles`,
//! they go through the bubble shader.

use glam::{UVec2, Vec2, vec2};

use crate::base::{Colour, Rng};
use crate::engine::canvas::{BubbleLook, Canvas};
use crate::sim::round::{Checksum, ChecksumHasher};

const RADIUS_PIXELS: f32 = 4.0;
const MAX_PIXELS_A_FRAME: f32 = 2.0;
const PALETTE: [Colour; 4] =
    [Colour::hex(0xf04f40), Colour::hex(0x61d14f), Colour::hex(0x408ff0), Colour::hex(0xf0d130)];

/// Positions and velocities lie apart, so that the compiler can move several circles in one instruction.
pub struct Circles {
    positions: Vec<Vec2>,
    velocities: Vec<Vec2>,
    pub size: UVec2,
}

impl Circles {
    pub fn scatter(count: usize, size: UVec2) -> Self {
        let mut rng = Rng::new(1, "circles", 0);
        let mut within = |low: Vec2, high: Vec2| vec2(rng.between(low.x, high.x), rng.between(low.y, high.y));
        let (radius, speed) = (Vec2::splat(RADIUS_PIXELS), Vec2::splat(MAX_PIXELS_A_FRAME));
        let (positions, velocities) =
            (0..count).map(|_| (within(radius, size.as_vec2() - radius), within(-speed, speed))).unzip();
        Self { positions, velocities, size }
    }

    pub fn step(&mut self) {
        let far = self.size.as_vec2() - RADIUS_PIXELS;
        for (position, velocity) in self.positions.iter_mut().zip(&mut self.velocities) {
            *position += *velocity;
            let bounce = |at: f32, far: f32, speed: f32| if at < RADIUS_PIXELS || at > far { -speed } else { speed };
            *velocity = vec2(bounce(position.x, far.x, velocity.x), bounce(position.y, far.y, velocity.y));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, as_bubbles: bool) {
        let circles = self.positions.iter().enumerate().map(|(index, &at)| (at, RADIUS_PIXELS, index));
        canvas.frame(self.size, |canvas| {
            if !as_bubbles {
                return canvas.discs(PALETTE, circles.clone());
            }
            for (at, radius, kind) in circles.clone().map(|(at, radius, index)| (at, radius, index % PALETTE.len())) {
                canvas.bubble(at, radius, BubbleLook::plain(PALETTE[kind], kind as u8));
            }
        });
    }

    pub fn checksum(&self) -> Checksum {
        ChecksumHasher::default().points(&self.positions).finish()
    }
}
