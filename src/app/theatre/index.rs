//! An index of a folder of replays, so that listing them or looking one up does not read them all.
//!
//! The index is a cache. Each use compares it with the folder, reads only the files that are new or have changed, and
//! stores it again if any were. All of that is slow enough to belong in a reading job.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::archive::{self, ReplayFolder};
use crate::base::DataDir;
use crate::sim::round::ReplayEnding;

/// Another version may refuse other replays or hash levels differently, so it builds its own index.
const PROGRAM_VERSION: &str = env!("CARGO_PKG_VERSION");

/// What lists and searches need to know of a replay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReplaySummary {
    pub game: String,
    pub seed: u64,
    pub level_name: String,
    pub rules_hash: u64,
    pub is_versus: bool,
    pub ending: ReplayEnding,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct IndexedReplay {
    #[serde(skip)]
    pub path: PathBuf,
    /// When the file was last changed, since 1970.
    pub modified: Duration,
    /// None if the file could not be opened. It is then tried again, since mending that need not change the file.
    length: Option<u64>,
    /// The error says why the file cannot be played.
    pub summary: Result<ReplaySummary, String>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct ReplayIndex {
    program_version: String,
    /// By file name.
    replays: BTreeMap<String, IndexedReplay>,
}

impl ReplayIndex {
    /// The index of `folder` as it is now.
    pub fn open(folder: ReplayFolder, data: &DataDir) -> Self {
        let stored = fs::read(Self::path(folder, data)).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let mut index = stored.filter(|index: &Self| index.program_version == PROGRAM_VERSION).unwrap_or_default();
        index.refresh(folder, data);
        index
    }

    /// Catches up with `folder`, and returns whether anything in it had changed.
    pub fn refresh(&mut self, folder: ReplayFolder, data: &DataDir) -> bool {
        let (mut known, mut has_changed) = (std::mem::take(&mut self.replays), false);
        for path in folder.files(data) {
            let Some(file) = fs::metadata(&path).ok().filter(fs::Metadata::is_file) else { continue };
            let since_1970 = file.modified().ok().and_then(|time| time.duration_since(SystemTime::UNIX_EPOCH).ok());
            let (modified, length) = (since_1970.unwrap_or_default(), Some(file.len()));
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let replay = match known.remove(&name) {
                Some(old) if (old.modified, old.length) == (modified, length) => IndexedReplay { path, ..old },
                old => {
                    let length = length.filter(|_| File::open(&path).is_ok());
                    let summary = summarise(&path);
                    has_changed |= old.is_none_or(|old| (old.modified, old.length) != (modified, length));
                    IndexedReplay { path, modified, length, summary }
                }
            };
            self.replays.insert(name, replay);
        }
        has_changed |= !known.is_empty();
        if has_changed {
            PROGRAM_VERSION.clone_into(&mut self.program_version);
            // A cache that cannot be stored costs only time, so the player is not told.
            let _ = data.write(&Self::path(folder, data), &serde_json::to_vec(self).expect("an index is plain data"));
        }
        has_changed
    }

    /// In the order of their file names.
    pub fn replays(&self) -> impl DoubleEndedIterator<Item = &IndexedReplay> {
        self.replays.values()
    }

    /// Gives none if there is no file of this name, or if it cannot be played.
    pub fn summary_of(&self, file_name: &str) -> Option<&ReplaySummary> {
        self.replays.get(file_name)?.summary.as_ref().ok()
    }

    fn path(folder: ReplayFolder, data: &DataDir) -> PathBuf {
        data.root().join("cache").join(format!("{}-replays.json", folder.name()))
    }
}

fn summarise(path: &Path) -> Result<ReplaySummary, String> {
    let (replay, launch) = archive::open(path).map_err(|problem| problem.message)?;
    Ok(ReplaySummary {
        game: launch.game.name().to_owned(),
        seed: replay.seed,
        level_name: launch.level.about().name.clone(),
        rules_hash: launch.level.rules_hash(),
        is_versus: launch.level.is_versus(),
        ending: replay.ending,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::write_files;

    const REPLAY: &str = include_str!("../../../tests/formats/v1/hero/replay.json");

    fn scores(index: &ReplayIndex) -> Vec<Option<i64>> {
        index.replays().map(|replay| Some(replay.summary.as_ref().ok()?.ending.score)).collect()
    }

    #[test]
    fn a_file_is_read_again_only_when_it_has_changed_also_after_a_restart() {
        let folder = tempfile::tempdir().unwrap();
        let (data, kept) = (DataDir::at(folder.path().into()), folder.path().join("replays/kept"));
        write_files(&kept, &[("a.json", REPLAY), ("b.json", "{"), ("c.json", REPLAY), ("notes.txt", "")]);
        assert_eq!(scores(&ReplayIndex::open(ReplayFolder::Kept, &data)), [Some(371), None, Some(371)]);

        // With its length and time kept, only reading this file could show that it is no longer a replay.
        let modified = fs::metadata(kept.join("a.json")).unwrap().modified().unwrap();
        fs::write(kept.join("a.json"), " ".repeat(REPLAY.len())).unwrap();
        File::options().write(true).open(kept.join("a.json")).unwrap().set_modified(modified).unwrap();
        let mut index = ReplayIndex::open(ReplayFolder::Kept, &data);
        assert!(!index.refresh(ReplayFolder::Kept, &data));
        assert_eq!(scores(&index), [Some(371), None, Some(371)]);

        write_files(&kept, &[("b.json", REPLAY)]);
        assert!(index.refresh(ReplayFolder::Kept, &data));
        fs::remove_file(kept.join("c.json")).unwrap();
        assert!(index.refresh(ReplayFolder::Kept, &data));
        assert_eq!(scores(&index), [Some(371); 2]);
    }

    #[test]
    fn an_index_that_is_damaged_or_from_another_version_is_built_again() {
        let folder = tempfile::tempdir().unwrap();
        let data = DataDir::at(folder.path().into());
        write_files(folder.path(), &[("replays/kept/a.json", REPLAY)]);
        ReplayIndex::open(ReplayFolder::Kept, &data);
        let path = ReplayIndex::path(ReplayFolder::Kept, &data);
        let stored = fs::read_to_string(&path).unwrap().replace("\"score\":371", "\"score\":5");
        let other_version = stored.replacen(PROGRAM_VERSION, "0.0.0-other", 1);
        for (text, score) in [(&*stored, 5), (&stored[..40], 371), (&other_version, 371)] {
            fs::write(&path, text).unwrap();
            assert_eq!(scores(&ReplayIndex::open(ReplayFolder::Kept, &data)), [Some(score)]);
        }
    }
}
