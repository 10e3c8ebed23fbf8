//! When the next frame is due, and how much time it stands for. Vsync cannot be trusted to block, so the loop also has
//! a cap to sleep by.

use std::time::{Duration, Instant};

use super::WindowRequest;
use crate::engine::render::PresentMode;

/// The refresh rate of a display that does not state its own.
const ASSUMED_REFRESH_HERTZ: f64 = 120.0;
/// The cap lies a little above the refresh rate, so that it never fights a vsync that does block.
const HEADROOM: f64 = 1.1;
/// Menus get the largest whole fraction of the refresh rate that is no more than this.
const MAX_MENU_HERTZ: f64 = 76.0;
/// How long to wait after a frame that had to be skipped.
const RETRY: Duration = Duration::from_millis(20);
/// The share of the clock's lead or lag that each even frame makes up.
const CATCHING_UP: f64 = 1.0 / 32.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pace {
    /// The least time from one frame to the next.
    pub period: Duration,
    /// The display's refresh period, where frames wait for it.
    pub refresh: Option<Duration>,
}

impl Pace {
    pub fn of(request: &WindowRequest, refresh_millihertz: Option<u32>) -> Self {
        let known = refresh_millihertz.filter(|&rate| rate >= 20_000).map(|rate| f64::from(rate) / 1e3);
        let hertz = known.unwrap_or(ASSUMED_REFRESH_HERTZ);
        let waits = request.is_paced && matches!(request.present_mode, PresentMode::Fifo | PresentMode::FifoRelaxed);
        let menu_cap =
            Some(hertz / (hertz / MAX_MENU_HERTZ).ceil()).filter(|&cap| request.is_menu && (cap < hertz || !waits));
        let caps =
            request.frame_cap.map(f64::from).into_iter().chain(waits.then_some(hertz * HEADROOM)).chain(menu_cap);
        let period = |hertz: f64| Duration::from_secs_f64(1.0 / hertz);
        Self {
            period: caps.reduce(f64::min).map_or(Duration::ZERO, period),
            refresh: known.filter(|_| waits).map(period),
        }
    }
}

pub struct FrameClock {
    last: Option<Instant>,
    due: Instant,
    /// Seconds that have passed and have not been given out; negative if they were given early.
    owed: f64,
}

impl FrameClock {
    pub fn new(now: Instant) -> Self {
        Self { last: None, due: now, owed: 0.0 }
    }

    pub fn due(&self) -> Instant {
        self.due
    }

    /// Begins a frame, and gives the time that it stands for.
    ///
    /// The display shows frames at even steps however unevenly the loop wakes, so a time close to a whole number of
    /// steps is taken for that. The difference is owed, and no time is gained or lost.
    pub fn begin(&mut self, now: Instant, pace: Pace) -> Duration {
        // Counting from when it was due, not from now, keeps late wake-ups from adding up.
        self.due = (self.due + pace.period).max(now);
        self.owed += self.last.replace(now).map_or(0.0, |last| (now - last).as_secs_f64());
        let even = pace.refresh.map(|step| step.as_secs_f64()).and_then(|step| {
            let even = (self.owed / step).round() * step;
            (even > 0.0 && (self.owed - even).abs() < step / 3.0).then_some(even + (self.owed - even) * CATCHING_UP)
        });
        let given = Duration::from_secs_f64(even.unwrap_or(self.owed).max(0.0));
        self.owed -= given.as_secs_f64();
        given
    }

