//! A game's levels, kept up to date while a screen shows them.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::library::{self, LevelFilter, ListedLevel};
use super::{GameDef, Services};
use crate::base::jobs::{self, Pending};
use crate::engine::content::{FileKind, Revision};

/// Files that are copied into the data folder appear within this time.
const RESCAN_SECONDS: f32 = 1.0;

pub struct LevelList {
    game: &'static GameDef,
    filter: LevelFilter,
    revision: Revision,
    built_in: Arc<[ListedLevel]>,
    own: Arc<[ListedLevel]>,
    /// The player's levels before the filter, so that no unchanged file is read again.
    scanned: Arc<[ListedLevel]>,
    /// It answers with nothing if nothing has changed.
    scan: Option<Pending<Option<Arc<[ListedLevel]>>>>,
    seconds_to_scan: f32,
}

impl LevelList {
    /// The game's classic levels.
    pub fn new(game: &'static GameDef, cx: &Services) -> Self {
        Self::filtered(game, LevelFilter::Classic, cx)
    }

    /// It has the built-in levels at once, and the player's own after a few calls of [`Self::update`].
    pub fn filtered(game: &'static GameDef, filter: LevelFilter, cx: &Services) -> Self {
        Self {
            game,
            filter,
            revision: cx.content.revision(),
            built_in: admitted(filter, &library::built_in(&cx.content, game)),
            own: Arc::default(),
            scanned: Arc::default(),
            scan: None,
            seconds_to_scan: 0.0,
        }
    }

    /// Those that ship, and those that mods add.
    pub fn built_in(&self) -> &Arc<[ListedLevel]> {
        &self.built_in
    }

    /// Those in the data folder.
    pub fn own(&self) -> &Arc<[ListedLevel]> {
        &self.own
    }

    /// Deletes one of the player's own levels. It leaves the list at once, and comes back if its file cannot be removed.
    pub fn delete_own(&mut self, path: PathBuf, cx: &mut Services) {
        self.set_scanned(self.scanned.iter().filter(|listed| listed.path() != Some(&path)).cloned().collect());
        cx.write(move |data| data.remove(&path));
        self.rescan(cx);
    }

    fn set_scanned(&mut self, scanned: Arc<[ListedLevel]>) {
        (self.own, self.scanned) = (admitted(self.filter, &scanned), scanned);
    }

    /// Looks at the data folder now. Writes that have been asked for are done first.
    pub fn rescan(&mut self, cx: &mut Services) {
        let (game, known) = (self.game, self.scanned.clone());
        self.seconds_to_scan = RESCAN_SECONDS;
        self.scan = Some(cx.jobs.read(move |data| {
            let found = library::own(data, game, &known);
            let is_unchanged = found.len() == known.len() && found.iter().zip(known.iter()).all(|(a, b)| a.is_same(b));
            (!is_unchanged).then(|| found.into())
        }));
    }

    /// Call it once a frame. It says whether the levels have changed.
    pub fn update(&mut self, elapsed: Duration, cx: &mut Services) -> bool {
        let is_edited = cx.content.changes(&mut self.revision).is_some_and(|changes| changes.has_kind(FileKind::Level));
        if is_edited {
            self.built_in = admitted(self.filter, &library::built_in(&cx.content, self.game));
        }
        let has_scanned = jobs::collect(&mut self.scan).flatten().map(|own| self.set_scanned(own)).is_some();
        self.seconds_to_scan -= elapsed.as_secs_f32();
        if is_edited || (self.scan.is_none() && self.seconds_to_scan <= 0.0) {
            self.rescan(cx);
        }
        is_edited || has_scanned
    }
}

fn admitted(filter: LevelFilter, levels: &[ListedLevel]) -> Arc<[ListedLevel]> {
    levels.iter().filter(|listed| filter.admits(listed)).cloned().collect()
}
