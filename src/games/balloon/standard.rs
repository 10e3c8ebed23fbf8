//! What makes a replay of Pop the Balloon standard, beyond what all games require.

use super::rules::Sky;
use crate::game_api::standard::{NotStandard, check_pointer_reach};
use crate::game_api::{AnyLevel, design_of};
use crate::sim::round::Replay;

/// Turning a pixel on the window's edge into field units can be off by this much.
const ROUNDING: f32 = 0.001;

/// A classic field is stretched to the height of any window, so no pointer reaches a balloon that is above or below it.
pub fn check(level: &dyn AnyLevel, replay: &Replay) -> Result<(), NotStandard> {
    let design = design_of::<Sky>(level);
    check_pointer_reach(replay, |point| {
        !design.is_classic() || (-ROUNDING..=design.field.y + ROUNDING).contains(&point.y)
    })
}
