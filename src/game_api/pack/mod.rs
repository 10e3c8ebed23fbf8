//! Packs with their levels loaded: those that a file describes, and the sets of levels that name themselves.

mod listed;
mod loading;
mod progress;

use std::ops::Range;
use std::sync::Arc;

pub use listed::ListedPack;
pub use loading::{WantedFile, all, file_names, files_wanted, id_of_file, levels_of_game, load, owner_of, sets_among};
pub use progress::{PackProgress, stars_for};

use super::library::ListedLevel;
use super::{AnyLevel, GameDef, Launch, NextLevel, Scenery};
use crate::base::Problem;
use crate::engine::profile::Profile;
use crate::sim::level::name::fold;
use crate::sim::pack::Trail;

/// The built-in campaign.
pub const PIER: &str = "pier";
/// A level's scenery is at least this bright, so that no round is played in the dark.
const LEAST_LIGHT_IN_PLAY: f32 = 0.45;

pub struct Pack {
    /// As commands name it: its file's name, or the name of the set.
    pub id: String,
    /// What the profile keeps its progress under.
    pub key: String,
    pub name: String,
    /// The game whose set it is, if no file describes it.
    pub set_of: Option<&'static GameDef>,
    pub stretches: Vec<Stretch>,
    pub trail: Trail,
    /// One for each of the trail's stops.
    pub levels: Vec<PackLevel>,
    pub ending: Story,
}

pub struct Stretch {
    /// The stretches of a set have no names.
    pub name: Option<String>,
    /// The stars that open it.
    pub stars: u32,
    pub scenery: Option<Scenery>,
    pub tune: Option<&'static str>,
    pub story: Story,
    /// Its part of the pack's levels.
    pub levels: Range<usize>,
}

#[derive(Clone, Default)]
pub struct Story {
    /// What the profile knows it by.
    pub key: String,
    pub pages: Vec<StoryPage>,
    pub tune: Option<&'static str>,
}

#[derive(Clone)]
pub struct StoryPage {
    pub picture: &'static str,
    pub text: String,
}

pub struct PackLevel {
    /// The name that the pack lists it under.
    pub id: String,
    /// The game and the level, which is sound, or else why it cannot be played.
    pub loaded: Result<(&'static GameDef, ListedLevel), Problem>,
}

impl PackLevel {
    pub fn level(&self) -> Option<(&'static GameDef, &dyn AnyLevel)> {
        let (game, listed) = self.loaded.as_ref().ok()?;
        Some((game, listed.level.as_deref().ok()?))
    }

    pub fn name(&self) -> &str {
        self.level().map_or(&self.id, |(_, level)| &level.about().name)
    }
}

impl Pack {
    /// Whether `wanted` is its id or its name, in any letter case.
    pub fn is_called(&self, wanted: &str) -> bool {
        [&self.id, &self.name].into_iter().any(|name| fold(name) == fold(wanted))
    }

    /// What `--level` takes for the level at `index`.
    pub fn level_name_in_commands(&self, index: usize) -> String {
        format!("{}/{}", self.id, self.levels[index].id)
    }

    /// The index of the level that `wanted` names: by its name in the pack, its own name, or its number.
    pub fn find(&self, wanted: &str) -> Result<usize, Problem> {
        let named =
            |name: fn(&PackLevel) -> &str| self.levels.iter().position(|level| fold(name(level)) == fold(wanted));
        let numbered = || wanted.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < self.levels.len());
        named(|level| &level.id).or_else(|| named(PackLevel::name)).or_else(numbered).ok_or_else(|| {
            Problem::new(format!(
                "the pack `{}` has no level `{wanted}`; `levels --pack` lists those that it has",
                self.id
            ))
        })
    }

    /// A person's round on the level at `index`, in its stretch's scenery as far as `profile` has lit it.
    pub fn launch(self: &Arc<Self>, index: usize, profile: &Profile) -> Result<Launch, Problem> {
        let (game, listed) = self.levels[index].loaded.clone()?;
        let stretch = self.trail.stops[index].stretch;
        let light = PackProgress::of(self, profile).share_won(&self.stretches[stretch]);
        let light = LEAST_LIGHT_IN_PLAY + (1.0 - LEAST_LIGHT_IN_PLAY) * light;
        Ok(Launch {
            sequel: NextLevel::InPack(PackPlace { pack: self.clone(), index }),
            scenery: self.stretches[stretch].scenery.map(|scenery| scenery.lit(light)),
            ..Launch::listed(game, &[listed].into(), 0)?
        })
    }
}

/// One level of a pack.
#[derive(Clone)]
pub struct PackPlace {
    pub pack: Arc<Pack>,
    pub index: usize,
}

impl PackPlace {
    pub fn stretch(&self) -> &Stretch {
        &self.pack.stretches[self.pack.trail.stops[self.index].stretch]
    }

    /// The level that follows, unless the player should see the map first: at a fork, and at the end of a stretch.
    pub fn next(&self, profile: &Profile) -> Option<Launch> {
        let [next] = Vec::from_iter(self.pack.trail.after(self.index))[..] else { return None };
        let is_open = self.stretch().levels.contains(&next) && PackProgress::of(&self.pack, profile).is_open(next);
        self.pack.launch(next, profile).ok().filter(|_| is_open)
    }

    /// Notes a finished round on this level.
    pub fn record(&self, stars: u8, profile: &mut Profile) {
        let (record, id) = (profile.pack_mut(&self.pack.key), &self.pack.levels[self.index].id);
        record.earn(id, stars);
        record.last_level.clone_from(id);
    }
}
