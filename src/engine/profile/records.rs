//! `profile.toml`: progress and top-ten tables, for all games.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use arrayvec::ArrayString;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::honours::HonourRecord;
use super::merge;
use super::packs::PackRecord;
use super::reader::LenientReader;
use super::section::{self, ProfileSection, SectionFormats};
use super::store::SavedDocument;
use super::tickets::Tickets;
use crate::base::ProblemKind;

pub const TABLE_LENGTH: usize = 10;
pub const MAX_NAME_CHARACTERS: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// The name that the next score gets.
    pub player: String,
    /// The player has chosen that name, even if it is the one that a new profile has.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_chosen_name: bool,
    /// The game played last, which has the focus when the arcade opens. It is empty after a level of a pack.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub last_game: String,
    /// The dates, in UTC, whose daily round was finished on that date.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub daily_dates: BTreeSet<String>,
    #[serde(skip_serializing_if = "Tickets::is_unused")]
    pub tickets: Tickets,
    pub games: BTreeMap<String, GameRecord>,
    /// By a pack's id, or for a set by `GAME/NAME`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub packs: BTreeMap<String, PackRecord>,
    #[serde(skip_serializing_if = "HonourRecord::is_empty")]
    pub honours: HonourRecord,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameRecord {
    /// The level played last, which the gallery opens at.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub last_level: String,
    /// The player has been shown how to play.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub taught: bool,
    /// The pieces and mechanisms whose lessons the player has been shown.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub pieces_met: BTreeSet<String>,
    /// Built-in levels that the player has deleted.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub deleted_levels: BTreeSet<String>,
    /// Whatever else the game remembers.
    #[serde(skip_serializing_if = "toml::Table::is_empty")]
    pub own: toml::Table,
    /// Each level's record by its score key, which is a hash of what changes play. A daily round's key begins with
    /// `daily-DATE@`.
    pub levels: BTreeMap<String, LevelRecord>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelRecord {
    pub rounds: u32,
    pub wins: u32,
    /// The top ten, best first.
    pub scores: Vec<Score>,
    /// The unfinished run that is being played. Each passed stage replaces it, and a new run ends it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resume: Option<ResumePoint>,
    /// The other unfinished runs, which a merge has brought. Play changes none of them until it is taken up.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub waiting_runs: Vec<ResumePoint>,
}

/// A round of several stages that is not yet over, as it stood after the last stage that was passed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ResumePoint {
    pub stages_passed: u32,
    pub score: i64,
    /// A file in `replays/`. A run keeps the same one from stage to stage.
    pub replay: String,
    /// The replay of the score in the table that this run set when it was last lost.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ranked_replay: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub marks: BTreeSet<Assist>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub name: String,
    pub score: i64,
    /// Where there are turns, scores rank by points a turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turns: Option<u32>,
    /// A file in `replays/`. It also tells this score from all others.
    pub replay: String,
    /// Seconds since 1970, UTC.
    pub time: i64,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub marks: BTreeSet<Assist>,
}

/// An assist that was on at some time in the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Assist {
    FullGuide,
    Slowed,
}

impl ResumePoint {
    /// Whether this is the run that `earlier` was, at the same stage or a later one. Version 0.1 gave all the runs of
    /// a level one file, so the file alone does not tell.
    pub(super) fn follows(&self, earlier: &Self) -> bool {
        let is_same_stage = (self.stages_passed, self.score) == (earlier.stages_passed, earlier.score);
        self.replay == earlier.replay && (is_same_stage || self.stages_passed > earlier.stages_passed)
    }
}

impl Score {
    fn merit(&self) -> f64 {
        self.score as f64 / f64::from(self.turns.unwrap_or(1).max(1))
    }
}

impl Profile {
    /// Whether the player has chosen a name.
    pub fn has_name(&self) -> bool {
        self.has_chosen_name || self.player != UNNAMED_PLAYER
    }

    /// A game's own section, read as the type that the game gives it.
    pub fn own<T: ProfileSection>(&self, game: &str) -> T {
        self.games.get(game).map(|record| section::read(&record.own)).unwrap_or_default()
    }

