//! What the profile keeps for the statistics, the achievements and the daily medals. All of it only ever grows.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::records::{Profile, date_key};

/// A gold medal. Bronze is 1.
pub const BEST_MEDAL: u8 = 3;

/// All the feats of one kind, each of which has a size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FeatCount {
    pub total: u32,
    pub best: u32,
}

impl FeatCount {
    pub fn one(size: u32) -> Self {
        Self { total: size, best: size }
    }

    pub fn add(&mut self, other: Self) {
        *self = Self { total: self.total.saturating_add(other.total), best: self.best.max(other.best) };
    }

    /// Takes in a count of feats that this one may already include.
    pub fn raise_to(&mut self, other: Self) {
        *self = Self { total: self.total.max(other.total), best: self.best.max(other.best) };
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HonourRecord {
    /// The replays in the top tens have been played through for their feats.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_counted_replays: bool,
    /// When each was earned, in seconds since 1970.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub achievements: BTreeMap<String, i64>,
    /// By game, and then by name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub feats: BTreeMap<String, BTreeMap<String, FeatCount>>,
    /// By date, and then by game.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub medals: BTreeMap<String, BTreeMap<String, u8>>,
}

impl HonourRecord {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    fn feat(&self, game: &str, feat: &str) -> FeatCount {
        self.feats.get(game).and_then(|feats| feats.get(feat)).copied().unwrap_or_default()
    }
}

impl Profile {
    pub fn feat(&self, game: &str, feat: &str) -> FeatCount {
        self.honours.feat(game, feat)
    }

    pub fn feat_mut(&mut self, game: &str, feat: &str) -> &mut FeatCount {
        self.honours.feats.entry(game.to_owned()).or_default().entry(feat.to_owned()).or_default()
    }

    /// An achievement keeps the time at which it was first earned.
    pub fn award(&mut self, achievement: &str, time: i64) {
        self.honours.achievements.entry(achievement.to_owned()).or_insert(time);
    }

    /// From 0 for none to [`BEST_MEDAL`].
    pub fn medal(&self, date: Date, game: &str) -> u8 {
        let medals = self.honours.medals.get(date_key(date).as_str());
        medals.and_then(|medals| medals.get(game)).map_or(0, |&medal| medal.min(BEST_MEDAL))
    }

    pub fn win_medal(&mut self, date: &str, game: &str, medal: u8) {
        if medal > 0 {
            let best = self.honours.medals.entry(date.to_owned()).or_default().entry(game.to_owned()).or_default();
            *best = medal.max(*best);
        }
    }

    /// The most days in a row on which a daily round has been finished.
    pub fn longest_streak(&self) -> usize {
        let dates = Vec::from_iter(self.daily_dates.iter().filter_map(|date| date.parse::<Date>().ok()));
        dates.chunk_by(|day, next| day.tomorrow().ok() == Some(*next)).map(<[_]>::len).max().unwrap_or(0)
    }
}

/// Adds what `theirs` has gained since `base`.
pub(super) fn merge(ours: &mut Profile, base: &HonourRecord, theirs: &HonourRecord) {
    ours.honours.has_counted_replays |= theirs.has_counted_replays;
    theirs.achievements.iter().for_each(|(achievement, &time)| ours.award(achievement, time));
    for (date, medals) in &theirs.medals {
        medals.iter().for_each(|(game, &medal)| ours.win_medal(date, game, medal));
    }
    for (game, feats) in &theirs.feats {
        for (feat, theirs) in feats {
            let (base, ours) = (base.feat(game, feat), ours.feat_mut(game, feat));
            // People mend a file by deleting the broken lines, so what it lacks is taken from the base.
            ours.raise_to(base);
            ours.add(FeatCount { total: theirs.total.saturating_sub(base.total), ..*theirs });
        }
    }
}
