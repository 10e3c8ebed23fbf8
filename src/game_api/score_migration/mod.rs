//! Moves the tables that Popcade 0.1 stored to today's score keys.
//!
//! Popcade 0.1 kept a table under `FILE@HASH`, where the hash was of the level's design as that release wrote it out.
//! To move a table, the migration finds a level that has that hash, and reads today's key from it. A table whose level
//! cannot be found stays where it is, and is looked at again at the next start.

mod released_text;

use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::civil::Date;
use xxhash_rust::xxh64::xxh64;

use super::{GameDef, daily, library};
use crate::base::{DataDir, text};
use crate::engine::content::{Content, FileKind};
use crate::engine::profile::{LevelRecord, Profile};
use crate::sim::level;
use crate::sim::round::Replay;

/// The old hash and the rules hash of each level with colours that Popcade 0.1 shipped. These levels can be given other
/// colours in any release, after which their old hashes could not be worked out again.
const SHIPPED_WITH_COLOURS: [(u64, u64); 7] = [
    (0x7f7dd6d6178d2617, 0x9b5a027365b4108c), // balloon/daily
    (0x19a60cdbd6448e77, 0x2519fced1719a4ca), // balloon/tall
    (0xf44c8eede9882a2f, 0x2e1472b57af294d1), // balloon/wide
    (0xc204cb281b9b9232, 0xc0a73a28c11cd26b), // boomshine/classic
    (0x3b3bc78507d9d6e1, 0xdd75d321cd8b8d91), // boomshine/daily
    (0xd5f4f043c58ebf4f, 0x880824e3904f3657), // boomshine/short
    (0x1d275dc8987bae7d, 0xc0ed2cdabe19fec2), // boomshine/swarm
];

/// A change to the profile. Applying it again changes nothing more.
pub struct ScoreMigration {
    /// The game, the old key and the new key of each table.
    moves: Vec<(&'static str, String, String)>,
}

impl ScoreMigration {
    /// Only reads the data folder. Gives none if `profile` has no table that can be moved.
    pub fn plan(profile: &Profile, games: &[&'static GameDef], content: &Content, data: &DataDir) -> Option<Self> {
        let mut moves = Vec::new();
        for &game in games {
            if let Some(record) = profile.games.get(game.name()) {
                let keys = new_keys(game, &record.levels, content, data);
                moves.extend(keys.into_iter().map(|(old, new)| (game.name(), old, new)));
            }
        }
        (!moves.is_empty()).then_some(Self { moves })
    }

    /// Tables of levels that play alike become one.
    pub fn apply(&self, profile: &mut Profile) {
        for (game, old, new) in &self.moves {
            if let Some(table) = profile.games.get_mut(*game).and_then(|record| record.levels.remove(old)) {
                profile.level_mut(game, new).merge(table);
            }
        }
    }
}

struct OldTable<'a> {
    key: &'a str,
    hash: u64,
    /// The date, if it is a daily round's table.
    date: Option<Date>,
    record: &'a LevelRecord,
}

impl<'a> OldTable<'a> {
    fn parse(key: &'a str, record: &'a LevelRecord) -> Option<Self> {
        let (file, hash) = key.rsplit_once('@').filter(|(_, hash)| hash.len() == 16)?;
        let date = file.strip_prefix("daily-").and_then(|date| date.parse().ok());
        Some(Self { key, hash: u64::from_str_radix(hash, 16).ok()?, date, record })
    }

    fn replays(&self) -> impl Iterator<Item = &'a String> {
        let unfinished = self.record.runs().map(|point| &point.replay);
        self.record.scores.iter().map(|score| &score.replay).chain(unfinished)
    }
}

/// The old and the new key of each of `tables` whose level can be found.
fn new_keys(
    game: &'static GameDef,
    tables: &BTreeMap<String, LevelRecord>,
    content: &Content,
    data: &DataDir,
) -> Vec<(String, String)> {
    let tables = Vec::from_iter(tables.iter().filter_map(|(key, record)| OldTable::parse(key, record)));
    let mut search = LevelSearch::new(game, tables.iter().map(|table| table.hash));
    // The cheapest sources come first, and none is read for longer than it is needed.
    for table in &tables {
        let daily = table.date.into_iter().map(|date| daily::launch(game, date).level.write());
        let replays = table.replays().filter_map(|file| Some(Replay::open(&data.replay_path(file)).ok()?.level));
        search.look_through(daily.chain(replays), |wanted| wanted.contains(&table.hash));
    }
    search.look_through(level_files(game, content, data), |wanted| !wanted.is_empty());

    let new_key = |table: &OldTable| {
        let rules_hash = *search.found.get(&table.hash)?;
        // A player's own file may be named like a daily round.
        Some(match table.date.filter(|&date| daily::launch(game, date).level.rules_hash() == rules_hash) {
            Some(date) => daily::score_key(date, rules_hash),
            None => library::score_key(rules_hash),
        })
    };
    tables.iter().filter_map(|table| Some((table.key.to_owned(), new_key(table)?))).collect()
}

/// The text of each of the game's level files: the active mods', the built-in ones, and the player's own.
fn level_files<'a>(game: &'a GameDef, content: &'a Content, data: &'a DataDir) -> impl Iterator<Item = String> + 'a {
    let stacked = move |content: Content| {
        let names = content.list(&format!("levels/{}", game.name())).into_iter();
        let names = names.filter(|name| FileKind::of(name) == Some(FileKind::Level));
        names.filter_map(move |name| content.load(&[name], |_, bytes| Ok(text::decode(&bytes))))
    };
    let own = [library::own_folder(data, game), data.levels()].into_iter().flat_map(library::files_in);
    let own = own.filter_map(|path| level::LIMIT.read(&path).ok());
    [content.clone(), Content::built_in()].into_iter().flat_map(stacked).chain(own)
}

/// A search for the levels that have certain old hashes.
struct LevelSearch {
    game: &'static GameDef,
    wanted: HashSet<u64>,
    /// The rules hash for each old hash.
    found: HashMap<u64, u64>,
}

impl LevelSearch {
    fn new(game: &'static GameDef, hashes: impl Iterator<Item = u64>) -> Self {
        let found = HashMap::from(SHIPPED_WITH_COLOURS);
        Self { game, wanted: hashes.filter(|hash| !found.contains_key(hash)).collect(), found }
    }

    fn look_through(&mut self, mut levels: impl Iterator<Item = String>, goes_on: impl Fn(&HashSet<u64>) -> bool) {
        while goes_on(&self.wanted)
            && let Some(level) = levels.next()
        {
            if let Some((old_hash, rules_hash)) = self.identify(&level) {
                self.wanted.remove(&old_hash);
                self.found.insert(old_hash, rules_hash);
            }
        }
    }

    /// The old hash and the rules hash of `level`, if it is wanted.
    fn identify(&self, level: &str) -> Option<(u64, u64)> {
        let design = released_text::of(self.game.name(), level)?;
        let old_hash = Some(xxh64(design.as_bytes(), 0)).filter(|hash| self.wanted.contains(hash))?;
        // The scores were set on the design that was hashed, and not with any newer key that `level` may have.
        let released = format!("format = 1\ngame = '{}'\nname = 'Released'\n{design}", self.game.name());
        Some((old_hash, (self.game.rules.read_level)(&released, &mut Vec::new()).ok()?.rules_hash()))
    }
}
