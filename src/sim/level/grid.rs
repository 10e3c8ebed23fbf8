//! A lattice of cells as level files draw it: a character a cell, and a line a row.

use glam::Vec2;

use super::LocatedText;
use crate::base::Problem;
use crate::sim::physics::groups;
use crate::sim::physics::lattice::{Cell, Lattice};

const EMPTY: char = '.';

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    lattice: Lattice,
    /// Upper-case letters, in rows of `lattice.columns`; a short row's last stays empty.
    letters: Vec<Option<char>>,
}

impl Grid {
    pub fn empty(lattice: Lattice, rows: usize) -> Self {
        Self { lattice, letters: vec![None; rows * lattice.columns] }
    }

    /// Fills the grid from a drawing in the letters of `alphabet`, in either case, with or without spaces.
    pub fn read(mut self, drawing: &LocatedText, alphabet: &str) -> Result<Self, Problem> {
        let lines = drawing.text.lines().zip(drawing.line..).filter(|(text, _)| !text.trim().is_empty());
        for (row, (text, line)) in lines.enumerate() {
            if row == self.rows() {
                return Err(Problem::at(line, format!("the grid may have at most {row} rows")));
            }
            // Word processors turn three full stops into one character.
            let written: Vec<_> = text.replace('…', "...").chars().filter(|c| !c.is_whitespace()).collect();
            if let Some(other) = written.iter().find(|&&c| c != EMPTY && !alphabet.contains(c.to_ascii_uppercase())) {
                let message = format!("{other:?} means nothing in a grid; use one of {alphabet}, or {EMPTY} for empty");
                return Err(Problem::at(line, message));
            }
            let row_length = self.lattice.row_length(row);
            if written.iter().skip(row_length).any(|&c| c != EMPTY) {
                let message =
                    format!("row {} of the grid has {} cells, but holds {row_length}", row + 1, written.len());
                return Err(Problem::at(line, message));
            }
            for (column, &c) in written.iter().enumerate().take(row_length) {
                self.set(Cell { row, column }, (c != EMPTY).then(|| c.to_ascii_uppercase()));
            }
        }
        Ok(self)
    }

    /// The drawing, without empty rows at its end.
    pub fn write(&self) -> String {
        let mut text = String::new();
        for row in 0..self.filled().last().map_or(0, |(cell, _)| cell.row + 1) {
            for cell in self.lattice.cells(row..row + 1) {
                if cell.column > 0 || row % 2 == 1 {
                    text.push(' ');
                }
                text.push(self.get(cell).unwrap_or(EMPTY));
            }
            text.push('\n');
        }
        text
    }

    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    pub fn rows(&self) -> usize {
        self.letters.len() / self.lattice.columns
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.lattice.cells(0..self.rows())
    }

    pub fn filled(&self) -> impl Iterator<Item = (Cell, char)> + Clone {
        self.cells().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The filled cells that nothing joins to the ceiling. The `floating` letters neither hang nor hold.
    pub fn hanging(&self, floating: &[char]) -> Vec<Cell> {
        let heavy = self.filled().filter(|(_, letter)| !floating.contains(letter));
        let (cells, centres): (Vec<_>, Vec<_>) = heavy.map(|(cell, _)| (cell, cell.centre())).unzip();
        groups::hanging(&centres, |_| true).into_iter().map(|index| cells[index]).collect()
    }

    /// The filled cells up to the middle.
    pub fn left_half(&self) -> Vec<Cell> {
        self.filled().map(|(cell, _)| cell).filter(|cell| cell.centre().x <= self.size().x / 2.0).collect()
    }

    pub fn set_mirrored(&mut self, cell: Cell, letter: char) {
        self.set(cell, Some(letter));
        self.set(self.lattice.mirror(cell), Some(letter));
    }

    /// `start`, and every cell like it that such cells lead to.
    pub fn patch(&self, start: Cell) -> Vec<Cell> {
        let (cells, centres): (Vec<_>, Vec<_>) = self.cells().map(|cell| (cell, cell.centre())).unzip();
        let seed = cells.iter().position(|&cell| cell == start);
        let patch = groups::spread(&centres, seed, |index| self.get(cells[index]) == self.get(start));
        patch.into_iter().map(|index| cells[index]).collect()
    }

    /// The size of the area that the grid covers, in diameters.
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.lattice.columns as f32, Cell { row: self.rows() - 1, column: 0 }.centre().y + 0.5)
    }

    pub fn get(&self, cell: Cell) -> Option<char> {
        self.letters[cell.row * self.lattice.columns + cell.column]
    }

    pub fn set(&mut self, cell: Cell, letter: Option<char>) {
        self.letters[cell.row * self.lattice.columns + cell.column] = letter;
    }
}
