//! The draft that keeps an unsaved design through a crash. All of this runs off the frame's path.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::version::LevelVersion;
use crate::base::text::{SizeLimit, from_versioned_toml};
use crate::base::{DataDir, Problem};
use crate::game_api::{DesignParts, GameDef};
use crate::sim::level::{FieldReader, Grid, LocatedText, Syntax, WritePurpose};

const FORMAT: i64 = 2;
const LIMIT: SizeLimit = SizeLimit::mebibytes("a draft", 4);

#[derive(Serialize, Deserialize)]
struct StoredDraft {
    format: i64,
    /// The file that the design was opened from.
    opened: Option<String>,
    /// A sound level.
    level: String,
    /// They stand apart from `level`, since the reader may refuse what they make of it. Format 1 has none.
    edits: Option<StoredParts>,
}

#[derive(Serialize, Deserialize)]
struct StoredParts {
    grid: String,
    covers: String,
    /// The value of a level's `mission` key.
    mission: Option<String>,
    options: BTreeMap<String, u32>,
}

impl StoredParts {
    fn of(version: &LevelVersion) -> Self {
        let (editor, DesignParts { grid, covers, mission, options }) = (version.editor(), &version.parts);
        Self {
            grid: grid.write(),
            covers: covers.write(),
            mission: mission.as_ref().map(|mission| version.vocabulary().write(mission, WritePurpose::File).to_toml()),
            options: editor.options().iter().zip(options).map(|(option, &value)| (option.id.into(), value)).collect(),
        }
    }

    fn applied_to(self, base: &LevelVersion) -> Result<LevelVersion, Problem> {
        let (editor, mut parts) = (base.editor(), base.parts.clone());
        for (index, option) in editor.options().into_iter().enumerate() {
            if let Some(&value) = self.options.get(option.id).filter(|&&value| value != parts.options[index]) {
                if !option.values.offers(value) {
                    return Err(Problem::new(format!("the option `{}` cannot be {value}", option.id)));
                }
                parts.options[index] = value;
            }
        }
        // The options decide the size of the drawings.
        let mut parts = base.edited(base.about().clone(), &parts).parts;
        let empty = Grid::empty(parts.grid.lattice(), parts.grid.rows());
        // Any letter is let through here, and is left for the game's reader to judge.
        let read = |text: String| empty.clone().read(&LocatedText { text: text.clone(), line: 1 }, &text);
        (parts.grid, parts.covers) = (read(self.grid)?, read(self.covers)?);
        let mission = self.mission.map(|mission| format!("mission = {mission}")).unwrap_or_default();
        parts.mission = base.vocabulary().read("mission", &mut FieldReader::parse(&mission)?)?;
        Ok(base.edited(base.about().clone(), &parts))
    }
}

/// Each open designer has a file of its own, so that two copies of the program cannot spoil each other's.
#[derive(Clone, Copy)]
pub struct DraftFile {
    pub game: &'static GameDef,
    pub opened_at_millis: u64,
}

impl DraftFile {
    fn path(self, data: &DataDir) -> PathBuf {
        data.root().join("drafts").join(format!("{}-{}.toml", self.game.name(), self.opened_at_millis))
    }

    /// Takes over the game's newest readable draft. Those that cannot be read are left alone, and reported.
    pub fn adopt(self, data: &DataDir) -> (Option<LevelVersion>, Vec<Problem>) {
        let (own, prefix) = (self.path(data), format!("{}-", self.game.name()));
        let entries = fs::read_dir(data.root().join("drafts")).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries
            .filter(|entry| entry.file_name().to_string_lossy().starts_with(&prefix))
            .map(|entry| entry.path())
            .collect();
        paths.sort_by_cached_key(|path| Reverse(fs::metadata(path).and_then(|file| file.modified()).ok()));
        let mut problems = Vec::new();
        for path in paths {
            match self.read(&path) {
                Ok(version) => {
                    let moved = self
                        .keep(data, Some(version.clone()))
                        .and_then(|()| if path == own { Ok(()) } else { data.remove(&path) });
                    problems.extend(moved.err());
                    return (Some(version), problems);
                }
                Err(problem) => problems.push(problem.in_file(path.display())),
            }
        }
        (None, problems)
    }

    /// With no `version`, there is nothing unsaved and the draft goes.
    pub fn keep(self, data: &DataDir, version: Option<LevelVersion>) -> Result<(), Problem> {
        let Some(version) = version else { return data.remove(&self.path(data)) };
        let draft = StoredDraft {
            format: FORMAT,
            opened: version.path.as_deref().and_then(Path::to_str).map(str::to_owned),
            level: version.base().write(),
            edits: Some(StoredParts::of(&version)),
        };
        data.write(&self.path(data), &toml::to_string(&draft).map_err(Problem::new)?)
    }

    fn read(self, path: &Path) -> Result<LevelVersion, Problem> {
        let draft: StoredDraft = from_versioned_toml(&LIMIT.read(path)?, FORMAT)?;
        let level = (self.game.rules.read_level)(&draft.level, &mut Vec::new())?;
        let base = LevelVersion::new(self.game, level, draft.opened.map(PathBuf::from));
        draft.edits.map_or_else(|| Ok(base.clone()), |edits| edits.applied_to(&base))
    }
}
