//! What the profile keeps of each pack. It only ever grows, so no edit to a pack or a level can take progress away.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::sim::pack::MAX_STARS;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PackRecord {
    /// The level played last, near which the map opens.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub last_level: String,
    /// The stories that have been told, each by the level that it comes before, or as `the ending`.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub stories_seen: BTreeSet<String>,
    /// The most stars earned in each level that has been won, by the name that the pack lists it under.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub stars: BTreeMap<String, u8>,
}

impl PackRecord {
    pub fn stars_in(&self, level: &str) -> u8 {
        self.stars.get(level).map_or(0, |&stars| stars.min(MAX_STARS))
    }

    /// Levels that the pack no longer has still count.
    pub fn total_stars(&self) -> u32 {
        self.stars.keys().map(|level| u32::from(self.stars_in(level))).sum()
    }

    pub fn earn(&mut self, level: &str, stars: u8) {
        if stars > self.stars_in(level) {
            self.stars.insert(level.to_owned(), stars);
        }
    }

    /// Takes in a record that was made later.
    pub(super) fn merge(&mut self, later: &Self) {
        later.stars.iter().for_each(|(level, &stars)| self.earn(level, stars));
        self.stories_seen.extend(later.stories_seen.iter().cloned());
        if !later.last_level.is_empty() {
            self.last_level.clone_from(&later.last_level);
        }
    }
}
