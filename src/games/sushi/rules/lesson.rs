//! What a stage of the tutorial asks for, and the move that a hint shows.

use super::{Board, CELLS, Cell, Link};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Link,
    Run,
    /// A link that leaves a special block.
    Long,
    Special,
    Prop,
    Pet,
}

impl Lesson {
    pub const ALL: [Self; 6] = [Self::Link, Self::Run, Self::Long, Self::Special, Self::Prop, Self::Pet];

    pub fn name(self) -> &'static str {
        ["link", "run", "long", "special", "prop", "pet"][self as usize]
    }
}

/// A link to make; or one cell, which is to be clicked if it is special and double-clicked if not.
pub fn hint(board: &Board, lesson: Option<Lesson>) -> Link {
    let special = || board.specials().take(1).collect();
    match lesson {
        Some(Lesson::Prop | Lesson::Pet) => Link::new(),
        Some(Lesson::Special) => special(),
        Some(Lesson::Run) => Cell::all().filter(|&cell| board.runs_through(cell).size() > 0).skip(1).take(1).collect(),
        Some(Lesson::Link | Lesson::Long) => board.best_link(Cell(0), CELLS),
        // It shows a move, and leaves finding the best one to the player.
        None => Some(board.best_link(Cell::new(3, 0), 4)).filter(|link| !link.is_empty()).unwrap_or_else(special),
    }
}
