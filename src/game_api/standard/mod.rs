//! Decides whether a replay is standard: a shipped level, played with inputs that the game itself can send.
//!
//! A replay that is not standard still verifies and plays as it was recorded. The rules accept any input, so this
//! module only judges, and a game adds what only it knows through its `check_replay` tool.

mod reason;

use std::collections::BTreeSet;

use glam::Vec2;

pub use reason::NotStandard;
use reason::NotStandardReason as Reason;

use super::{AnyLevel, Driver, GameDef, Launch, daily, library, pack};
use crate::engine::content::Content;
use crate::sim::round::{
    Axis, CLICK_TO_FIRE, Control, FINGERS, Input, KEEP_OFFERS, Phase, QUIT, Replay, TURN_SPEED, TimedInput,
};

/// Judges `replay`, whose game and level are those of `launch`. A game may run the round again for this, so a screen
/// calls it in a job.
pub fn check_standard(Launch { game, level, .. }: &Launch, replay: &Replay) -> Result<(), NotStandard> {
    check_header(game, replay)?;
    let is_daily = match game.tools.is_shipped {
        Some(is_shipped) => is_shipped(&**level, replay).then_some(false).ok_or(Reason::LevelNotShipped)?,
        None => check_level(game, &**level, replay.seed)?,
    };
    for &TimedInput { tick, input } in &replay.inputs {
        check_input(game, level.players(), input).map_err(|reason| reason.at(tick))?;
        if is_daily && input.control.is_games_own_command() {
            return Err(Reason::CommandInDaily.at(tick));
        }
    }
    check_pointers(replay, level.start(replay.seed, Driver::Person).field_size())?;
    game.tools.check_replay.map_or(Ok(()), |check| check(&**level, replay))
}

/// Newer versions are refused when the replay is opened.
fn check_header(game: &'static GameDef, replay: &Replay) -> Result<(), Reason> {
    if replay.format == 0 {
        Err(Reason::FormatZero)
    } else if replay.rules == 0 {
        Err(Reason::RulesZero)
    } else if replay.game != game.name() {
        Err(Reason::GameMisspelt { right_name: game.name() })
    } else {
        Ok(())
    }
}

/// Requires the rules and the name of a built-in level or of the seed's daily round. Returns whether it is the latter.
fn check_level(game: &'static GameDef, level: &dyn AnyLevel, seed: u64) -> Result<bool, Reason> {
    let daily = daily::date_of(seed).into_iter().map(|date| (daily::launch(game, date).level, true));
    let shipped =
        [library::built_in, pack::levels_of_game].into_iter().flat_map(|list| list(&Content::built_in(), game));
    let built_in = shipped.filter_map(|listed| listed.level.ok());
    let (hash, mut other_name) = (level.rules_hash(), None);
    // The daily round comes last, since making one takes a while.
    for (shipped, is_daily) in built_in.map(|level| (level, false)).chain(daily) {
        if shipped.rules_hash() == hash {
            let names = (&*level.about().name, &*shipped.about().name);
            if names.0 == names.1 || game.tools.renamed_levels.contains(&names) {
                return Ok(is_daily);
            }
            other_name = Some(shipped.about().name.clone());
        }
    }
    Err(match other_name {
        Some(shipped_name) => Reason::LevelRenamed { shipped_name },
        None => Reason::LevelNotShipped,
    })
}

/// Checks what can be told from one input alone.
fn check_input(game: &GameDef, players: u8, Input { player, control }: Input) -> Result<(), Reason> {
    if player >= players {
        return Err(Reason::NoSuchPlayer { player, players });
    }
    match control {
        Control::Pointer { finger, .. } if finger >= FINGERS => Err(Reason::NoSuchFinger(finger)),
        Control::Axis { value, .. } if !(-Axis::FULL_TILT..=Axis::FULL_TILT).contains(&value) => {
            Err(Reason::BeyondFullTilt)
        }
        Control::Command { name, .. } if !game.rules.commands.contains(&name.as_str()) => {
            Err(Reason::NoSuchCommand { game_title: game.title, name: name.to_string() })
        }
        Control::Command { name, value } => {
            let is_sent = match name.as_str() {
                CLICK_TO_FIRE | KEEP_OFFERS => (0..=1).contains(&value),
                TURN_SPEED => (50..=200).contains(&value),
                QUIT => (player, value) == (0, 1),
                _ => true,
            };
            if is_sent { Ok(()) } else { Err(Reason::CommandNeverSent(format!("{name} {value}"))) }
        }
        _ => Ok(()),
    }
}

/// Whether some window could show `point`, whatever the game's layout. A window can be of any length, but its field
/// fills most of its shorter side. So a point can be far from the field across or down, but never both.
pub fn is_in_some_window(point: Vec2, field: Vec2) -> bool {
    (point.cmpge(-field) & point.cmple(2.0 * field)).any()
}

fn check_pointers(replay: &Replay, field: Vec2) -> Result<(), NotStandard> {
    check_pointer_reach(replay, |point| is_in_some_window(point, field))
}

/// Requires that each finger goes down and up in turn, and that it presses and hovers only where `is_in_window`.
/// While a finger is down, the system goes on reporting the pointer outside the window.
pub fn check_pointer_reach(replay: &Replay, is_in_window: impl Fn(Vec2) -> bool) -> Result<(), NotStandard> {
    let mut down = BTreeSet::new();
    for &TimedInput { tick, input } in &replay.inputs {
        let Control::Pointer { finger, phase, at } = input.control else { continue };
        let (point, must_be_inside) =
            (at.position(), phase == Phase::Down || (phase == Phase::Move && down.is_empty()));
        if must_be_inside && !is_in_window(point) {
            return Err(Reason::OutsideEveryWindow(point).at(tick));
        }
        match phase {
            Phase::Down if !down.insert((input.player, finger)) => {
                return Err(Reason::PressedTwice.at(tick));
            }
            Phase::Up if !down.remove(&(input.player, finger)) => return Err(Reason::LiftedWhileUp.at(tick)),
            Phase::Cancel => _ = down.remove(&(input.player, finger)),
            _ => {}
        }
    }
    Ok(())
}
