//! Keeps a round's latest pops, for shaders.

use glam::Vec2;

use crate::engine::canvas::{ShownPop, ShownRound};

/// Each pop's place in the field and its time, the newest first.
#[derive(Default)]
pub(super) struct LatestPops([Option<(Vec2, f32)>; ShownRound::POPS]);

impl LatestPops {
    pub fn note(&mut self, at: Vec2, seconds: f32) {
        self.0.rotate_right(1);
        self.0[0] = Some((at, seconds));
    }

    pub fn shown(&self, seconds: f32, to_pixels: impl Fn(Vec2) -> Vec2) -> [Option<ShownPop>; ShownRound::POPS] {
        self.0.map(|pop| pop.map(|(at, then)| ShownPop { at: to_pixels(at), age_seconds: (seconds - then).max(0.0) }))
    }
}
