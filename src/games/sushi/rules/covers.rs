//! What belongs to a place on the board, whichever block is there: ice and conveyors.

use super::{BoardCell, CellSet};
use crate::games::sushi::level::SushiStage;
use crate::sim::round::ChecksumHasher;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SushiCover {
    Ice,
    /// The first clear makes it plain ice.
    ThickIce,
    ConveyorLeft,
    ConveyorRight,
}

impl SushiCover {
    pub const ALL: [Self; 4] = [Self::Ice, Self::ThickIce, Self::ConveyorLeft, Self::ConveyorRight];

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|cover| cover.letter() == letter)
    }

    pub fn letter(self) -> char {
        ['I', 'J', '<', '>'][self as usize]
    }

    /// How many columns to the right it carries a block in a step.
    pub fn carries_by(self) -> isize {
        [0, 0, -1, 1][self as usize]
    }
}

/// The cells that have each [`SushiCover`]. No cell has two.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SushiCovers([CellSet; SushiCover::ALL.len()]);

impl SushiCovers {
    pub fn of(stage: &SushiStage) -> Self {
        Self(SushiCover::ALL.map(|cover| CellSet::matching(|cell| stage.cover_at(cell) == Some(cover))))
    }

    pub fn cells(&self, cover: SushiCover) -> CellSet {
        self.0[cover as usize]
    }

    pub fn at(&self, cell: BoardCell) -> Option<SushiCover> {
        SushiCover::ALL.into_iter().find(|&cover| self.cells(cover).has(cell))
    }

    /// The cells with ice of either thickness.
    pub fn ice(&self) -> CellSet {
        self.cells(SushiCover::Ice) | self.cells(SushiCover::ThickIce)
    }

    pub fn conveyors(&self) -> CellSet {
        self.cells(SushiCover::ConveyorLeft) | self.cells(SushiCover::ConveyorRight)
    }

    /// Takes a layer of ice off each of `cells`.
    pub fn crack(&mut self, cells: CellSet) {
        let [thin, thick, ..] = &mut self.0;
        (*thin, *thick) = ((*thin - cells) | (*thick & cells), *thick - cells);
    }

    /// Each unbroken run of one arrow is a belt. This gives its cells, and how far it carries.
    pub fn belts(&self) -> impl Iterator<Item = (CellSet, isize)> + use<> {
        let covers = *self;
        covers.conveyors().filter_map(move |first| {
            let cover = covers.at(first)?;
            let along = |columns| first.moved(0, columns).filter(|&cell| covers.cells(cover).has(cell));
            along(-1).is_none().then(|| ((0..).map_while(along).collect(), cover.carries_by()))
        })
    }

    /// A board without ice adds nothing.
    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        for cell in self.ice() {
            hasher.whole(cell.0).whole(self.cells(SushiCover::ThickIce).has(cell));
        }
    }
}
