//! Son of Boomshine's part of a level file: a run of stages.

#[cfg(test)]
mod tests;

use std::fmt::Write;
use std::sync::Arc;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use crate::canvas::Colour;
use crate::level::{Design, Fields, Palette, Value};
use crate::physics::crowd::MAX_CIRCLES;
use crate::problem::Problem;

pub const MAX_MAGNETS: usize = 12;
const MAX_STAGES: usize = 1000;
/// The most of the field that colliding circles may cover. Round a magnet they start crowded, so each magnet
/// counts for no more than a square of the field's shorter side.
const MAX_COVER: f32 = 0.6;
const PASTELS: [u32; 6] = [0xff8fb8, 0xffc080, 0xf7f08a, 0x86f0b8, 0x7fd0ff, 0xbf9cff];

#[derive(Clone, Debug, PartialEq)]
pub struct BoomshineDesign {
    /// Never empty.
    pub stages: Arc<[Stage]>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub circles: u32,
    pub goal: u32,
    pub field: Vec2,
    pub colours: Palette,
    pub background: Colour,
    /// Speeds are in field units a second.
    pub speed: f32,
    pub radius: f32,
    pub blast_radius: f32,
    pub grow_speed: f32,
    pub hold_seconds: f32,
    pub shrink_speed: f32,
    pub collide: bool,
    pub magnets: Magnets,
    /// How hard magnets turn a circle, in field units a second squared.
    pub magnet_strength: f32,
    pub magnet_swirl: f32,
    pub magnet_speed: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Magnets {
    /// So many, placed by the seed.
    Spread(usize),
    At(ArrayVec<Vec2, MAX_MAGNETS>),
}

impl Magnets {
    fn count(&self) -> usize {
        match self {
            Self::Spread(count) => *count,
            Self::At(places) => places.len(),
        }
    }
}

impl Default for Stage {
    fn default() -> Self {
        Self {
            circles: 1,
            goal: 1,
            field: vec2(640.0, 480.0),
            colours: PASTELS.into_iter().map(Colour::hex).collect(),
            background: Colour::hex(0x061a2b),
            speed: 80.0,
            radius: 8.0,
            blast_radius: 45.0,
            grow_speed: 60.0,
            hold_seconds: 2.5,
            shrink_speed: 84.0,
            collide: false,
            magnets: Magnets::Spread(0),
            magnet_strength: 200.0,
            magnet_swirl: 2.0,
            magnet_speed: 20.0,
        }
    }
}

impl Stage {
    /// `usual`, changed by the optional keys. They may stand in a stage, or above all stages.
    fn tuned(usual: &Self, fields: &mut Fields) -> Result<Self, Problem> {
        Ok(Self {
            field: fields.pair("field", 32.0..=20_000.0)?.map_or(usual.field, Vec2::from),
            colours: fields.colours("colours")?.unwrap_or_else(|| usual.colours.clone()),
            background: fields.colour("background")?.unwrap_or(usual.background),
            speed: fields.number("speed", 0.0..=2000.0)?.unwrap_or(usual.speed),
            radius: fields.number("radius", 0.1..=200.0)?.unwrap_or(usual.radius),
            blast_radius: fields.number("blast_radius", 0.1..=5000.0)?.unwrap_or(usual.blast_radius),
            grow_speed: fields.number("grow_speed", 1.0..=10_000.0)?.unwrap_or(usual.grow_speed),
            hold_seconds: fields.number("hold_seconds", 0.0..=60.0)?.unwrap_or(usual.hold_seconds),
            shrink_speed: fields.number("shrink_speed", 1.0..=10_000.0)?.unwrap_or(usual.shrink_speed),
            collide: fields.flag("collide")?.unwrap_or(usual.collide),
            magnets: read_magnets(fields)?.unwrap_or_else(|| usual.magnets.clone()),
            magnet_strength: fields.number("magnet_strength", 0.0..=10_000.0)?.unwrap_or(usual.magnet_strength),
            magnet_swirl: fields.number("magnet_swirl", 0.0..=20.0)?.unwrap_or(usual.magnet_swirl),
            magnet_speed: fields.number("magnet_speed", 0.0..=500.0)?.unwrap_or(usual.magnet_speed),
            ..*usual
        })
    }

