//! What is settled before a match begins: its level, its seed, its time limit and who plays.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::PlayerName;
use crate::base::Problem;
use crate::base::text::SizeLimit;
use crate::game_api::{AnyLevel, GameDef};
use crate::games::of_level;
use crate::sim::round::TICKS_PER_SECOND;

pub const MAX_PLAYERS: usize = 20;
pub const TEAMS: u8 = 4;
pub const MAX_SECONDS: u32 = 300;
const RACE_SECONDS: u32 = 180;
/// The command with which a player chooses the seat that their attacks go to.
pub const TARGET: &str = "target";
/// It comes before each attack and names the seat that has sent it, for the picture.
pub const ATTACKER: &str = "attacker";

const LEVEL_LIMIT: SizeLimit = SizeLimit::kibibytes("a level for a room", 32);
/// Every machine runs every field, so a level must be cheap enough to run twenty times over.
const MAX_BODIES: u32 = 500;

/// A level that is fit for a match.
#[derive(Clone)]
pub struct MatchLevel {
    pub game: &'static GameDef,
    pub level: Arc<dyn AnyLevel>,
    /// What is sent to the other players. A level file holds no shader, picture or path.
    pub text: String,
}

impl MatchLevel {
    /// `text` may come from anyone.
    pub fn read(text: &str) -> Result<Self, Problem> {
        LEVEL_LIMIT.check(text.len() as u64)?;
        let game = of_level(text)?;
        Self::new(game, (game.rules.read_level)(text, &mut Vec::new())?)
    }

    pub fn new(game: &'static GameDef, level: Arc<dyn AnyLevel>) -> Result<Self, Problem> {
        let (text, bodies) = (level.write(), level.most_bodies());
        LEVEL_LIMIT.check(text.len() as u64)?;
        if level.players() > 1 {
            return Err(Problem::new("a room needs a level for one player, since each has a field of their own"));
        }
        if bodies > MAX_BODIES {
            return Err(Problem::new(format!("a room's level may have {MAX_BODIES} circles at once, not {bodies}")));
        }
        Ok(Self { game, level, text })
    }

    pub fn is_battle(&self) -> bool {
        self.level.is_battle()
    }

    pub fn name(&self) -> &str {
        &self.level.about().name
    }

    pub fn usual_seconds(&self) -> u32 {
        if self.is_battle() { MAX_SECONDS } else { RACE_SECONDS }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: PlayerName,
    /// From 1, or 0 for someone who plays alone.
    pub team: u8,
    /// The number of their picture, from 1. A bot has 0.
    pub face: u8,
}

impl Entrant {
    pub fn is_bot(&self) -> bool {
        self.face == 0
    }
}

#[derive(Clone)]
pub struct MatchTerms {
    pub level: MatchLevel,
    pub seed: u64,
    pub seconds: u32,
    /// By seat.
    pub entrants: Vec<Entrant>,
}

impl MatchTerms {
    pub fn last_tick(&self) -> u32 {
        self.seconds * TICKS_PER_SECOND
    }

    /// What a battle's attacks are multiplied by at `tick`. It rises each minute, so that good players too come to an end.
    pub fn attack_factor(tick: u32) -> u32 {
        1 + tick / (60 * TICKS_PER_SECOND)
    }

    pub fn are_allies(&self, seat: usize, other: usize) -> bool {
        let team = self.entrants[seat].team;
        seat == other || (team > 0 && team == self.entrants[other].team)
    }

    /// Where `seat`'s attacks go: to the `chosen` rival, or else to the next round the ring that `is_in`.
    pub fn target_of(&self, seat: usize, chosen: Option<usize>, is_in: impl Fn(usize) -> bool) -> Option<usize> {
        let (seats, first) = (self.entrants.len(), chosen.unwrap_or(seat));
        (0..seats)
            .map(|step| (first % seats + step) % seats)
            .find(|&other| !self.are_allies(seat, other) && is_in(other))
    }
}
