//! The tables within a level: its waves, its bands of wind and its boss's phases.

use glam::{Vec2, vec2};

use super::piece::{BalloonLetters, Formation, FormationPlace};
use crate::base::Problem;
use crate::sim::level::syntax::{Flag, ListOf, OneOf, Optional};
use crate::sim::level::{FieldReader, keys, play};

/// From one balloon of a formation to the next, across and down, in radii. Neighbours touch, but diagonals do not.
const PITCH: Vec2 = vec2(1.9, 1.95);

/// A toy that a bunch of balloons carries off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passenger {
    Teddy,
    Elephant,
}

impl Passenger {
    pub const ALL: [Self; 2] = [Self::Teddy, Self::Elephant];

    pub const fn name(self) -> &'static str {
        ["teddy", "elephant"][self as usize]
    }

    /// The number of balloons on which it sinks gently.
    pub fn weight(self) -> i32 {
        [1, 2][self as usize]
    }
}

keys! {
    /// A formation that rises as one.
    pub struct BalloonWave {
        balloons: Formation = Formation::default() => play(BalloonLetters).required(),
        /// The seconds from the wave before it. The round's very first wave does not wait.
        after: f32 = 3.0 => play(0.0..=60.0),
        crossing_seconds: f32 = 9.0 => play(1.0..=60.0),
        /// It comes up somewhere between these places, of which 0 is the leftmost that fits and 1 the rightmost.
        across: [f32; 2] = [0.0, 1.0] => play(0.0..=1.0),
        /// Multiplies the distances between columns, and between rows.
        spacing: Vec2 = Vec2::ONE => play(0.5..=8.0),
        /// Every second row stands half a column to the right.
        staggered: bool = false => play(Flag),
        /// Each time, the waves' colours change places in it, and it may be mirrored.
        varied: bool = false => play(Flag),
        carries: Option<Passenger> = None => play(Optional(OneOf(&Passenger::ALL, Passenger::name))),
        /// The balloons are a bunch on one string.
        tied: bool = carries.is_some() => play(Flag),
        /// It is left out of the passes through the waves that come before this one.
        from_pass: u32 = 1 => play(1..=1000),
    }
    checked by Self::check;
}

impl BalloonWave {
    /// Where `place` is from the drawing's top left, in radii.
    pub fn offset(&self, place: &FormationPlace) -> Vec2 {
        let shift = if self.staggered && place.row % 2 == 1 { 0.5 } else { 0.0 };
        vec2(f32::from(place.column) + shift, f32::from(place.row)) * PITCH * self.spacing
    }

    /// The least and the greatest of the offsets.
    pub fn bounds(&self) -> [Vec2; 2] {
        let offsets = self.balloons.0.iter().map(|place| self.offset(place));
        offsets.fold([Vec2::MAX, Vec2::MIN], |[least, most], offset| [least.min(offset), most.max(offset)])
    }

    fn check(&self, fields: &FieldReader) -> Result<(), Problem> {
        let Some(passenger) = self.carries else { return Ok(()) };
        let (name, weight) = (passenger.name(), passenger.weight());
        if !self.tied {
            return Err(fields.problem("tied", "`tied` must be true in a wave that `carries` something"));
        }
        if self.balloons.0.len() as i32 <= weight {
            return Err(fields.problem("balloons", format!("`balloons` must be more than {weight} to lift the {name}")));
        }
        Ok(())
    }
}

keys! {
    /// A band of the sky in which balloons are blown together, or apart.
    pub struct WindBand {
        /// Its top and its bottom, down from the top of the field.
        between: [f32; 2] = [4.0, 8.0] => play(0.0..=200.0).required(),
        /// The line that it blows towards or away from, as a share of the field's width.
        line: f32 = 0.5 => play(0.0..=1.0),
        /// Rising through the band multiplies a balloon's distance from the line by this.
        spread: f32 = 0.5 => play(0.1..=4.0),
    }
    checked by Self::check;
}

impl WindBand {
    /// The lane of a balloon that was in `lane`, once it has gone from the first of `heights` to the second.
    pub fn blown(&self, lane: f32, heights: [f32; 2], field_width: f32) -> f32 {
        let [top, bottom] = self.between;
        let [before, after] =
            heights.map(|y| 1.0 + (self.spread - 1.0) * ((bottom - y) / (bottom - top)).clamp(0.0, 1.0));
        lane + (lane - self.line * field_width) * (after / before - 1.0)
    }

    fn check(&self, fields: &FieldReader) -> Result<(), Problem> {
        if self.between[0] >= self.between[1] {
            return Err(fields.problem("between", "`between` must give the top first, and then a greater number"));
        }
        Ok(())
    }
}

/// Something that the boss, the Baron, does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BaronMove {
    /// He flies to another place.
    Swoop,
    /// He blows the balloons in his ring aside.
    Gust,
    /// He puts armour on the plain balloons in his ring.
    Armour,
    /// He drops forbidden balloons.
    Drop,
}

impl BaronMove {
    pub const ALL: [Self; 4] = [Self::Swoop, Self::Gust, Self::Armour, Self::Drop];

    pub fn name(self) -> &'static str {
        ["swoop", "gust", "armour", "drop"][self as usize]
    }
}

keys! {
    /// How the Baron acts while he loses one of the equal shares of his health.
    pub struct BaronPhase {
        /// He makes them in order, over and over.
        moves: Vec<BaronMove> = vec![BaronMove::Swoop] => play(ListOf(16, OneOf(&BaronMove::ALL, BaronMove::name))),
        /// The time between two moves.
        seconds: f32 = 5.0 => play(1.5..=60.0),
    }
    checked by Self::check;
}

impl BaronPhase {
    fn check(&self, fields: &FieldReader) -> Result<(), Problem> {
        if self.moves.is_empty() { Err(fields.problem("moves", "`moves` must name at least one move")) } else { Ok(()) }
    }
}
