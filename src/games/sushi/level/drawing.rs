//! The two drawings of a board: its blocks, and what covers their places.

use crate::base::Problem;
use crate::games::sushi::rules::{Block, BoardCell, COLUMNS, ROWS, SushiCover};
use crate::sim::level::{FieldReader, Grid, Syntax, WritePurpose, WrittenValue};
use crate::sim::physics::lattice::{Cell, Lattice};

/// A board needs this many cells that are not holes, dishes or the crab, so that it can always be given a move.
const LEAST_OPEN_CELLS: usize = 9;

pub fn empty_grid() -> Grid {
    Grid::empty(Lattice::square(COLUMNS), ROWS)
}

pub fn grid_cell(cell: BoardCell) -> Cell {
    Cell { row: cell.row(), column: cell.column() }
}

#[derive(Clone, Copy, PartialEq)]
pub enum BoardDrawing {
    Blocks,
    Covers,
}

impl Syntax<Grid> for BoardDrawing {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<Grid>, Problem> {
        let Some(drawing) = fields.text(key)? else { return Ok(None) };
        let alphabet = match self {
            Self::Blocks => String::from_iter(Block::drawable().map(Block::letter)),
            Self::Covers => String::from_iter(SushiCover::ALL.map(SushiCover::letter)),
        };
        let grid = empty_grid().read(&drawing, &alphabet)?;
        let blocks = grid.filled().filter_map(|(_, letter)| Block::from_letter(letter));
        if blocks.clone().filter(|&block| block == Block::Crab).count() > 1 {
            return Err(drawing.problem("a board can have only one crab"));
        }
        if ROWS * COLUMNS - blocks.filter(|block| block.is_indestructible()).count() < LEAST_OPEN_CELLS {
            let message = format!("a board needs {LEAST_OPEN_CELLS} cells that are not holes, dishes or the crab");
            return Err(drawing.problem(message));
        }
        Ok(Some(grid))
    }

    /// All seven rows are written, since the keys of players' scores are made from them.
    fn write(&self, grid: &Grid, _: WritePurpose) -> WrittenValue {
        let row =
            |row| Vec::from_iter((0..COLUMNS).map(|column| grid.get(Cell { row, column }).unwrap_or('.').to_string()));
        WrittenValue::Drawing((0..ROWS).map(|index| row(index).join(" ") + "\n").collect())
    }
}
