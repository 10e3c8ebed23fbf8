//! The designer's work on disk: saving levels, and the draft that outlives a crash. It all runs off the frame's path.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::history::LevelVersion;
use crate::base::text::{self, SizeLimit, from_versioned_toml};
use crate::base::{DataDir, Problem};
use crate::engine::content::Content;
use crate::game_api::{AnyLevel, GameDef, level_paths, library};
use crate::sim::level::name::{self, LevelNameError};
use crate::sim::level::{self, Grid, rewrite};

const DRAFT_FORMAT: i64 = 1;
const DRAFT_LIMIT: SizeLimit = SizeLimit::mebibytes("a draft", 4);

#[derive(Serialize, Deserialize)]
struct Draft {
    format: i64,
    /// The file that the design was opened from.
    opened: Option<String>,
    level: String,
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
        let Some(LevelVersion { level, path }) = version else { return data.remove(&self.path(data)) };
        let opened = path.and_then(|path| path.into_os_string().into_string().ok());
        let text =
            toml::to_string(&Draft { format: DRAFT_FORMAT, opened, level: level.write() }).map_err(Problem::new)?;
        data.write(&self.path(data), &text)
    }

    fn read(self, path: &Path) -> Result<LevelVersion, Problem> {
        let draft: Draft = from_versioned_toml(&DRAFT_LIMIT.read(path)?, DRAFT_FORMAT)?;
        Ok(LevelVersion {
            level: (self.game.rules.read_level)(&draft.level, &mut Vec::new())?,
            path: draft.opened.map(PathBuf::from),
        })
    }
}

/// A level that is now on disk, and where the file's earlier text went if it had to be kept.
pub type SavedLevel = (LevelVersion, Option<PathBuf>);

pub enum SaveError {
    Name(String, LevelNameError),
    File(Problem),
}

impl From<Problem> for SaveError {
    fn from(problem: Problem) -> Self {
        Self::File(problem)
    }
}

/// The name is checked again under the lock, since another copy of the program may have taken it.
pub fn save_new(
    data: &DataDir,
    content: &Content,
    game: &GameDef,
    level: Arc<dyn AnyLevel>,
) -> Result<SavedLevel, SaveError> {
    let _lock = data.lock()?;
    let wanted = &level.about().name;
    if let Some(objection) = name::objection(wanted, &library::taken_names(content, data, game)) {
        return Err(SaveError::Name(wanted.clone(), objection));
    }
    let path = level_paths::free_path(&library::own_folder(data, game), wanted);
    data.write(&path, &level.write())?;
    Ok((LevelVersion { level, path: Some(path) }, None))
}

/// Changes the file's grid and stars, and no other byte of it. If it is no longer the level `as_opened`, someone has
/// edited it meanwhile, and a copy of their work is kept.
pub fn save_over(
    data: &DataDir,
    game: &GameDef,
    path: PathBuf,
    level: &dyn AnyLevel,
    grid: &Grid,
    as_opened: Option<String>,
) -> Result<SavedLevel, Problem> {
    let read = |bytes: &[u8]| (game.rules.read_level)(&text::decode(bytes), &mut Vec::new());
    let (mut new, mut copy) = (level.write().into_bytes(), None);
    if path.exists() {
        let old = level::LIMIT.read_bytes(&path)?;
        let on_disk = read(&old);
        let is_as_opened = on_disk.as_ref().is_ok_and(|on_disk| Some(on_disk.write()) == as_opened);
        let rewritten = on_disk.and_then(|on_disk| {
            let has_grid = game.grid_editor.is_some_and(|grid_editor| grid_editor.grid(&*on_disk) == grid);
            let mut bytes = if has_grid { old.clone() } else { rewrite::with_grid(&old, grid)? };
            if let Some(stars) = level.about().stars.filter(|&stars| on_disk.about().stars != Some(stars)) {
                bytes = rewrite::with_stars(&bytes, stars)?;
            }
            read(&bytes).map(|_| bytes)
        });
        if is_as_opened {
            new = rewritten.map_err(|problem| problem.in_file(path.display()))?;
        } else {
            data.write(copy.insert(path.with_extension("toml.bak")), &old)?;
            // Where the other edit has broken the file, or left no room for this grid, the design is written whole.
            new = rewritten.unwrap_or(new);
        }
    }
    data.write(&path, &new)?;
    Ok((LevelVersion { level: read(&new)?, path: Some(path) }, copy))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::physics::lattice::Cell;

    /// In Windows-1252, with Windows line ends and a no-break space.
    const FILE: &[u8] = b"format=1\r\ngame='hero'\r\nname\xa0= 'Caf\xe9' # \xe9\r\ngrid = 'r r'\r\n";

    /// Opens `FILE`, lets `meanwhile` be saved in its place, and saves the design. Gives the file and any copy.
    fn save(meanwhile: &[u8], letter: char, stars: Option<[i64; 3]>) -> (Vec<u8>, Option<Vec<u8>>) {
        let (folder, game) = (tempfile::tempdir().unwrap(), crate::games::named("hero").unwrap());
        let (path, grid_editor) = (folder.path().join("cafe.toml"), game.grid_editor.unwrap());
        let opened = (game.rules.read_level)(&text::decode(FILE), &mut Vec::new()).unwrap();
        let mut grid = grid_editor.grid(&*opened).clone();
        grid.set(Cell { row: 0, column: 0 }, Some(letter));
        let level = grid_editor.edited(&*opened, level::LevelInfo { stars, ..opened.about().clone() }, grid.clone());
        fs::write(&path, meanwhile).unwrap();
        let data = DataDir::at(folder.path().to_owned());
        let (_, copy) = save_over(&data, game, path.clone(), &*level, &grid, Some(opened.write())).unwrap();
        (fs::read(path).unwrap(), copy.map(|copy| fs::read(copy).unwrap()))
    }

    #[test]
    fn a_save_changes_only_the_values_that_the_design_has_changed() {
        let head = FILE.strip_suffix(b"grid = 'r r'\r\n").unwrap();
        assert_eq!(save(FILE, 'R', None), (FILE.to_vec(), None));
        assert_eq!(save(FILE, 'R', Some([1, 2, 3])), ([head, b"stars = [1, 2, 3]\r\ngrid = 'r r'\r\n"].concat(), None));
        let grid = b"grid = \"\"\"\r\nG R . . . . . . . . . .\r\n\"\"\"\r\n";
        assert_eq!(save(FILE, 'G', None), ([head, grid].concat(), None));
    }

    #[test]
    fn the_copy_of_a_file_that_was_edited_meanwhile_has_its_very_bytes() {
        for edit in [&b"seconds = 5\r\n"[..], b"broken\r\n"] {
            let edited = [FILE, edit].concat();
            let (saved, copy) = save(&edited, 'G', None);
            assert!(text::decode(&saved).contains("G R ."));
            assert_eq!(copy, Some(edited));
        }
    }
}
