//! A match: several players on one level and seed, each on a field of their own. This is what a match is and how it
//! looks; the `room` layer plays one over a network.
//!
//! To the theatre and the commands, a finished match is a game like the others, with one replay for all its fields.

mod board;
mod name;
mod record;
mod session;
mod standings;
mod terms;
#[cfg(test)]
mod tests;
mod tile;
mod view;

pub use board::MatchBoard;
pub use name::PlayerName;
pub use record::replay_of;
pub use standings::{Foul, SeatResult, Standing, Standings, places, standings};
pub use terms::{ATTACKER, Entrant, MAX_PLAYERS, MAX_SECONDS, MatchLevel, MatchTerms, TARGET, TEAMS};
pub use tile::{face, foul_name, paint_team_badge, team_colour, team_name};
pub use view::BoardAction;

use crate::engine::canvas::Scene;
use crate::game_api::prizes::Dressing;
use crate::game_api::{FeaturedLevels, GameDef, GameLook, GameTools, Help, Honours, PlayDef, RulesDef};
use crate::sim::level::Design;
use crate::sim::round::{ATTACK, CLICK_TO_FIRE, QUIT, TURN_SPEED};
use crate::ui::msg;
use record::StoredMatch;

/// Raised by any change that would make a recorded match play or rank differently.
const VERSION: u32 = 1;

/// The only commands that a field in a match is given. Nothing that a player has bought comes into it.
pub const COMMANDS: &[&str] = &[CLICK_TO_FIRE, TURN_SPEED, QUIT, ATTACK, ATTACKER, TARGET];

pub static GAME_DEF: GameDef = GameDef {
    scene: Scene { name: StoredMatch::GAME, ..Scene::ARCADE },
    title: "Together",
    shown_title: msg!("title-matches"),
    rules: RulesDef {
        version: VERSION,
        commands: COMMANDS,
        missions: StoredMatch::MISSIONS,
        read_level: record::read_level,
        maker: None,
    },
    levels: FeaturedLevels::NONE,
    look: GameLook {
        title_sprite: "rooms/title",
        title_sign: None,
        map_stall: "rooms/cup",
        backdrop: |painter| painter.canvas.background(painter.viewport.area),
        play_tune: None,
        dressing: Dressing::NONE,
    },
    menu: None,
    help: Help { lessons: &[], more: msg!("rooms-about"), pieces: &[], controls: &[] },
    honours: Honours { achievements: &[], statistics: &[] },
    play: PlayDef::USUAL,
    tools: GameTools { is_shipped: Some(record::is_shipped), ..GameTools::NONE },
    grid_editor: None,
};
