//! The design being edited, with its history. It knows nothing of screens or disks.

use std::sync::Arc;

use super::version::LevelVersion;
use crate::game_api::{AnyLevel, DesignParts};
use crate::sim::level::{Grid, LevelInfo};
use crate::sim::physics::lattice::Cell;
use crate::ui::Text;

const MAX_UNDO_STEPS: usize = 500;

pub struct EditHistory {
    /// What a new design begins as.
    blank: LevelVersion,
    now: LevelVersion,
    undo: Vec<LevelVersion>,
    redo: Vec<LevelVersion>,
    /// Whether the stroke under way has its undo step yet.
    stroke_has_step: bool,
    /// The level as it was last opened or saved, if it ever was.
    clean: Option<Arc<dyn AnyLevel>>,
    status: DesignStatus,
}

/// What follows from the present version. It is kept up to date, so that drawing has nothing to work out.
#[derive(Default)]
pub struct DesignStatus {
    /// The pieces that would fall at the start.
    pub hanging: Vec<Cell>,
    pub warning: Option<Text<'static>>,
    /// The reader accepts it, and something would be on the board when a round begins.
    pub is_playable: bool,
    pub is_blank: bool,
    pub is_unsaved: bool,
}

impl EditHistory {
    pub fn new(blank: LevelVersion) -> Self {
        let (undo, redo, status) = Default::default();
        let (now, clean) = (blank.clone(), Some(blank.level.clone()));
        let mut history = Self { blank, now: now.clone(), undo, redo, stroke_has_step: false, clean, status };
        history.set(now);
        history
    }

    pub fn version(&self) -> &LevelVersion {
        &self.now
    }

    pub fn parts(&self) -> &DesignParts {
        &self.now.parts
    }

    pub fn grid(&self) -> &Grid {
        &self.now.parts.grid
    }

    pub fn status(&self) -> &DesignStatus {
        &self.status
    }

    pub fn as_opened(&self) -> Option<Arc<dyn AnyLevel>> {
        self.clean.clone()
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Makes `change` as part of the stroke under way, and says whether it changed anything.
    pub fn paint(&mut self, change: impl FnOnce(&mut DesignParts)) -> bool {
        let mut parts = self.parts().clone();
        change(&mut parts);
        let changes = parts != *self.parts();
        if changes {
            if !std::mem::replace(&mut self.stroke_has_step, true) {
                self.remember();
            }
            // The stars and the tip are dropped, since they were true of another level.
            let about = LevelInfo { name: self.now.about().name.clone(), ..LevelInfo::default() };
            self.set(self.now.edited(about, &parts));
        }
        changes
    }

    /// A whole stroke is one step to undo. Says whether this one painted anything.
    pub fn end_stroke(&mut self) -> bool {
        std::mem::take(&mut self.stroke_has_step)
    }

    /// Makes `change` as a step of its own.
    pub fn edit(&mut self, change: impl FnOnce(&mut DesignParts)) {
        self.paint(change);
        self.end_stroke();
    }

    /// Starts a new design, so that no hidden tuning of an opened level lingers.
    pub fn clear(&mut self) {
        self.open(self.blank.clone());
    }

    pub fn set_stars(&mut self, stars: [i64; 3]) {
        self.remember();
        self.set(self.now.with_about(LevelInfo { stars: Some(stars), ..self.now.about().clone() }));
    }

    /// Takes up another design. Even this can be undone.
    pub fn open(&mut self, version: LevelVersion) {
        self.remember();
        self.clean = Some(version.level.clone());
        self.set(version);
    }

    /// Takes up a design that was never saved.
    pub fn recover(&mut self, version: LevelVersion) {
        self.clean = None;
        self.set(version);
    }

    /// Makes the design one that was never saved, since its file has gone.
    pub fn forget_file(&mut self) {
        self.now.path = None;
        self.recover(self.now.clone());
    }

    /// Notes that the design, which then had `parts`, is on disk as `saved`. The history follows it, so that undoing
    /// does not undo the naming.
    pub fn note_saved(&mut self, parts: &DesignParts, saved: LevelVersion) {
        let (old_name, old_path) = (self.now.about().name.clone(), self.now.path.clone());
        let versions = self.undo.iter_mut().chain(&mut self.redo).chain([&mut self.now]);
        for version in versions.filter(|version| version.path == old_path && version.about().name == old_name) {
            if saved.about().name != old_name {
                *version =
                    version.with_about(LevelInfo { name: saved.about().name.clone(), ..version.about().clone() });
            }
            version.path.clone_from(&saved.path);
        }
        self.clean = Some(saved.level.clone());
        // An edit may have come since the save began.
        self.set(if parts == self.parts() { saved } else { self.now.clone() });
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

    fn remember(&mut self) {
        if self.undo.len() == MAX_UNDO_STEPS {
            self.undo.remove(0);
        }
        self.undo.push(self.now.clone());
        self.redo.clear();
    }

    fn set(&mut self, version: LevelVersion) {
        let (editor, level, is_blank) = (version.editor(), &*version.level, version.parts == self.blank.parts);
        // Where the game deals, even a blank grid is a level, and so can be an edit of a file.
        let is_worth_keeping = !is_blank || (editor.deals() && version.path.is_some());
        self.status = DesignStatus {
            hanging: editor.hanging(level),
            warning: editor.warning(level),
            is_playable: version.fault.is_none() && !editor.is_bare(level),
            is_blank,
            is_unsaved: is_worth_keeping && self.clean.as_ref().is_none_or(|clean| clean.write() != level.write()),
        };
        self.now = version;
    }
}
