//! What a game tells the achievements and the statistics: the feats of a round, and the goals that are set for them.

use arrayvec::ArrayVec;

use super::pack::{Pack, PackProgress};
use crate::engine::profile::{FeatCount, Profile};
use crate::ui::Text;

/// Kinds of feat in one round.
const MAX_FEATS: usize = 16;

/// What has been done in a round, by the names that the profile keeps it under.
#[derive(Clone, Default)]
pub struct Feats(ArrayVec<(&'static str, FeatCount), MAX_FEATS>);

impl Feats {
    /// Counts one feat of this size, such as a drop of so many bubbles.
    pub fn note(&mut self, feat: &'static str, size: impl TryInto<u32>) {
        let Some(size) = size.try_into().ok().filter(|&size| size > 0) else { return };
        match self.0.iter_mut().find(|(name, _)| *name == feat) {
            Some((_, count)) => count.add(FeatCount::one(size)),
            None => self.0.push((feat, FeatCount::one(size))),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static str, FeatCount)> {
        self.0.iter().copied()
    }

    pub fn add_to(&self, game: &str, profile: &mut Profile) {
        self.iter().for_each(|(feat, count)| profile.feat_mut(game, feat).add(count));
    }
}

/// A game's share of the achievements and the statistics.
pub struct Honours {
    pub achievements: &'static [Achievement],
    pub statistics: &'static [(Text<'static>, Measure)],
}

pub struct Achievement {
    /// What the profile keeps it under.
    pub id: &'static str,
    pub picture: &'static str,
    pub name: Text<'static>,
    pub task: Text<'static>,
    pub measure: Measure,
    /// It is earned when the measure reaches this.
    pub goal: u32,
}

impl Achievement {
    pub const fn new(
        id: &'static str,
        picture: &'static str,
        [name, task]: [Text<'static>; 2],
        (measure, goal): (Measure, u32),
    ) -> Self {
        Self { id, picture, name, task, measure, goal }
    }
}

/// A figure of the player's. It is taken over one game if that game names it, and otherwise over all.
#[derive(Clone, Copy)]
pub enum Measure {
    /// The largest feat of this name.
    Best(&'static str),
    /// The sizes of all feats of this name together.
    Total(&'static str),
    /// Among the built-in ones.
    ClassicLevelsWon,
    MissionsWithThreeStars,
    OfProfile(fn(&Profile) -> usize),
    OfPier(fn(&Pack, &PackProgress) -> usize),
}
