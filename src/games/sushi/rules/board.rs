//! The board: what links, and how blocks fall, ride conveyors and are shuffled.

use arrayvec::ArrayVec;

use super::{Block, BlockSets, BoardCell, CELLS, COLUMNS, CellSet, SushiCovers};
use crate::base::Rng;
use crate::games::sushi::level::SushiStage;

pub const LEAST_LINK: usize = 3;
/// A whole board all but never needs a second shuffle. One that is mostly holes and crates may have no order with a move.
const MAX_SHUFFLES: usize = 50;

pub type Link = ArrayVec<BoardCell, CELLS>;

#[derive(Clone, Debug, PartialEq)]
pub struct SushiBoard(pub [Block; CELLS]);

impl std::ops::Index<BoardCell> for SushiBoard {
    type Output = Block;

    fn index(&self, cell: BoardCell) -> &Block {
        &self.0[cell.index()]
    }
}

impl SushiBoard {
    pub fn deal(stage: &SushiStage, rng: &mut Rng) -> Self {
        Self(std::array::from_fn(|index| {
            stage.block_at(BoardCell(index as u8)).unwrap_or_else(|| Block::Sushi(rng.below(stage.kinds.into()) as u8))
        }))
    }

    pub fn sets(&self) -> BlockSets {
        BlockSets::of(self)
    }

    pub fn all(&self, block: Block) -> CellSet {
        CellSet::matching(|cell| self[cell] == block)
    }

    pub fn sushi(&self) -> CellSet {
        CellSet::matching(|cell| self[cell].kind().is_some())
    }

    pub fn specials(&self) -> CellSet {
        CellSet::matching(|cell| self[cell].is_special())
    }

    /// Those of `cells` whose blocks can move.
    pub fn loose_cells(&self, cells: CellSet) -> CellSet {
        cells.filter(|&cell| !self[cell].is_fixed()).collect()
    }

    /// The dishes that have nothing but holes under them.
    pub fn dishes_to_serve(&self) -> CellSet {
        let is_lowest = |&dish: &BoardCell| CellSet::only(dish).below().all(|cell| self[cell] == Block::Hole);
        self.all(Block::Dish).filter(is_lowest).collect()
    }

    /// The neighbours that `cell` can be linked to.
    pub fn partners(&self, cell: BoardCell) -> CellSet {
        cell.neighbours()
            .filter(|&other| self[cell].kind().is_some() && self[other].kind() == self[cell].kind())
            .collect()
    }

    /// The straight runs of 3 or more through `cell`, across and down.
    pub fn runs_through(&self, cell: BoardCell) -> CellSet {
        let ray = |rows: isize, columns: isize| {
            (1..).map_while(move |far| {
                cell.moved(rows * far, columns * far).filter(|&other| self[other].kind() == self[cell].kind())
            })
        };
        let lines = [(0, 1), (1, 0)]
            .map(|(rows, columns)| CellSet::from_iter(ray(rows, columns).chain(ray(-rows, -columns))).with(cell));
        lines.into_iter().filter(|line| line.size() >= LEAST_LINK && self[cell].kind().is_some()).flatten().collect()
    }

    /// Closes the gaps that `gone` leave, and tops up with `fresh` blocks. Gives how far each block has fallen.
    pub fn collapse(&mut self, gone: CellSet, mut fresh: impl FnMut() -> Block) -> [u8; CELLS] {
        let mut falls = [0; CELLS];
        for column in (0..COLUMNS).map(CellSet::column) {
            let places = self.loose_cells(column) | (column & gone);
            let Some(top) = { places }.next() else { continue };
            let (mut staying, mut rows_above_top) = ((places - gone).rev(), 0);
            for to in places.rev() {
                let (block, rows) = match staying.next() {
                    Some(from) => (self[from], to.row() - from.row()),
                    None => {
                        rows_above_top += 1;
                        (fresh(), to.row() - top.row() + rows_above_top)
                    }
                };
                (self.0[to.index()], falls[to.index()]) = (block, rows as u8);
            }
        }
        falls
    }

    /// Moves each block on a belt to the belt's next place, and the last round to the first. Gives how many columns to
    /// the right each block has come.
    pub fn convey(&mut self, covers: &SushiCovers) -> [i8; CELLS] {
        let (before, mut shifts) = (self.clone(), [0; CELLS]);
        for (belt, way) in covers.belts() {
            let places = before.loose_cells(belt);
            let skipped = if way > 0 { 1 } else { places.size().saturating_sub(1) };
            for (from, to) in places.zip(places.cycle().skip(skipped)) {
                (self.0[to.index()], shifts[to.index()]) = (before[from], to.0 as i8 - from.0 as i8);
            }
        }
        shifts
    }

    pub fn has_move(&self) -> bool {
        BoardCell::all().any(|cell| self[cell].is_special() || self.partners(cell).size() >= LEAST_LINK - 1)
    }

    /// Shuffles the sushi, and leaves every other block where it is. Says whether that has brought a move.
    pub fn shuffle_until_playable(&mut self, rng: &mut Rng) -> bool {
        let places = Link::from_iter(self.sushi());
        (0..MAX_SHUFFLES).any(|_| {
            (1..places.len())
                .for_each(|index| self.0.swap(places[index].index(), places[rng.below(index + 1)].index()));
            self.has_move()
        })
    }

    /// The longest link of at most `longest` that a search with a fixed budget finds, trying `from` first.
    pub fn best_link(&self, from: BoardCell, longest: usize) -> Link {
        let partners = std::array::from_fn(|index| self.partners(BoardCell(index as u8)));
        let mut search = LinkSearch { partners, path: Link::new(), best: Link::new(), longest, budget: 0 };
        for start in BoardCell::all().cycle().skip(from.index()).take(CELLS) {
            search.budget = 150;
            search.extend(start, CellSet::default());
        }
        if search.best.len() >= LEAST_LINK { search.best } else { Link::new() }
    }
}

struct LinkSearch {
    partners: [CellSet; CELLS],
    path: Link,
    best: Link,
    longest: usize,
    /// How many more cells it may try from this start.
    budget: u32,
}

impl LinkSearch {
    fn extend(&mut self, cell: BoardCell, used: CellSet) {
        if self.budget == 0 || self.best.len() >= self.longest {
            return;
        }
        self.budget -= 1;
        self.path.push(cell);
        if self.path.len() > self.best.len() {
            self.best.clone_from(&self.path);
        }
        for next in self.partners[cell.index()] - used {
            self.extend(next, used.with(cell));
        }
        self.path.pop();
    }
}
