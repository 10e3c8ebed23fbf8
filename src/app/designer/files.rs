//! The designer's work on disk: saving levels, and the draft that outlives a crash. It all runs off the frame's path.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::sketch::Version;
use crate::content::Content;
use crate::kit::{AnyLevel, Entry, library};
use crate::level::{self, Grid, name};
use crate::problem::Problem;
use crate::profile::DataDir;
use crate::text::{Limit, from_versioned_toml};

const DRAFT_FORMAT: i64 = 1;
const DRAFT_LIMIT: Limit = Limit::mebibytes("a draft", 4);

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
    pub game: &'static Entry,
    pub opened_at_millis: u64,
}

impl DraftFile {
    fn path(self, data: &DataDir) -> PathBuf {
        data.root().join("drafts").join(format!("{}-{}.toml", self.game.name(), self.opened_at_millis))
    }

    /// Takes over the game's newest readable draft. Those that cannot be read are left alone, and reported.
    pub fn adopt(self, data: &DataDir) -> (Option<Version>, Vec<Problem>) {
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
    pub fn keep(self, data: &DataDir, version: Option<Version>) -> Result<(), Problem> {
        let Some(Version { level, path }) = version else { return data.remove(&self.path(data)) };
        let opened = path.and_then(|path| path.into_os_string().into_string().ok());
        let text =
            toml::to_string(&Draft { format: DRAFT_FORMAT, opened, level: level.write() }).map_err(Problem::new)?;
        data.write(&self.path(data), &text)
    }

    fn read(self, path: &Path) -> Result<Version, Problem> {
        let draft: Draft = from_versioned_toml(&DRAFT_LIMIT.read(path)?, DRAFT_FORMAT)?;
        Ok(Version {
            level: (self.game.read_level)(&draft.level, &mut Vec::new())?,
            path: draft.opened.map(PathBuf::from),
        })
    }
}

/// A level that is now on disk, and where the file's earlier text went if it had to be kept.
pub type Stored = (Version, Option<PathBuf>);

/// The name is checked again under the lock, since another copy of the program may have taken it.
pub fn save_new(data: &DataDir, content: &Content, game: &Entry, level: Arc<dyn AnyLevel>) -> Result<Stored, Problem> {
    let _lock = data.lock()?;
    let wanted = &level.about().name;
    if let Some(objection) = name::objection(wanted, &library::taken_names(content, data, game)) {
        return Err(Problem::new(format!("“{wanted}” was not saved. {objection}")));
    }
    let path = name::free_path(&library::own_folder(data, game), wanted);
    data.write(&path, &level.write())?;
    Ok((Version { level, path: Some(path) }, None))
}

/// Whatever else the file holds, such as its author's comments, stays. If it is no longer the level `as_opened`,
/// someone has edited it meanwhile, and a copy of their work is kept.
pub fn save_over(
    data: &DataDir,
    game: &Entry,
    path: PathBuf,
    level: &dyn AnyLevel,
    grid: &Grid,
    as_opened: Option<String>,
) -> Result<Stored, Problem> {
    let read = |text: &str| (game.read_level)(text, &mut Vec::new());
    let old = level::LIMIT.read(&path).ok();
    let mut copy = None;
    if let Some(old) =
        old.as_ref().filter(|old| as_opened.is_none() || read(old).ok().map(|old| old.write()) != as_opened)
    {
        data.write(copy.insert(path.with_extension("toml.bak")), old)?;
    }
    let rewritten = old.and_then(|old| level::rewrite(&old, Some(grid), level.about().stars).ok());
    let text = rewritten.filter(|text| read(text).is_ok()).unwrap_or_else(|| level.write());
    data.write(&path, &text)?;
    Ok((Version { level: read(&text)?, path: Some(path) }, copy))
}
