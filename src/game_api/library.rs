//! A game's levels: the built-in ones, and the player's own in the data folder.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::{AnyLevel, GameDef};
use crate::base::text::{self, suggestion};
use crate::base::{DataDir, Problem, ProblemKind};
use crate::engine::content::{Content, FileKind, built_in};
use crate::sim::level::{self, name};

/// Where a level was read from.
#[derive(Clone, PartialEq)]
pub enum LevelOrigin {
    Stack(String),
    File(PathBuf),
}

impl LevelOrigin {
    pub fn read_again(&self, game: &GameDef, content: &Content) -> ListedLevel {
        match self {
            Self::Stack(name) => stacked(content, game, name),
            Self::File(path) => ListedLevel::open(game, path),
        }
    }
}

/// The name of a game's own endless level.
pub const ENDLESS: &str = "endless";
/// The name of the level that a game's battles are fought on, unless the host chooses another.
pub const BATTLE: &str = "battle";

/// Which of a game's levels a list holds. Missions, classic levels and levels for several are offered apart.
#[derive(Clone, Copy, PartialEq)]
pub enum LevelFilter {
    All,
    Classic,
    Missions,
    Together,
    /// Each game has one button for its own endless level, so only added ones are listed, among the classic ones.
    Endless,
    /// Only a room offers these.
    Battles,
}

impl LevelFilter {
    /// A broken file is in every list, since it may be of either kind.
    pub fn admits(self, listed: &ListedLevel) -> bool {
        self == Self::All || listed.level.is_err() || Self::of(listed) == self
    }

    /// The one that holds `listed`, besides `All`.
    pub fn of(listed: &ListedLevel) -> Self {
        match listed.level.as_deref() {
            Ok(level) if level.players() > 1 && !level.is_versus() => Self::Together,
            Ok(level) if level.is_battle() => Self::Battles,
            Ok(level) if level.is_endless() && listed.id == ENDLESS => Self::Endless,
            _ if listed.is_mission() => Self::Missions,
            _ => Self::Classic,
        }
    }
}

/// A level file, which may be broken.
#[derive(Clone)]
pub struct ListedLevel {
    /// The file's name without its ending.
    pub id: String,
    pub origin: LevelOrigin,
    pub level: Result<Arc<dyn AnyLevel>, Problem>,
    pub warnings: Vec<Problem>,
    /// What its scores are kept under.
    pub score_key: String,
    /// When the file was last changed, and its length.
    stamp: Option<(SystemTime, u64)>,
}

impl ListedLevel {
    fn read(game: &GameDef, file: &Path, shown_as: &str, text: Result<String, Problem>) -> Self {
        let id = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let mut warnings = Vec::new();
        let level = text
            .and_then(|text| (game.rules.read_level)(&text, &mut warnings))
            .map_err(|p| p.of_kind(ProblemKind::Level).in_file(shown_as));
        let score_key = level.as_ref().map(|level| score_key(level.rules_hash())).unwrap_or_default();
        let warnings =
            warnings.into_iter().map(|warning| warning.of_kind(ProblemKind::Level).in_file(shown_as)).collect();
        Self { id, origin: LevelOrigin::File(file.to_owned()), level, warnings, score_key, stamp: None }
    }

    pub fn open(game: &GameDef, path: &Path) -> Self {
        let stamp = stamp(path);
        Self { stamp, ..Self::read(game, path, &path.display().to_string(), level::LIMIT.read(path)) }
    }

    /// None for a level that is built in, or a mod's.
    pub fn path(&self) -> Option<&Path> {
        match &self.origin {
            LevelOrigin::Stack(_) => None,
            LevelOrigin::File(path) => Some(path),
        }
    }

    /// Whether it is the player's own, or one that a mod adds.
    pub fn is_added(&self) -> bool {
        !matches!(&self.origin, LevelOrigin::Stack(name) if built_in::FILES.contains_key(name))
    }

    pub fn is_mission(&self) -> bool {
        self.level.as_ref().is_ok_and(|level| level.mission().is_some())
    }

    /// The set that it is played in. A level for two is in none.
    pub fn set(&self) -> Option<&str> {
        let level = self.level.as_ref().ok().filter(|level| level.players() == 1)?;
        Some(level.about().set.as_str()).filter(|set| !set.is_empty())
    }

    pub fn name(&self) -> &str {
        self.level.as_ref().map_or(&self.id, |level| &level.about().name)
    }

    /// Whether `other` was read from the same file, as it is now.
    pub fn is_same(&self, other: &Self) -> bool {
        (&self.origin, self.stamp) == (&other.origin, other.stamp)
    }

