//! How far the player has come: the maps that are open, and what else the profile remembers of this game.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::profile::ProfileSection;
use crate::game_api::library::ListedLevel;
use crate::game_api::{GameDef, Launch, LevelList, Route, Services, design_of};
use crate::games::dingle::level::Difficulty;
use crate::games::dingle::rules::Dingle;

/// This game's own section of the profile.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct DingleProfile {
    pub intro_seen: bool,
    pub difficulty: Difficulty,
    /// Versus is played without items and chain attacks, on one board.
    pub classic_versus: bool,
    /// By the opponent: `friend`, or `rival-N`.
    pub matches: BTreeMap<String, MatchRecord>,
}

/// The first player's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MatchRecord {
    pub won: u32,
    pub lost: u32,
}

impl ProfileSection for DingleProfile {
    fn merge(&mut self, base: Self, theirs: Self) {
        self.intro_seen |= theirs.intro_seen;
        if theirs.difficulty != base.difficulty {
            self.difficulty = theirs.difficulty;
        }
        if theirs.classic_versus != base.classic_versus {
            self.classic_versus = theirs.classic_versus;
        }
        for (opponent, later) in theirs.matches {
            let before = base.matches.get(&opponent).copied().unwrap_or_default();
            let record = self.matches.entry(opponent).or_default();
            record.won = record.won.saturating_add(later.won.saturating_sub(before.won));
            record.lost = record.lost.saturating_add(later.lost.saturating_sub(before.lost));
        }
    }
}

/// Maps that are played in order.
#[derive(Clone)]
pub struct MapSequence {
    pub game: &'static GameDef,
    pub maps: Arc<[ListedLevel]>,
}

impl MapSequence {
    pub fn built_in(game: &'static GameDef, levels: &LevelList) -> Self {
        Self { game, maps: levels.built_in().clone() }
    }

    /// The indices of its maps of this difficulty.
    pub fn of(&self, wanted: Difficulty) -> impl Iterator<Item = usize> + Clone {
        let is_wanted = move |&index: &usize| {
            self.maps[index]
                .level
                .as_ref()
                .is_ok_and(|level| level.players() == 1 && design_of::<Dingle>(&**level).difficulty == wanted)
        };
        (0..self.maps.len()).filter(is_wanted)
    }

    pub fn is_won(&self, index: usize, cx: &Services) -> bool {
        cx.profile.level(self.game.name(), &self.maps[index].score_key).is_some_and(|record| record.wins > 0)
    }

    /// The first of `maps` that is not yet won, or else the last.
    pub fn next_of(&self, maps: impl Iterator<Item = usize> + Clone, cx: &Services) -> Option<usize> {
        maps.clone().find(|&index| !self.is_won(index, cx)).or(maps.last())
    }

    /// The first map of each difficulty is open, and a win opens the next.
    pub fn is_open(&self, index: usize, difficulty: Difficulty, cx: &Services) -> bool {
        let before = self.of(difficulty).take_while(|&other| other < index).last();
        self.is_won(index, cx) || before.is_none_or(|before| self.is_won(before, cx))
    }

    /// Plays the map that [`Self::next_of`] gives.
    pub fn play_next_of(&self, maps: impl Iterator<Item = usize> + Clone, cx: &mut Services) {
        self.next_of(maps, cx).into_iter().for_each(|index| self.play(index, cx));
    }

    pub fn play(&self, index: usize, cx: &mut Services) {
        cx.try_go(Launch::listed(self.game, &self.maps, index).map(Route::Play));
    }
}
