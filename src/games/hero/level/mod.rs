//! Bubble Hero's part of a level file.

use super::rules::{BubbleKind, HeroShot, LATTICE};
use crate::base::Problem;
use crate::sim::level::syntax::Drawn;
use crate::sim::level::{Design, FieldReader, Grid, LocatedText, Syntax, WritePurpose, WrittenValue, keys, play};

pub const ROWS: usize = 12;

keys! {
    pub struct HeroDesign {
        /// The first shots, exactly as written.
        shots: Vec<HeroShot> = Vec::new() => play(ShotLetters),
        seconds: f64 = 90.0 => play(1.0..=3600.0),
        /// A magnet's pull at distance 1, in diameters a second squared.
        magnet_strength: f64 = 80.0 => play(0.0..=10_000.0),
        /// In diameters a second.
        shot_speed: f64 = 14.0 => play(1.0..=1000.0),
        non_snapping_chance: f64 = 0.05 => play(0.0..=1.0),
        grid: Grid = drawn().empty => play(drawn()).required(),
    }
}

impl Design for HeroDesign {
    const GAME: &'static str = "hero";
}

fn drawn() -> Drawn {
    Drawn { empty: Grid::empty(LATTICE, ROWS), letters: String::from_iter(BubbleKind::ALL.map(BubbleKind::letter)) }
}

/// Such as `"R R B* G"`, where `*` marks a non-snapping shot.
struct ShotLetters;

impl Syntax<Vec<HeroShot>> for ShotLetters {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<Vec<HeroShot>>, Problem> {
        fields.text(key)?.map(|written| read_shots(&written)).transpose()
    }

    fn write(&self, shots: &Vec<HeroShot>, _: WritePurpose) -> WrittenValue {
        let letters = shots.iter().map(|shot| format!("{}{}", shot.colour.letter(), if shot.snaps { "" } else { "*" }));
        if shots.is_empty() { WrittenValue::Absent } else { WrittenValue::text(&Vec::from_iter(letters).join(" ")) }
    }
}

fn read_shots(written: &LocatedText) -> Result<Vec<HeroShot>, Problem> {
    let mut shots = Vec::<HeroShot>::new();
    for c in written.text.chars().filter(|&c| !c.is_whitespace() && c != ',') {
        match (BubbleKind::from_letter(c).filter(|kind| kind.is_colour()), shots.last_mut()) {
            (Some(colour), _) => shots.push(HeroShot { colour, snaps: true }),
            (None, Some(last)) if c == '*' && last.snaps => last.snaps = false,
            _ => {
                let message =
                    format!("{c:?} is not a shot; `shots` takes B, G, Y and R, with * after a non-snapping one");
                return Err(written.problem(message));
            }
        }
    }
    Ok(shots)
}

#[cfg(test)]
mod tests;
