//! The folders of replays: the recent ones, of which the oldest go, and those that the player keeps.

use std::fs;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::civil::DateTime;

use super::index::{ReplayIndex, ReplaySummary};
use crate::base::text::is_file_of_kind;
use crate::base::{DataDir, Problem};
use crate::game_api::{Launch, Route, Services};
use crate::games;
use crate::sim::round::Replay;

pub const MAX_RECENT: usize = 50;
const MAX_RECENT_BYTES: u64 = 64 << 20;
/// A name begins with this, so that names sort by time.
const STAMP: &str = "%Y%m%d-%H%M%S";

#[derive(Clone, Copy, Default, PartialEq)]
pub enum ReplayFolder {
    #[default]
    Recent,
    /// The replays of scores and of unfinished runs, which the profile names.
    Ranked,
    Kept,
}

impl ReplayFolder {
    pub fn name(self) -> &'static str {
        ["recent", "ranked", "kept"][self as usize]
    }

    pub fn path(self, data: &DataDir) -> PathBuf {
        if self == Self::Ranked { data.replays() } else { data.replays().join(self.name()) }
    }

    /// The entries that are named as replays are, in no order. It asks the disk for nothing but their names.
    pub fn files(self, data: &DataDir) -> impl Iterator<Item = PathBuf> + use<> {
        let paths = fs::read_dir(self.path(data)).into_iter().flatten().flatten().map(|entry| entry.path());
        paths.filter(|path| is_replay_file(path))
    }
}

/// `--record` takes any name, so the first bytes count too. No level file begins with a brace.
pub fn is_meant_as_replay(path: &Path) -> bool {
    let start =
        || fs::File::open(path).map(|file| BufReader::new(file).bytes().take(4).flatten().any(|byte| byte == b'{'));
    is_replay_file(path) || (path.is_file() && start().unwrap_or(false))
}

fn is_replay_file(path: &Path) -> bool {
    is_file_of_kind(path, "json")
}

/// The replay with the best score other than 0 on the level of `launch` and on `seed`, if one is given. `ranked` names the replays of
/// that level's top ten, which lie outside the indexed folders.
pub fn best_replay(launch: &Launch, seed: Option<u64>, ranked: &[String], data: &DataDir) -> Option<Replay> {
    let wanted = (launch.game.name(), launch.level.rules_hash());
    let is_wanted = |game: &str, of_seed: u64, hash| (game, hash) == wanted && seed.is_none_or(|seed| seed == of_seed);
    let open_if_wanted = |path: &Path| {
        let (replay, Launch { game, level, .. }) = open(path).ok()?;
        (is_wanted(game.name(), replay.seed, level.rules_hash()) && replay.ending.score != 0).then_some(replay)
    };
    let indexes = [ReplayFolder::Recent, ReplayFolder::Kept].map(|folder| ReplayIndex::open(folder, data));
    let mut matches = Vec::from_iter(indexes.iter().flat_map(ReplayIndex::replays).filter_map(|indexed| {
        let ReplaySummary { game, seed, rules_hash, ending, .. } = indexed.summary.as_ref().ok()?;
        (is_wanted(game, *seed, *rules_hash) && ending.score != 0).then_some((ending.score, &indexed.path))
    }));
    matches.sort();
    let best_indexed = matches.into_iter().rev().find_map(|(_, path)| open_if_wanted(path));
    let ranked = ranked.iter().filter_map(|file| open_if_wanted(&data.replay_path(file)));
    ranked.chain(best_indexed).max_by_key(|replay| replay.ending.score)
}

pub fn open(path: &Path) -> Result<(Replay, Launch), Problem> {
    let replay = Replay::open(path)?;
    let launch = games::of_replay(&replay.game).and_then(|game| Launch::of_replay(game, &replay));
    Ok((replay, launch.map_err(|problem| problem.in_file(path.display()))?))
}

pub fn way_to(path: &Path) -> Result<Route, Problem> {
    open(path).map(|(replay, launch)| Route::Watch(launch, Arc::new(replay)))
}

pub fn way_to_watch(replay: Replay) -> Result<Route, Problem> {
    Ok(Route::Watch(Launch::of_replay(games::of_replay(&replay.game)?, &replay)?, Arc::new(replay)))
}

pub fn add_recent(replay: Replay, cx: &mut Services) {
    let stamp = cx.now().strftime(STAMP).to_string();
    cx.write(move |data| {
        let path = ReplayFolder::Recent.path(data).join(format!("{stamp}-{}", ending_of_name(&replay)));
        data.write(&path, &replay.write())?;
        // Only files that were named here are ever deleted, and never the new one, whatever the clock has done.
        let is_older = |other: &PathBuf| *other != path && time_in_name(other).is_some() && other.is_file();
        let (mut older, mut bytes) = (Vec::from_iter(ReplayFolder::Recent.files(data).filter(is_older)), 0);
        older.sort();
        older.into_iter().rev().enumerate().try_for_each(|(index, other)| {
            bytes += fs::metadata(&other).map_or(0, |file| file.len());
            if index + 1 < MAX_RECENT && bytes <= MAX_RECENT_BYTES { Ok(()) } else { data.remove(&other) }
        })
    });
}

pub fn is_kept(replay: &Replay, data: &DataDir) -> bool {
    let ending = ending_of_name(replay);
    ReplayFolder::Kept.files(data).any(|path| path.to_string_lossy().ends_with(&ending))
}

pub fn keep(replay: &Replay, now: DateTime, data: &DataDir) -> Result<(), Problem> {
    let name = format!("{}-{}", now.strftime(STAMP), ending_of_name(replay));
    data.write(&ReplayFolder::Kept.path(data).join(name), &replay.write())
}

/// The replay has been opened by now, so its game's name is a known one and is safe in a file name.
fn ending_of_name(replay: &Replay) -> String {
    format!("{}-{}.json", replay.game.to_ascii_lowercase(), replay.ending.checksum)
}

pub fn time_in_name(path: &Path) -> Option<DateTime> {
    DateTime::strptime(STAMP, path.file_name()?.to_str()?.get(..15)?).ok()
}
