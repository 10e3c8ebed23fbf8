//! Why a replay is not standard, in the player's language and in the command line's English.

use std::fmt;

use glam::Vec2;

use crate::sim::round::{FINGERS, TICKS_PER_SECOND};
use crate::ui::{Catalogue, Language, Text, msg};

/// The first reason that was found why a replay is not standard.
#[derive(Clone, Debug, PartialEq)]
pub struct NotStandard {
    /// The tick of the input that is at fault, if one is.
    tick: Option<u32>,
    reason: NotStandardReason,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum NotStandardReason {
    FormatZero,
    RulesZero,
    GameMisspelt {
        right_name: &'static str,
    },
    LevelRenamed {
        shipped_name: String,
    },
    LevelNotShipped,
    CommandInDaily,
    NoSuchPlayer {
        player: u8,
        players: u8,
    },
    NoSuchFinger(u8),
    BeyondFullTilt,
    NoSuchCommand {
        game_title: &'static str,
        name: String,
    },
    /// The command and its value, as a script writes them.
    CommandNeverSent(String),
    OutsideEveryWindow(Vec2),
    PressedTwice,
    LiftedWhileUp,
    /// What a game's own check has found.
    OfGame(Box<Text<'static>>),
}

impl NotStandardReason {
    pub(super) fn at(self, tick: u32) -> NotStandard {
        NotStandard { tick: Some(tick), reason: self }
    }

    fn describe(&self, catalogue: &Catalogue) -> String {
        let say = |text: Text| catalogue.string(text);
        match self {
            Self::FormatZero => say(msg!("standard-format-zero")),
            Self::RulesZero => say(msg!("standard-rules-zero")),
            Self::GameMisspelt { right_name } => say(msg!("standard-game-misspelt", name = *right_name)),
            Self::LevelRenamed { shipped_name } => {
                say(msg!("standard-level-renamed", name = Text::Authored(shipped_name)))
            }
            Self::LevelNotShipped => say(msg!("standard-level-not-shipped")),
            Self::CommandInDaily => say(msg!("standard-command-in-daily")),
            Self::NoSuchPlayer { player, players } => {
                say(msg!("standard-no-such-player", player = u16::from(*player) + 1, players = *players))
            }
            Self::NoSuchFinger(finger) => say(msg!("standard-no-such-finger", finger = *finger, last = FINGERS - 1)),
            Self::BeyondFullTilt => say(msg!("standard-beyond-full-tilt")),
            Self::NoSuchCommand { game_title, name } => {
                say(msg!("standard-no-such-command", game = *game_title, name = &name.escape_debug().to_string()))
            }
            Self::CommandNeverSent(command) => say(msg!("standard-command-never-sent", command = command)),
            Self::OutsideEveryWindow(point) => {
                say(msg!("standard-outside-every-window", x = &point.x.to_string(), y = &point.y.to_string()))
            }
            Self::PressedTwice => say(msg!("standard-pressed-twice")),
            Self::LiftedWhileUp => say(msg!("standard-lifted-while-up")),
            Self::OfGame(reason) => say(**reason),
        }
    }
}

impl From<NotStandardReason> for NotStandard {
    fn from(reason: NotStandardReason) -> Self {
        Self { tick: None, reason }
    }
}

impl NotStandard {
    /// For a game's own check.
    pub fn at(tick: u32, reason: impl Into<Box<Text<'static>>>) -> Self {
        NotStandardReason::OfGame(reason.into()).at(tick)
    }

    pub fn describe(&self, catalogue: &Catalogue) -> String {
        let reason = self.reason.describe(catalogue);
        let Some(seconds) = self.tick.map(|tick| tick / TICKS_PER_SECOND) else { return reason };
        let time = format!("{}:{:02}", seconds / 60, seconds % 60);
        catalogue.string(msg!("standard-at", time = &time, reason = &reason))
    }
}

impl fmt::Display for NotStandard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.describe(&Catalogue::new(Language::ENGLISH)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reason_is_shown_in_the_players_language_and_printed_in_english() {
        let fault = NotStandardReason::BeyondFullTilt.at(61 * TICKS_PER_SECOND);
        assert_eq!(fault.to_string(), "at 1:01, a stick is pushed beyond full tilt");
        let shown = fault.describe(&Catalogue::new(Language::PSEUDO));
        assert!(shown.contains("1:01") && !shown.contains("stick"), "{shown}");
    }
}
