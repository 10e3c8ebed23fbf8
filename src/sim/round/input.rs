//! The only input that a round takes. People, scripts, replays and bots all send it, in integers.

use arrayvec::ArrayString;
use glam::Vec2;

use super::{CLICK_TO_FIRE, KEEP_OFFERS, QUIT, TURN_SPEED};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    pub player: u8,
    pub control: Control,
}

/// An input and the tick that it falls in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedInput {
    pub tick: u32,
    pub input: Input,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// The mouse is finger 0.
    Pointer {
        finger: u8,
        phase: Phase,
        at: FieldPoint,
    },
    Action {
        action: Action,
        down: bool,
    },
    /// `value` is in thousandths of full tilt.
    Axis {
        axis: Axis,
        value: i16,
    },
    /// Whatever else changes a round from outside, such as a rule setting or quitting.
    Command {
        name: CommandName,
        value: i32,
    },
}

/// The mouse, and as many fingers as the game follows on a touch screen.
pub const FINGERS: u8 = 11;

pub type CommandName = ArrayString<23>;

impl Control {
    /// A command, whose `name` is one of a game's `COMMANDS`.
    pub fn command(name: &'static str, value: i32) -> Self {
        Self::Command { name: CommandName::from(name).expect("command names are short"), value }
    }

    pub fn is_command(self, wanted: &str) -> bool {
        matches!(self, Self::Command { name, .. } if &name == wanted)
    }

    pub fn move_to(at: Vec2) -> Self {
        Self::Pointer { finger: 0, phase: Phase::Move, at: at.into() }
    }

    pub fn tap(at: Vec2) -> [Self; 2] {
        [Phase::Down, Phase::Up].map(|phase| Self::Pointer { finger: 0, phase, at: at.into() })
    }

    pub fn press(action: Action) -> [Self; 2] {
        [true, false].map(|down| Self::Action { action, down })
    }

    /// Whether this is a command that is neither one of the settings nor the end of the round.
    pub fn is_games_own_command(&self) -> bool {
        matches!(self, Self::Command { name, .. } if ![CLICK_TO_FIRE, KEEP_OFFERS, TURN_SPEED, QUIT].contains(&name.as_str()))
    }

    pub fn by(self, player: u8) -> Input {
        Input { player, control: self }
    }
}

/// A place in the field, in ten-thousandths of its unit, so that a script's decimals are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FieldPoint {
    pub x: i32,
    pub y: i32,
}

impl FieldPoint {
    pub const PER_UNIT: f64 = 10_000.0;

    pub fn nearest(x: f64, y: f64) -> Self {
        Self { x: (x * Self::PER_UNIT).round() as i32, y: (y * Self::PER_UNIT).round() as i32 }
    }

    pub fn position(self) -> Vec2 {
        Vec2::new((f64::from(self.x) / Self::PER_UNIT) as f32, (f64::from(self.y) / Self::PER_UNIT) as f32)
    }
}

impl From<Vec2> for FieldPoint {
    fn from(position: Vec2) -> Self {
        Self::nearest(position.x.into(), position.y.into())
    }
}

/// An enum whose variants have the names that scripts and replays spell.
macro_rules! named {
    ($(#[$doc:meta])* $type:ident, $kind:literal: $($variant:ident = $name:literal),+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $type { $($variant),+ }

        impl $type {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }
        }

        impl std::str::FromStr for $type {
            type Err = String;

            fn from_str(word: &str) -> Result<Self, String> {
                Self::ALL.iter().copied().find(|known| known.name().eq_ignore_ascii_case(word)).ok_or_else(|| {
                    format!("unknown {} `{word:.40}`; {}", $kind, crate::base::text::suggestion(word, [$($name),+]))
                })
            }
        }
    };
}

named! {
    /// `Cancel` ends a press that the player did not end, as when the window loses the focus.
    Phase, "pointer phase": Move = "move", Down = "down", Up = "up", Cancel = "cancel"
}

named! {
    Action, "action": Left = "left", Right = "right", Up = "up", Down = "down", Fire = "fire", Swap = "swap",
    Item1 = "item1", Item2 = "item2", Item3 = "item3", Item4 = "item4", Item5 = "item5",
    Confirm = "confirm", Back = "back"
}

impl Action {
    pub fn is_direction(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::Up | Self::Down)
    }
}

named! {
    Axis, "axis": X = "x", Y = "y"
}

impl Axis {
    pub const FULL_TILT: i16 = 1000;
}
