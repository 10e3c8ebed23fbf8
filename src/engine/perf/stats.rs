//! What is reported of a run's frame times. The overlay, benchmarks and reports all use these meanings.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct FrameStats {
    pub frames: usize,
    pub mean_ms: f64,
    pub p50_ms: f64,
    pub p99_ms: f64,
    pub p999_ms: f64,
    pub max_ms: f64,
    /// The frame rate over the slowest 1% of the frames.
    pub low_1_percent_fps: f64,
    /// Frames that took more than twice the median.
    pub stutters: usize,
}

impl FrameStats {
    pub const LOW_MEANS: &str = "the mean frame rate of the slowest 1% of frames";

    /// Sorts `times`, which are in milliseconds.
    pub fn of(times: &mut [f64]) -> Option<Self> {
        times.sort_unstable_by(f64::total_cmp);
        let (frames, max_ms) = (times.len(), *times.last()?);
        let mean = |times: &[f64]| times.iter().sum::<f64>() / times.len() as f64;
        let p50_ms = Self::percentile(times, 500);
        Some(Self {
            frames,
            mean_ms: mean(times),
            p50_ms,
            p99_ms: Self::percentile(times, 990),
            p999_ms: Self::percentile(times, 999),
            max_ms,
            low_1_percent_fps: 1000.0 / mean(&times[frames - frames.div_ceil(100)..]).max(1e-6),
            stutters: frames - times.partition_point(|&time| time <= 2.0 * p50_ms),
        })
    }

    /// A percentile by nearest rank, so that it is the time of a real frame.
    pub fn percentile(sorted: &[f64], thousandths: usize) -> f64 {
        sorted[(sorted.len() * thousandths).div_ceil(1000).max(1) - 1]
    }
}
