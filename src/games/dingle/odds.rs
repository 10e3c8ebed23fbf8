//! How hard a map is, by the bot's play.

use crate::game_api::{AnyLevel, rating};
use crate::sim::round::RoundState;

pub struct Odds {
    pub wins: u64,
    /// In all rounds, won or lost.
    pub turns: u64,
}

impl Odds {
    /// On seeds 1 to `rounds`.
    pub fn of(level: &dyn AnyLevel, rounds: u64) -> Self {
        (1..=rounds).map(|seed| rating::play(level, seed, None).status).fold(
            Self { wins: 0, turns: 0 },
            |sum, status| Self {
                wins: sum.wins + u64::from(status.state == RoundState::Won),
                turns: sum.turns + u64::from(status.turns.unwrap_or(0)),
            },
        )
    }

    /// Both a long map and one that is often lost raise it.
    pub fn turns_a_win(&self) -> f64 {
        self.turns as f64 / self.wins as f64
    }
}

pub fn report(level: &dyn AnyLevel, rounds: u64) -> Box<dyn Iterator<Item = String> + '_> {
    if level.players() > 1 {
        return Box::new(super::versus::odds::report(level, rounds));
    }
    let odds = Odds::of(level, rounds);
    let cost = if odds.wins == 0 { String::new() } else { format!("; {:.1} turns a win", odds.turns_a_win()) };
    Box::new(std::iter::once(format!("cleared {} of {rounds}{cost}", odds.wins)))
}
