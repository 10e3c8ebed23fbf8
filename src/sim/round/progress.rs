//! How far a round has come with its mission. A game's rules report what happens, and this judges it.

use arrayvec::ArrayVec;
use serde_json::json;

use super::{ChecksumHasher, RoundState, TICKS_PER_SECOND};
use crate::sim::level::{Goal, GoalKind, Limit, MAX_ITEMS, Mission};

/// One count that a goal wants to see reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quota {
    /// The item to collect or rescue. The other goals have a single quota, with no item.
    pub item: Option<&'static str>,
    pub wanted: u32,
    /// It is never more than is wanted.
    pub done: u32,
}

impl Quota {
    pub fn left(self) -> u32 {
        self.wanted - self.done
    }
}

/// A report that the goal has no use for changes nothing, so rules make every report whatever the goal is.
#[derive(Clone, Debug, PartialEq)]
pub struct MissionProgress {
    mission: Mission,
    quotas: ArrayVec<Quota, MAX_ITEMS>,
    /// For each [`Limit`]. The seconds are counted in ticks.
    used: [u32; Limit::ALL.len()],
    /// What charms make of each thing that counts for the goal, in percent.
    worth: i64,
    /// For each quota: all that has been counted, in hundredths.
    hundredths: [i64; MAX_ITEMS],
    score: i64,
}

impl MissionProgress {
    pub fn new(mission: &Mission) -> Self {
        let single = |wanted| [Quota { item: None, wanted, done: 0 }].into_iter().collect();
        let quotas = match &mission.goal {
            Goal::Survive => ArrayVec::new(),
            Goal::Clear => single(1),
            Goal::Score { points: wanted } | Goal::Boss { health: wanted } => single(*wanted),
            Goal::Collect(items) | Goal::Rescue(items) => {
                items.iter().map(|&(item, wanted)| Quota { item: Some(item), wanted, done: 0 }).collect()
            }
        };
        Self {
            mission: mission.clone(),
            quotas,
            used: Default::default(),
            worth: 100,
            hundredths: [0; MAX_ITEMS],
            score: 0,
        }
    }

    /// Reports that one tick of play has passed.
    pub fn tick(&mut self) {
        self.spend(Limit::Seconds);
    }

    /// Reports one shot, step, click or miss.
    pub fn spend(&mut self, limit: Limit) {
        self.used[limit as usize] += 1;
    }

    /// Takes back one shot, step or click that has been reported.
    pub fn refund(&mut self, limit: Limit) {
        self.used[limit as usize] = self.used[limit as usize].saturating_sub(1);
    }

    /// Reports that `count` of `item` have been collected or rescued.
    pub fn count(&mut self, item: &str, count: u32) {
        if let Some(index) = self.quotas.iter().position(|quota| quota.item == Some(item)) {
            self.advance(index, count.into());
        }
    }

    fn advance(&mut self, index: usize, by: i64) {
        self.hundredths[index] += by * self.worth;
        self.quotas[index].done = (self.hundredths[index] / 100).clamp(0, self.quotas[index].wanted.into()) as u32;
    }

    /// Reports how many things are still to be cleared. That number may grow.
    pub fn set_left_to_clear(&mut self, left: u32) {
        if self.mission.goal == Goal::Clear {
            let quota = &mut self.quotas[0];
            quota.wanted = quota.wanted.max(left);
            quota.done = quota.wanted - left;
        }
    }

    pub fn set_score(&mut self, score: i64) {
        if self.mission.goal.kind() == GoalKind::Score {
            self.advance(0, score - self.score);
            self.score = score;
        }
    }

    pub fn hit_boss(&mut self, damage: u32) {
        if self.mission.goal.kind() == GoalKind::Boss {
            self.advance(0, damage.into());
        }
    }

    /// From now on, everything counts for so many percent more.
    pub fn set_worth(&mut self, percent_more: i32) {
        self.worth = 100 + i64::from(percent_more);
    }

    /// Makes each limit but the misses so many percent larger than it is in `mission`.
    pub fn stretch_limits(&mut self, mission: &Mission, percent_more: i32) {
        self.mission = mission.clone().with_scaled_limits((100 + percent_more) as f32 / 100.0);
    }

    /// How much of its tightest limit the round has used, from 0 to 1. The misses are left out.
    pub fn share_used(&self) -> f32 {
        let limits = self.mission.limits().filter(|&(limit, _)| limit != Limit::Misses);
        limits.map(|(limit, allowed)| self.used(limit) as f32 / allowed as f32).fold(0.0, f32::max).min(1.0)
    }

    /// If the mission limits the seconds.
    pub fn ticks_left(&self) -> Option<u32> {
        Some(
            (self.mission.limit(Limit::Seconds)? * TICKS_PER_SECOND).saturating_sub(self.used[Limit::Seconds as usize]),
        )
    }

