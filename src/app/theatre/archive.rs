//! The folders of replays: the recent ones, of which the oldest go, and those that the player keeps.

use std::fs;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use jiff::civil::DateTime;

use crate::games;
use crate::kit::{Context, Entry, Launch, Route};
use crate::problem::Problem;
use crate::profile::DataDir;
use crate::round::{Ending, Replay, State};
use crate::text::{is_file_of_kind, utc};

pub const MAX_RECENT: usize = 50;
const MAX_RECENT_BYTES: u64 = 64 << 20;
/// A name begins with this, so that names sort by time.
const STAMP: &str = "%Y%m%d-%H%M%S";

#[derive(Clone, Copy, PartialEq)]
pub enum Folder {
    Recent,
    Kept,
}

/// What a list shows of a replay file.
#[derive(Clone)]
pub struct Card {
    pub path: PathBuf,
    pub time: DateTime,
    pub about: Result<(&'static Entry, String, Ending), Problem>,
    changed: Option<SystemTime>,
}

impl Folder {
    pub fn path(self, data: &DataDir) -> PathBuf {
        data.replays().join(if self == Self::Recent { "recent" } else { "kept" })
    }

    /// By name, the last first.
    fn files(self, data: &DataDir) -> Vec<PathBuf> {
        let paths = fs::read_dir(self.path(data)).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut files = Vec::from_iter(paths.filter(|path| is_replay_file(path) && path.is_file()));
        files.sort_by(|a, b| b.cmp(a));
        files
    }

    /// The newest first. A file that has not changed since it was in `known` is not read again.
    pub fn cards(self, data: &DataDir, known: &[Card]) -> Vec<Card> {
        let card = |path: PathBuf| {
            let changed = fs::metadata(&path).and_then(|file| file.modified()).ok();
            known.iter().find(|card| (&card.path, card.changed) == (&path, changed)).cloned().unwrap_or_else(|| {
                let seconds = changed.and_then(|time| time.duration_since(SystemTime::UNIX_EPOCH).ok());
                let time = time_in_name(&path).unwrap_or_else(|| utc(seconds.unwrap_or_default().as_secs() as i64));
                let about = open(&path).map(|(Replay { mut ending, .. }, Launch { game, level, .. })| {
                    // Of two players, one has always won.
                    if level.players() > 1 && ending.state != State::Playing {
                        ending.state = State::Over;
                    }
                    (game, level.about().name.clone(), ending)
                });
                Card { path, time, about, changed }
            })
        };
        let mut cards = Vec::from_iter(self.files(data).into_iter().map(card));
        cards.sort_by_key(|card| std::cmp::Reverse(card.time));
        cards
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

pub fn every_file(data: &DataDir) -> impl Iterator<Item = PathBuf> {
    [Folder::Recent, Folder::Kept].into_iter().flat_map(|folder| folder.files(data))
}

pub fn open(path: &Path) -> Result<(Replay, Launch), Problem> {
    let replay = Replay::open(path)?;
    let launch = games::named(&replay.game).and_then(|game| Launch::of_replay(game, &replay));
    Ok((replay, launch.map_err(|problem| problem.in_file(path.display()))?))
}

pub fn way_to(path: &Path) -> Result<Route, Problem> {
    open(path).map(|(replay, launch)| Route::Watch(launch, Arc::new(replay)))
}

pub fn add_recent(replay: Replay, cx: &mut Context) {
    let stamp = cx.now().strftime(STAMP).to_string();
    cx.write(move |data| {
        let path = Folder::Recent.path(data).join(format!("{stamp}-{}", ending_of_name(&replay)));
        data.write(&path, &replay.write())?;
        // Only files that were named here are ever deleted, and never the new one, whatever the clock has done.
        let older =
            Folder::Recent.files(data).into_iter().filter(|other| *other != path && time_in_name(other).is_some());
        let mut bytes = 0;
        older.enumerate().try_for_each(|(index, other)| {
            bytes += fs::metadata(&other).map_or(0, |file| file.len());
            if index + 1 < MAX_RECENT && bytes <= MAX_RECENT_BYTES { Ok(()) } else { data.remove(&other) }
        })
    });
}

pub fn is_kept(replay: &Replay, data: &DataDir) -> bool {
    let ending = ending_of_name(replay);
    Folder::Kept.files(data).iter().any(|path| path.to_string_lossy().ends_with(&ending))
}

pub fn keep(replay: &Replay, now: DateTime, data: &DataDir) -> Result<(), Problem> {
    let name = format!("{}-{}", now.strftime(STAMP), ending_of_name(replay));
    data.write(&Folder::Kept.path(data).join(name), &replay.write())
}

/// A replay's game is one of ours by now, and so fit for a name.
fn ending_of_name(replay: &Replay) -> String {
    format!("{}-{}.json", replay.game.to_ascii_lowercase(), replay.ending.checksum)
}

fn time_in_name(path: &Path) -> Option<DateTime> {
    DateTime::strptime(STAMP, path.file_name()?.to_str()?.get(..15)?).ok()
}
