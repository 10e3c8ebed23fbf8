//! What the rules tell the view.

use super::{Block, BoardCell, CELLS, Prop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClearCause {
    Match,
    Blast,
    Slice,
    Picky,
    Bang,
    Gold,
    Pet,
    Doom,
}

/// Cells are those before the fall that follows them in the same tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SushiEvent {
    /// A cell has joined the link, which now has this length.
    Linked(BoardCell, usize),
    Unlinked,
    Refused,
    /// The prop is out of stock, or still cools down.
    PropRefused(Prop),
    Removed {
        cell: BoardCell,
        block: Block,
        cause: ClearCause,
        origin: BoardCell,
    },
    Exploded(BoardCell, ClearCause),
    Scored(i64, BoardCell),
    /// The block here has become another.
    Made(BoardCell),
    /// How many rows the block that is now in each cell has fallen.
    Fell([u8; CELLS]),
    Dealt,
    Shuffled,
    PropUsed(Prop),
    PetReady,
    PetActed,
    TimeGained,
    StagePassed,
    Revived,
}