    pub fn change_own<T: ProfileSection>(&mut self, game: &str, change: impl Fn(&mut T)) {
        section::change(&mut self.game_mut(game).own, change);
    }

    pub fn game_mut(&mut self, game: &str) -> &mut GameRecord {
        self.games.entry(game.to_owned()).or_default()
    }

    pub fn pack_mut(&mut self, pack: &str) -> &mut PackRecord {
        self.packs.entry(pack.to_owned()).or_default()
    }

    pub fn level(&self, game: &str, key: &str) -> Option<&LevelRecord> {
        self.games.get(game)?.levels.get(key)
    }

    pub fn level_mut(&mut self, game: &str, key: &str) -> &mut LevelRecord {
        self.game_mut(game).levels.entry(key.to_owned()).or_default()
    }

    pub fn best(&self, game: &str, key: &str) -> Option<i64> {
        Some(self.level(game, key)?.scores.first()?.score)
    }

    pub fn has_played_daily(&self, date: Date) -> bool {
        self.daily_dates.contains(date_key(date).as_str())
    }

    /// Days in a row, up to `today`. A streak stands until a whole day has been missed.
    pub fn streak(&self, today: Date) -> usize {
        let back_from_today = std::iter::successors(Some(today), |date| date.yesterday().ok());
        back_from_today
            .skip(usize::from(!self.has_played_daily(today)))
            .take_while(|&date| self.has_played_daily(date))
            .count()
    }

    /// The best score on any of a game's levels. Daily rounds have other rules, and do not count.
    pub fn best_in(&self, game: &str) -> Option<i64> {
        let is_daily = |key: &str| {
            let id = key.split('@').next().unwrap_or_default();
            id.strip_prefix("daily-").is_some_and(|date| date.len() == 10 && date.parse::<Date>().is_ok())
        };
        let levels = self.games.get(game)?.levels.iter().filter(|(key, _)| !is_daily(key));
        levels.flat_map(|(_, level)| &level.scores).map(|score| score.score).max()
    }

    pub fn has_met(&self, game: &str, piece: &str) -> bool {
        self.games.get(game).is_some_and(|record| record.pieces_met.contains(piece))
    }

    pub fn has_deleted(&self, game: &str, level: &str) -> bool {
        self.games.get(game).is_some_and(|record| record.deleted_levels.contains(level))
    }
}

impl LevelRecord {
    /// Counts a finished round, which has a score if that may rank. A run that was lost before keeps only its best.
    pub fn add(&mut self, score: Option<Score>, won: bool) {
        self.rounds = self.rounds.saturating_add(1);
        self.wins = self.wins.saturating_add(won.into());
        let Some(score) = score else { return };
        let earlier = self.earlier_rank().map(|rank| self.scores.remove(rank));
        let better = earlier.filter(|earlier| earlier.merit() >= score.merit()).unwrap_or(score);
        if let Some(point) = &mut self.resume {
            point.ranked_replay = Some(better.replay.clone());
        }
        self.rank(better);
    }

    pub fn advance(&mut self, point: ResumePoint) {
        self.resume =
            Some(ResumePoint { ranked_replay: self.resume.take().and_then(|last| last.ranked_replay), ..point });
    }

    /// Every unfinished run, with the one that is being played first.
    pub fn runs(&self) -> impl Iterator<Item = &ResumePoint> {
        self.resume.iter().chain(&self.waiting_runs)
    }

    /// The run that Continue offers.
    pub fn next_run(&self) -> Option<&ResumePoint> {
        self.runs().next()
    }

    /// Makes the run with this replay the one that is being played, and lets every other run wait. With no replay,
    /// all of them wait. A save calls this first, since the disk may have gained a run that the player has not seen.
    pub fn take_up(&mut self, replay: Option<&str>) {
        self.waiting_runs.splice(..0, self.resume.take());
        let index = self.waiting_runs.iter().position(|run| Some(run.replay.as_str()) == replay);
        self.resume = index.map(|index| self.waiting_runs.remove(index));
    }

