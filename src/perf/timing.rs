//! Frame times, and what is reported of them.

use std::time::{Duration, Instant};

use serde::Serialize;

pub const WARM_UP_FRAMES: usize = 10;

/// Notes when each frame ends. The times between add up to the wall time, with nothing left out.
pub struct Stopwatch {
    frames: usize,
    ends: Vec<Instant>,
}

impl Stopwatch {
    pub fn new(frames: usize) -> Self {
        Self { frames, ends: Vec::with_capacity(WARM_UP_FRAMES + frames) }
    }

    /// Whether the frame now ending is the last of the warm-up or of the run, where the GPU must first catch up.
    pub fn is_at_boundary(&self) -> bool {
        [WARM_UP_FRAMES, WARM_UP_FRAMES + self.frames].contains(&(self.ends.len() + 1))
    }

    pub fn end_frame(&mut self, now: Instant) {
        if !self.is_done() {
            self.ends.push(now);
        }
    }

    pub fn is_done(&self) -> bool {
        self.ends.len() == WARM_UP_FRAMES + self.frames
    }

    /// None until the run is done.
    pub fn timing(&self) -> Option<Timing> {
        let ends = self.ends.get(WARM_UP_FRAMES - 1..).filter(|_| self.is_done())?;
        let mut times: Vec<Duration> = ends.windows(2).map(|pair| pair[1] - pair[0]).collect();
        times.sort();
        let milliseconds = |time: Duration| time.as_nanos() as f64 / 1e6;
        // By nearest rank, so that each is the time of a real frame.
        let percentile = |percent: usize| milliseconds(times[(times.len() * percent).div_ceil(100) - 1]);
        let mean_ms = milliseconds(times.iter().sum()) / times.len() as f64;
        Some(Timing {
            frames: times.len(),
            mean_ms,
            p50_ms: percentile(50),
            p99_ms: percentile(99),
            max_ms: percentile(100),
        })
    }
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Timing {
    pub frames: usize,
    pub mean_ms: f64,
    pub p50_ms: f64,
    pub p99_ms: f64,
    pub max_ms: f64,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_warm_up_is_left_out_and_percentiles_are_real_frames() {
        let (mut stopwatch, mut now, mut boundaries) = (Stopwatch::new(200), Instant::now(), 0);
        for milliseconds in [900; WARM_UP_FRAMES].into_iter().chain((1..=200).rev()) {
            assert_eq!(stopwatch.timing(), None);
            boundaries += usize::from(stopwatch.is_at_boundary());
            now += Duration::from_millis(milliseconds);
            stopwatch.end_frame(now);
        }
        let expected = Timing { frames: 200, mean_ms: 100.5, p50_ms: 100.0, p99_ms: 198.0, max_ms: 200.0 };
        assert_eq!((stopwatch.timing(), boundaries), (Some(expected), 2));
    }
}
