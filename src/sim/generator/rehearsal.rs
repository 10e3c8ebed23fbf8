//! The usual bot plays a draft, so that the draft's goal and limits can be sized to what a player can do.

use crate::sim::level::{Goal, ItemCounts};
use crate::sim::round::{MissionProgress, Rules, TrialPlayer, play_until};

/// A goal of so many is never reached, so that its rehearsal shows how far the bot gets.
pub const OUT_OF_REACH: u32 = 1_000_000;

/// How far the usual bot has come when the round ends, or when `is_enough` says so of the round and its ticks.
pub fn rehearse<R: Rules>(design: &R::Design, seed: u64, is_enough: impl Fn(&R, u32) -> bool) -> MissionProgress {
    let (rules, _) = play_until(design, seed, TrialPlayer::Bot(None), is_enough);
    rules.progress().expect("a draft has a mission").clone()
}

/// The rehearsal's goal, with each number rounded down from what was reached. Items go in steps of `item_step`.
pub fn reached_goal(rehearsal: &MissionProgress, item_step: u32) -> Goal {
    let quotas = rehearsal.quotas();
    let rounded = |done: u32, step: u32| (done / step).max(1) * step;
    let items =
        || ItemCounts::from_iter(quotas.iter().filter_map(|quota| Some((quota.item?, rounded(quota.done, item_step)))));
    match rehearsal.mission().goal {
        Goal::Score { .. } => Goal::Score { points: rounded(quotas[0].done, 100) },
        Goal::Boss { .. } => Goal::Boss { health: rounded(quotas[0].done, 5) },
        Goal::Collect(_) => Goal::Collect(items()),
        Goal::Rescue(_) => Goal::Rescue(items()),
        Goal::Clear => Goal::Clear,
        Goal::Survive => Goal::Survive,
    }
}
