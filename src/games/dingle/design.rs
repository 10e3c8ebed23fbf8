//! Dingle Pop's part of a level file.

use std::fmt::Write;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::rules::{BUMPER, Item, SLOTS};
use crate::level::{Design, Fields, Grid, Passage};
use crate::physics::lattice::Lattice;
use crate::problem::Problem;

pub const ROWS: usize = 12;
const COLUMNS: RangeInclusive<i64> = 6..=16;
const NEW_ROW_SHOTS: u32 = 12;
const USUAL_COLUMNS: usize = 10;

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

#[derive(Clone, Debug, PartialEq)]
pub struct DingleDesign {
    pub difficulty: Difficulty,
    pub grid: Grid,
    pub ceiling_drop_shots: Option<u32>,
    /// The first balls' colours, from 1.
    pub shots: Vec<u8>,
    pub items: Vec<Item>,
    /// It is for two, with a new row after every so many shots.
    pub versus: Option<u32>,
}

impl DingleDesign {
    pub fn empty(difficulty: Difficulty, columns: usize) -> Self {
        let grid = Grid::empty(Lattice { columns }, ROWS);
        Self { difficulty, grid, ceiling_drop_shots: None, shots: Vec::new(), items: Vec::new(), versus: None }
    }
}

impl Default for DingleDesign {
    fn default() -> Self {
        Self::empty(Difficulty::default(), USUAL_COLUMNS)
    }
}

impl Design for DingleDesign {
    const GAME: &'static str = "dingle";

    fn read(fields: &mut Fields) -> Result<Self, Problem> {
        let difficulty = fields.get("difficulty", "\"easy\", \"medium\", \"hard\" or \"insane\"", |value| {
            value.one_of(Difficulty::ALL, Difficulty::title)
        })?;
        let columns = fields.whole_number("columns", COLUMNS)?.map_or(USUAL_COLUMNS, |columns| columns as usize);
        let wanted = format!("a list of up to {SLOTS} of \"chameleon\", \"burst\" and \"flame\"");
        let items = fields.get("items", &wanted, |value| {
            value.list(|item| item.one_of(Item::ALL, Item::name)).filter(|items| items.len() <= SLOTS)
        })?;
        let ceiling_drop_shots = fields.whole_number("ceiling_drop_shots", 1..=10_000)?.map(|shots| shots as u32);
        let shots = fields.text("shots")?.map_or(Ok(Vec::new()), |shots| read_shots(&shots))?;
        let new_row_shots = fields.whole_number("new_row_shots", 1..=10_000)?.map(|shots| shots as u32);
        let versus = fields.flag("versus")?.unwrap_or(false).then_some(new_row_shots.unwrap_or(NEW_ROW_SHOTS));
        if versus.is_none() && new_row_shots.is_some() {
            return Err(fields.problem("new_row_shots", "`new_row_shots` needs `versus = true`"));
        }
        if versus.is_some() && items.as_ref().is_some_and(|items| !items.is_empty()) {
            return Err(fields.problem("items", "a versus map has no `items`"));
        }
        let drawing = fields.text("grid")?.ok_or_else(|| fields.missing("grid"))?;
        let Self { difficulty, grid, .. } =
            Self::empty(difficulty.ok_or_else(|| fields.missing("difficulty"))?, columns);
        let grid = grid.read(&drawing, &format!("12345678{BUMPER}"))?;
        Ok(Self { difficulty, grid, ceiling_drop_shots, shots, items: items.unwrap_or_default(), versus })
    }

    fn write(&self) -> String {
        let (difficulty, columns) = (self.difficulty.title().to_lowercase(), self.grid.lattice().columns);
        let mut text = format!("difficulty = \"{difficulty}\"\ncolumns = {columns}\n");
        if let Some(shots) = self.ceiling_drop_shots {
            let _ = writeln!(text, "ceiling_drop_shots = {shots}");
        }
        if let Some(shots) = self.versus {
            let _ = writeln!(text, "versus = true\nnew_row_shots = {shots}");
        }
        if !self.shots.is_empty() {
            let _ = writeln!(text, "shots = \"{}\"", Vec::from_iter(self.shots.iter().map(u8::to_string)).join(" "));
        }
        if !self.items.is_empty() {
            let _ = writeln!(text, "items = {:?}", Vec::from_iter(self.items.iter().map(|item| item.name())));
        }
        text + &self.grid.write()
    }

    fn players(&self) -> u8 {
        1 + u8::from(self.versus.is_some())
    }
}

/// The colour that a grid's letter stands for.
pub fn colour_of(letter: char) -> Option<u8> {
    matches!(letter, '1'..='8').then(|| letter as u8 - b'0')
}

fn read_shots(written: &Passage) -> Result<Vec<u8>, Problem> {
    let letters = written.text.chars().filter(|&c| !c.is_whitespace() && c != ',');
    let complaint = |c| written.problem(format!("{c:?} is not a ball; `shots` takes the colours 1 to 8"));
    letters.map(|c| colour_of(c).ok_or_else(|| complaint(c))).collect()
}
