//! A round of any game: its rules, ticked at a fixed rate and recorded.

mod battle;
mod cannon;
pub mod charms;
mod checksum;
mod clock;
mod cursor;
mod endless;
#[cfg(test)]
mod harness;
mod input;
mod input_source;
mod progress;
mod replay;
pub mod script;
mod shooter_bot;
mod steering;
mod tally;
#[cfg(test)]
mod tests;
mod trial;

use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub use battle::{ATTACK, BattleCounts, LARGEST_ATTACK};
pub use cannon::{Cannon, MAX_ANGLE, Trigger};
pub use checksum::{Checksum, ChecksumHasher};
pub use clock::{LONGEST_FRAME, TickClock};
pub use cursor::Cursor;
pub use endless::EndlessPace;
#[cfg(test)]
pub use harness::RulesHarness;
pub use input::{Action, Axis, CommandName, Control, FINGERS, FieldPoint, Input, Phase, TimedInput};
pub use input_source::{Bot, BotSkill, InputSource, InputTape, STRENGTHS};
pub use progress::{MissionProgress, Quota};
pub use replay::{FORMAT as REPLAY_FORMAT, Replay, ReplayEnding};
pub use shooter_bot::{Loads, Shooter, ShooterBot, ShotSearch};
pub use steering::Steering;
pub use tally::Tally;
pub use trial::{Trial, TrialPlayer, play_until};

use crate::sim::level::{Design, Level};
use charms::{Charm, CharmRack, Charmable};

pub const TICKS_PER_SECOND: u32 = 120;
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// A round ends after this many ticks, which is six hours.
pub const MAX_TICKS: u32 = 6 * 3600 * TICKS_PER_SECOND;

/// The command that every game obeys by ending the round.
pub const QUIT: &str = "quit";
/// Commands that carry the player's settings to the games that list them: 0 or 1 twice, and a percentage.
pub const CLICK_TO_FIRE: &str = "click-to-fire";
pub const KEEP_OFFERS: &str = "keep-offers";
pub const TURN_SPEED: &str = "turn-speed";

