//! Pop the Balloon's part of a level file.

use glam::{Vec2, vec2};

use crate::base::{Colour, Problem};
use crate::sim::level::syntax::Hex;
use crate::sim::level::{Design, FieldReader, Palette, keys, looks, play};

/// The bounds on crossing times and intervals keep the balloons in the air below this.
pub const MAX_BALLOONS: usize = 2048;
/// The colours of a level that names none.
pub const COLOURS: [u32; 6] = [0xff2e4d, 0xff8a1e, 0xffd21f, 0x22c94e, 0x9b3dff, 0xff47b3];

keys! {
    pub struct BalloonDesign {
        field: Vec2 = vec2(16.0, 12.0) => play(2.0..=200.0),
        seconds: f32 = 120.0 => play(1.0..=3600.0),
        /// How long a balloon takes to cross the field: at the start of the round, and at its end.
        crossing_seconds: [f32; 2] = [6.0, 3.0] => play(0.5..=30.0),
        /// The mean time between balloons, likewise.
        interval_seconds: [f32; 2] = [0.85, 0.26] => play(0.05..=30.0),
        /// The least and the most.
        radius: [f32; 2] = [0.72, 0.92] => play(0.1..=20.0),
        /// The furthest that a balloon swings to either side.
        sway: f32 = 0.4 => play(0.0..=20.0),
        /// Choosing a colour takes one random number however many there are, so their number does not change play.
        colours: Palette = COLOURS.into_iter().map(Colour::hex).collect() => looks(Hex),
    }
    checked by Self::check;
}

impl BalloonDesign {
    fn check(&self, fields: &FieldReader) -> Result<(), Problem> {
        let Self { field, radius: [least, most], sway, .. } = *self;
        if least > most {
            return Err(fields.problem("radius", "`radius` must give the least first, and then the most"));
        }
        if 2.0 * (most + sway) > field.x || 2.0 * most > field.y {
            let message = "the largest `radius`, with its `sway`, must fit in the `field`";
            return Err(fields.problem(if 2.0 * most > field.min_element() { "radius" } else { "sway" }, message));
        }
        Ok(())
    }
}

impl Design for BalloonDesign {
    const GAME: &'static str = "balloon";
}
