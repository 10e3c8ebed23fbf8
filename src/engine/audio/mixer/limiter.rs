//! Keeps the mix below full scale by turning it down just ahead of each peak, rather than by clipping the peak.

use crate::engine::audio::{SILENCE, StereoFrame};

/// The highest level of the mix. It leaves headroom for rounding to integer samples, and for a sound server's
/// resampling.
pub const CEILING: f32 = 0.97;
/// The mix is delayed by this much: 1.3 ms at 48 kHz.
pub const LOOK_AHEAD_FRAMES: usize = 64;
const RELEASE_GAIN_PER_SECOND: f32 = 2.0;

pub struct Limiter {
    /// A ring of the frames still to leave, the oldest at `cursor`.
    delayed: [StereoFrame; LOOK_AHEAD_FRAMES],
    /// A ring like `delayed`: the most gain that each of those frames may leave with.
    allowed_gains: [f32; LOOK_AHEAD_FRAMES],
    cursor: usize,
    gain: f32,
    release_per_frame: f32,
}

impl Limiter {
    pub fn new(sample_rate: u32) -> Self {
        Self {
            delayed: [SILENCE; LOOK_AHEAD_FRAMES],
            allowed_gains: [1.0; LOOK_AHEAD_FRAMES],
            cursor: 0,
            gain: 1.0,
            release_per_frame: RELEASE_GAIN_PER_SECOND / sample_rate as f32,
        }
    }

    pub fn process(&mut self, frame: StereoFrame) -> StereoFrame {
        // Both sides share one gain, so that limiting does not move a sound.
        self.gain = (self.gain + self.release_per_frame).min(self.allowed_gains[self.cursor]);
        let leaving = std::mem::replace(&mut self.delayed[self.cursor], frame);
        self.allowed_gains[self.cursor] = 1.0;
        self.cursor = (self.cursor + 1) % LOOK_AHEAD_FRAMES;

        let peak = frame[0].abs().max(frame[1].abs());
        if peak > CEILING {
            self.plan_descent(CEILING / peak);
        }
        leaving.map(|sample| sample * self.gain)
    }

    /// Lays a slope over the delayed frames that reaches `gain` at the newest of them.
    fn plan_descent(&mut self, gain: f32) {
        let slope = (1.0 - gain) / LOOK_AHEAD_FRAMES as f32;
        let (newer, older) = self.allowed_gains.split_at_mut(self.cursor);
        for (frames_early, allowed) in older.iter_mut().chain(newer).rev().enumerate() {
            *allowed = allowed.min(gain + slope * frames_early as f32);
        }
    }
}
