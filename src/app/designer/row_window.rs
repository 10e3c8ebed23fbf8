//! Which rows of a tall grid the board shows.

use std::ops::Range;

use glam::{Vec2, vec2};

use crate::sim::level::Grid;
use crate::sim::physics::lattice::Cell;

/// As many as a level that does not scroll can have.
pub const SHOWN_ROWS: usize = 12;

#[derive(Clone, Copy, Default)]
pub struct RowWindow {
    /// The number of rows above the window. It keeps its fraction, so that small turns of a wheel add up.
    scroll: f32,
}

impl RowWindow {
    pub fn hidden_rows(grid: &Grid) -> usize {
        grid.rows().saturating_sub(SHOWN_ROWS)
    }

    pub fn rows(self, grid: &Grid) -> Range<usize> {
        let first = (self.scroll.round() as usize).min(Self::hidden_rows(grid));
        first..grid.rows().min(first + SHOWN_ROWS)
    }

    pub fn cells(self, grid: &Grid) -> impl Iterator<Item = Cell> + use<> {
        grid.lattice().cells(self.rows(grid))
    }

    /// The window's top left corner, in grid units.
    pub fn origin(self, grid: &Grid) -> Vec2 {
        vec2(0.0, grid.centre(Cell { row: self.rows(grid).start, column: 0 }).y - 0.5)
    }

    /// The window's size, in grid units.
    pub fn size(grid: &Grid) -> Vec2 {
        grid.size().with_y(grid.centre(Cell { row: grid.rows().min(SHOWN_ROWS) - 1, column: 0 }).y + 0.5)
    }

    pub fn scroll_by(&mut self, rows: f32, grid: &Grid) {
        self.scroll_to(self.scroll + rows, grid);
    }

    pub fn scroll_to(&mut self, row: f32, grid: &Grid) {
        self.scroll = row.clamp(0.0, Self::hidden_rows(grid) as f32);
    }

    /// Scrolls as little as brings `row` into view.
    pub fn show(&mut self, row: usize, grid: &Grid) {
        let first = self.rows(grid).start.clamp((row + 1).saturating_sub(SHOWN_ROWS), row);
        self.scroll_to(first as f32, grid);
    }
}
