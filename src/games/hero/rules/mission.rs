//! What a mission adds to a round: its progress, and the bonuses for playing well.

use super::{BubbleKind, ICE, RemovalCounts, ShotTricks};
use crate::sim::level::{Limit, Mission};
use crate::sim::round::{ChecksumHasher, MissionProgress};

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

/// How often a bonus has been earned, and the points that this came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BonusEarnings {
    pub count: u32,
    pub points: i64,
}

#[derive(Clone, Debug)]
pub struct HeroMission {
    pub progress: MissionProgress,
    /// How many shots have removed something or hurt Luna since the last miss.
    streak: u32,
    earnings: [BonusEarnings; HeroBonus::ALL.len()],
}

impl HeroMission {
    pub fn new(mission: &Mission) -> Self {
        Self { progress: MissionProgress::new(mission), streak: 0, earnings: Default::default() }
    }

    pub fn streak(&self) -> u32 {
        self.streak
    }

    pub fn earnings(&self, bonus: HeroBonus) -> BonusEarnings {
        self.earnings[bonus as usize]
    }

    pub fn bonus_points(&self) -> i64 {
        self.earnings.iter().map(|earnings| earnings.points).sum()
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
        self.earnings[bonus as usize].count += count;
        self.earnings[bonus as usize].points += points;
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.streak);
        self.earnings.iter().for_each(|earnings| _ = hasher.whole(earnings.count).whole(earnings.points));
    }
}
