//! Follows a mission from tick to tick, so that the goal display can bump, glide and sound as things change.

use super::standing::{is_low, share_done, stars_reached};
use crate::base::ease;
use crate::engine::audio::{SoundCues, SoundEffect};
use crate::sim::level::{Limit, MAX_ITEMS};
use crate::sim::round::{MissionProgress, RoundState, RoundStatus};

const LONG_AGO: f32 = -1000.0;
const BUMP_SECONDS: f32 = 0.3;
/// The share of the way to its true value that a bar goes in each tick.
const GLIDE: f32 = 0.05;

/// A number on the display, and when it last changed.
#[derive(Clone, Copy)]
pub struct WatchedCount {
    value: u32,
    changed_at: f32,
}

impl WatchedCount {
    fn new(value: u32) -> Self {
        Self { value, changed_at: LONG_AGO }
    }

    /// Says whether `value` is a change.
    fn follow(&mut self, value: u32, now: f32) -> bool {
        let has_changed = value != self.value;
        if has_changed {
            *self = Self { value, changed_at: now };
        }
        has_changed
    }

    /// It is 1 as the number changes, and soon falls to 0.
    pub fn bump(self, now: f32) -> f32 {
        1.0 - ease::out((now - self.changed_at) / BUMP_SECONDS)
    }
}

pub struct GoalChanges {
    /// What is left of each quota, and of each [`Limit`].
    pub(super) quotas: [WatchedCount; MAX_ITEMS],
    pub(super) limits: [WatchedCount; Limit::ALL.len()],
    /// 1 for each star that has been reached.
    pub(super) stars: [WatchedCount; 3],
    pub(super) shown_share: f32,
    pub(super) shown_score: f32,
}

impl GoalChanges {
    /// It starts from the round as it stands, so a replay that has been sought shows no change that is long past.
    pub fn new(progress: &MissionProgress, score: i64, stars: Option<[i64; 3]>) -> Self {
        let left = |index: usize| progress.quotas().get(index).map_or(0, |quota| quota.left());
        Self {
            quotas: std::array::from_fn(|index| WatchedCount::new(left(index))),
            limits: Limit::ALL.map(|limit| WatchedCount::new(progress.left(limit).unwrap_or(0))),
            stars: stars_reached(progress, score, stars).map(|is_reached| WatchedCount::new(is_reached.into())),
            shown_share: share_done(progress),
            shown_score: score as f32,
        }
    }

    /// Call it once a tick.
    pub fn follow(
        &mut self,
        progress: &MissionProgress,
        status: RoundStatus,
        stars: Option<[i64; 3]>,
        now: f32,
        cues: &mut SoundCues,
    ) {
        for (count, quota) in self.quotas.iter_mut().zip(progress.quotas()) {
            if count.follow(quota.left(), now) && quota.left() == 0 {
                cues.play(SoundEffect::new("ui/quota"));
            }
        }
        for (count, limit) in self.limits.iter_mut().zip(Limit::ALL) {
            let left = progress.left(limit).unwrap_or(0);
            if count.follow(left, now) && left > 0 && is_low(progress, limit) {
                cues.play(SoundEffect::new(if limit == Limit::Seconds { "ui/tick" } else { "ui/low" }));
            }
        }
        let reached = stars_reached(progress, status.score, stars);
        for ((star, is_reached), pitch) in self.stars.iter_mut().zip(reached).zip([1.0, 1.26, 1.5]) {
            let is_lit = is_reached && status.state != RoundState::Lost;
            if star.follow(is_lit.into(), now) && is_lit {
                cues.play(SoundEffect::new("ui/star").gain(0.6).pitch(pitch));
            }
        }
        self.shown_share += (share_done(progress) - self.shown_share) * GLIDE;
        self.shown_score += (status.score as f32 - self.shown_score) * GLIDE;
    }

    pub(super) fn is_star_lit(&self, index: usize) -> bool {
        self.stars[index].value > 0
    }
}
