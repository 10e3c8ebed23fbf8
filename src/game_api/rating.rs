//! Star thresholds, from the bot's play of a level.

use super::{AnyLevel, Driver};
use crate::sim::round::{RoundState, RoundStatus};

/// The bot plays seeds 1 to this.
pub const ROUNDS: u64 = 40;
/// One, two and three stars, as percentages of the bot's median score.
const STAR_PERCENTAGES: [i64; 3] = [50, 75, 90];
const STEP: i64 = 5;

pub fn play(level: &dyn AnyLevel, seed: u64) -> RoundStatus {
    let mut session = level.start(seed, Driver::Bot);
    session.run_to_end();
    session.status()
}

#[derive(Default)]
pub struct Rating {
    /// Lowest first.
    pub scores: Vec<i64>,
    pub wins: usize,
}

impl Rating {
    pub fn add(&mut self, status: RoundStatus) {
        self.scores.insert(self.scores.partition_point(|&score| score < status.score), status.score);
        self.wins += usize::from(status.state == RoundState::Won);
    }

    /// The lowest, median and highest score.
    pub fn spread(&self) -> [i64; 3] {
        [0, self.scores.len() / 2, self.scores.len().saturating_sub(1)]
            .map(|i| self.scores.get(i).copied().unwrap_or(0))
    }

    /// Round numbers, each above the last.
    pub fn stars(&self) -> [i64; 3] {
        let [_, median, _] = self.spread();
        let mut threshold = 0;
        STAR_PERCENTAGES.map(|percentage| {
            threshold = (median * percentage / 100 / STEP * STEP).max(threshold + STEP);
            threshold
        })
    }
}
