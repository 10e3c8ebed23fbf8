//! Pop the Balloon's part of a level file.

use glam::{Vec2, vec2};

use crate::canvas::{Bubbles, Colour, Rect};
use crate::level::{Design, Fields, Palette};
use crate::problem::Problem;

/// The bounds on crossing times and intervals keep the balloons in the air below this.
pub const MAX_BALLOONS: usize = 2048;
/// With the colours of a level that names none. A balloon's kind is its colour's place in the level's list.
pub static BUBBLES: Bubbles = Bubbles {
    kinds: &[
        ("balloon/bubble-1", Colour::hex(0xff2e4d)),
        ("balloon/bubble-2", Colour::hex(0xff8a1e)),
        ("balloon/bubble-3", Colour::hex(0xffd21f)),
        ("balloon/bubble-4", Colour::hex(0x22c94e)),
        ("balloon/bubble-5", Colour::hex(0x9b3dff)),
        ("balloon/bubble-6", Colour::hex(0xff47b3)),
    ],
    any: "balloon/bubble",
    // From its crown to the end of its knot.
    frame: Rect::xywh(-1.1, -1.0, 2.2, 2.2),
};

#[derive(Clone, Debug, PartialEq)]
pub struct BalloonDesign {
    pub field: Vec2,
    pub seconds: f32,
    /// How long a balloon takes to cross the field: at the start of the round, and at its end.
    pub crossing_seconds: [f32; 2],
    /// The mean time between balloons, likewise.
    pub interval_seconds: [f32; 2],
    /// The least and the most.
    pub radius: [f32; 2],
    /// The furthest that a balloon swings to either side.
    pub sway: f32,
    pub colours: Palette,
}

impl Design for BalloonDesign {
    const GAME: &'static str = "balloon";

    fn read(fields: &mut Fields) -> Result<Self, Problem> {
        let design = Self {
            field: fields.pair("field", 2.0..=200.0)?.map_or(vec2(16.0, 12.0), Vec2::from),
            seconds: fields.number("seconds", 1.0..=3600.0)?.unwrap_or(120.0),
            crossing_seconds: fields.pair("crossing_seconds", 0.5..=30.0)?.unwrap_or([6.0, 3.0]),
            interval_seconds: fields.pair("interval_seconds", 0.05..=30.0)?.unwrap_or([0.85, 0.26]),
            radius: fields.pair("radius", 0.1..=20.0)?.unwrap_or([0.72, 0.92]),
            sway: fields.number("sway", 0.0..=20.0)?.unwrap_or(0.4),
            colours: fields
                .colours("colours")?
                .unwrap_or_else(|| BUBBLES.kinds.iter().map(|(_, colour)| *colour).collect()),
        };
        let Self { field, radius: [least, most], sway, .. } = design;
        if least > most {
            return Err(fields.problem("radius", "`radius` must give the least first, and then the most"));
        }
        if 2.0 * (most + sway) > field.x || 2.0 * most > field.y {
            let message = "the largest `radius`, with its `sway`, must fit in the `field`";
            return Err(fields.problem(if 2.0 * most > field.min_element() { "radius" } else { "sway" }, message));
        }
        Ok(design)
    }

    fn write(&self) -> String {
        let Self { field, seconds, crossing_seconds, interval_seconds, radius, sway, colours } = self;
        format!(
            "field = {field}\nseconds = {seconds}\ncrossing_seconds = {crossing_seconds:?}\n\
             interval_seconds = {interval_seconds:?}\nradius = {radius:?}\nsway = {sway}\ncolours = {colours}\n"
        )
    }
}