    pub fn mission(&self) -> &Mission {
        &self.mission
    }

    pub fn quotas(&self) -> &[Quota] {
        &self.quotas
    }

    /// How many more of `item` the goal wants.
    pub fn still_wanted(&self, item: &str) -> u32 {
        self.quotas.iter().find(|quota| quota.item == Some(item)).map_or(0, |quota| quota.left())
    }

    /// How much of `limit` has been used. Only whole seconds count.
    pub fn used(&self, limit: Limit) -> u32 {
        self.used[limit as usize] / if limit == Limit::Seconds { TICKS_PER_SECOND } else { 1 }
    }

    /// How much of `limit` is left, if the mission has that limit.
    pub fn left(&self, limit: Limit) -> Option<u32> {
        Some(self.mission.limit(limit)?.saturating_sub(self.used(limit)))
    }

    /// The limit that has been used up, if one has. The misses come before any other.
    pub fn exhausted(&self) -> Option<Limit> {
        Limit::ALL.into_iter().rev().find(|&limit| self.left(limit) == Some(0))
    }

    pub fn is_met(&self) -> bool {
        match self.mission.goal {
            Goal::Survive => self.exhausted().is_some_and(|limit| limit != Limit::Misses),
            _ => self.quotas.iter().all(|quota| quota.left() == 0),
        }
    }

    /// What the mission makes of the round. Rules ask once a move has played out, so that the last move can still win.
    pub fn state(&self) -> RoundState {
        match (self.is_met(), self.exhausted()) {
            (true, _) => RoundState::Won,
            (false, Some(_)) => RoundState::Lost,
            (false, None) => RoundState::Playing,
        }
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        self.quotas.iter().for_each(|quota| _ = hasher.whole(quota.wanted).whole(quota.done));
        self.used.iter().for_each(|&used| _ = hasher.whole(used));
    }

    /// The `mission` field of what `sim` prints.
    pub fn detail(&self) -> serde_json::Value {
        let quotas =
            self.quotas.iter().map(|quota| json!({"item": quota.item, "wanted": quota.wanted, "done": quota.done}));
        let left = self.mission.limits().map(|(limit, _)| (limit.name().to_owned(), json!(self.left(limit))));
        json!({
            "goal": self.mission.goal.kind().name(),
            "quotas": Vec::from_iter(quotas),
            "left": serde_json::Map::from_iter(left),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn collecting() -> MissionProgress {
        let goal = Goal::Collect([("red", 3), ("ice", 1)].into_iter().collect());
        MissionProgress::new(&Mission::new(goal).with_limit(Limit::Shots, 1))
    }

    #[test]
    fn every_quota_must_be_met_and_a_surplus_of_one_item_does_not_count_for_another() {
        let mut progress = collecting();
        progress.count("red", 9);
        progress.count("blue", 9);
        progress.set_score(9);
        assert_eq!((progress.state(), progress.still_wanted("ice")), (RoundState::Playing, 1));
        progress.count("ice", 1);
        assert_eq!(progress.state(), RoundState::Won);
    }

    #[test]
    fn the_last_shot_can_still_win() {
        let mut progress = collecting();
        progress.spend(Limit::Shots);
        assert_eq!((progress.state(), progress.exhausted()), (RoundState::Lost, Some(Limit::Shots)));
        progress.count("red", 3);
        progress.count("ice", 1);
        assert_eq!(progress.state(), RoundState::Won);
    }

    #[test]
    fn surviving_is_won_when_the_time_is_up_unless_the_misses_are_used_up_too() {
        let mission = Mission::new(Goal::Survive).with_limit(Limit::Seconds, 2).with_limit(Limit::Misses, 1);
        let mut progress = MissionProgress::new(&mission);
        (1..2 * TICKS_PER_SECOND).for_each(|_| progress.tick());
        assert_eq!((progress.state(), progress.left(Limit::Seconds)), (RoundState::Playing, Some(1)));
        progress.tick();
        assert_eq!(progress.state(), RoundState::Won);
        progress.spend(Limit::Misses);
        assert_eq!(progress.state(), RoundState::Lost);
    }

    #[test]
    fn what_is_left_to_clear_may_grow() {
        let mut progress = MissionProgress::new(&Mission::new(Goal::Clear));
        let quotas = [10, 4, 12, 0].map(|left| {
            progress.set_left_to_clear(left);
            (progress.quotas()[0].done, progress.quotas()[0].wanted, progress.is_met())
        });
        assert_eq!(quotas, [(0, 10, false), (6, 10, false), (0, 12, false), (12, 12, true)]);
    }
}
