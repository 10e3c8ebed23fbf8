//! How far a player has come in a pack, and so which of its levels are open.

use super::{Pack, Stretch};
use crate::engine::profile::{PackRecord, Profile};
use crate::game_api::AnyLevel;
use crate::sim::level::GoalKind;
use crate::sim::pack::MAX_STARS;

/// The stars that a ranked `score` is worth in a pack, where at least one means that the level is won.
pub fn stars_for(level: &dyn AnyLevel, score: i64, is_won: bool) -> u8 {
    // A classic round that is played only for points has no win, and merely ends.
    let is_for_points = level.mission().is_none() && level.goal_kind() == GoalKind::Score;
    match level.about().stars {
        Some(_) => (level.stars_for(score, is_won) as u8).max(is_won.into()),
        None if is_won || (is_for_points && score > 0) => MAX_STARS,
        None => 0,
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PackProgress {
    /// The profile's record, with the wins added that the pack's levels have had outside it.
    pub record: PackRecord,
    /// For each level.
    pub stars: Vec<u8>,
    pub total_stars: u32,
    /// For each stretch, the stars that its gate still asks for.
    pub stars_lacking: Vec<u32>,
    is_open: Vec<bool>,
}

impl PackProgress {
    pub fn of(pack: &Pack, profile: &Profile) -> Self {
        let record = credited_record(pack, profile);
        let stars = Vec::from_iter(pack.levels.iter().map(|level| record.stars_in(&level.id)));
        let (is_won, is_playable) = (|index: usize| stars[index] > 0, |index: usize| pack.levels[index].loaded.is_ok());
        let (total_stars, furthest_win) = (record.total_stars(), stars.iter().rposition(|&stars| stars > 0));

        // A gate never asks for stars that missing levels have put out of reach, or shuts out someone who has passed it.
        let mut stars_to_earn = 0;
        let stars_lacking = Vec::from_iter(pack.stretches.iter().map(|stretch| {
            let is_passed = furthest_win.is_some_and(|index| index >= stretch.levels.start);
            let lacking = if is_passed { 0 } else { stretch.stars.saturating_sub(total_stars).min(stars_to_earn) };
            let playable = stretch.levels.clone().filter(|&index| is_playable(index));
            stars_to_earn += playable.map(|index| u32::from(MAX_STARS - stars[index])).sum::<u32>();
            lacking
        }));

        let reached = pack.trail.reached(is_won, is_playable).into_iter().zip(&pack.trail.stops);
        let is_open = reached.map(|(is_reached, stop)| is_reached && stars_lacking[stop.stretch] == 0).collect();
        Self { record, stars, total_stars, stars_lacking, is_open }
    }

    pub fn is_open(&self, index: usize) -> bool {
        self.is_open[index]
    }

    pub fn is_won(&self, index: usize) -> bool {
        self.stars[index] > 0
    }

    pub fn levels_won(&self) -> usize {
        self.stars.iter().filter(|&&stars| stars > 0).count()
    }

    pub fn share_won(&self, stretch: &Stretch) -> f32 {
        stretch.levels.clone().filter(|&index| self.is_won(index)).count() as f32 / stretch.levels.len() as f32
    }

    /// Whether a level that leads nowhere has been won.
    pub fn is_finished(&self, pack: &Pack) -> bool {
        let last_stretch = pack.stretches.last().map_or(0..0, |stretch| stretch.levels.clone());
        last_stretch.filter(|&index| self.is_won(index)).any(|index| pack.trail.after(index).next().is_none())
    }

    /// The level to offer: the next one to win from where the player last was, or else one with stars left to earn.
    pub fn suggestion(&self, pack: &Pack) -> usize {
        let last = pack.levels.iter().position(|level| level.id == self.record.last_level).unwrap_or(0);
        let is_playable = |index: &usize| self.is_open(*index) && pack.levels[*index].loaded.is_ok();
        let onward = [last].into_iter().chain(pack.trail.after(last)).chain(last..pack.levels.len());
        let candidates = Vec::from_iter(onward.chain((0..last).rev()).filter(is_playable));
        let first_with_fewer_than = |stars| candidates.iter().copied().find(|&index| self.stars[index] < stars);
        first_with_fewer_than(1).or_else(|| first_with_fewer_than(MAX_STARS)).unwrap_or(last)
    }
}

fn credited_record(pack: &Pack, profile: &Profile) -> PackRecord {
    let mut record = profile.packs.get(&pack.key).cloned().unwrap_or_default();
    for level in &pack.levels {
        if let (Ok((game, listed)), Some((_, rules))) = (&level.loaded, level.level())
            && let Some(played) = profile.level(game.name(), &listed.score_key)
            && let Some(best) = played.scores.first()
        {
            record.earn(&level.id, stars_for(rules, best.score, played.wins > 0));
        }
    }
    record
}
