//! Turns frame times into whole ticks. It counts in integers, so no time is lost or gained at any frame rate.

use std::time::Duration;

use super::TICKS_PER_SECOND;

/// A longer frame is a stall, whose extra time is dropped so that the game does not race to catch up.
pub const LONGEST_FRAME: Duration = Duration::from_millis(250);
/// One tick in the clock's unit, which is nanoseconds times ticks a second times percent of speed.
const PARTS_A_TICK: u64 = 1_000_000_000 * 100;

#[derive(Default)]
pub struct TickClock {
    parts: u64,
}

impl TickClock {
    /// How many ticks are due after `elapsed` more.
    pub fn advance(&mut self, elapsed: Duration, speed_percent: u32) -> u64 {
        self.parts += elapsed.min(LONGEST_FRAME).as_nanos() as u64 * u64::from(TICKS_PER_SECOND * speed_percent);
        let ticks = self.parts / PARTS_A_TICK;
        self.parts %= PARTS_A_TICK;
        ticks
    }

    /// How far the next tick has come, from 0 to 1, for drawing between ticks.
    pub fn blend(&self) -> f32 {
        self.parts as f32 / PARTS_A_TICK as f32
    }
}
