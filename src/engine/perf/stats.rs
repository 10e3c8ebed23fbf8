//! What is reported of a run's frame times. The overlay, benchmarks and reports all use these meanings.

use std::fmt;

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct FrameStats {
    pub frames: usize,
    pub mean_ms: f64,
    pub p50_ms: f64,
    pub p99_ms: f64,
    pub p999_ms: f64,
    /// There are too few frames for p99.9 to be anything but the maximum.
    pub p999_is_max: bool,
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
            p999_is_max: frames < 1000,
            max_ms,
            low_1_percent_fps: 1000.0 / mean(&times[frames - frames.div_ceil(100)..]).max(1e-6),
            stutters: frames - times.partition_point(|&time| time <= 2.0 * p50_ms),
        })
    }

    /// The percentile, if there are enough frames to tell it from the maximum.
    pub fn sure_p99_ms(&self) -> Option<f64> {
        (self.frames >= 100).then_some(self.p99_ms)
    }

    pub fn sure_p999_ms(&self) -> Option<f64> {
        (!self.p999_is_max).then_some(self.p999_ms)
    }

    /// Such as `p50 8.3, p99 9.1, `, with the precision that is asked for, and `gap` after each.
    pub fn percentiles(&self, gap: &str) -> impl fmt::Display {
        let named = [("p50", Some(self.p50_ms)), ("p99", self.sure_p99_ms()), ("p99.9", self.sure_p999_ms())];
        Percentiles { named, gap }
    }

    /// A percentile by nearest rank, so that it is the time of a real frame.
    pub fn percentile(sorted: &[f64], thousandths: usize) -> f64 {
        sorted[(sorted.len() * thousandths).div_ceil(1000).max(1) - 1]
    }
}

struct Percentiles<'a> {
    named: [(&'static str, Option<f64>); 3],
    gap: &'a str,
}

impl fmt::Display for Percentiles<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (decimals, gap) = (f.precision().unwrap_or(3), self.gap);
        let mut sure = self.named.iter().filter_map(|(name, time)| Some((name, (*time)?)));
        sure.try_for_each(|(name, time)| write!(f, "{name} {time:.decimals$}{gap}"))
    }
}
