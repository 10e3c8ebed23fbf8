//! Drafts missions. A board is sketched from figures, and the usual bot's play on it sets the goal's size and the limit.

mod motifs;
mod sketch;

use std::ops::RangeInclusive;

use super::bot::play_out;
use super::level::SushiDesign;
use super::rules::{ICE, Sushi};
use crate::base::Rng;
use crate::sim::generator::{Draft, MissionDifficulty};
use crate::sim::level::{Goal, GoalKind, Limit, Mission};

const GOALS: [GoalKind; 7] = {
    use GoalKind::{Boss, Clear, Collect, Rescue, Score};
    [Clear, Clear, Collect, Collect, Rescue, Score, Boss]
};
/// How many boards are sketched for one draft, at most.
const MAX_SKETCHES: usize = 12;

/// How much of a limit the usual bot should need, which is about a minute of play.
fn wanted_use(limit: Limit) -> RangeInclusive<u32> {
    if limit == Limit::Steps { 13..=20 } else { 48..=70 }
}

impl Draft for Sushi {
    const OPEN_GOALS: &'static [GoalKind] = &[GoalKind::Score, GoalKind::Collect, GoalKind::Rescue, GoalKind::Boss];

    fn pick_goal(rng: &mut Rng, _difficulty: MissionDifficulty) -> GoalKind {
        rng.pick(&GOALS)
    }

    fn with_mission(design: SushiDesign, mission: Mission, _growth: f32) -> SushiDesign {
        SushiDesign { mission: Some(mission), ..design }
    }

    fn draft_for(kind: GoalKind, rng: &mut Rng, difficulty: MissionDifficulty, seed: u64) -> SushiDesign {
        let is_timed = matches!(kind, GoalKind::Score | GoalKind::Collect) && rng.chance(0.3);
        let limit = if is_timed { Limit::Seconds } else { Limit::Steps };
        let mut fitted = std::iter::repeat_with(|| fit_goal(sketch::sketch(rng, difficulty, kind), limit, seed));
        let suitable = fitted.by_ref().take(MAX_SKETCHES - 1).find(|(_, used)| wanted_use(limit).contains(used));
        let (design, used) = suitable.or_else(|| fitted.next()).expect("sketches never run out");
        let allowed = (used as f32 * difficulty.between(1.75, 1.05)).ceil() as u32;
        limited(design, limit, if is_timed { allowed.next_multiple_of(5) } else { allowed })
    }
}

fn limited(design: SushiDesign, limit: Limit, allowed: u32) -> SushiDesign {
    SushiDesign { mission: design.mission.clone().map(|mission| mission.with_limit(limit, allowed)), ..design }
}

/// Scales the goal so that the usual bot needs about the wanted amount of `limit`, and says how much it then needs.
fn fit_goal(design: SushiDesign, limit: Limit, seed: u64) -> (SushiDesign, u32) {
    let wanted = wanted_use(limit);
    let measure =
        |design: &SushiDesign| play_out(design, None, seed).progress.map_or(0, |progress| progress.used(limit));
    let mut design = limited(design, limit, 2 * wanted.end());
    let mut used = measure(&design);
    if let Some(Mission { goal, .. }) = &mut design.mission
        && *goal != Goal::Clear
        && !wanted.contains(&used)
    {
        scale(goal, (wanted.start() + wanted.end()) as f32 / 2.0 / used.max(1) as f32);
        used = measure(&design);
    }
    (design, used)
}

fn scale(goal: &mut Goal, factor: f32) {
    let before = std::mem::replace(goal, goal.clone().scaled(factor, [500, 5, 1]));
    // No more ice comes than the board begins with.
    if let (Goal::Collect(items), Goal::Collect(before)) = (goal, before) {
        items.iter_mut().zip(before).filter(|(_, (item, _))| *item == ICE).for_each(|(item, before)| *item = before);
    }
}