    fn read(usual: &Self, fields: &mut Fields) -> Result<Self, Problem> {
        let circles = fields.whole_number("circles", 1..=MAX_CIRCLES.into())?;
        let circles = circles.ok_or_else(|| fields.missing("circles"))? as u32;
        let wanted = format!("a whole number up to the stage's {circles} circles, or a share such as \"20%\"");
        let goal = fields.get("goal", &wanted, |value| as_goal(value, circles))?;
        let stage = Self { circles, goal: goal.ok_or_else(|| fields.missing("goal"))?, ..Self::tuned(usual, fields)? };

        let Self { field, radius, .. } = stage;
        if 4.0 * radius > field.min_element() {
            return Err(fields.problem("radius", "`radius` may be at most a quarter of the `field`'s shorter side"));
        }
        let mut area = MAX_COVER * field.element_product();
        if stage.magnets.count() > 0 {
            area = area.min(stage.magnets.count() as f32 * field.min_element() * field.min_element());
        }
        let room = (area / (std::f32::consts::PI * radius * radius)) as u32;
        if stage.collide && circles > room {
            let message = format!("`circles` that `collide` need room: this `field` holds {room} of this `radius`");
            return Err(fields.problem("circles", message));
        }
        if matches!(&stage.magnets, Magnets::At(places) if places.iter().any(|place| place.cmpgt(field).any())) {
            return Err(fields.problem("magnets", "`magnets` must lie within the `field`"));
        }
        Ok(stage)
    }

    fn write(&self, text: &mut String) -> std::fmt::Result {
        let magnets = match &self.magnets {
            Magnets::Spread(count) => count.to_string(),
            Magnets::At(places) => format!("{:?}", Vec::from_iter(places.iter().map(Vec2::to_array))),
        };
        writeln!(text, "\n[[stage]]\ncircles = {}\ngoal = {}\nfield = {}", self.circles, self.goal, self.field)?;
        writeln!(text, "colours = {}\nbackground = \"{}\"", self.colours, self.background)?;
        writeln!(text, "collide = {}\nmagnets = {magnets}", self.collide)?;
        let numbers = [
            ("speed", self.speed),
            ("radius", self.radius),
            ("blast_radius", self.blast_radius),
            ("grow_speed", self.grow_speed),
            ("hold_seconds", self.hold_seconds),
            ("shrink_speed", self.shrink_speed),
            ("magnet_strength", self.magnet_strength),
            ("magnet_swirl", self.magnet_swirl),
            ("magnet_speed", self.magnet_speed),
        ];
        numbers.into_iter().try_for_each(|(key, value)| writeln!(text, "{key} = {value}"))
    }
}

/// A share is rounded up to whole circles.
fn as_goal(value: Value, circles: u32) -> Option<u32> {
    let of_share = || {
        let percent: f64 = value.text()?.trim().strip_suffix('%')?.trim().parse().ok()?;
        // 7% of 100 must not come to 7.000000000000001, and so to 8.
        (0.0..=100.0).contains(&percent).then(|| (f64::from(circles) * percent / 100.0 - 1e-6).ceil() as i64)
    };
    u32::try_from(value.whole_number().or_else(of_share)?).ok().filter(|&goal| goal <= circles)
}

fn read_magnets(fields: &mut Fields) -> Result<Option<Magnets>, Problem> {
    let wanted = format!("a number up to {MAX_MAGNETS}, or as many places, such as [[200, 240], [440, 240]]");
    fields.get("magnets", &wanted, |value| match value.whole_number() {
        Some(count) => usize::try_from(count).ok().filter(|&count| count <= MAX_MAGNETS).map(Magnets::Spread),
        None => {
            let places = value.list(|place| place.pair(&(0.0..=20_000.0)).map(Vec2::from))?;
            places.as_slice().try_into().ok().map(Magnets::At)
        }
    })
}

impl Design for BoomshineDesign {
    const GAME: &'static str = "boomshine";

    fn read(fields: &mut Fields) -> Result<Self, Problem> {
        let usual = Stage::tuned(&Stage::default(), fields)?;
        let stages = fields.tables("stage", |fields| Stage::read(&usual, fields))?;
        match stages.ok_or_else(|| fields.missing("stage"))? {
            stages if (1..=MAX_STAGES).contains(&stages.len()) => Ok(Self { stages: stages.into() }),
            _ => Err(fields.problem("stage", format!("a level needs from 1 to {MAX_STAGES} of `[[stage]]`"))),
        }
    }

    fn write(&self) -> String {
        let mut text = String::new();
        let _ = self.stages.iter().try_for_each(|stage| stage.write(&mut text));
        text
    }
}
