//! A match's replay. Its level holds the game's level and how each seat ended, and each input's player is its seat.

use std::any::Any;
use std::sync::Arc;

use super::session::MatchSession;
use super::{
    Entrant, Foul, GAME_DEF, MAX_PLAYERS, MAX_SECONDS, MatchLevel, MatchTerms, SeatResult, TEAMS, VERSION, standings,
};
use crate::base::{Problem, ProblemKind};
use crate::engine::content::Content;
use crate::game_api::mission::ItemArt;
use crate::game_api::{AnyLevel, Driver, Session, library, pack};
use crate::sim::level::syntax::{AnyText, Flag, OneOf, Optional, Stages};
use crate::sim::level::{Design, GoalKind, Level, LevelInfo, Mission, MissionVocabulary, keys, play};
use crate::sim::round::{
    Checksum, ChecksumHasher, Input, REPLAY_FORMAT, Replay, ReplayEnding, RoundState, TICKS_PER_SECOND, TimedInput,
};

keys! {
    pub struct StoredMatch {
        /// The version of the rules of the level's game.
        rules: u32 = 1 => play(1..=u32::MAX).required(),
        seconds: u32 = 1 => play(1..=MAX_SECONDS).required(),
        level: String = String::new() => play(AnyText).required(),
        seats as "seat": Arc<[StoredSeat]> = Arc::from([]) => play(Stages::Separate).required(),
    }
}

keys! {
    pub struct StoredSeat {
        name: String = String::new() => play(AnyText).required(),
        team: u8 = 0 => play(0..=TEAMS),
        face: u8 = 0 => play(0..=u8::MAX),
        /// How long its field was played.
        ticks: u32 = 0 => play(0..=MAX_SECONDS * TICKS_PER_SECOND).required(),
        left: bool = false => play(Flag),
        foul: Option<Foul> = None => play(Optional(OneOf(&Foul::ALL, Foul::name))),
    }
}

impl Design for StoredMatch {
    const GAME: &'static str = "match";
    const MISSIONS: MissionVocabulary = MissionVocabulary::NONE;

    fn mission(&self) -> Option<&Mission> {
        None
    }

    fn features(&self) -> Vec<&'static str> {
        Vec::new()
    }
}

/// A match that is over, as the level of its replay.
#[derive(Clone)]
pub struct RecordedMatch {
    pub stored: Level<StoredMatch>,
    level: MatchLevel,
}

impl RecordedMatch {
    pub fn terms(&self, seed: u64) -> MatchTerms {
        let entrant = |seat: &StoredSeat| Entrant { name: seat.name.clone().into(), team: seat.team, face: seat.face };
        let StoredMatch { seconds, seats, .. } = &self.stored.design;
        MatchTerms { level: self.level.clone(), seed, seconds: *seconds, entrants: seats.iter().map(entrant).collect() }
    }
}

impl AnyLevel for RecordedMatch {
    fn about(&self) -> &LevelInfo {
        &self.stored.about
    }

    fn players(&self) -> u8 {
        self.stored.design.seats.len() as u8
    }

    fn is_versus(&self) -> bool {
        true
    }

    fn can_be_taken_over(&self) -> bool {
        false
    }

    fn mission(&self) -> Option<&Mission> {
        None
    }

    fn goal_kind(&self) -> GoalKind {
        self.level.level.goal_kind()
    }

    fn features(&self) -> Vec<&'static str> {
        self.level.level.features()
    }

    fn item_art(&self) -> ItemArt {
        ItemArt::NONE
    }

    fn rules_hash(&self) -> u64 {
        self.stored.rules_hash()
    }

    fn write(&self) -> String {
        self.stored.write()
    }

    /// Nobody but a tape can steer it.
    fn start(&self, seed: u64, driver: Driver) -> Box<dyn Session> {
        let tape = if let Driver::Tape(tape) = driver { tape } else { Default::default() };
        Box::new(MatchSession::new(self.clone(), seed, tape))
    }
}

pub fn read_level(text: &str, warnings: &mut Vec<Problem>) -> Result<Arc<dyn AnyLevel>, Problem> {
    let stored = Level::<StoredMatch>::read(text, warnings)?;
    let level =
        MatchLevel::read(&stored.design.level).map_err(|problem| Problem::new(format!("in `level`, {problem}")))?;
    if stored.design.rules > level.game.rules.version {
        return Err(Problem::new("its game's rules need a newer Popcade").of_kind(ProblemKind::TooNew));
    }
    if stored.design.seats.len() > MAX_PLAYERS {
        return Err(Problem::new(format!("a match has at most {MAX_PLAYERS} of `[[seat]]`")));
    }
    Ok(Arc::new(RecordedMatch { stored, level }))
}

/// Whether the match was played on a built-in level.
pub fn is_shipped(level: &dyn AnyLevel, _: &Replay) -> bool {
    let recorded: &RecordedMatch = (level as &dyn Any).downcast_ref().expect("a game gets only its own levels");
    let MatchLevel { game, level, .. } = &recorded.level;
    let shipped =
        [library::built_in, pack::levels_of_game].into_iter().flat_map(|list| list(&Content::built_in(), game));
    shipped.filter_map(|listed| listed.level.ok()).any(|shipped| shipped.rules_hash() == level.rules_hash())
}

/// The checksum of a match whose fields have these.
pub fn joint_checksum(of_fields: impl Iterator<Item = Checksum>) -> Checksum {
    let mut hasher = ChecksumHasher::default();
    of_fields.for_each(|checksum| _ = hasher.whole(checksum.0 as i64));
    hasher.finish()
}

/// The score that stands for a whole match, which is its winner's.
pub fn leading_score(terms: &MatchTerms, results: &[SeatResult]) -> i64 {
    standings(terms, results).first().map_or(0, |first| results[first.seat].score)
}

/// Joins the replays of a match's `fields`, which have come to `results`, without playing any of them again.
pub fn replay_of(terms: &MatchTerms, results: &[SeatResult], fields: &[Replay]) -> Replay {
    let seat = |(Entrant { name, team, face }, result): (&Entrant, &SeatResult)| {
        let &SeatResult { ticks, has_left, foul, .. } = result;
        StoredSeat { name: name.to_string(), team: *team, face: *face, ticks, left: has_left, foul }
    };
    let design = StoredMatch {
        rules: terms.level.game.rules.version,
        seconds: terms.seconds,
        level: terms.level.text.clone(),
        seats: terms.entrants.iter().zip(results).map(seat).collect(),
    };
    let about = LevelInfo { name: terms.level.name().to_owned(), ..LevelInfo::default() };
    let mut inputs = Vec::from_iter(fields.iter().zip(0..).flat_map(|(field, player)| {
        field.inputs.iter().map(move |timed| TimedInput { input: Input { player, ..timed.input }, ..*timed })
    }));
    inputs.sort_by_key(|timed| timed.tick);
    // A field that has stopped keeps its last checksum.
    let checksum_at = |index: usize| {
        joint_checksum(fields.iter().map(|field| field.checksums.get(index).copied().unwrap_or(field.ending.checksum)))
    };
    let ticks = results.iter().map(|result| result.ticks).max().unwrap_or(0);
    let score = leading_score(terms, results);
    Replay {
        format: REPLAY_FORMAT,
        game: GAME_DEF.name().to_owned(),
        rules: VERSION,
        seed: terms.seed,
        level: Level { about, design }.write(),
        ending: ReplayEnding { ticks, state: RoundState::Over, score, checksum: checksum_at(usize::MAX) },
        checksums: (0..(ticks / TICKS_PER_SECOND) as usize).map(checksum_at).collect(),
        inputs,
    }
}