    pub fn skip(&mut self, now: Instant) {
        self.due = now + RETRY;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Rng;
    use crate::game_api::{Driver, Launch, Route};
    use crate::games;
    use crate::testing;

    const MILLIHERTZ: [u32; 5] = [60_000, 59_940, 75_000, 144_000, 240_000];
    const PLAYING: WindowRequest = WindowRequest {
        subtitle: None,
        fullscreen: false,
        present_mode: PresentMode::Fifo,
        frame_cap: None,
        is_paced: true,
        is_menu: false,
        is_timed: true,
        wants_text: false,
        is_done: false,
    };

    /// A display that is a little off the rate that it states.
    fn simulated(millihertz: u32) -> impl Iterator<Item = (f64, Duration)> {
        simulated_display(millihertz, 1000.9 / f64::from(millihertz))
    }

    /// Each frame's time on the display and the time that it is given. The loop wakes up to a millisecond late.
    fn simulated_display(stated_millihertz: u32, step: f64) -> impl Iterator<Item = (f64, Duration)> {
        let (start, pace, mut rng) =
            (Instant::now(), Pace::of(&PLAYING, Some(stated_millihertz)), Rng::new(1, "lateness", 0));
        let mut clock = FrameClock::new(start);
        (0..).map(move |frame| {
            let shown_at = f64::from(frame) * step;
            let woken = start + Duration::from_secs_f64(shown_at + f64::from(rng.unit()) / 1e3);
            (shown_at, clock.begin(woken.max(clock.due()), pace))
        })
    }

    #[test]
    fn frames_are_even_at_every_refresh_rate_and_no_time_is_lost() {
        for millihertz in MILLIHERTZ {
            let (step, mut sum) = (1000.0 / f64::from(millihertz), 0.0);
            for (shown_at, given) in simulated(millihertz).take(30_000).skip(1) {
                sum += given.as_secs_f64();
                assert!((given.as_secs_f64() / step - 1.0).abs() < 0.015, "{given:?} at {millihertz}");
                assert!((sum - shown_at).abs() < 0.002);
            }
        }
    }

    #[test]
    fn frames_are_even_where_the_stated_rate_is_cut_down_to_whole_hertz() {
        for hertz in
            [29.97, 47.952, 59.94, 59.997, 60.0, 60.05, 74.973, 99.95, 119.88, 143.856, 143.998, 164.83, 239.76]
        {
            let stated = crate::shell::window::refresh::untruncated(hertz as u32 * 1000);
            for (_, given) in simulated_display(stated, 1.0 / hertz).take(3000).skip(1) {
                assert!((given.as_secs_f64() * hertz - 1.0).abs() < 0.015, "{given:?} at {hertz}");
            }
        }
    }

    #[test]
    fn a_two_minute_round_lasts_two_minutes_at_every_refresh_rate() {
        for millihertz in MILLIHERTZ {
            let (mut shell, _folder) = testing::shell(glam::uvec2(64, 36));
            let launch = Launch::built_in(games::named("balloon").unwrap(), "wide", &shell.app.cx.content).unwrap();
            shell.app.start_in(launch.game, Some(Route::Play(Launch { driver: Driver::Person, ..launch })));
            let mut began = None;
            let ended = simulated(millihertz).find_map(|(shown_at, given)| {
                shell.app.advance(given);
                began = began.or((shell.session().ticks() > 0).then_some(shown_at));
                shell.session().is_finished().then_some(shown_at)
            });
            assert!((ended.unwrap() - began.unwrap() - 120.0).abs() < 0.03, "{began:?} to {ended:?} at {millihertz}");
        }
    }

    #[test]
    fn menus_are_capped_at_a_whole_fraction_of_the_refresh_rate_even_without_vsync() {
        let menu = WindowRequest { is_menu: true, present_mode: PresentMode::Immediate, ..PLAYING };
        let cap = |millihertz| (1.0 / Pace::of(&menu, Some(millihertz)).period.as_secs_f64()).round();
        assert_eq!(MILLIHERTZ.map(cap), [60.0, 60.0, 75.0, 72.0, 60.0]);
        assert_eq!(Pace::of(&WindowRequest { is_menu: false, ..menu }, Some(60_000)), Pace::default());
    }

    #[test]
    fn waking_late_does_not_lower_the_frame_rate() {
        let (start, period) = (Instant::now(), Duration::from_millis(10));
        let mut clock = FrameClock::new(start);
        let elapsed: Duration =
            (0..101).map(|_| clock.begin(clock.due() + Duration::from_millis(2), Pace { period, refresh: None })).sum();
        assert_eq!(elapsed, Duration::from_secs(1));
    }

    #[test]
    fn a_stall_is_not_made_up_for_with_a_burst_of_frames() {
        let (start, period) = (Instant::now(), Duration::from_millis(10));
        let mut clock = FrameClock::new(start);
        let after_stall = start + Duration::from_secs(5);
        clock.begin(after_stall, Pace { period, refresh: None });
        clock.begin(after_stall, Pace { period, refresh: None });
        assert_eq!(clock.due(), after_stall + period);
    }
}
