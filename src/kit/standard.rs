//! Whether a replay was played on what is shipped.

use super::{Launch, daily, library};
use crate::content::Content;
use crate::round::{Control, Replay, TURN_SPEED};

/// Its level has the rules of a built-in one or of its seed's daily round, and its commands carry no other tuning.
pub fn is_standard(Launch { game, level, .. }: &Launch, replay: &Replay) -> bool {
    let mut commands = replay.inputs.iter().filter_map(|stamped| match &stamped.input.control {
        Control::Command { name, value } => Some((name.as_str(), *value)),
        _ => None,
    });
    if commands.any(|(name, value)| name == TURN_SPEED && !(50..=200).contains(&value)) {
        return false;
    }
    let hash = level.rules_hash();
    if daily::date_of(replay.seed).is_some_and(|date| daily::launch(game, date).level.rules_hash() == hash) {
        return !replay.inputs.iter().any(|stamped| stamped.input.control.is_games_own_command());
    }
    let mut shipped = library::built_in(&Content::built_in(), game).into_iter().filter_map(|listed| listed.level.ok());
    shipped.any(|level| level.rules_hash() == hash)
        && game.has_shipped_tuning.is_none_or(|is_shipped| is_shipped(replay))
}
