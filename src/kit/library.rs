//! A game's levels: the built-in ones, and the player's own in the data folder.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::{AnyLevel, Entry};
use crate::content::{Bytes, Content};
use crate::level::{self, name};
use crate::problem::Problem;
use crate::profile::DataDir;
use crate::text::{self, suggestion};

/// A level file, which may be broken.
#[derive(Clone)]
pub struct Listed {
    /// The file's name without its ending.
    pub id: String,
    /// None for a built-in level.
    pub path: Option<PathBuf>,
    pub level: Result<Arc<dyn AnyLevel>, Problem>,
    pub warnings: Vec<Problem>,
    /// What its scores are kept under.
    pub score_key: String,
    /// When the file was last changed, and its length.
    stamp: Option<(SystemTime, u64)>,
}

impl Listed {
    fn read(game: &Entry, file: &Path, text: Result<String, Problem>) -> Self {
        let id = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let mut warnings = Vec::new();
        let level =
            text.and_then(|text| (game.read_level)(&text, &mut warnings)).map_err(|p| p.in_file(file.display()));
        let score_key =
            level.as_ref().map(|level| format!("{}@{:016x}", name::fold(&id), level.rules_hash())).unwrap_or_default();
        let warnings = warnings.into_iter().map(|warning| warning.in_file(file.display())).collect();
        Self { id, path: None, level, warnings, score_key, stamp: None }
    }

    pub fn open(game: &Entry, path: &Path) -> Self {
        let stamp = stamp(path);
        Self { path: Some(path.to_owned()), stamp, ..Self::read(game, path, level::LIMIT.read(path)) }
    }

    pub fn name(&self) -> &str {
        self.level.as_ref().map_or(&self.id, |level| &level.about().name)
    }

    /// Whether `other` was read from the same file, as it is now.
    pub fn is_same(&self, other: &Self) -> bool {
        (&self.id, &self.path, self.stamp) == (&other.id, &other.path, other.stamp)
    }

    /// `01-first-pop`, `01`, `first-pop` and `First pop` all mean the same level.
    fn answers_to(&self, wanted: &str) -> bool {
        let unnumbered = self.id.split_once('-').filter(|(number, _)| number.parse::<u32>().is_ok());
        let (number, rest) = unnumbered.unwrap_or((&self.id, &self.id));
        let names = [self.id.as_str(), self.name(), number, rest];
        names.into_iter().any(|known| name::fold(known) == name::fold(wanted))
    }
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

pub fn own_folder(data: &DataDir, game: &Entry) -> PathBuf {
    data.root().join("levels").join(game.name())
}

/// Editors' backups and macOS litter are not.
pub fn is_level_file(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|file| file.as_encoded_bytes().starts_with(b"."));
    !is_hidden && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
}

pub fn built_in(content: &Content, game: &Entry) -> Vec<Listed> {
    let read = |name: &str, bytes: Bytes| {
        Ok(Listed::read(game, Path::new(name), level::LIMIT.check(bytes.len()).map(|()| text::decode(&bytes))))
    };
    content.list(&format!("levels/{}", game.name())).iter().filter_map(|name| content.load(&[name], read)).collect()
}

/// The player's levels, by name. A file that has not changed since it was in `known` is not read again.
pub fn own(data: &DataDir, game: &Entry, known: &[Listed]) -> Vec<Listed> {
    let known: HashMap<_, _> = known.iter().filter_map(|listed| Some((listed.path.as_deref()?, listed))).collect();
    let files_in = |folder: PathBuf| {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        paths.filter(|path| is_level_file(path) && path.is_file())
    };
    // A friend's file is as likely to be put in `levels/` itself.
    let is_ours = |path: &PathBuf| {
        let named = || level::LIMIT.read(path).and_then(|text| level::game_of(&text));
        known.contains_key(path.as_path()) || named().map_or(true, |named| named.text.eq_ignore_ascii_case(game.name()))
    };
    let paths = files_in(own_folder(data, game)).chain(files_in(data.root().join("levels")).filter(is_ours));
    let read = |path: PathBuf| match known.get(path.as_path()) {
        Some(&listed) if listed.stamp == stamp(&path) => listed.clone(),
        _ => Listed::open(game, &path),
    };
    let mut levels: Vec<_> = paths.map(read).collect();
    levels.sort_by_cached_key(|listed| (natural_order(listed.name()), listed.path.clone()));
    levels
}

/// Puts `Level2` before `Level10`.
fn natural_order(name: &str) -> (String, u64) {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    (name::fold(stem), name[stem.len()..].parse().unwrap_or(0))
}

/// The index of the level called `wanted`.
pub fn find(levels: &[Listed], wanted: &str) -> Result<usize, Problem> {
    levels.iter().position(|listed| listed.answers_to(wanted)).ok_or_else(|| {
        let hint = suggestion(wanted, levels.iter().take(40).map(|listed| listed.id.as_str()));
        Problem::new(format!("there is no level or file `{wanted}`; {hint}"))
    })
}

/// The folded names that a new level cannot have.
pub fn taken_names(content: &Content, data: &DataDir, game: &Entry) -> Vec<String> {
    built_in(content, game).iter().chain(&own(data, game, &[])).map(|listed| name::fold(listed.name())).collect()
}
