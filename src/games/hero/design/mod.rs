//! Bubble Hero's part of a level file.

use std::fmt::Write;

use super::rules::{Kind, LATTICE, Shot};
use crate::level::{Design, Fields, Grid, Passage};
use crate::problem::Problem;

pub const ROWS: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct HeroDesign {
    pub grid: Grid,
    /// The first shots, exactly as written.
    pub shots: Vec<Shot>,
    pub seconds: f64,
    /// A magnet's pull at distance 1, in diameters a second squared.
    pub magnet_strength: f64,
    /// In diameters a second.
    pub shot_speed: f64,
    pub non_snapping_chance: f64,
}

impl Default for HeroDesign {
    fn default() -> Self {
        Self {
            grid: Grid::empty(LATTICE, ROWS),
            shots: Vec::new(),
            seconds: 90.0,
            magnet_strength: 80.0,
            shot_speed: 14.0,
            non_snapping_chance: 0.05,
        }
    }
}

impl Design for HeroDesign {
    const GAME: &'static str = "hero";

    fn read(fields: &mut Fields) -> Result<Self, Problem> {
        let usual = Self::default();
        let drawing = fields.text("grid")?.ok_or_else(|| fields.missing("grid"))?;
        Ok(Self {
            grid: usual.grid.read(&drawing, &String::from_iter(Kind::ALL.map(Kind::letter)))?,
            shots: fields.text("shots")?.map_or(Ok(usual.shots), |shots| read_shots(&shots))?,
            seconds: fields.number("seconds", 1.0..=3600.0)?.unwrap_or(usual.seconds),
            magnet_strength: fields.number("magnet_strength", 0.0..=10_000.0)?.unwrap_or(usual.magnet_strength),
            shot_speed: fields.number("shot_speed", 1.0..=1000.0)?.unwrap_or(usual.shot_speed),
            non_snapping_chance: fields.number("non_snapping_chance", 0.0..=1.0)?.unwrap_or(usual.non_snapping_chance),
        })
    }

    fn write(&self) -> String {
        let mut text = String::new();
        if !self.shots.is_empty() {
            let written = |shot: &Shot| format!("{}{}", shot.colour.letter(), if shot.snaps { "" } else { "*" });
            let _ = writeln!(text, "shots = \"{}\"", self.shots.iter().map(written).collect::<Vec<_>>().join(" "));
        }
        let _ = writeln!(text, "seconds = {}", self.seconds);
        let _ = writeln!(text, "magnet_strength = {}", self.magnet_strength);
        let _ = writeln!(text, "shot_speed = {}", self.shot_speed);
        let _ = writeln!(text, "non_snapping_chance = {}", self.non_snapping_chance);
        text + &self.grid.write()
    }
}

fn read_shots(written: &Passage) -> Result<Vec<Shot>, Problem> {
    let mut shots = Vec::<Shot>::new();
    for c in written.text.chars().filter(|&c| !c.is_whitespace() && c != ',') {
        match (Kind::from_letter(c).filter(|kind| kind.is_colour()), shots.last_mut()) {
            (Some(colour), _) => shots.push(Shot { colour, snaps: true }),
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
