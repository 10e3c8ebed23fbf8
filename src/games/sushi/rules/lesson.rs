//! What a stage of the tutorial asks for, and the move that a hint shows.

use super::{BoardCell, CELLS, Link, SushiBoard};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TutorialStep {
    Link,
    Run,
    /// A link that leaves a special block.
    Long,
    Special,
    Prop,
    Pet,
}

impl TutorialStep {
    pub const ALL: [Self; 6] = [Self::Link, Self::Run, Self::Long, Self::Special, Self::Prop, Self::Pet];

    pub fn name(self) -> &'static str {
        ["link", "run", "long", "special", "prop", "pet"][self as usize]
    }
}

/// A link to make; or one cell, which is to be clicked if it is special and double-clicked if not.
pub fn hint(board: &SushiBoard, lesson: Option<TutorialStep>) -> Link {
    let special = || board.specials().take(1).collect();
    match lesson {
        Some(TutorialStep::Prop | TutorialStep::Pet) => Link::new(),
        Some(TutorialStep::Special) => special(),
        Some(TutorialStep::Run) => {
            BoardCell::all().filter(|&cell| board.runs_through(cell).size() > 0).skip(1).take(1).collect()
        }
        Some(TutorialStep::Link | TutorialStep::Long) => board.best_link(BoardCell(0), CELLS),
        // The hint shows a move, and leaves finding the best one to the player.
        None => Some(board.best_link(BoardCell::new(3, 0), 4)).filter(|link| !link.is_empty()).unwrap_or_else(special),
    }
}
