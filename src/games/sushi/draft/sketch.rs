//! A draft's board and goal, before any bot has measured them.

use super::motifs::{self, HEAPS, HOLES, PATCHES, SPOTS, cells_of};
use crate::base::Rng;
use crate::games::sushi::level::{SushiDesign, SushiStage, empty_grid, grid_cell};
use crate::games::sushi::rules::{Block, BoardCell, CellSet, DISH, ICE, SPECIAL, SUSHI_NAMES, SushiCover};
use crate::sim::generator::MissionDifficulty;
use crate::sim::level::{Goal, GoalKind, Grid, Mission};

#[derive(Clone, Copy, PartialEq)]
enum Ingredient {
    Ice,
    Crates,
    Wasabi,
    Conveyors,
    Fever,
}

struct BoardSketch<'a> {
    rng: &'a mut Rng,
    difficulty: MissionDifficulty,
    grid: Grid,
    covers: Grid,
    fever: Option<u32>,
}

/// The goal's amounts are a first guess, and the mission has no limit yet.
pub fn sketch(rng: &mut Rng, difficulty: MissionDifficulty, kind: GoalKind) -> SushiDesign {
    let mut board = BoardSketch { rng, difficulty, grid: empty_grid(), covers: empty_grid(), fever: None };
    if board.rng.chance(0.8) {
        let holes = motifs::pick(HOLES, board.rng);
        board.put(Block::Hole, holes);
    }
    let mut unused =
        vec![Ingredient::Ice, Ingredient::Crates, Ingredient::Wasabi, Ingredient::Conveyors, Ingredient::Fever];
    match kind {
        GoalKind::Clear => {
            let main = unused.remove(board.rng.below(3));
            board.add(main);
        }
        GoalKind::Rescue => board.add_dishes(),
        GoalKind::Boss => {
            board.put(Block::Crab, board.free(CellSet::column(BoardCell::MIDDLE.column())).skip(2).take(1).collect())
        }
        _ => {}
    }
    for _ in 0..(difficulty.between(0.6, 2.6) + board.rng.unit()) as usize {
        let extra = unused.remove(board.rng.below(unused.len()));
        board.add(extra);
    }
    // Links are longer among four kinds, which a dish's last rows need.
    let kinds = if kind == GoalKind::Rescue || board.rng.chance(difficulty.between(0.4, 0.1)) { 4 } else { 5 };
    let (goal, wasabi_spread) = (board.goal(kind, kinds), difficulty.between(1.0, 2.4) as u32);
    let drawn = |grid: Grid| Some(grid).filter(|grid| grid.filled().next().is_some());
    let stage = SushiStage { kinds, grid: drawn(board.grid), covers: drawn(board.covers), ..SushiStage::default() };
    SushiDesign { fever: board.fever, wasabi_spread, ..SushiDesign::of_mission(Mission::new(goal), stage) }
}

impl BoardSketch<'_> {
    /// Those of `cells` that have no piece yet.
    fn free(&self, cells: CellSet) -> CellSet {
        cells.filter(|&cell| self.grid.get(grid_cell(cell)).is_none()).collect()
    }

    fn put(&mut self, block: Block, cells: CellSet) {
        self.free(cells).for_each(|cell| self.grid.set(grid_cell(cell), Some(block.letter())));
    }

    /// The first cover that is laid on a cell stays.
    fn cover(&mut self, cover: SushiCover, cells: CellSet) {
        for cell in cells.map(grid_cell) {
            if self.covers.get(cell).is_none() && self.grid.get(cell) != Some(Block::Hole.letter()) {
                self.covers.set(cell, Some(cover.letter()));
            }
        }
    }

    /// The cells in which ice is thick and crates are strong. Harder boards have more.
    fn core(&mut self) -> CellSet {
        let reach = (self.difficulty.between(0.0, 3.0) + self.rng.unit()) as usize;
        cells_of(|out, _| out < reach)
    }

    fn add(&mut self, ingredient: Ingredient) {
        match ingredient {
            Ingredient::Ice => {
                let (patch, core) = (motifs::pick(PATCHES, self.rng), self.core());
                self.cover(SushiCover::ThickIce, patch & core);
                self.cover(SushiCover::Ice, patch);
            }
            Ingredient::Crates => {
                let (heap, core) = (motifs::pick(HEAPS, self.rng), self.core());
                self.put(Block::StrongCrate, heap & core);
                self.put(Block::Crate, heap);
            }
            Ingredient::Wasabi => {
                let spots = motifs::pick(SPOTS, self.rng);
                self.put(Block::Wasabi, spots);
            }
            Ingredient::Conveyors => {
                let is_bare = |row: &usize| CellSet::row(*row).all(|cell| self.covers.get(grid_cell(cell)).is_none());
                let rows = Vec::from_iter(self.rng.pick(&[[3, 4], [1, 5], [6, 0], [2, 4]]).into_iter().filter(is_bare));
                for (row, way) in rows.into_iter().zip([SushiCover::ConveyorRight, SushiCover::ConveyorLeft]) {
                    self.cover(way, CellSet::row(row));
                }
            }
            Ingredient::Fever => self.fever = Some(self.difficulty.between(8.0, 14.0) as u32),
        }
    }

    /// The dishes stand at the top of two or three columns.
    fn add_dishes(&mut self) {
        let distances = self.rng.pick(&[[0, 2], [1, 1], [2, 2], [0, 3]]);
        for column in
            distances.into_iter().flat_map(|out| [BoardCell::MIDDLE.column() - out, BoardCell::MIDDLE.column() + out])
        {
            let mut open =
                CellSet::column(column).filter(|&cell| self.grid.get(grid_cell(cell)) != Some(Block::Hole.letter()));
            let top = open.next().into_iter().collect();
            self.put(Block::Dish, top);
        }
    }

    fn goal(&mut self, kind: GoalKind, kinds: u8) -> Goal {
        match kind {
            GoalKind::Score => Goal::Score { points: 12_000 },
            GoalKind::Rescue => Goal::Rescue([(DISH, 4)].into_iter().collect()),
            GoalKind::Boss => Goal::Boss { health: 40 },
            GoalKind::Collect => {
                let first = self.rng.below(usize::from(kinds) - 1);
                let second = first + 1 + self.rng.below(usize::from(kinds) - 1 - first);
                let is_ice = |&(_, letter): &(_, char)| {
                    SushiCover::from_letter(letter).is_some_and(|cover| cover.carries_by() == 0)
                };
                let ice = self.covers.filled().filter(is_ice).count() as u32 * 3 / 4;
                let specials = if self.rng.chance(0.4) { 3 } else { 0 };
                // The items are in the order in which a level file is read.
                let items = [(SUSHI_NAMES[first], 24), (SUSHI_NAMES[second], 24), (SPECIAL, specials), (ICE, ice)];
                Goal::Collect(items.into_iter().filter(|&(_, count)| count > 0).collect())
            }
            GoalKind::Clear | GoalKind::Survive => Goal::Clear,
        }
    }
}
