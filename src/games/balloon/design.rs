//! Pop the Balloon's part of a level file.

use glam::{Vec2, vec2};

use crate::canvas::Colour;
use crate::level::{Design, Fields, Palette};
use crate::problem::Problem;

/// The bounds on crossing times and intervals keep the balloons in the air below this.
pub const MAX_BALLOONS: usize = 2048;
const VIVID: [u32; 6] = [0xff2e4d, 0xff8a1e, 0xffd21f, 0x22c94e, 0x9b3dff, 0xff47b3];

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
            colours: fields.colours("colours")?.unwrap_or_else(|| VIVID.into_iter().map(Colour::hex).collect()),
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