/// A game's whole logical state. It is pure: the same design, seed and inputs give the same bits everywhere.
pub trait Rules: Clone + Send + Sync + 'static {
    type Design: Design;
    /// Something that happened, for views to react to.
    type Event: Send;
    type Bot: Bot<Self>;

    /// Raised by any change that would make a recorded round play differently.
    const VERSION: u32;
    /// The commands that the game knows, [`QUIT`] among them.
    const COMMANDS: &'static [&'static str];

    fn start(design: &Self::Design, seed: u64, events: &mut Vec<Self::Event>) -> Self;
    fn tick(&mut self, inputs: &[Input], events: &mut Vec<Self::Event>);
    fn status(&self, player: u8) -> RoundStatus;
    /// The size of the field, in the units of pointer input.
    fn field(&self) -> Vec2;
    /// Feeds every logical field to `hasher`, but for the mission's progress.
    fn hash(&self, hasher: &mut ChecksumHasher);
    /// The game's own part of what `sim` prints.
    fn detail(&self) -> serde_json::Value;

    /// Where the level has a mission.
    fn progress(&self) -> Option<&MissionProgress> {
        None
    }

    /// Where the round is played with charms.
    fn charms(&self) -> Option<&CharmRack> {
        None
    }

    /// At least as many bytes as a clone allocates, where that is more than a little.
    fn heap_bytes(&self) -> usize {
        0
    }

    /// The strength that a bot has said it plays `player` at.
    fn bot_strength(&self, _player: u8) -> Option<u8> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RoundState {
    Playing,
    Won,
    Lost,
    /// An end that is neither a win nor a loss.
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundStatus {
    pub state: RoundState,
    pub score: i64,
    /// How many stages have been passed, in a round that has several. After each, a person can leave and come back.
    pub stages_passed: u32,
    /// How many turns have been played, in a game that ranks by score a turn.
    pub turns: Option<u32>,
    /// Whether the score may enter a top ten.
    pub may_rank: bool,
    pub battle: BattleCounts,
}

impl RoundStatus {
    pub fn new(state: RoundState, score: i64) -> Self {
        Self { state, score, stages_passed: 0, turns: None, may_rank: true, battle: BattleCounts::default() }
    }
}

/// A number for `detail`. Merely widening it would print digits that an `f32` does not have.
pub fn tidy(value: f32) -> f64 {
    (f64::from(value) * 1e5).round() / 1e5
}

/// What `sim` prints.
#[derive(Debug, PartialEq, Serialize)]
pub struct RoundSummary {
    pub game: &'static str,
    pub seed: u64,
    #[serde(flatten)]
    pub ending: ReplayEnding,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mission: Option<serde_json::Value>,
    pub detail: serde_json::Value,
}

/// Ticking, recording and checksums, written once for all games.
#[derive(Clone)]
pub struct Round<R: Rules> {
    level: Arc<Level<R::Design>>,
    seed: u64,
    rules: R,
    ticks: u32,
    inputs: Vec<TimedInput>,
    /// One checksum for each whole second played.
    checksums: Vec<Checksum>,
}

impl<R: Rules> Round<R> {
    pub fn new(level: Level<R::Design>, seed: u64, events: &mut Vec<R::Event>) -> Self {
        let rules = R::start(&level.design, seed, events);
        // The capacity is enough for minutes of busy play, so that recording does not allocate in a frame.
        Self {
            level: Arc::new(level),
            seed,
            rules,
            ticks: 0,
            inputs: Vec::with_capacity(1 << 15),
            checksums: Vec::with_capacity(1024),
        }
    }

    /// The round without its record, which would make every snapshot as large as a replay.
    pub fn without_record(&self) -> Self {
        Self {
            level: self.level.clone(),
            rules: self.rules.clone(),
            inputs: Vec::new(),
            checksums: Vec::new(),
            ..*self
        }
    }

    /// A copy of the round, with as much of `replay`'s record as leads up to now.
    pub fn with_record(&self, replay: &Replay) -> Self {
        let inputs = replay.inputs[..replay.inputs.partition_point(|input| input.tick < self.ticks)].to_vec();
        let checksums = replay.checksums.iter().copied().take((self.ticks / TICKS_PER_SECOND) as usize).collect();
        Self { inputs, checksums, ..self.without_record() }
    }

    /// Plays one tick, unless the round has ended.
    pub fn tick(&mut self, inputs: &[Input], events: &mut Vec<R::Event>) {
        if self.has_ended() {
            return;
        }
        self.inputs.extend(inputs.iter().map(|&input| TimedInput { tick: self.ticks, input }));
        // The tick is counted first, so that a replay which is saved after a panic in it plays it again.
        self.ticks += 1;
        self.rules.tick(inputs, events);
        if self.ticks.is_multiple_of(TICKS_PER_SECOND) {
            self.checksums.push(self.checksum());
        }
    }

    pub fn rules(&self) -> &R {
        &self.rules
    }

    pub fn level(&self) -> &Level<R::Design> {
        &self.level
    }

    pub fn players(&self) -> u8 {
        self.level.design.players()
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn has_ended(&self) -> bool {
        self.rules.status(0).state != RoundState::Playing || self.ticks == MAX_TICKS
    }

    pub fn checksum(&self) -> Checksum {
        let mut hasher = ChecksumHasher::default();
        self.rules.hash(&mut hasher);
        self.rules.progress().inspect(|progress| progress.hash(&mut hasher));
        self.rules.charms().inspect(|rack| rack.hash(&mut hasher));
        hasher.finish()
    }

    pub fn summary(&self) -> RoundSummary {
        let (mission, detail) = (self.rules.progress().map(MissionProgress::detail), self.rules.detail());
        RoundSummary { game: R::Design::GAME, seed: self.seed, ending: self.ending(), mission, detail }
    }

    /// The round so far, whether or not it has ended.
    pub fn replay(&self) -> Replay {
        Replay {
            format: replay::FORMAT,
            game: R::Design::GAME.to_owned(),
            rules: R::VERSION,
            seed: self.seed,
            level: self.level.write(),
            ending: self.ending(),
            checksums: self.checksums.clone(),
            inputs: self.inputs.clone(),
        }
    }

    fn ending(&self) -> ReplayEnding {
        let RoundStatus { state, score, .. } = self.rules.status(0);
        ReplayEnding { ticks: self.ticks, state, score, checksum: self.checksum() }
    }
}

impl<R: Charmable> Round<R> {
    /// Charms are no part of the round's own replay. Whoever gives them must record that.
    pub fn with_charms(mut self, charms: Arc<[Charm]>) -> Self {
        let rack = self.rules.progress().map(|progress| CharmRack::new(charms, progress.mission(), self.seed));
        *self.rules.rack_mut() = rack.map(Box::new);
        self
    }
}
