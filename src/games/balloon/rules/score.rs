//! What pops are worth in a level with pieces, and how a round's score adds up.

use super::balloon::Balloon;
use super::bunch::Bunch;
use crate::games::balloon::level::BalloonKind;

/// The classic rules know only these two.
pub const CLASSIC_POP_POINTS: i64 = 2;
pub const CLASSIC_MISS_POINTS: i64 = -1;

pub const POP_POINTS: i64 = 10;
/// Each pop of a burst is worth this much more than the one before it, for so many pops.
const CHAIN_POINTS: i64 = 5;
const MAX_CHAIN_STEPS: u32 = 10;
/// A golden balloon's worth in each fifth of the field, from the bottom up.
const GOLDEN_POINTS: [i64; 5] = [20, 50, 100, 200, 300];
pub const MISS_POINTS: i64 = -30;
pub const FORBIDDEN_POINTS: i64 = -100;
/// A rescue's worth, by the fifth of the field from which the passenger has floated down.
const RESCUE_POINTS: [i64; 5] = [100, 150, 200, 300, 400];
pub const DAMAGE_POINTS: i64 = 20;
pub const MAX_MULTIPLIER: u32 = 5;

/// What `balloon` is worth by itself, in a field of this height.
pub fn own_points(balloon: &Balloon, field_height: f32) -> i64 {
    match balloon.kind {
        BalloonKind::Golden => GOLDEN_POINTS[fifth_of(balloon.y, field_height)],
        _ => POP_POINTS,
    }
}

pub fn rescue_points(bunch: &Bunch, field_height: f32) -> i64 {
    RESCUE_POINTS[fifth_of(bunch.peak, field_height)]
}

/// Which fifth of the field `y` is in, counted from the bottom.
fn fifth_of(y: f32, field_height: f32) -> usize {
    ((5.0 * (1.0 - y / field_height)) as usize).min(4)
}

/// What a pop earns for coming after `earlier` others of its burst.
pub fn chain_points(earlier: u32) -> i64 {
    CHAIN_POINTS * i64::from(earlier.min(MAX_CHAIN_STEPS))
}

/// The taps in a row that have popped one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColourStreak {
    pub colour: Option<u8>,
    pub multiplier: u32,
}

impl ColourStreak {
    pub const NONE: Self = Self { colour: None, multiplier: 1 };

    /// The streak once a tap has popped a balloon of `colour`. A balloon without one leaves the streak as it is.
    pub fn after(self, colour: Option<u8>) -> Self {
        match colour {
            None => self,
            _ if colour == self.colour => Self { colour, multiplier: MAX_MULTIPLIER.min(self.multiplier + 1) },
            _ => Self { colour, multiplier: 1 },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointSource {
    Pops,
    Chains,
    Streaks,
    Rescues,
    Boss,
    Misses,
    Leftovers,
}

impl PointSource {
    pub const ALL: [Self; 7] =
        [Self::Pops, Self::Chains, Self::Streaks, Self::Rescues, Self::Boss, Self::Misses, Self::Leftovers];
}
