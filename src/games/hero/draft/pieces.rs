//! How each piece is added to a generated level.

use crate::base::Rng;
use crate::games::hero::level::HeroDesign;
use crate::games::hero::rules::{BubbleKind, FIELD, FloatingKind, ICE_LETTERS, LATTICE};
use crate::sim::generator::MissionDifficulty;
use crate::sim::generator::cluster::spread_out;
use crate::sim::physics::lattice::Cell;

#[derive(Clone, Copy, PartialEq)]
pub enum HeroDraftPiece {
    Portals,
    Ice,
    Specials,
    Stones,
    Magnets,
    MovingMagnet,
    Fireflies,
}

impl HeroDraftPiece {
    pub fn add_to(self, design: &mut HeroDesign, difficulty: MissionDifficulty, rng: &mut Rng) {
        let bare = bare_bubbles(design);
        let last_row = bare.last().map_or(0, |cell| cell.row);
        let some_in_rows = |first: usize, last: usize, count: usize, rng: &mut Rng| {
            let cells = Vec::from_iter(bare.iter().copied().filter(|cell| (first..=last).contains(&cell.row)));
            spread_out(&cells, count, FIELD.x / 2.0, rng)
        };
        let mut put = |cells: Vec<Cell>, kind: BubbleKind| {
            cells.into_iter().for_each(|cell| design.grid.set_mirrored(cell, kind.letter()));
        };
        match self {
            Self::Portals => add_portals(design, rng),
            Self::Ice => {
                let cells = some_in_rows(1, last_row - 1, difficulty.between(5.0, 8.0) as usize, rng);
                cells.into_iter().for_each(|cell| design.covers.set_mirrored(cell, ICE_LETTERS[1]));
            }
            Self::Specials => put(some_in_rows(2, last_row - 2, 2, rng), BubbleKind::Bomb),
            Self::Stones => put(some_in_rows(3, last_row, 3, rng), BubbleKind::Indestructible),
            Self::Magnets => {
                put(
                    some_in_rows(last_row - 1, last_row, 1, rng),
                    rng.pick(&[BubbleKind::Magnet, BubbleKind::Repeller]),
                );
            }
            Self::MovingMagnet => {
                let kind = rng.pick(&[FloatingKind::MovingMagnet, FloatingKind::MovingRepeller]);
                design.grid.set(Cell { row: last_row + 2, column: 0 }, Some(kind.letter()));
                design.magnet_speed = f64::from((2.0 * difficulty.between(1.0, 2.5)).round() / 2.0);
            }
            // They lie where the bubbles are thickest, and never at the ceiling, from which they could not fall.
            Self::Fireflies => {
                let first_row = bare.first().map_or(0, |cell| cell.row) + 1;
                let middle_row = (first_row + last_row) / 2;
                put(some_in_rows(first_row, first_row + 1, 2, rng), BubbleKind::Firefly);
                put(some_in_rows(middle_row, middle_row + 1, 1, rng), BubbleKind::Firefly);
            }
        }
    }
}

/// The coloured bubbles up to the middle that are not in ice, in reading order.
fn bare_bubbles(design: &HeroDesign) -> Vec<Cell> {
    let is_coloured = |cell| design.grid.get(cell).and_then(BubbleKind::from_letter).is_some_and(BubbleKind::is_colour);
    Vec::from_iter(
        design.grid.left_half().into_iter().filter(|&cell| is_coloured(cell) && design.covers.get(cell).is_none()),
    )
}

/// Each of two portals below the bubbles leads into a pocket on the other side.
fn add_portals(design: &mut HeroDesign, rng: &mut Rng) {
    let (door, pocket) = (Cell { row: 11, column: 1 + rng.below(2) }, Cell { row: 3 + rng.below(2), column: 2 });
    for cell in LATTICE.neighbours(pocket).filter(|cell| cell.row <= pocket.row).chain([pocket]) {
        design.grid.set(cell, None);
        design.grid.set(LATTICE.mirror(cell), None);
    }
    for cell in design.grid.hanging() {
        design.grid.set(cell, None);
    }
    for (cell, kind) in [
        (door, FloatingKind::RoundPortal),
        (LATTICE.mirror(pocket), FloatingKind::RoundPortal),
        (LATTICE.mirror(door), FloatingKind::SquarePortal),
        (pocket, FloatingKind::SquarePortal),
    ] {
        design.grid.set(cell, Some(kind.letter()));
    }
}
