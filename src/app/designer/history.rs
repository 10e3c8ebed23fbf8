//! The design being edited, with its history. It knows nothing of screens or disks.

use std::path::PathBuf;
use std::sync::Arc;

use crate::game_api::{AnyLevel, GridEditor};
use crate::sim::level::{Grid, LevelInfo};
use crate::sim::physics::lattice::Cell;

const MAX_UNDO_STEPS: usize = 500;

#[derive(Clone)]
pub struct LevelVersion {
    pub level: Arc<dyn AnyLevel>,
    /// The file that it can be saved over.
    pub path: Option<PathBuf>,
}

pub struct EditHistory {
    grid_editor: &'static dyn GridEditor,
    /// The level that a new design begins as.
    blank: Arc<dyn AnyLevel>,
    now: LevelVersion,
    undo: Vec<LevelVersion>,
    redo: Vec<LevelVersion>,
    /// Whether the stroke under way has its undo step yet.
    stroke_has_step: bool,
    /// The text of the level as it was last opened or saved, if it ever was.
    clean: Option<String>,
    /// The pieces that would fall at the start. They are kept up to date, so that drawing has nothing to work out.
    hanging: Vec<Cell>,
    is_unsaved: bool,
}

impl EditHistory {
    pub fn new(grid_editor: &'static dyn GridEditor, blank: Arc<dyn AnyLevel>) -> Self {
        let now = LevelVersion { level: blank.clone(), path: None };
        let (undo, redo, hanging) = Default::default();
        Self {
            grid_editor,
            blank,
            clean: Some(now.level.write()),
            now,
            undo,
            redo,
            stroke_has_step: false,
            hanging,
            is_unsaved: false,
        }
    }

    pub fn version(&self) -> &LevelVersion {
        &self.now
    }

    pub fn grid(&self) -> &Grid {
        self.grid_editor.grid(&*self.now.level)
    }

    pub fn hanging(&self) -> &[Cell] {
        &self.hanging
    }

    pub fn as_opened(&self) -> Option<String> {
        self.clean.clone()
    }

    pub fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    /// Whether anything would be on the board when a round begins.
    pub fn is_playable(&self) -> bool {
        self.grid().filled().filter(|(_, letter)| !self.grid_editor.floating().contains(letter)).count()
            > self.hanging.len()
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Paints `cells` as part of the stroke under way, and says whether that changed anything.
    pub fn paint(&mut self, cells: impl IntoIterator<Item = Cell>, letter: Option<char>, mirrored: bool) -> bool {
        let mut grid = self.grid().clone();
        for cell in cells {
            grid.set(cell, letter);
            if mirrored {
                grid.set(grid.lattice().mirror(cell), letter);
            }
        }
        let changes = grid != *self.grid();
        if changes {
            if !std::mem::replace(&mut self.stroke_has_step, true) {
                self.remember();
            }
            // The stars and the tip are dropped, since they were true of another grid.
            let about = LevelInfo { name: self.now.level.about().name.clone(), ..LevelInfo::default() };
            self.set(self.edited(about, grid));
        }
        changes
    }

    /// A whole stroke is one step to undo. Says whether this one painted anything.
    pub fn end_stroke(&mut self) -> bool {
        std::mem::take(&mut self.stroke_has_step)
    }

    /// Starts a new design, so that no hidden tuning of an opened level lingers.
    pub fn clear(&mut self) {
        self.open(LevelVersion { level: self.blank.clone(), path: None });
    }

    pub fn set_stars(&mut self, stars: [i64; 3]) {
        self.remember();
        self.set(self.edited(LevelInfo { stars: Some(stars), ..self.now.level.about().clone() }, self.grid().clone()));
    }

    pub fn renamed(&self, name: String) -> Arc<dyn AnyLevel> {
        self.edited(LevelInfo { name, ..self.now.level.about().clone() }, self.grid().clone()).level
    }

    /// Takes up another design. Even this can be undone.
    pub fn open(&mut self, version: LevelVersion) {
        self.remember();
        self.clean = Some(version.level.write());
        self.set(version);
    }

    /// Takes up a design that was never saved.
    pub fn recover(&mut self, version: LevelVersion) {
        self.clean = None;
        self.set(version);
    }

    /// Notes that `saved` is on disk. The history follows it, so that undoing does not undo the naming.
    pub fn note_saved(&mut self, saved: LevelVersion) {
        let (old_name, old_path) = (self.now.level.about().name.clone(), self.now.path.clone());
        let versions = self.undo.iter_mut().chain(&mut self.redo).chain([&mut self.now]);
        for version in versions.filter(|version| version.path == old_path && version.level.about().name == old_name) {
            let about = LevelInfo { name: saved.level.about().name.clone(), ..version.level.about().clone() };
            let level = self.grid_editor.edited(&*version.level, about, self.grid_editor.grid(&*version.level).clone());
            *version = LevelVersion { level, path: saved.path.clone() };
        }
        self.clean = Some(saved.level.write());
        // A stroke may have come since the save began.
        let is_current = self.grid_editor.grid(&*saved.level) == self.grid();
        self.set(if is_current { saved } else { self.now.clone() });
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.undo.pop() {
            self.redo.push(self.now.clone());
            self.set(earlier);
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.redo.pop() {
            self.undo.push(self.now.clone());
            self.set(later);
        }
    }

    fn edited(&self, about: LevelInfo, grid: Grid) -> LevelVersion {
        LevelVersion { level: self.grid_editor.edited(&*self.now.level, about, grid), path: self.now.path.clone() }
    }

    fn remember(&mut self) {
        if self.undo.len() == MAX_UNDO_STEPS {
            self.undo.remove(0);
        }
        self.undo.push(self.now.clone());
        self.redo.clear();
    }

    fn set(&mut self, version: LevelVersion) {
        self.now = version;
        self.hanging = self.grid().hanging(self.grid_editor.floating());
        self.is_unsaved = self.clean.as_ref() != Some(&self.now.level.write()) && self.grid().filled().next().is_some();
    }
}
