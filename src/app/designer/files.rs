//! The designer's work on disk: saving levels, and the draft that outlives a crash. It all runs off the frame's path.

use std::path::PathBuf;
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
const DRAFT_LIMIT: Limit = Limit { kind: "a draft", mebibytes: 4 };

#[derive(Serialize, Deserialize)]
struct Draft {
    format: i64,
    /// The file that the design was opened from.
    opened: Option<String>,
    level: String,
}

fn draft_path(data: &DataDir, game: &Entry) -> PathBuf {
    data.root().join("drafts").join(format!("{}.toml", game.name()))
}

/// A draft that cannot be read is an error, and the caller must then leave it alone.
pub fn load_draft(data: &DataDir, game: &Entry) -> Result<Option<Version>, Problem> {
    let path = draft_path(data, game);
    if !path.exists() {
        return Ok(None);
    }
    let read = |text: String| {
        let draft: Draft = from_versioned_toml(&text, DRAFT_FORMAT)?;
        Ok(Some(Version {
            level: (game.read_level)(&draft.level, &mut Vec::new())?,
            path: draft.opened.map(PathBuf::from),
        }))
    };
    DRAFT_LIMIT.read(&path).and_then(read).map_err(|problem| problem.in_file(path.display()))
}

/// With no `version`, there is nothing unsaved and the draft goes.
pub fn keep_draft(data: &DataDir, game: &Entry, version: Option<Version>) -> Result<(), Problem> {
    let Some(Version { level, path }) = version else { return data.remove(&draft_path(data, game)) };
    let opened = path.and_then(|path| path.into_os_string().into_string().ok());
    let text = toml::to_string(&Draft { format: DRAFT_FORMAT, opened, level: level.write() }).map_err(Problem::new)?;
    data.write(&draft_path(data, game), &text)
}

/// The name is checked again under the lock, since another copy of the program may have taken it.
pub fn save_new(data: &DataDir, content: &Content, game: &Entry, level: Arc<dyn AnyLevel>) -> Result<Version, Problem> {
    let _lock = data.lock()?;
    let wanted = &level.about().name;
    if let Some(objection) = name::objection(wanted, &library::taken_names(content, data, game)) {
        return Err(Problem::new(format!("“{wanted}” was not saved. {objection}")));
    }
    let path = name::free_path(&library::own_folder(data, game), wanted);
    data.write(&path, &level.write())?;
    Ok(Version { level, path: Some(path) })
}

/// Whatever else the file holds, such as its author's comments, stays.
pub fn save_over(data: &DataDir, path: PathBuf, level: Arc<dyn AnyLevel>, grid: &Grid) -> Result<Version, Problem> {
    let rewritten = level::LIMIT.read(&path).and_then(|old| level::rewrite(&old, Some(grid), level.about().stars));
    let is_level = |text: &String| level::game_of(text).is_ok();
    data.write(&path, &rewritten.ok().filter(is_level).unwrap_or_else(|| level.write()))?;
    Ok(Version { level, path: Some(path) })
}
