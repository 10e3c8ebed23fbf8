//! What a mission adds to a round: its progress, and the bonuses for playing well.

use super::{BubbleKind, ICE, RemovalCounts, ShotTricks};
use crate::sim::level::{Limit, Mission};
use crate::sim::round::{ChecksumHasher, MissionProgress, Tally};

/// A streak multiplies a shot's points by its length, up to this.
pub const MAX_MULTIPLIER: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeroBonus {
    Streak,
    Bank,
    Portal,
    ShotsLeft,
    SecondsLeft,
}

impl HeroBonus {
    pub const ALL: [Self; 5] = [Self::Streak, Self::Bank, Self::Portal, Self::ShotsLeft, Self::SecondsLeft];

    pub fn name(self) -> &'static str {
        ["streak", "bank", "portal", "shots_left", "seconds_left"][self as usize]
    }
}

#[derive(Clone, Debug)]
pub struct HeroMission {
    pub progress: MissionProgress,
    /// How many shots have removed something or hurt Luna since the last miss.
    streak: u32,
    earnings: Tally<HeroBonus>,
}

impl HeroMission {
    pub fn new(mission: &Mission) -> Self {
        Self { progress: MissionProgress::new(mission), streak: 0, earnings: Tally::of(HeroBonus::ALL) }
    }

    pub fn streak(&self) -> u32 {
        self.streak
    }

    pub fn earnings(&self) -> &Tally<HeroBonus> {
        &self.earnings
    }

    pub fn bonus_points(&self) -> i64 {
        self.earnings.score()
    }

    /// Judges a shot that did `counts`, and tells `paid` of each bonus that it earns. A shot that only hits ice is no
    /// miss, and leaves the streak as it is.
    pub fn judge_shot(&mut self, counts: &RemovalCounts, tricks: ShotTricks, mut paid: impl FnMut(HeroBonus, i64)) {
        self.count(counts);
        if counts.removed() == 0 && counts.damage == 0 {
            if counts.ice_hits == 0 {
                self.miss();
            }
            return;
        }
        self.streak += 1;
        for (bonus, times) in [
            (HeroBonus::Streak, self.streak.min(MAX_MULTIPLIER) - 1),
            (HeroBonus::Bank, tricks.has_bounced.into()),
            (HeroBonus::Portal, tricks.has_used_portal.into()),
        ] {
            if times > 0 {
                let points = counts.points() * i64::from(times);
                self.pay(bonus, 1, points);
                paid(bonus, points);
            }
        }
    }

    /// Tells the goal what has been removed.
    pub fn count(&mut self, counts: &RemovalCounts) {
        for kind in BubbleKind::ALL {
            kind.item().inspect(|item| self.progress.count(item, counts.by_kind[kind as usize]));
        }
        self.progress.count(ICE, counts.ice_broken);
        self.progress.hit_boss(counts.damage);
    }

    pub fn miss(&mut self) {
        self.streak = 0;
        self.progress.spend(Limit::Misses);
    }

    pub fn pay(&mut self, bonus: HeroBonus, count: u32, points: i64) {
        self.earnings.add(bonus, count, points);
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.streak);
        self.earnings.lines().for_each(|(_, count, points)| _ = hasher.whole(count).whole(points));
    }
}
