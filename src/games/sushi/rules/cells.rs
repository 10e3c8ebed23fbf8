//! The places of the board, and sets of them.

use std::ops::{BitAnd, BitOr, Sub};

use glam::{Vec2, vec2};

pub const ROWS: usize = 7;
pub const COLUMNS: usize = 9;
pub const CELLS: usize = ROWS * COLUMNS;

/// Counted in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct BoardCell(pub u8);

impl BoardCell {
    pub const MIDDLE: Self = Self::new(ROWS / 2, COLUMNS / 2);

    pub const fn new(row: usize, column: usize) -> Self {
        Self((row * COLUMNS + column) as u8)
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..CELLS as u8).map(Self)
    }

    pub fn under(point: Vec2) -> Option<Self> {
        let is_inside = (0.0..COLUMNS as f32).contains(&point.x) && (0.0..ROWS as f32).contains(&point.y);
        is_inside.then(|| Self::new(point.y as usize, point.x as usize))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn row(self) -> usize {
        self.index() / COLUMNS
    }

    pub fn column(self) -> usize {
        self.index() % COLUMNS
    }

    pub fn centre(self) -> Vec2 {
        vec2(self.column() as f32, self.row() as f32) + 0.5
    }

    pub fn moved(self, rows: isize, columns: isize) -> Option<Self> {
        let (row, column) = (self.row().checked_add_signed(rows)?, self.column().checked_add_signed(columns)?);
        (row < ROWS && column < COLUMNS).then(|| Self::new(row, column))
    }

    /// The up to eight round it.
    pub fn neighbours(self) -> CellSet {
        CellSet::only(self).around()
    }
}

/// A bit for each cell. It is its own iterator, in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet(pub u64);

impl CellSet {
    pub const ALL: Self = Self((1 << CELLS) - 1);
    const FIRST_ROW: u64 = (1 << COLUMNS) - 1;
    const FIRST_COLUMN: u64 = Self::ALL.0 / Self::FIRST_ROW;

    pub fn only(cell: BoardCell) -> Self {
        Self(1 << cell.0)
    }

    pub fn row(row: usize) -> Self {
        Self(Self::FIRST_ROW << (row * COLUMNS))
    }

    pub fn column(column: usize) -> Self {
        Self(Self::FIRST_COLUMN << column)
    }

    pub fn matching(is_wanted: impl Fn(BoardCell) -> bool) -> Self {
        BoardCell::all().filter(|&cell| is_wanted(cell)).collect()
    }

    pub fn has(self, cell: BoardCell) -> bool {
        self.0 & 1 << cell.0 != 0
    }

    pub fn with(self, cell: BoardCell) -> Self {
        Self(self.0 | 1 << cell.0)
    }

    pub fn size(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The other cells that share a side with one of these.
    pub fn beside(self) -> Self {
        (self.widened() | self.heightened()) - self
    }

    /// The other cells that share a side or a corner with one of these.
    pub fn around(self) -> Self {
        self.widened().heightened() - self
    }

    /// The cells that lie under one of these, however far.
    pub fn below(self) -> Self {
        Self((1..ROWS).fold(0, |below, rows| below | self.0 << (rows * COLUMNS))) & Self::ALL
    }

    fn widened(self) -> Self {
        Self(self.0 | (self - Self::column(0)).0 >> 1 | (self - Self::column(COLUMNS - 1)).0 << 1)
    }

    fn heightened(self) -> Self {
        Self(self.0 | self.0 >> COLUMNS | self.0 << COLUMNS) & Self::ALL
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl DoubleEndedIterator for CellSet {
    fn next_back(&mut self) -> Option<BoardCell> {
        let last = BoardCell(self.0.checked_ilog2()? as u8);
        *self = *self - Self::only(last);
        Some(last)
    }
}

impl Iterator for CellSet {
    type Item = BoardCell;

    fn next(&mut self) -> Option<BoardCell> {
        let first = (self.0 != 0).then(|| BoardCell(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

impl FromIterator<BoardCell> for CellSet {
    fn from_iter<I: IntoIterator<Item = BoardCell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::default(), Self::with)
    }
}
