//! How hard a level is and which scores deserve its stars, judged by the bots' play.

use super::{AnyLevel, Driver};
use crate::sim::round::{BotSkill, InputTape, RoundState, RoundStatus, TICK_SECONDS, TICKS_PER_SECOND};

/// A bot plays seeds 1 to this.
pub const ROUNDS: u64 = 40;
/// One, two and three stars of a classic level, as percentages of the bot's median score.
const STAR_PERCENTAGES: [i64; 3] = [50, 75, 90];
/// Two and three stars of a mission, as percentages of the expert's median winning score.
const MISSION_STAR_PERCENTAGES: [i64; 2] = [70, 95];
const STEP: i64 = 5;
/// A mission need not have a limit, so a bot that cannot win one gives up after this long.
const MAX_MISSION_TICKS: u32 = 600 * TICKS_PER_SECOND;

/// How one of a bot's rounds ended.
#[derive(Clone, Copy, Debug)]
pub struct RatedRound {
    pub status: RoundStatus,
    pub seconds: f32,
}

/// Without a `skill`, the usual bot plays.
pub fn play(level: &dyn AnyLevel, seed: u64, skill: Option<BotSkill>) -> RatedRound {
    play_out(level, seed, Driver::bot(skill))
}

/// A round in which nobody touches anything.
pub fn do_nothing(level: &dyn AnyLevel, seed: u64) -> RatedRound {
    play_out(level, seed, Driver::Tape(InputTape { inputs: Vec::new(), ticks: MAX_MISSION_TICKS }))
}

fn play_out(level: &dyn AnyLevel, seed: u64, driver: Driver) -> RatedRound {
    let mut session = level.start(seed, driver);
    let last_tick = if level.mission().is_some() { MAX_MISSION_TICKS } else { u32::MAX };
    while !session.is_finished() && session.ticks() < last_tick {
        session.skip();
    }
    RatedRound { status: session.status(), seconds: session.ticks() as f32 * TICK_SECONDS }
}

/// One bot's rounds on one level.
#[derive(Default)]
pub struct Rating {
    /// Lowest first.
    pub scores: Vec<i64>,
    /// The scores of the rounds that were won, lowest first.
    winning_scores: Vec<i64>,
    /// The length of all the rounds together.
    pub seconds: f32,
}

impl Rating {
    pub fn add(&mut self, RatedRound { status, seconds }: RatedRound) {
        let insert = |scores: &mut Vec<i64>| scores.insert(scores.partition_point(|&s| s < status.score), status.score);
        insert(&mut self.scores);
        if status.state == RoundState::Won {
            insert(&mut self.winning_scores);
        }
        self.seconds += seconds;
    }

    pub fn wins(&self) -> usize {
        self.winning_scores.len()
    }

    /// The lowest, median and highest score.
    pub fn spread(&self) -> [i64; 3] {
        [self.scores.first().copied().unwrap_or(0), median(&self.scores), self.scores.last().copied().unwrap_or(0)]
    }

    /// The stars of a classic level, from the usual bot's rating.
    pub fn stars(&self) -> [i64; 3] {
        thresholds(median(&self.scores), STAR_PERCENTAGES)
    }

    /// The stars of a mission, from the expert's rating, if it has won at all. Any win earns the first.
    pub fn mission_stars(&self) -> Option<[i64; 3]> {
        let [two, three] = thresholds(median(&self.winning_scores), MISSION_STAR_PERCENTAGES);
        (self.wins() > 0).then_some([0, two, three])
    }
}

fn median(sorted: &[i64]) -> i64 {
    sorted.get(sorted.len() / 2).copied().unwrap_or(0)
}

/// Round numbers, each above the last.
fn thresholds<const N: usize>(score: i64, percentages: [i64; N]) -> [i64; N] {
    let mut threshold = 0;
    percentages.map(|percentage| {
        threshold = (score * percentage / 100 / STEP * STEP).max(threshold + STEP);
        threshold
    })
}
