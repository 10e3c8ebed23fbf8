//! Keeps track of the refresh rate of the display that the window is on.

use std::time::{Duration, Instant};

const POLLING_INTERVAL: Duration = Duration::from_millis(250);

pub struct RefreshRate {
    millihertz: Option<u32>,
    /// On Wayland a window is on no display until it has been drawn, and no event says when it enters another.
    must_poll: bool,
    /// None when the rate must be asked for again.
    asked_at: Option<Instant>,
}

impl RefreshRate {
    pub fn new(reports_moves: bool) -> Self {
        Self { millihertz: None, must_poll: !reports_moves, asked_at: None }
    }

    /// The window may be on another display, or the display in another mode.
    pub fn invalidate(&mut self) {
        self.asked_at = None;
    }

    /// `ask` gives the rate that the window system states, and is called only when that may have changed.
    pub fn millihertz(&mut self, now: Instant, ask: impl FnOnce() -> Option<u32>) -> Option<u32> {
        let polls = self.must_poll || self.millihertz.is_none();
        if self.asked_at.is_none_or(|at| polls && now - at >= POLLING_INTERVAL) {
            self.asked_at = Some(now);
            if let Some(rate) = ask().map(untruncated).filter(|&rate| Some(rate) != self.millihertz) {
                tracing::debug!("the display refreshes at {} Hz", f64::from(rate) / 1e3);
                self.millihertz = Some(rate);
            }
        }
        self.millihertz
    }
}

/// Windows cuts a rate down to whole hertz, so that 59.94 is stated as 59 and 74.97 as 74. Displays are made for
/// multiples of 5 or 12, so any other whole rate just under one of those stands for a thousandth less than it.
pub fn untruncated(millihertz: u32) -> u32 {
    let (hertz, is_usual) = (millihertz / 1000, |hertz: u32| hertz.is_multiple_of(5) || hertz.is_multiple_of(12));
    let is_truncated = millihertz.is_multiple_of(1000) && !is_usual(hertz) && is_usual(hertz + 1);
    if is_truncated { (hertz + 1) * 999 } else { millihertz }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The rate that is believed in each second, as the window system's answer changes with no event.
    fn believed<const N: usize>(rate: &mut RefreshRate, answers: [Option<u32>; N]) -> [Option<u32>; N] {
        let mut now = Instant::now();
        answers.map(|answer| {
            now += Duration::from_secs(1);
            rate.millihertz(now, || answer)
        })
    }

    #[test]
    fn on_wayland_the_rate_is_learned_after_the_first_frame_and_follows_the_window() {
        let answers = [None, Some(165_000), None, Some(60_000)];
        assert_eq!(believed(&mut RefreshRate::new(false), answers), [None, Some(165_000), Some(165_000), Some(60_000)]);
    }

    #[test]
    fn elsewhere_a_known_rate_is_asked_for_only_after_an_event() {
        let mut rate = RefreshRate::new(true);
        assert_eq!(believed(&mut rate, [Some(144_000), Some(60_000)]), [Some(144_000); 2]);
        rate.invalidate();
        assert_eq!(believed(&mut rate, [Some(59_000)]), [Some(59_940)]);
    }
}
