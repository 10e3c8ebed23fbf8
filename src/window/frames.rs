//! When the next frame is due. Vsync cannot be trusted to block, so the loop also has a cap to sleep by.

use std::time::{Duration, Instant};

use super::Wishes;
use crate::render::PresentMode;

/// For a display that does not tell its own.
const ASSUMED_REFRESH_HERTZ: f64 = 120.0;
/// The cap lies a little above the refresh rate, so that it never fights a vsync that does block.
const HEADROOM: f64 = 1.1;
/// How long to wait after a frame that had to be skipped.
const RETRY: Duration = Duration::from_millis(20);

pub struct FrameClock {
    last: Option<Instant>,
    due: Instant,
}

impl FrameClock {
    pub fn new(now: Instant) -> Self {
        Self { last: None, due: now }
    }

    pub fn due(&self) -> Instant {
        self.due
    }

    /// Begins a frame, and gives the time since the last began.
    pub fn begin(&mut self, now: Instant, period: Duration) -> Duration {
        // Counting from when it was due, not from now, keeps late wake-ups from adding up.
        self.due = (self.due + period).max(now);
        self.last.replace(now).map_or(Duration::ZERO, |last| now - last)
    }

    pub fn skip(&mut self, now: Instant) {
        self.due = now + RETRY;
    }
}

pub fn period(wishes: &Wishes, refresh_millihertz: Option<u32>) -> Duration {
    let refresh =
        refresh_millihertz.filter(|&rate| rate >= 20_000).map_or(ASSUMED_REFRESH_HERTZ, |rate| f64::from(rate) / 1e3);
    let waits = wishes.is_paced && matches!(wishes.present_mode, PresentMode::Fifo | PresentMode::FifoRelaxed);
    let caps = wishes.frame_cap.map(f64::from).into_iter().chain(waits.then_some(refresh * HEADROOM));
    caps.reduce(f64::min).map_or(Duration::ZERO, |cap| Duration::from_secs_f64(1.0 / cap))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waking_late_does_not_lower_the_frame_rate() {
        let (start, period) = (Instant::now(), Duration::from_millis(10));
        let mut clock = FrameClock::new(start);
        let elapsed: Duration = (0..101).map(|_| clock.begin(clock.due() + Duration::from_millis(2), period)).sum();
        assert_eq!(elapsed, Duration::from_secs(1));
    }

    #[test]
    fn a_stall_is_not_made_up_for_with_a_burst_of_frames() {
        let (start, period) = (Instant::now(), Duration::from_millis(10));
        let mut clock = FrameClock::new(start);
        let after_stall = start + Duration::from_secs(5);
        clock.begin(after_stall, period);
        clock.begin(after_stall, period);
        assert_eq!(clock.due(), after_stall + period);
    }
}
