//! A field's part in a battle. Each field is a round of its own, so what a rival sends comes in as a recorded command.

use super::Control;

/// The command that brings so many balls from a rival. A level that is no battle ignores it.
pub const ATTACK: &str = "attack";
pub const LARGEST_ATTACK: u32 = 999;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BattleCounts {
    /// In the whole round.
    pub sent: u32,
    /// Balls that rivals have sent, and that have not yet arrived.
    pub incoming: u32,
}

impl Control {
    /// How many balls it brings from a rival.
    pub fn attacking_balls(self) -> u32 {
        match self {
            Self::Command { name, value } if &name == ATTACK => (value.max(0) as u32).min(LARGEST_ATTACK),
            _ => 0,
        }
    }
}
