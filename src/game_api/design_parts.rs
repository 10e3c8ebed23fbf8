//! The parts of a level that the designer edits, and how a game describes them to it.

use crate::sim::level::{Grid, Mission};
use crate::sim::physics::lattice::Cell;
use crate::ui::Text;

/// Everything that the designer can change. A level's other keys stay as they are.
#[derive(Clone, Debug, PartialEq)]
pub struct DesignParts {
    pub grid: Grid,
    /// It has the size of `grid`.
    pub covers: Grid,
    pub mission: Option<Mission>,
    /// A value for each of the game's options.
    pub options: Vec<u32>,
}

impl DesignParts {
    pub fn at(&self, cell: Cell) -> CellContent {
        CellContent { piece: self.grid.get(cell), cover: self.covers.get(cell) }
    }

    pub fn set(&mut self, cell: Cell, content: CellContent) {
        self.grid.set(cell, content.piece);
        self.covers.set(cell, content.cover);
    }
}

/// The letters that one cell has in a level's two drawings.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CellContent {
    pub piece: Option<char>,
    pub cover: Option<char>,
}

/// One entry of the designer's palette.
pub struct PaletteEntry {
    /// It has a piece or a cover, and not both.
    pub content: CellContent,
    pub name: Text<'static>,
    pub help: Text<'static>,
    /// What a goal calls it, if a goal can ask for it.
    pub item: Option<&'static str>,
}

impl PaletteEntry {
    pub const fn piece(letter: char, name: Text<'static>, help: Text<'static>) -> Self {
        Self { content: CellContent { piece: Some(letter), cover: None }, name, help, item: None }
    }

    pub const fn cover(letter: char, name: Text<'static>, help: Text<'static>) -> Self {
        Self { content: CellContent { piece: None, cover: Some(letter) }, name, help, item: None }
    }

    pub const fn counted_as(self, item: &'static str) -> Self {
        Self { item: Some(item), ..self }
    }

    pub fn is_in(&self, cell: CellContent) -> bool {
        if self.content.piece.is_some() { self.content.piece == cell.piece } else { self.content.cover == cell.cover }
    }
}

/// A switch or a number that holds for a whole level of design `D`.
pub struct LevelOption<D> {
    pub info: OptionInfo,
    pub get: fn(&D) -> u32,
    pub set: fn(&mut D, u32),
}

pub struct OptionInfo {
    /// The name of its control, and its name in drafts.
    pub id: &'static str,
    pub name: Text<'static>,
    pub help: Text<'static>,
    pub values: OptionValues,
}

pub enum OptionValues {
    /// The values are 0 for off and 1 for on.
    Switch,
    /// The numbers that the control offers, in ascending order. It shows 0 as "Off".
    Numbers(&'static [u32]),
    /// The value is an index into these names.
    Choices(&'static [Text<'static>]),
}

impl OptionValues {
    pub fn offers(&self, value: u32) -> bool {
        match self {
            Self::Switch => value <= 1,
            Self::Numbers(numbers) => numbers.contains(&value),
            Self::Choices(names) => (value as usize) < names.len(),
        }
    }
}
