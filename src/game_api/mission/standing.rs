//! What a mission's progress means to the player: how near the goal and the stars are, and which limits run low.

use crate::sim::level::{Goal, Limit};
use crate::sim::round::{MissionProgress, Quota};

const LOW_SECONDS: u32 = 10;
const MOST_LOW_MOVES: u32 = 5;

/// How much of the goal has been done, from 0 to 1.
pub fn share_done(progress: &MissionProgress) -> f32 {
    if progress.mission().goal == Goal::Survive {
        let limits = progress.mission().limits().filter(|&(limit, _)| !is_rationed(progress, limit));
        return limits
            .map(|(limit, allowed)| progress.used(limit) as f32 / allowed as f32)
            .fold(0.0, f32::max)
            .min(1.0);
    }
    let sum = |(done, wanted), quota: &Quota| (done + quota.done as f32, wanted + quota.wanted as f32);
    let (done, wanted) = progress.quotas().iter().fold((0.0, 0.0), sum);
    done / wanted
}

/// Whether using `limit` up loses the mission. A player who must survive wants to see the others used up.
pub fn is_rationed(progress: &MissionProgress, limit: Limit) -> bool {
    limit == Limit::Misses || progress.mission().goal != Goal::Survive
}

/// The limit whose end has lost the mission, if one has.
pub fn spent_limit(progress: &MissionProgress) -> Option<Limit> {
    progress.exhausted().filter(|&limit| is_rationed(progress, limit) && !progress.is_met())
}

/// Whether the player should be warned of `limit`. No limit is low before any of it has been used.
pub fn is_low(progress: &MissionProgress, limit: Limit) -> bool {
    let Some((left, allowed)) = progress.left(limit).zip(progress.mission().limit(limit)) else { return false };
    let most = match limit {
        Limit::Seconds => LOW_SECONDS.min(allowed / 2),
        Limit::Misses => 1,
        Limit::Shots | Limit::Steps | Limit::Clicks => MOST_LOW_MOVES.min(allowed.div_ceil(4)),
    };
    left <= most && left < allowed && is_rationed(progress, limit) && !progress.is_met()
}

/// Whether each star's condition holds. The first is for the goal, and the others are for scores.
pub fn stars_reached(progress: &MissionProgress, score: i64, stars: Option<[i64; 3]>) -> [bool; 3] {
    stars.map_or([false; 3], |[_, two, three]| [progress.is_met(), score >= two, score >= three])
}
