//! Keeps a round's latest pops, for shaders, and counts them all, for frame logs.

use glam::Vec2;

use crate::engine::canvas::{ShownPop, ShownRound};

#[derive(Default)]
pub(super) struct LatestPops {
    /// Each pop's place in the field and its time, the newest first.
    latest: [Option<(Vec2, f32)>; ShownRound::POPS],
    pub count: u32,
}

impl LatestPops {
    pub fn note(&mut self, at: Vec2, seconds: f32) {
        self.count += 1;
        self.latest.rotate_right(1);
        self.latest[0] = Some((at, seconds));
    }

    pub fn shown(&self, seconds: f32, to_pixels: impl Fn(Vec2) -> Vec2) -> [Option<ShownPop>; ShownRound::POPS] {
        self.latest
            .map(|pop| pop.map(|(at, then)| ShownPop { at: to_pixels(at), age_seconds: (seconds - then).max(0.0) }))
    }
}