    /// How well `wanted` names this level, if it does. `01-first-pop`, `First pop`, `first-pop` and `01` all name one.
    fn match_for(&self, wanted: &str) -> Option<NameMatch> {
        let (number, _) = split_number(&self.id);
        // A number alone names a classic level, so a mission answers only to the rest.
        let (_, rest) = split_number(self.id.strip_prefix("mission-").unwrap_or(&self.id));
        let is_like = |name: &str| name::fold(name) == name::fold(wanted);
        let has_number = wanted.parse::<u32>().is_ok_and(|wanted| number.parse() == Ok(wanted));
        [
            (NameMatch::FileName, wanted == self.id || wanted == self.unambiguous_name()),
            (NameMatch::FileNameInOtherCase, is_like(&self.id)),
            (NameMatch::Title, is_like(self.name())),
            (NameMatch::PartOfFileName, has_number || is_like(rest)),
        ]
        .into_iter()
        .find_map(|(kind, holds)| holds.then_some(kind))
    }

    /// What `--level` takes for this level where another has the same file name.
    fn unambiguous_name(&self) -> String {
        self.path().map_or_else(|| format!("built-in:{}", self.id), |path| path.display().to_string())
    }
}

/// The number and the rest of a name such as `01-first-pop`. A name without a number stands for both.
fn split_number(name: &str) -> (&str, &str) {
    name.split_once('-').filter(|(number, _)| number.parse::<u32>().is_ok()).unwrap_or((name, name))
}

/// The ways in which a word can name a level, with the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum NameMatch {
    FileName,
    FileNameInOtherCase,
    Title,
    PartOfFileName,
}

/// Levels that play alike share a table of scores, whatever their files are called.
pub fn score_key(rules_hash: u64) -> String {
    format!("{rules_hash:016x}")
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

pub fn own_folder(data: &DataDir, game: &GameDef) -> PathBuf {
    data.levels().join(game.name())
}

pub fn is_level_file(path: &Path) -> bool {
    crate::base::text::is_file_of_kind(path, "toml")
}

/// Those in the stack, and so those of mods too. Missions are among them.
pub fn built_in(content: &Content, game: &GameDef) -> Vec<ListedLevel> {
    let names = content.list(&format!("levels/{}", game.name()));
    names
        .iter()
        .filter(|name| FileKind::of(name) == Some(FileKind::Level))
        .map(|name| stacked(content, game, name))
        .collect()
}

/// It is broken only if no source has a sound level of this name.
pub fn stacked(content: &Content, game: &GameDef, name: &str) -> ListedLevel {
    let mut broken = None;
    let sound = content.load(&[name], |file, bytes| {
        let listed = ListedLevel::read(game, Path::new(name), &file.path(), Ok(text::decode(&bytes)));
        listed.level.clone().map(|_| listed.clone()).inspect_err(|_| _ = broken.get_or_insert(listed))
    });
    let unread = || ListedLevel::read(game, Path::new(name), name, Err(Problem::new("it cannot be read")));
    ListedLevel { origin: LevelOrigin::Stack(name.to_owned()), ..sound.or(broken).unwrap_or_else(unread) }
}

/// The level files that are directly in `folder`.
pub fn files_in(folder: PathBuf) -> impl Iterator<Item = PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| is_level_file(path) && path.is_file())
}

/// The player's levels, by name. A file that has not changed since it was in `known` is not read again.
pub fn own(data: &DataDir, game: &GameDef, known: &[ListedLevel]) -> Vec<ListedLevel> {
    let known: HashMap<_, _> = known.iter().filter_map(|listed| Some((listed.path()?, listed))).collect();
    // A friend's file is as likely to be put in `levels/` itself.
    let is_ours = |path: &PathBuf| {
        let named = || level::LIMIT.read(path).and_then(|text| level::game_of(&text));
        known.contains_key(path.as_path()) || named().map_or(true, |named| named.text.eq_ignore_ascii_case(game.name()))
    };
    let paths = files_in(own_folder(data, game)).chain(files_in(data.levels()).filter(is_ours));
    let read = |path: PathBuf| match known.get(path.as_path()) {
        Some(&listed) if listed.stamp == stamp(&path) => listed.clone(),
        _ => ListedLevel::open(game, &path),
    };
    let mut levels: Vec<_> = paths.map(read).collect();
    levels.sort_by_cached_key(|listed| (natural_order(listed.name()), listed.path().map(Path::to_owned)));
    levels
}

/// Puts `Level2` before `Level10`.
pub(super) fn natural_order(name: &str) -> (String, u64) {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    (name::fold(stem), name[stem.len()..].parse().unwrap_or(0))
}

