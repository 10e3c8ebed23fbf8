//! The clock of an endless shooter, whose rows come ever faster.

use super::{ChecksumHasher, TICKS_PER_SECOND};

const FIRST_WAIT_TICKS: u32 = 15 * TICKS_PER_SECOND;
/// Each wait is shorter than the last by one part in so many, so the waits add up to ten minutes at most.
const QUICKENING: u32 = 40;
/// Two players get rows after this many percent of one player's wait.
const PAIR_PERCENT: u32 = 60;

#[derive(Clone, Copy, Debug)]
pub struct EndlessPace {
    /// How many rows have come.
    pub rows: u32,
    pub ticks_left: u32,
    wait_ticks: u32,
}

impl EndlessPace {
    pub fn new(players: u8) -> Self {
        let wait_ticks = FIRST_WAIT_TICKS * if players > 1 { PAIR_PERCENT } else { 100 } / 100;
        Self { rows: 0, ticks_left: wait_ticks, wait_ticks }
    }

    pub fn tick(&mut self) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
    }

    /// Counts a row, whether the clock has brought it or an empty field has.
    pub fn note_row(&mut self) {
        self.wait_ticks -= self.wait_ticks / QUICKENING;
        (self.rows, self.ticks_left) = (self.rows + 1, self.wait_ticks);
    }

    /// The chance of a piece that first comes in row `first`. It starts at `chance`, and has doubled 30 rows later.
    pub fn chance_of(&self, first: u32, chance: f32) -> f32 {
        self.rows.checked_sub(first).map_or(0.0, |later| chance * (1.0 + later.min(30) as f32 / 30.0))
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.rows).whole(self.ticks_left);
    }
}
