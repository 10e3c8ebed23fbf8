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
    /// A dish has reached the bottom.
    Serving,
}

/// Cells are those before the fall that follows them in the same tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SushiEvent {
    /// A cell has joined the link, which now has this length.
    Linked(BoardCell, usize),
    Unlinked,
    Refused,
    /// The player has pressed a piece that can be neither linked nor set off.
    Prodded(BoardCell),
    /// The prop is out of stock, or still cools down.
    PropRefused(Prop),
    Removed {
        cell: BoardCell,
        block: Block,
        cause: ClearCause,
        origin: BoardCell,
        /// Whether the mission's goal wanted the block.
        is_wanted: bool,
    },
    /// A strong crate has become a plain one.
    Dented(BoardCell),
    /// The cell has lost a layer of ice.
    Cracked(BoardCell),
    /// The crab has taken this much damage.
    CrabHurt(BoardCell, u32),
    Served(BoardCell),
    Exploded(BoardCell, ClearCause),
    Scored(i64, BoardCell),
    /// The block here has become another.
    Made(BoardCell),
    /// How many rows the block that is now in each cell has fallen.
    Fell([u8; CELLS]),
    /// How many columns to the right a conveyor has carried the block that is now in each cell.
    Conveyed([i8; CELLS]),
    /// Wasabi has taken the place of the `covered` block.
    Spread {
        from: BoardCell,
        to: BoardCell,
        covered: Block,
    },
    CrabRan {
        from: BoardCell,
        to: BoardCell,
        covered: Block,
    },
    FeverBegan,
    GoalMet,
    /// The finale has paid these points for spare steps or seconds, and made a bomb here.
    SparePaid(i64, BoardCell),
    Dealt,
    Shuffled,
    PropUsed(Prop),
    PetReady,
    PetActed,
    TimeGained,
    StagePassed,
    Revived,
}
