//! What a room is going to play.

use serde::{Deserialize, Serialize};

use super::Cup;
use crate::base::Problem;
use crate::engine::content::Content;
use crate::game_api::{GameDef, Launch, library};
use crate::games::matches::MatchLevel;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomMode {
    Race,
    Battle,
    Cup,
}

impl RoomMode {
    pub const ALL: [Self; 3] = [Self::Race, Self::Battle, Self::Cup];

    pub fn name(self) -> &'static str {
        ["race", "battle", "cup"][self as usize]
    }
}

#[derive(Clone)]
pub struct RoomPlan {
    pub mode: RoomMode,
    /// For a cup it is the first round's.
    pub level: MatchLevel,
}

impl RoomPlan {
    /// A single match's mode follows from its level.
    pub fn mode_of(level: &MatchLevel) -> RoomMode {
        if level.is_battle() { RoomMode::Battle } else { RoomMode::Race }
    }

    /// On the level that `game` uses where none is chosen.
    pub fn usual(mode: RoomMode, game: &'static GameDef) -> Result<Self, Problem> {
        let name = match mode {
            RoomMode::Race => game.levels.showpiece,
            RoomMode::Battle if has_battles(game) => library::BATTLE,
            RoomMode::Battle => return Err(Problem::new(format!("{} has no battles", game.title))),
            RoomMode::Cup => return Ok(Self { mode, level: Cup::level_of_round(1) }),
        };
        Ok(Self { mode, level: MatchLevel::new(game, Launch::built_in(game, name, &Content::built_in())?.level)? })
    }
}

pub fn has_battles(game: &GameDef) -> bool {
    game.rules.commands.contains(&crate::sim::round::ATTACK)
}
