//! What one chain has done so far, and what that is worth in a mission.

use glam::Vec2;

use crate::games::boomshine::level::PondItem;

/// The multiplier rises by 1 with every so many catches.
pub const STREAK_STEP: u32 = 5;
pub const MAX_MULTIPLIER: u32 = 10;
/// The points for each [`PondItem`], and for each point of damage to the boss, before the multiplier.
const ITEM_POINTS: [u32; PondItem::ALL.len()] = [10, 50, 20, 20, 50, 100];
const DAMAGE_POINTS: u32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ChainTally {
    pub clicks: u32,
    /// The pond's tick at the newest of those clicks.
    pub clicked_at: u32,
    counts: [u32; PondItem::ALL.len()],
    /// How many shells have had their first touch.
    pub cracks: u32,
    pub damage: u32,
    /// Whether a blast has touched a duckling.
    pub has_missed: bool,
    /// The catches since the chain began, or since its miss.
    pub streak: u32,
    pub points: i64,
    /// Where points were last earned.
    pub paid_at: Vec2,
}

impl ChainTally {
    pub fn count_of(&self, item: PondItem) -> u32 {
        self.counts[item as usize]
    }

    pub fn caught(&self) -> u32 {
        self.counts.iter().sum()
    }

    pub fn multiplier(&self) -> u32 {
        (1 + self.streak / STREAK_STEP).min(MAX_MULTIPLIER)
    }

    pub(super) fn catch(&mut self, item: PondItem, at: Vec2) {
        self.counts[item as usize] += 1;
        self.streak += 1;
        self.pay(ITEM_POINTS[item as usize], at);
    }

    pub(super) fn hit_boss(&mut self, damage: u32, at: Vec2) {
        self.damage += damage;
        self.pay(damage * DAMAGE_POINTS, at);
    }

    pub(super) fn miss(&mut self) {
        (self.has_missed, self.streak) = (true, 0);
    }

    fn pay(&mut self, points: u32, at: Vec2) {
        self.points += i64::from(points * self.multiplier());
        self.paid_at = at;
    }
}
