//! Slows a round that the machine cannot keep up with.
//!
//! A long frame owes more ticks, which make the next frame longer still. So on a slow machine every frame of a
//! crowd's round gets the same few ticks, and its motion stays even.

use std::time::Duration;

use super::{Services, Session};
use crate::ui::{Builder, Node, msg};

/// A round whose state is smaller has ticks that cost next to nothing, and slowing it would not help.
const CROWD_BYTES: usize = 200_000;
const LEAST_FRAMES_A_SECOND: u32 = 24;
/// A frame shows no more than this of the round, which is five ticks.
const LONGEST_FRAME: Duration = Duration::from_nanos(1_000_000_000_u64.div_ceil(LEAST_FRAMES_A_SECOND as u64));
const LONGEST_SECONDS: f32 = LONGEST_FRAME.as_secs_f32();
/// Each frame has this weight in the usual frame time.
const FRAME_WEIGHT: f32 = 0.1;
/// The speed that is shown changes in steps, and rises only with room to spare, so that it does not waver.
const STEP_PERCENT: u32 = 5;
const SPARE_PERCENT: u32 = 7;

pub struct Slowdown {
    usual_seconds: f32,
    percent: u32,
}

impl Default for Slowdown {
    fn default() -> Self {
        Self { usual_seconds: LONGEST_SECONDS / 2.0, percent: 100 }
    }
}

impl Slowdown {
    /// How much of a frame that took `elapsed` passes in `session`.
    pub fn follow(&mut self, elapsed: Duration, session: &dyn Session, cx: &Services) -> Duration {
        // Under a low cap, frames are long because the player has asked for that.
        let is_capped = (1..=LEAST_FRAMES_A_SECOND).contains(&cx.settings.frame_cap);
        if !cx.host.keeps_real_time || is_capped || session.bytes() < CROWD_BYTES || session.is_finished() {
            *self = Self::default();
            return elapsed;
        }
        self.slowed(elapsed)
    }

    fn slowed(&mut self, elapsed: Duration) -> Duration {
        // One stall, as when a stage is filled, says nothing of the machine.
        let seconds = elapsed.as_secs_f32().min(2.0 * self.usual_seconds);
        self.usual_seconds += (seconds - self.usual_seconds) * FRAME_WEIGHT;
        self.usual_seconds = self.usual_seconds.max(LONGEST_SECONDS / 2.0);
        let possible = (100.0 * LONGEST_SECONDS / self.usual_seconds) as u32;
        if possible < self.percent || possible >= self.percent + STEP_PERCENT + SPARE_PERCENT {
            self.percent = (possible / STEP_PERCENT * STEP_PERCENT).clamp(STEP_PERCENT, 100);
        }
        elapsed.min(LONGEST_FRAME)
    }

    /// Says so, at the foot of its parent, while the round is slowed.
    pub fn notice<'a>(&self, ui: &Builder<'a>) -> Option<Node<'a>> {
        (self.percent < 100)
            .then(|| ui.tag(msg!("round-slowed", percent = self.percent)).margin(8.0).inside(0.5, 1.0).on_top())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::round::TickClock;

    /// The speed and the ticks of each frame, on a machine that takes these milliseconds to draw and to tick.
    fn frames(slowdown: &mut Slowdown, draw: u64, tick: u64) -> Vec<(u32, u64)> {
        let (mut clock, mut ticks) = (TickClock::default(), 0);
        Vec::from_iter((0..200).map(|_| {
            ticks = clock.advance(slowdown.slowed(Duration::from_millis(draw + tick * ticks)), 100);
            (slowdown.percent, ticks)
        }))
    }

    #[test]
    fn a_machine_that_keeps_up_is_never_slowed_even_by_a_stall() {
        let mut slowdown = Slowdown::default();
        assert!(frames(&mut slowdown, 20, 3).iter().all(|&(percent, _)| percent == 100));
        slowdown.slowed(Duration::from_secs(1));
        assert_eq!(slowdown.percent, 100);
    }

    #[test]
    fn a_slow_machine_settles_on_one_speed_and_recovers_when_it_can() {
        for (draw, tick) in [(20, 7), (30, 12), (10, 60)] {
            let mut slowdown = Slowdown::default();
            let frames = frames(&mut slowdown, draw, tick);
            let settled = frames[100].0;
            assert!(settled < 100 && frames.iter().all(|&(_, ticks)| ticks <= 5), "{frames:?}");
            assert!(frames[100..].iter().all(|&(percent, ticks)| percent == settled && ticks == 5), "{frames:?}");
            assert_eq!(self::frames(&mut slowdown, 10, 2)[199].0, 100);
        }
    }
}
