//! A game's levels: the built-in ones, and the player's own in the data folder.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::{AnyLevel, Entry};
use crate::content::{Content, Kind, built_in};
use crate::level::{self, name};
use crate::problem::Problem;
use crate::profile::DataDir;
use crate::text::{self, suggestion};

/// Where a level was read from.
#[derive(Clone, PartialEq)]
pub enum Origin {
    Stack(String),
    File(PathBuf),
}

impl Origin {
    pub fn read_again(&self, game: &Entry, content: &Content) -> Listed {
        match self {
            Self::Stack(name) => stacked(content, game, name),
            Self::File(path) => Listed::open(game, path),
        }
    }
}

/// A level file, which may be broken.
#[derive(Clone)]
pub struct Listed {
    /// The file's name without its ending.
    pub id: String,
    pub origin: Origin,
    pub level: Result<Arc<dyn AnyLevel>, Problem>,
    pub warnings: Vec<Problem>,
    /// What its scores are kept under.
    pub score_key: String,
    /// When the file was last changed, and its length.
    stamp: Option<(SystemTime, u64)>,
}

impl Listed {
    fn read(game: &Entry, file: &Path, shown_as: &str, text: Result<String, Problem>) -> Self {
        let id = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let mut warnings = Vec::new();
        let level = text.and_then(|text| (game.read_level)(&text, &mut warnings)).map_err(|p| p.in_file(shown_as));
        let score_key =
            level.as_ref().map(|level| format!("{}@{:016x}", name::fold(&id), level.rules_hash())).unwrap_or_default();
        let warnings = warnings.into_iter().map(|warning| warning.in_file(shown_as)).collect();
        Self { id, origin: Origin::File(file.to_owned()), level, warnings, score_key, stamp: None }
    }

    pub fn open(game: &Entry, path: &Path) -> Self {
        let stamp = stamp(path);
        Self { stamp, ..Self::read(game, path, &path.display().to_string(), level::LIMIT.read(path)) }
    }

    /// None for a level that is built in, or a mod's.
    pub fn path(&self) -> Option<&Path> {
        match &self.origin {
            Origin::Stack(_) => None,
            Origin::File(path) => Some(path),
        }
    }

    /// Whether it is the player's own, or one that a mod adds.
    pub fn is_added(&self) -> bool {
        !matches!(&self.origin, Origin::Stack(name) if built_in::FILES.contains_key(name))
    }

    pub fn name(&self) -> &str {
        self.level.as_ref().map_or(&self.id, |level| &level.about().name)
    }

    /// Whether `other` was read from the same file, as it is now.
    pub fn is_same(&self, other: &Self) -> bool {
        (&self.origin, self.stamp) == (&other.origin, other.stamp)
    }

    /// `01-first-pop`, `01`, `first-pop` and `First pop` all mean the same level.
    fn answers_to(&self, wanted: &str) -> bool {
        let unnumbered = self.id.split_once('-').filter(|(number, _)| number.parse::<u32>().is_ok());
        let (number, rest) = unnumbered.unwrap_or((&self.id, &self.id));
        let names = [self.id.as_str(), self.name(), number, rest];
        let has_number = wanted.parse::<u32>().is_ok_and(|wanted| number.parse() == Ok(wanted));
        has_number || names.into_iter().any(|known| name::fold(known) == name::fold(wanted))
    }
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

pub fn own_folder(data: &DataDir, game: &Entry) -> PathBuf {
    data.levels().join(game.name())
}

pub fn is_level_file(path: &Path) -> bool {
    crate::text::is_file_of_kind(path, "toml")
}

/// Those in the stack, and so those of mods too.
pub fn built_in(content: &Content, game: &Entry) -> Vec<Listed> {
    let names = content.list(&format!("levels/{}", game.name()));
    names.iter().filter(|name| Kind::of(name) == Some(Kind::Level)).map(|name| stacked(content, game, name)).collect()
}

/// It is broken only if no source has a sound level of this name.
pub fn stacked(content: &Content, game: &Entry, name: &str) -> Listed {
    let mut broken = None;
    let sound = content.load(&[name], |file, bytes| {
        let listed = Listed::read(game, Path::new(name), &file.path(), Ok(text::decode(&bytes)));
        listed.level.clone().map(|_| listed.clone()).inspect_err(|_| _ = broken.get_or_insert(listed))
    });
    let unread = || Listed::read(game, Path::new(name), name, Err(Problem::new("it cannot be read")));
    Listed { origin: Origin::Stack(name.to_owned()), ..sound.or(broken).unwrap_or_else(unread) }
}

/// The player's levels, by name. A file that has not changed since it was in `known` is not read again.
pub fn own(data: &DataDir, game: &Entry, known: &[Listed]) -> Vec<Listed> {
    let known: HashMap<_, _> = known.iter().filter_map(|listed| Some((listed.path()?, listed))).collect();
    let files_in = |folder: PathBuf| {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        paths.filter(|path| is_level_file(path) && path.is_file())
    };
    // A friend's file is as likely to be put in `levels/` itself.
    let is_ours = |path: &PathBuf| {
        let named = || level::LIMIT.read(path).and_then(|text| level::game_of(&text));
        known.contains_key(path.as_path()) || named().map_or(true, |named| named.text.eq_ignore_ascii_case(game.name()))
    };
    let paths = files_in(own_folder(data, game)).chain(files_in(data.levels()).filter(is_ours));
    let read = |path: PathBuf| match known.get(path.as_path()) {
        Some(&listed) if listed.stamp == stamp(&path) => listed.clone(),
        _ => Listed::open(game, &path),
    };
    let mut levels: Vec<_> = paths.map(read).collect();
    levels.sort_by_cached_key(|listed| (natural_order(listed.name()), listed.path().map(Path::to_owned)));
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
