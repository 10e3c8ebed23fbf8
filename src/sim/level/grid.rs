//! A lattice of cells as level files draw it: a character a cell, and a line a row.

use glam::Vec2;

use super::LocatedText;
use crate::base::Problem;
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
                if cell.column > 0 || self.lattice.row_length(row) < self.lattice.columns {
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

    /// The filled cells that nothing joins to the ceiling.
    pub fn hanging(&self) -> Vec<Cell> {
        let is_filled = |cell| self.get(cell).is_some();
        let held = self.spread(self.lattice.cells(0..1), is_filled);
        self.cells().filter(|&cell| is_filled(cell) && !held[self.index(cell)]).collect()
    }

    /// The filled cells up to the middle.
    pub fn left_half(&self) -> Vec<Cell> {
        self.filled().map(|(cell, _)| cell).filter(|&cell| self.centre(cell).x <= self.size().x / 2.0).collect()
    }

    pub fn set_mirrored(&mut self, cell: Cell, letter: char) {
        self.set(cell, Some(letter));
        self.set(self.lattice.mirror(cell), Some(letter));
    }

    /// It takes the letters of `other` in all the cells that both grids have.
    pub fn overlaid(mut self, other: &Self) -> Self {
        for (cell, letter) in other.filled() {
            if cell.row < self.rows() && cell.column < self.lattice.row_length(cell.row) {
                self.set(cell, Some(letter));
            }
        }
        self
    }

    /// The cells that a path of cells which `admits` accepts leads to from `start`.
    pub fn patch(&self, start: Cell, admits: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let reached = self.spread([start], admits);
        self.cells().filter(|&cell| reached[self.index(cell)]).collect()
    }

    /// For each place in `letters`, whether a path of cells that `admits` accepts leads to it from one of `seeds`.
    fn spread(&self, seeds: impl IntoIterator<Item = Cell>, admits: impl Fn(Cell) -> bool) -> Vec<bool> {
        let mut reached = vec![false; self.letters.len()];
        let mut waiting = Vec::from_iter(seeds);
        while let Some(cell) = waiting.pop() {
            if cell.row < self.rows() && !reached[self.index(cell)] && admits(cell) {
                reached[self.index(cell)] = true;
                waiting.extend(self.lattice.neighbours(cell));
            }
        }
        reached
    }

    pub fn centre(&self, cell: Cell) -> Vec2 {
        self.lattice.centre(cell)
    }

    /// The size of the area that the grid covers, in diameters.
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.lattice.columns as f32, self.centre(Cell { row: self.rows() - 1, column: 0 }).y + 0.5)
    }

    pub fn get(&self, cell: Cell) -> Option<char> {
        self.letters[self.index(cell)]
    }

    pub fn set(&mut self, cell: Cell, letter: Option<char>) {
        let index = self.index(cell);
        self.letters[index] = letter;
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row * self.lattice.columns + cell.column
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(lattice: Lattice, rows: usize, text: &str) -> Grid {
        Grid::empty(lattice, rows).read(&LocatedText { text: text.into(), line: 1 }, "AB").unwrap()
    }

    #[test]
    fn a_square_grid_has_full_rows_that_stand_in_line() {
        let mut grid = drawn(Lattice::square(3), 3, "A..\nB.A");
        grid.set_mirrored(Cell { row: 2, column: 0 }, 'B');
        assert_eq!(grid.write(), "A . .\nB . A\nB . B\n");
        assert_eq!(grid.centre(Cell { row: 1, column: 2 }), Vec2::new(2.5, 1.5));
        assert_eq!(grid.size(), Vec2::splat(3.0));
    }

    #[test]
    fn a_patch_of_a_square_grid_does_not_cross_a_corner() {
        let grid = drawn(Lattice::square(3), 3, "AAB\nABA\nBAA");
        let patch = grid.patch(Cell { row: 0, column: 0 }, |cell| grid.get(cell) == Some('A'));
        assert_eq!(patch, [(0, 0), (0, 1), (1, 0)].map(|(row, column)| Cell { row, column }));
    }

    #[test]
    fn a_tall_grid_is_searched_whole() {
        let mut grid = Grid::empty(Lattice::staggered(12), 60);
        let all = grid.patch(Cell { row: 0, column: 0 }, |_| true);
        assert_eq!(all.len(), 30 * 23);
        all.into_iter().filter(|cell| cell.row != 58).for_each(|cell| grid.set(cell, Some('A')));
        assert_eq!(grid.hanging(), Vec::from_iter(grid.lattice().cells(59..60)));
    }
}