    /// Adds `run` to those that wait. A replay holds only one run, so of two that share theirs the further stays.
    pub(super) fn keep_waiting(&mut self, run: ResumePoint) {
        match self.resume.iter_mut().chain(&mut self.waiting_runs).find(|known| known.replay == run.replay) {
            Some(known) if (run.stages_passed, run.score) > (known.stages_passed, known.score) => *known = run,
            Some(_) => {}
            None => self.waiting_runs.push(run),
        }
    }

    /// Takes in the record of other rounds on the same level.
    pub fn merge(&mut self, other: LevelRecord) {
        self.rounds = self.rounds.saturating_add(other.rounds);
        self.wins = self.wins.saturating_add(other.wins);
        for score in other.scores {
            if self.rank_of(&score.replay).is_none() {
                self.rank(score);
            }
        }
        self.resume = self.resume.take().or_else(|| other.resume.clone());
        other.resume.into_iter().chain(other.waiting_runs).for_each(|run| self.keep_waiting(run));
    }

    pub fn best_of_other_runs(&self) -> Option<i64> {
        Some(self.scores.get(usize::from(self.earlier_rank() == Some(0)))?.score)
    }

    fn earlier_rank(&self) -> Option<usize> {
        self.rank_of(self.resume.as_ref()?.ranked_replay.as_ref()?)
    }

    /// Puts `score` in the table, below any equal one.
    fn rank(&mut self, score: Score) {
        if self.has_room_for(&score) {
            self.scores.insert(self.scores.partition_point(|other| other.merit() >= score.merit()), score);
            self.scores.truncate(TABLE_LENGTH);
        }
    }

    pub fn has_room_for(&self, score: &Score) -> bool {
        self.scores.get(TABLE_LENGTH - 1).is_none_or(|last| score.merit() > last.merit())
    }

    /// The place in the table, from 0, of the score that has this replay.
    pub fn rank_of(&self, replay: &str) -> Option<usize> {
        self.scores.iter().position(|score| score.replay == replay)
    }
}

/// A date as the profile writes it. Screens look dates up in every frame, which must not allocate.
pub(super) fn date_key(date: Date) -> ArrayString<16> {
    let mut text = ArrayString::new();
    write!(text, "{date}").expect("a date has at most 13 characters");
    text
}

pub const UNNAMED_PLAYER: &str = "Player";

impl Default for Profile {
    fn default() -> Self {
        Self {
            player: UNNAMED_PLAYER.to_owned(),
            has_chosen_name: false,
            last_game: String::new(),
            daily_dates: BTreeSet::new(),
            tickets: Tickets::default(),
            games: BTreeMap::new(),
            packs: BTreeMap::new(),
            honours: HonourRecord::default(),
        }
    }
}

impl SavedDocument for Profile {
    const NAME: &'static str = "profile";
    const FORMAT: i64 = 1;
    const PROBLEM_KIND: ProblemKind = ProblemKind::Profile;
    const FOLLOWS_DISK: bool = true;
    const REPLACES_BAD_VALUES: bool = false;

    type Schema = SectionFormats;

    fn read(reader: &mut LenientReader, sections: &SectionFormats) -> Self {
        for (game, section) in sections {
            (section.check)(reader, &["games", game, "own"]);
        }
        let mut profile: Self = reader.read(&[]).unwrap_or_default();
        for level in profile.games.values_mut().flat_map(|game| game.levels.values_mut()) {
            level.scores.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
        }
        profile
    }

    fn merge(&mut self, base: &Self, theirs: &Self, sections: &SectionFormats) {
        merge::profile(self, base, theirs, sections);
    }

    fn shared_with(&self, theirs: &Self) -> Self {
        merge::shared_part(self, theirs)
    }

    fn temporary_replays(&self) -> BTreeSet<&str> {
        let points = self.games.values().flat_map(|game| game.levels.values()).flat_map(LevelRecord::runs);
        // An edited profile could name any replay, and only those that the program made for a run may be deleted.
        points.map(|point| point.replay.as_str()).filter(|file| file.contains("-unfinished-")).collect()
    }
}
