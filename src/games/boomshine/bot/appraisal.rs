//! What a chain is worth towards the goal, and how much the next one must be worth.

use crate::games::boomshine::level::PondItem;
use crate::games::boomshine::rules::{Boomshine, Pond, SpecialKind};
use crate::sim::level::{GoalKind, Limit};
use crate::sim::round::{MissionProgress, Rules};

/// A chain and the thought before it take about this long.
const SECONDS_A_CHAIN: u32 = 6;
/// Cracking a shell is worth this share of catching it.
const CRACK_SHARE: f32 = 0.4;
/// Points decide between moves that do as much for the goal.
const WORTH_OF_A_POINT: f32 = 1e-6;

/// Worth is measured so that all that the goal wanted when this chain began is worth 1.
#[derive(Clone, Copy)]
pub struct ChainAppraisal {
    /// For each [`PondItem`]: what one is worth, and how many of them count.
    items: [(f32, u32); PondItem::ALL.len()],
    point: f32,
    damage: f32,
    miss: f32,
    /// What emptying the pond is worth, beyond the catches.
    clearing: f32,
    /// What a click that begins a chain should gain.
    pub needed: f32,
    /// What a click must add to a running chain, to be better spent now than later.
    pub worth_of_extra_click: f32,
    /// How long the player can afford to wait for a better move.
    pub spare_seconds: u32,
}

impl ChainAppraisal {
    /// In a mission, the player hopes for `ambition` times what a click must gain on average.
    pub fn of(rules: &Boomshine, ambition: f32) -> Self {
        let each = 1.0 / rules.pond().stage.goal.max(1) as f32;
        let for_stage = Self {
            items: [(each, u32::MAX); PondItem::ALL.len()],
            point: 0.0,
            damage: 0.0,
            miss: 100.0,
            clearing: 0.0,
            needed: 1.0,
            worth_of_extra_click: each,
            spare_seconds: u32::MAX,
        };
        rules.progress().map_or(for_stage, |progress| Self::for_mission(progress, rules.pond(), ambition))
    }

    fn for_mission(progress: &MissionProgress, pond: &Pond, ambition: f32) -> Self {
        let (goal, chain) = (progress.mission().goal.kind(), &pond.chain);
        let left: u32 = progress.quotas().iter().map(|quota| quota.left()).sum();
        let each = 1.0 / left.max(1) as f32;
        let items = PondItem::ALL.map(|item| match goal {
            GoalKind::Clear => (each * if item == PondItem::Circle { 1.0 } else { 1.5 }, u32::MAX),
            _ => (each, progress.still_wanted(item.name()) + chain.count_of(item)),
        });
        let seconds = progress.left(Limit::Seconds).unwrap_or(Limit::MAX);
        let clicks_in_time = seconds / SECONDS_A_CHAIN + 1;
        let clicks = progress.left(Limit::Clicks).unwrap_or(u32::MAX).clamp(1, clicks_in_time);
        let share = 1.0 / clicks as f32;
        let has_clicks_to_spare = progress.left(Limit::Clicks).is_none_or(|left| left > clicks_in_time);
        Self {
            items,
            point: WORTH_OF_A_POINT + if goal == GoalKind::Score { each } else { 0.0 },
            damage: if goal == GoalKind::Boss { each } else { 0.0 },
            miss: progress
                .left(Limit::Misses)
                .map_or(0.0, |misses| if misses > 1 { 1.5 / misses as f32 } else { 100.0 }),
            clearing: if goal == GoalKind::Clear { share } else { 0.0 },
            needed: (ambition * share).min(1.0),
            worth_of_extra_click: (share * if has_clicks_to_spare { 0.4 } else { ambition }).min(1.0),
            spare_seconds: (seconds / clicks).saturating_sub(SECONDS_A_CHAIN),
        }
    }

    /// What the chain in `pond` is worth so far.
    pub fn worth(&self, pond: &Pond) -> f32 {
        let chain = &pond.chain;
        let of_item = |item: PondItem| {
            let (each, most) = self.items[item as usize];
            let cracked = if item == PondItem::Shell && most > 0 { CRACK_SHARE * chain.cracks as f32 } else { 0.0 };
            each * (chain.count_of(item).min(most) as f32 + cracked)
        };
        PondItem::ALL.into_iter().map(of_item).sum::<f32>()
            + self.point * chain.points as f32
            + self.damage * chain.damage as f32
            + self.clearing * f32::from(pond.items_left() == 0)
            - self.miss * f32::from(chain.has_missed)
    }

    /// Whether a move is worth aiming at a special circle of this kind: it is wanted, or it spreads a chain.
    pub fn favours(&self, kind: SpecialKind) -> bool {
        matches!(kind, SpecialKind::Nova | SpecialKind::Splitter)
            || kind.item().is_some_and(|item| self.items[item as usize].1 > 0)
    }
}
