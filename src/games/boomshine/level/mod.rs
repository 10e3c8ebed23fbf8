//! Son of Boomshine's part of a level file: a run of stages.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use crate::base::{Colour, Problem};
use crate::sim::level::syntax::{Flag, Hex, Stages};
use crate::sim::level::{
    Design, FieldReader, FieldValue, Palette, Syntax, WritePurpose, WrittenValue, keys, looks, play,
};
use crate::sim::physics::crowd::MAX_CIRCLES;

pub const MAX_MAGNETS: usize = 12;
/// The most of the field that colliding circles may cover. Round a magnet they start crowded, so each magnet
/// counts for no more than a square of the field's shorter side.
const MAX_COVER: f32 = 0.6;
const PASTELS: [u32; 6] = [0xff8fb8, 0xffc080, 0xf7f08a, 0x86f0b8, 0x7fd0ff, 0xbf9cff];

keys! {
    pub struct BoomshineDesign {
        /// Never empty.
        stages as "stage": Arc<[BoomshineStage]> = Arc::from([BoomshineStage::default()]) => play(Stages::Inheriting).required(),
    }
}

impl Design for BoomshineDesign {
    const GAME: &'static str = "boomshine";
}

keys! {
    pub struct BoomshineStage {
        circles: u32 = 1 => play(1..=MAX_CIRCLES).required().stage_only(),
        goal: u32 = 1 => play(CountOrShare { circles: *circles }).required().stage_only(),
        field: Vec2 = vec2(640.0, 480.0) => play(32.0..=20_000.0),
        /// Choosing a colour takes one random number however many there are, so their number does not change play.
        colours: Palette = PASTELS.into_iter().map(Colour::hex).collect() => looks(Hex),
        background: Colour = Colour::hex(0x061a2b) => looks(Hex),
        /// Speeds are in field units a second.
        speed: f32 = 80.0 => play(0.0..=2000.0),
        radius: f32 = 8.0 => play(0.1..=200.0),
        blast_radius: f32 = 45.0 => play(0.1..=5000.0),
        grow_speed: f32 = 60.0 => play(1.0..=10_000.0),
        hold_seconds: f32 = 2.5 => play(0.0..=60.0),
        shrink_speed: f32 = 84.0 => play(1.0..=10_000.0),
        collide: bool = false => play(Flag),
        magnets: Magnets = Magnets::Spread(0) => play(CountOrPlaces),
        /// How hard magnets turn a circle, in field units a second squared.
        magnet_strength: f32 = 200.0 => play(0.0..=10_000.0),
        magnet_swirl: f32 = 2.0 => play(0.0..=20.0),
        magnet_speed: f32 = 20.0 => play(0.0..=500.0),
    }
    checked by Self::check;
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

impl BoomshineStage {
    fn check(&self, fields: &FieldReader) -> Result<(), Problem> {
        let Self { circles, field, radius, .. } = *self;
        if 4.0 * radius > field.min_element() {
            return Err(fields.problem("radius", "`radius` may be at most a quarter of the `field`'s shorter side"));
        }
        let mut area = MAX_COVER * field.element_product();
        if self.magnets.count() > 0 {
            area = area.min(self.magnets.count() as f32 * field.min_element() * field.min_element());
        }
        let room = (area / (std::f32::consts::PI * radius * radius)) as u32;
        if self.collide && circles > room {
            let message = format!("`circles` that `collide` need room: this `field` holds {room} of this `radius`");
            return Err(fields.problem("circles", message));
        }
        if matches!(&self.magnets, Magnets::At(places) if places.iter().any(|place| place.cmpgt(field).any())) {
            return Err(fields.problem("magnets", "`magnets` must lie within the `field`"));
        }
        Ok(())
    }
}

/// A number of the stage's `circles`, or a share of them such as `"20%"`.
struct CountOrShare {
    circles: u32,
}

impl Syntax<u32> for CountOrShare {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<u32>, Problem> {
        let wanted = format!("a whole number up to the stage's {} circles, or a share such as \"20%\"", self.circles);
        fields.get(key, &wanted, |value| as_goal(value, self.circles))
    }

    fn write(&self, count: &u32, _: WritePurpose) -> WrittenValue {
        WrittenValue::plain(count)
    }
}

/// A share is rounded up to whole circles.
fn as_goal(value: FieldValue, circles: u32) -> Option<u32> {
    let of_share = || {
        let percent: f64 = value.text()?.trim().strip_suffix('%')?.trim().parse().ok()?;
        // 7% of 100 must not come to 7.000000000000001, and so to 8.
        (0.0..=100.0).contains(&percent).then(|| (f64::from(circles) * percent / 100.0 - 1e-6).ceil() as i64)
    };
    u32::try_from(value.whole_number().or_else(of_share)?).ok().filter(|&goal| goal <= circles)
}

struct CountOrPlaces;

impl Syntax<Magnets> for CountOrPlaces {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<Magnets>, Problem> {
        let wanted = format!("a number up to {MAX_MAGNETS}, or as many places, such as [[200, 240], [440, 240]]");
        fields.get(key, &wanted, |value| match value.whole_number() {
            Some(count) => usize::try_from(count).ok().filter(|&count| count <= MAX_MAGNETS).map(Magnets::Spread),
            None => {
                let places = value.list(|place| place.pair(&(0.0..=20_000.0)).map(Vec2::from))?;
                places.as_slice().try_into().ok().map(Magnets::At)
            }
        })
    }

    fn write(&self, magnets: &Magnets, _: WritePurpose) -> WrittenValue {
        match magnets {
            Magnets::At(places) => WrittenValue::list(
                places.iter().map(|place| WrittenValue::list(place.to_array().map(WrittenValue::plain))),
            ),
            Magnets::Spread(count) => WrittenValue::plain(count),
        }
    }
}