/// The index of the level that `wanted` names best. Where it names several equally well, it is refused.
pub fn find(levels: &[ListedLevel], wanted: &str) -> Result<usize, Problem> {
    let matches = Vec::from_iter(levels.iter().map(|listed| listed.match_for(wanted)));
    let Some(&best) = matches.iter().flatten().min() else {
        let hint = suggestion(wanted, levels.iter().take(40).map(|listed| listed.id.as_str()));
        return Err(Problem::new(format!("there is no level or file `{wanted}`; {hint}")));
    };
    match Vec::from_iter((0..levels.len()).filter(|&index| matches[index] == Some(best)))[..] {
        [index] => Ok(index),
        ref several => {
            let choices = several.iter().map(|&index| format!("`{}`", exact_name(levels, &levels[index])));
            let choices = Vec::from_iter(choices).join(", ");
            Err(Problem::new(format!("`{wanted}` could mean more than one level; the choices are {choices}")))
        }
    }
}

/// What `--level` takes for `listed`, and for no other of `levels`.
pub fn exact_name(levels: &[ListedLevel], listed: &ListedLevel) -> String {
    let is_shared = levels.iter().filter(|other| other.id == listed.id).count() > 1;
    if is_shared { listed.unambiguous_name() } else { listed.id.clone() }
}

/// The index of a level that the program itself names. No level that a mod adds can take its place or make it ambiguous.
pub fn find_shipped(levels: &[ListedLevel], wanted: &str) -> Result<usize, Problem> {
    let shipped = |listed: &ListedLevel| !listed.is_added() && listed.match_for(wanted).is_some();
    levels.iter().position(shipped).map_or_else(|| find(levels, wanted), Ok)
}

/// The folded names that a new level cannot have.
pub fn taken_names(content: &Content, data: &DataDir, game: &GameDef) -> Vec<String> {
    built_in(content, game).iter().chain(&own(data, game, &[])).map(|listed| name::fold(listed.name())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games;
    use crate::testing::write_files;

    /// Bubble Hero's levels with these of the player's own, each a file's name and a level's name.
    fn levels_with(files: &[(&str, &str)]) -> (Vec<ListedLevel>, tempfile::TempDir) {
        let (folder, game) = (tempfile::tempdir().unwrap(), games::named("hero").unwrap());
        for (file, name) in files {
            let text = format!("format = 1\ngame = 'hero'\nname = '{name}'\ngrid = 'GGG'");
            write_files(&folder.path().join("levels/hero"), &[(&format!("{file}.toml"), text)]);
        }
        let own = own(&DataDir::at(folder.path().to_owned()), game, &[]);
        ([built_in(&Content::built_in(), game), own].concat(), folder)
    }

    fn found(levels: &[ListedLevel], wanted: &str) -> String {
        find(levels, wanted).map_or_else(|problem| problem.message, |index| levels[index].id.clone())
    }

    #[test]
    fn an_exact_name_wins() {
        let (levels, _folder) = levels_with(&[("Bell", "Bell"), ("7", "Seven"), ("mine", "01-bunting"), ("x", "2")]);
        for (wanted, id) in [
            ("Bell", "Bell"),
            ("bell", "Bell"),
            ("04-bell", "04-bell"),
            ("4", "04-bell"),
            ("7", "7"),
            ("SEVEN", "7"),
            ("01-bunting", "01-bunting"),
            ("2", "x"),
            ("fir-tree", "10-fir-tree"),
            ("snow-globe", "mission-12-snow-globe"),
        ] {
            assert_eq!(found(&levels, wanted), id, "{wanted}");
        }
    }

    #[test]
    fn an_ambiguous_name_is_refused_with_choices_that_each_name_one_level() {
        let (levels, folder) = levels_with(&[("04-mine", "Twin"), ("other", "twin"), ("01-bunting", "Copy")]);
        let refusal =
            |wanted, choices: &str| format!("`{wanted}` could mean more than one level; the choices are {choices}");
        assert_eq!(found(&levels, "4"), refusal("4", "`04-bell`, `04-mine`"));
        assert_eq!(found(&levels, "Twin"), refusal("Twin", "`04-mine`, `other`"));
        let copy = folder.path().join("levels").join("hero").join("01-bunting.toml");
        let choices = format!("`built-in:01-bunting`, `{}`", copy.display());
        assert_eq!(found(&levels, "01-bunting"), refusal("01-bunting", &choices));
        assert_eq!(find(&levels, "built-in:01-bunting"), Ok(0));
    }

    #[test]
    fn an_added_level_never_stands_in_for_one_that_the_program_names() {
        let (levels, _folder) = levels_with(&[("bunting", "Mine"), ("99-fireworks", "Fireworks")]);
        let ids = ["bunting", "fireworks"].map(|wanted| &levels[find_shipped(&levels, wanted).unwrap()].id);
        assert_eq!(ids, ["01-bunting", "15-fireworks"]);
    }
}
