//! The kinds of value that only this game's keys have.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::{BossMove, MAX_GALAXIES, MAX_MAGNETS, Magnets};
use crate::base::Problem;
use crate::sim::level::syntax::{ListOf, OneOf};
use crate::sim::level::{FieldReader, FieldValue, Syntax, WritePurpose, WrittenValue};
use crate::sim::physics::crowd::LineSegment;
use crate::sim::physics::galaxy::Galaxy;

const COORDINATES: RangeInclusive<f32> = 0.0..=20_000.0;
const MIN_GALAXY_RADIUS: f32 = 8.0;

/// A number of the stage's `circles`, or a share of them such as `"20%"`.
pub struct CountOrShare {
    pub circles: u32,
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

pub struct CountOrPlaces;

impl Syntax<Magnets> for CountOrPlaces {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<Magnets>, Problem> {
        let wanted = format!("a number up to {MAX_MAGNETS}, or as many places, such as [[200, 240], [440, 240]]");
        fields.get(key, &wanted, |value| match value.whole_number() {
            Some(count) => usize::try_from(count).ok().filter(|&count| count <= MAX_MAGNETS).map(Magnets::Spread),
            None => as_places(value).map(Magnets::At),
        })
    }

    fn write(&self, magnets: &Magnets, purpose: WritePurpose) -> WrittenValue {
        match magnets {
            Magnets::At(places) => PlaceList.write(places, purpose),
            Magnets::Spread(count) => WrittenValue::plain(count),
        }
    }
}

pub struct PlaceList;

impl<const MOST: usize> Syntax<ArrayVec<Vec2, MOST>> for PlaceList {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<ArrayVec<Vec2, MOST>>, Problem> {
        fields.get(key, &format!("a list of up to {MOST} places, such as [[200, 240], [440, 240]]"), as_places)
    }

    fn write(&self, places: &ArrayVec<Vec2, MOST>, _: WritePurpose) -> WrittenValue {
        WrittenValue::list(places.iter().map(|place| WrittenValue::list(place.to_array().map(WrittenValue::plain))))
    }
}

fn as_places<const MOST: usize>(value: FieldValue) -> Option<ArrayVec<Vec2, MOST>> {
    value.list(|place| place.pair(&COORDINATES).map(Vec2::from))?.as_slice().try_into().ok()
}

/// Each line is the x and y of its start, and those of its end.
pub struct LineList;

impl<const MOST: usize> Syntax<ArrayVec<LineSegment, MOST>> for LineList {
    fn read(
        &self,
        key: &'static str,
        fields: &mut FieldReader,
    ) -> Result<Option<ArrayVec<LineSegment, MOST>>, Problem> {
        let as_line = |value: FieldValue| {
            let [from_x, from_y, to_x, to_y] = value.list(|item| item.number(&COORDINATES))?.try_into().ok()?;
            let (from, to) = (vec2(from_x, from_y), vec2(to_x, to_y));
            (from.distance(to) >= 1.0).then_some(LineSegment { from, to })
        };
        let wanted = format!("a list of up to {MOST} lines from one place to another, such as [[320, 0, 320, 180]]");
        fields.get(key, &wanted, |value| value.list(as_line)?.as_slice().try_into().ok())
    }

    fn write(&self, lines: &ArrayVec<LineSegment, MOST>, _: WritePurpose) -> WrittenValue {
        let numbers = |&LineSegment { from, to }: &LineSegment| [from.x, from.y, to.x, to.y].map(WrittenValue::plain);
        WrittenValue::list(lines.iter().map(|line| WrittenValue::list(numbers(line))))
    }
}

/// Each galaxy is the x and y of its centre, and its radius. Each spins the other way from the one before.
pub struct GalaxyList;

impl Syntax<ArrayVec<Galaxy, MAX_GALAXIES>> for GalaxyList {
    fn read(
        &self,
        key: &'static str,
        fields: &mut FieldReader,
    ) -> Result<Option<ArrayVec<Galaxy, MAX_GALAXIES>>, Problem> {
        let as_circle = |value: FieldValue| {
            let [x, y, radius] = value.list(|item| item.number(&COORDINATES))?.try_into().ok()?;
            (radius >= MIN_GALAXY_RADIUS).then_some((vec2(x, y), radius))
        };
        let wanted = format!(
            "a list of up to {MAX_GALAXIES} places, each with a radius of {MIN_GALAXY_RADIUS} or more, such as [[320, 240, 200]]"
        );
        fields.get(key, &wanted, |value| {
            let circles = value.list(as_circle).filter(|circles| circles.len() <= MAX_GALAXIES)?;
            let spun = circles.into_iter().zip([1.0, -1.0].into_iter().cycle());
            Some(spun.map(|((centre, radius), spin)| Galaxy { centre, radius, spin }).collect())
        })
    }

    fn write(&self, galaxies: &ArrayVec<Galaxy, MAX_GALAXIES>, _: WritePurpose) -> WrittenValue {
        let numbers = |galaxy: &Galaxy| galaxy.centre.extend(galaxy.radius).to_array().map(WrittenValue::plain);
        WrittenValue::list(galaxies.iter().map(|galaxy| WrittenValue::list(numbers(galaxy))))
    }
}

pub struct BossMoveList;

impl<const MOST: usize> Syntax<ArrayVec<BossMove, MOST>> for BossMoveList {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<ArrayVec<BossMove, MOST>>, Problem> {
        Ok(ListOf(MOST, OneOf(&BossMove::ALL, BossMove::name)).read(key, fields)?.map(ArrayVec::from_iter))
    }

    fn write(&self, moves: &ArrayVec<BossMove, MOST>, _: WritePurpose) -> WrittenValue {
        WrittenValue::list(moves.iter().map(|boss_move| WrittenValue::text(boss_move.name())))
    }
}

/// It is no key of its own, but says whether the file has a `[mission]`. The stages inherit the answer.
pub struct HasMission;

impl Syntax<bool> for HasMission {
    fn read(&self, _: &'static str, fields: &mut FieldReader) -> Result<Option<bool>, Problem> {
        Ok(fields.has("mission").then_some(true))
    }

    fn write(&self, _: &bool, _: WritePurpose) -> WrittenValue {
        WrittenValue::Absent
    }
}
