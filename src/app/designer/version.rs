//! One state of a design, which need not be a sound level yet.

use std::path::PathBuf;
use std::sync::Arc;

use crate::game_api::{AnyLevel, DesignParts, GameDef, GridEditor};
use crate::sim::level::{LevelInfo, MissionVocabulary};

#[derive(Clone)]
pub struct LevelVersion {
    game: &'static GameDef,
    /// The sound level that the design began as. Every edit is made on it afresh, so that a key which a mission
    /// leaves out comes back when the mission goes.
    base: Arc<dyn AnyLevel>,
    /// It must be neither played nor saved while there is a `fault`.
    pub level: Arc<dyn AnyLevel>,
    pub parts: DesignParts,
    /// Why the game's reader would refuse the level.
    pub fault: Option<String>,
    /// The file that it can be saved over.
    pub path: Option<PathBuf>,
}

pub fn editor_of(game: &GameDef) -> &'static dyn GridEditor {
    game.grid_editor.expect("only a game with a grid editor leads to the designer")
}

impl LevelVersion {
    /// `level` must be one that the game's reader accepts.
    pub fn new(game: &'static GameDef, level: Arc<dyn AnyLevel>, path: Option<PathBuf>) -> Self {
        Self { game, base: level.clone(), parts: editor_of(game).parts(&*level), level, fault: None, path }
    }

    pub fn editor(&self) -> &'static dyn GridEditor {
        editor_of(self.game)
    }

    pub fn vocabulary(&self) -> MissionVocabulary {
        self.game.rules.missions
    }

    pub fn about(&self) -> &LevelInfo {
        self.level.about()
    }

    /// The reader itself judges the result, so the designer cannot disagree with it.
    pub fn edited(&self, about: LevelInfo, parts: &DesignParts) -> Self {
        let unchecked = self.editor().with_parts(&*self.base, about, parts);
        let (level, fault) = match (self.game.rules.read_level)(&unchecked.write(), &mut Vec::new()) {
            Ok(level) => (level, None),
            Err(problem) => (unchecked, Some(problem.message.replace('`', ""))),
        };
        let Self { game, base, path, .. } = self;
        Self { game, base: base.clone(), parts: self.editor().parts(&*level), level, fault, path: path.clone() }
    }

    pub fn with_about(&self, about: LevelInfo) -> Self {
        self.edited(about, &self.parts)
    }

    /// The level that the design began as, with the design's present name, tip and stars.
    pub fn base(&self) -> Arc<dyn AnyLevel> {
        self.editor().with_parts(&*self.base, self.about().clone(), &self.editor().parts(&*self.base))
    }
}
