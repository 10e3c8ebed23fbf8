//! The figures that drafts are drawn from. Each is the same on both sides, so that a board looks designed.

use crate::base::Rng;
use crate::games::sushi::rules::{BoardCell, COLUMNS, CellSet, ROWS};

/// Says whether a figure has the cell that is this far from the middle column, and in this row.
type Motif = fn(usize, usize) -> bool;

const MIDDLE_ROW: usize = ROWS / 2;

/// Holes that round the corners, or make a diamond, a bowl, an arch, an hourglass, a heart, a ring, windows or a gate.
pub const HOLES: &[Motif] = &[
    |out, row| out + row.abs_diff(MIDDLE_ROW) > 6,
    |out, row| out + row.abs_diff(MIDDLE_ROW) > 5,
    |out, row| out + row > 7,
    |out, row| out > row + 1,
    |out, row| out > row.abs_diff(MIDDLE_ROW) + 2,
    |out, row| out + row > 7 || (row == 0 && (out == 0 || out == 4)),
    |out, row| out <= 1 && row == MIDDLE_ROW,
    |out, row| out == 2 && (2..=3).contains(&row),
    |out, row| out + 5 <= row,
];

/// A diamond, a ring, a cross, a band, two pillars, a chequered patch, a V and a frame.
pub const PATCHES: &[Motif] = &[
    |out, row| out + row.abs_diff(MIDDLE_ROW) <= 2,
    |out, row| out + row.abs_diff(MIDDLE_ROW) == 3,
    |out, row| (out == 0 || row == MIDDLE_ROW) && out < 4,
    |out, row| out < 4 && (4..=5).contains(&row),
    |out, row| (2..=3).contains(&out) && (1..=5).contains(&row),
    |out, row| (out + row).is_multiple_of(2) && out < 4 && (1..=5).contains(&row),
    |out, row| (4..=5).contains(&(out + row)) && out < 4,
    |out, row| out.max(row.abs_diff(MIDDLE_ROW)) == 2,
];

/// A pyramid, heaps in the corners, a floor, two stacks, a wall and battlements.
pub const HEAPS: &[Motif] = &[
    |out, row| out + 3 <= row,
    |out, row| out + row >= 8,
    |out, row| out < 4 && row >= 5,
    |out, row| out == 2 && row >= 2,
    |out, row| out < 4 && row == 4,
    |out, row| row == 6 || (row == 5 && out.is_multiple_of(2)),
];

/// A spot in the middle, two eyes, a smile and two streaks.
pub const SPOTS: &[Motif] = &[
    |out, row| out + row.abs_diff(MIDDLE_ROW) <= 1,
    |out, row| (2..=3).contains(&out) && (2..=3).contains(&row),
    |out, row| out < 3 && row + out / 2 == 4,
    |out, row| out == 3 && (1..=4).contains(&row),
];

pub fn cells_of(motif: impl Fn(usize, usize) -> bool) -> CellSet {
    CellSet::matching(|cell: BoardCell| motif(cell.column().abs_diff(COLUMNS / 2), cell.row()))
}

pub fn pick(motifs: &[Motif], rng: &mut Rng) -> CellSet {
    cells_of(rng.pick(motifs))
}
