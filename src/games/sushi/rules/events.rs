//! What the rules tell the view.

use super::{Block, CELLS, Cell, Prop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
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
pub enum Event {
    /// With the link's new length.
    Linked(Cell, usize),
    Unlinked,
    Refused,
    Removed {
        cell: Cell,
        block: Block,
        cause: Cause,
        origin: Cell,
    },
    Exploded(Cell, Cause),
    Scored(i64, Cell),
    /// The block here has become another.
    Made(Cell),
    /// By how many rows the block now in each cell has.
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
