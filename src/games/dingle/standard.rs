//! What makes a replay of Dingle Pop standard, beyond what all games require.

use super::rules::{COMPUTER, SLOT_KEYS};
use crate::game_api::AnyLevel;
use crate::game_api::standard::NotStandard;
use crate::sim::round::{Action, Control, Input, Replay, STRENGTHS, TimedInput};
use crate::ui::msg;

/// The computer takes its seat at the first tick of a match. As the second player it keeps that seat to the end, and
/// only turns, arms and fires. As the first player it is the bot, from which a person may take over.
pub fn check(level: &dyn AnyLevel, replay: &Replay) -> Result<(), NotStandard> {
    let is_seating = |input: Input| input.player == 1 && input.control.is_command(COMPUTER);
    let computer_plays_second = replay.inputs.iter().any(|stamped| is_seating(stamped.input));
    for &TimedInput { tick, input } in &replay.inputs {
        let reason = match input.control {
            Control::Command { name, value } if &name == COMPUTER => match u8::try_from(value) {
                _ if !level.is_versus() => msg!("standard-computer-joins-level-for-one"),
                _ if tick > 0 => msg!("standard-computer-joins-late"),
                Ok(1..=STRENGTHS) => continue,
                _ => msg!("standard-computer-strength-not-offered"),
            },
            Control::Action { action: Action::Left | Action::Right | Action::Fire, .. } => continue,
            Control::Action { action, .. } if SLOT_KEYS.contains(&action) => continue,
            _ if computer_plays_second && input.player == 1 => msg!("standard-computer-input-never-sent"),
            _ => continue,
        };
        return Err(NotStandard::at(tick, reason));
    }
    Ok(())
}
