//! Curves for motion. Each takes a progress, clamps it to 0..=1, and goes from 0 to 1.

pub fn out(progress: f32) -> f32 {
    let left = 1.0 - progress.clamp(0.0, 1.0);
    1.0 - left * left * left
}

/// Goes a little too far, and comes back.
pub fn overshoot(progress: f32) -> f32 {
    let left = progress.clamp(0.0, 1.0) - 1.0;
    1.0 + left * left * (2.7 * left + 1.7)
}

/// From -1 to 1 and back, once for each whole `turns`.
pub fn wave(turns: f32) -> f32 {
    libm::sinf(turns * std::f32::consts::TAU)
}
