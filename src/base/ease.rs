//! Curves for motion. Each takes a progress, clamps it to 0..=1, and goes from 0 to 1.

pub fn out(progress: f32) -> f32 {
    let left = 1.0 - progress.clamp(0.0, 1.0);
    1.0 - left * left * left
}

/// A curve that goes a little past 1, and comes back.
pub fn overshoot(progress: f32) -> f32 {
    let left = progress.clamp(0.0, 1.0) - 1.0;
    1.0 + left * left * (2.7 * left + 1.7)
}

/// A sine wave between -1 and 1, with one period for each whole `turns`.
pub fn wave(turns: f32) -> f32 {
    libm::sinf(turns * std::f32::consts::TAU)
}
