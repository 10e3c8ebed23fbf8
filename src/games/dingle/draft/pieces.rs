//! How each piece is added to a generated map.

use crate::base::Rng;
use crate::games::dingle::level::{DingleDesign, ROWS, colour_of};
use crate::games::dingle::rules::ball::{BUMPER, CHANGER, CHICK, CLOUD, GRUMBLE, KEY, LOCK, SLIDERS};
use crate::sim::generator::MissionDifficulty;
use crate::sim::generator::cluster::spread_out;
use crate::sim::level::Grid;
use crate::sim::physics::lattice::Cell;

#[derive(Clone, Copy, PartialEq)]
pub enum DingleDraftPiece {
    Chicks,
    Locks,
    Changers,
    Clouds,
    Bumpers,
    Slider,
    Grumble,
    Lava,
}

impl DingleDraftPiece {
    pub fn add_to(self, design: &mut DingleDesign, difficulty: MissionDifficulty, rng: &mut Rng) {
        let (middle_x, last_row) = (design.grid.size().x / 2.0, last_row_of_balls(design));
        let under_the_balls = |column| Cell { row: (last_row + 2).clamp(7, ROWS - 2), column };
        let bare = bare_balls(design);
        let in_rows = |first: usize, last: usize| {
            Vec::from_iter(bare.iter().copied().filter(|cell| (first..=last).contains(&cell.row)))
        };
        match self {
            Self::Chicks => {
                let nests = spread_out(&in_rows(1, 2), 2, middle_x, rng).into_iter().chain(spread_out(
                    &in_rows(4, 5),
                    1,
                    middle_x,
                    rng,
                ));
                nests.for_each(|cell| design.grid.set_mirrored(cell, CHICK));
            }
            Self::Locks => {
                let Some(gate) = spread_out(&in_rows(1, 3), 1, middle_x, rng).pop() else { return };
                let distance = |cell: &Cell| cell.centre().distance(gate.centre());
                cover(design, bare.iter().copied().filter(|cell| distance(cell) < 1.1), LOCK);
                // A key lies well clear of its locks, and low enough to be reached without them.
                let places =
                    Vec::from_iter(in_rows(gate.row + 1, last_row - 1).into_iter().filter(|cell| distance(cell) > 2.2));
                cover(design, spread_out(&places, 1, middle_x, rng), KEY);
            }
            Self::Changers => cover(design, spread_out(&in_rows(1, last_row), 4, middle_x, rng), CHANGER),
            Self::Clouds => {
                let first = 1 + rng.below(2);
                cover(design, in_rows(first, first + difficulty.between(1.0, 3.0) as usize), CLOUD);
            }
            Self::Bumpers => design.grid.set_mirrored(Cell { row: last_row + 1, column: 1 + rng.below(2) }, BUMPER),
            Self::Slider => {
                design.slider_speed = (2.0 * difficulty.between(1.5, 3.0)).round() / 2.0;
                design.grid.set(under_the_balls(0), Some(SLIDERS[1]));
            }
            Self::Grumble => {
                design.slider_speed = (2.0 * difficulty.between(1.0, 2.0)).round() / 2.0;
                design.grid.set(under_the_balls(1), Some(GRUMBLE));
            }
            Self::Lava => design.lava_seconds = Some(difficulty.between(16.0, 10.0).round()),
        }
    }
}

fn last_row_of_balls(design: &DingleDesign) -> usize {
    design.grid.filled().filter(|&(_, letter)| colour_of(letter).is_some()).last().map_or(0, |(cell, _)| cell.row)
}

/// The balls up to the middle that have no cover yet.
fn bare_balls(design: &DingleDesign) -> Vec<Cell> {
    let is_covered = |cell| design.covers.as_ref().is_some_and(|covers| covers.get(cell).is_some());
    let mut cells = design.grid.left_half();
    cells.retain(|&cell| design.grid.get(cell).and_then(colour_of).is_some() && !is_covered(cell));
    cells
}

fn cover(design: &mut DingleDesign, cells: impl IntoIterator<Item = Cell>, letter: char) {
    let covers = design.covers.get_or_insert_with(|| Grid::empty(design.grid.lattice(), ROWS));
    cells.into_iter().for_each(|cell| covers.set_mirrored(cell, letter));
}
