//! Dingle Pop's part of a level file.

use serde::{Deserialize, Serialize};

use super::rules::{BUMPER, Item, SLOTS};
use crate::base::Problem;
use crate::sim::level::syntax::{Drawn, Flag, ListOf, OneOf, Optional};
use crate::sim::level::{Design, FieldReader, Grid, LocatedText, Syntax, WritePurpose, WrittenValue, keys, play};
use crate::sim::physics::lattice::Lattice;

pub const ROWS: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    #[default]
    Easy,
    Medium,
    Hard,
    Insane,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Insane];

    pub fn title(self) -> &'static str {
        ["Easy", "Medium", "Hard", "Insane"][self as usize]
    }

    /// What points are multiplied by.
    pub fn factor(self) -> i64 {
        self as i64 + 1
    }

    /// Of an item, on a popping shot.
    pub fn item_chance(self) -> f32 {
        [0.25, 0.2, 0.15, 0.1][self as usize]
    }
}

keys! {
    pub struct DingleDesign {
        difficulty: Difficulty = Difficulty::Easy => play(OneOf(&Difficulty::ALL, Difficulty::title)).required(),
        columns: usize = 10 => play(6..=16),
        ceiling_drop_shots: Option<u32> = None => play(Optional(1..=10_000)),
        /// The map is for two players.
        versus: bool = false => play(Flag),
        /// On a map for two, a new row comes after every so many shots.
        new_row_shots: u32 = 12 => play(1..=10_000).ignored_if(!versus),
        /// The first balls' colours, from 1.
        shots: Vec<u8> = Vec::new() => play(ShotDigits),
        items: Vec<Item> = Vec::new() => play(ListOf(SLOTS, OneOf(&Item::ALL, Item::name))),
        grid: Grid = drawn(*columns).empty => play(drawn(*columns)).required(),
    }
    checked by Self::check;
}

impl DingleDesign {
    pub fn empty(difficulty: Difficulty, columns: usize) -> Self {
        Self { difficulty, columns, grid: drawn(columns).empty, ..Self::default() }
    }

    fn check(&self, fields: &FieldReader) -> Result<(), Problem> {
        if !self.versus && fields.has("new_row_shots") {
            return Err(fields.problem("new_row_shots", "`new_row_shots` needs `versus = true`"));
        }
        if self.versus && !self.items.is_empty() {
            return Err(fields.problem("items", "a versus map has no `items`"));
        }
        Ok(())
    }
}

impl Design for DingleDesign {
    const GAME: &'static str = "dingle";

    fn players(&self) -> u8 {
        1 + u8::from(self.versus)
    }
}

fn drawn(columns: usize) -> Drawn {
    Drawn { empty: Grid::empty(Lattice::staggered(columns), ROWS), letters: format!("12345678{BUMPER}") }
}

/// The colour that a grid's letter stands for.
pub fn colour_of(letter: char) -> Option<u8> {
    matches!(letter, '1'..='8').then(|| letter as u8 - b'0')
}

/// Such as `"1 1 4"`.
struct ShotDigits;

impl Syntax<Vec<u8>> for ShotDigits {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<Vec<u8>>, Problem> {
        fields.text(key)?.map(|written| read_shots(&written)).transpose()
    }

    fn write(&self, shots: &Vec<u8>, _: WritePurpose) -> WrittenValue {
        let digits = Vec::from_iter(shots.iter().map(u8::to_string));
        if shots.is_empty() { WrittenValue::Absent } else { WrittenValue::text(&digits.join(" ")) }
    }
}

fn read_shots(written: &LocatedText) -> Result<Vec<u8>, Problem> {
    let letters = written.text.chars().filter(|&c| !c.is_whitespace() && c != ',');
    let complaint = |c| written.problem(format!("{c:?} is not a ball; `shots` takes the colours 1 to 8"));
    letters.map(|c| colour_of(c).ok_or_else(|| complaint(c))).collect()
}
