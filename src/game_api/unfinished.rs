//! Where a round that takes long is kept while it is being played, as a replay, so that it survives a kill.

use std::path::PathBuf;

use super::GameDef;
use crate::base::DataDir;

fn folder(data: &DataDir) -> PathBuf {
    data.root().join("unfinished")
}

/// For a round that begins at this time, in seconds since 1970.
pub fn path(data: &DataDir, game: &GameDef, began: i64, seed: u64) -> PathBuf {
    folder(data).join(format!("{}-{began}-{seed}.json", game.name()))
}

/// That of `game`'s round that began last.
pub fn newest(data: &DataDir, game: &GameDef) -> Option<PathBuf> {
    let names =
        std::fs::read_dir(folder(data)).ok()?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    names
        .filter(|name| name.starts_with(game.name()) && name.ends_with(".json"))
        .max()
        .map(|name| folder(data).join(name))
}
