//! What the pieces do by themselves: dishes arrive and are served, and after each step the conveyors move, wasabi
//! spreads and the crab runs.

use super::{Block, BoardCell, CellSet, ClearCause, DISH, Sushi, SushiEvent};
use crate::sim::round::ChecksumHasher;

const DISH_POINTS: i64 = 500;

/// What the pieces remember from one step to the next.
#[derive(Clone, Copy, Debug, Default)]
pub struct PieceState {
    /// Whether any wasabi has been removed since the last step.
    pub is_wasabi_hit: bool,
    pub is_crab_hurt: bool,
    /// Where the crab will run to.
    pub crab_heads_for: Option<BoardCell>,
    /// The most dishes that are on the board at once.
    pub most_dishes: usize,
}

impl PieceState {
    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        if self.is_wasabi_hit || self.is_crab_hurt || self.crab_heads_for.is_some() {
            let heads_for = self.crab_heads_for.map_or(-1, |cell| i16::from(cell.0));
            hasher.whole(self.is_wasabi_hit).whole(self.is_crab_hurt).whole(heads_for);
        }
    }
}

impl Sushi {
    /// Readies the pieces of a board that has just been dealt.
    pub(super) fn set_up_pieces(&mut self, events: &mut Vec<SushiEvent>) {
        self.pieces = PieceState { most_dishes: self.board.all(Block::Dish).size().max(1), ..PieceState::default() };
        self.pieces.crab_heads_for = self.place_for_crab();
        self.serve_dishes(events);
    }

    pub(super) fn move_pieces(&mut self, events: &mut Vec<SushiEvent>) {
        if !self.covers.conveyors().is_empty() {
            events.push(SushiEvent::Conveyed(self.board.convey(&self.covers)));
            self.serve_dishes(events);
        }
        if !std::mem::take(&mut self.pieces.is_wasabi_hit) {
            (0..self.design.wasabi_spread).for_each(|_| self.spread_wasabi(events));
        }
        if std::mem::take(&mut self.pieces.is_crab_hurt) {
            self.move_crab(events);
        }
        self.renew_board(events);
    }

    /// While the goal wants more dishes than the board has, one comes in place of a new block at the top of a column
    /// in which `gone` have left a gap.
    pub(super) fn bring_dish(&mut self, gone: CellSet) {
        if self.board.all(Block::Dish).size() < self.pieces.most_dishes.min(self.still_wanted(DISH) as usize) {
            let tops = gone.filter_map(|cell| self.board.loose_cells(CellSet::column(cell.column())).next());
            if let Some(top) = self.luck_picks(tops.collect()) {
                self.board.0[top.index()] = Block::Dish;
            }
        }
    }

    /// A dish leaves from the lowest cell of its column.
    pub(super) fn serve_dishes(&mut self, events: &mut Vec<SushiEvent>) {
        while let served = self.board.dishes_to_serve()
            && !served.is_empty()
        {
            for cell in served {
                events.push(SushiEvent::Served(cell));
                self.collect(DISH);
                self.earn(DISH_POINTS, ClearCause::Serving, cell, events);
            }
            let falls = self.refill(served);
            events.push(SushiEvent::Fell(falls));
        }
    }

    fn spread_wasabi(&mut self, events: &mut Vec<SushiEvent>) {
        let wasabi = self.board.all(Block::Wasabi);
        if let Some(to) = self.luck_picks(wasabi.beside() & self.board.sushi())
            && let Some(from) = (CellSet::only(to).beside() & wasabi).next()
        {
            let covered = std::mem::replace(&mut self.board.0[to.index()], Block::Wasabi);
            events.push(SushiEvent::Spread { from, to, covered });
        }
    }

    /// A boss that has lost half of its health leaves wasabi behind, and no longer crates.
    pub fn is_crab_angry(&self) -> bool {
        self.boss_quota().is_some_and(|health| 2 * health.done >= health.wanted)
    }

    fn move_crab(&mut self, events: &mut Vec<SushiEvent>) {
        let is_free = |cell: &BoardCell| self.board[*cell].kind().is_some();
        let to = self.pieces.crab_heads_for.filter(is_free).or_else(|| self.place_for_crab());
        if let Some((from, to)) = self.board.all(Block::Crab).next().zip(to) {
            self.board.0[from.index()] = if self.is_crab_angry() { Block::Wasabi } else { Block::Crate };
            let covered = std::mem::replace(&mut self.board.0[to.index()], Block::Crab);
            events.push(SushiEvent::CrabRan { from, to, covered });
            self.pieces.crab_heads_for = self.place_for_crab();
            self.serve_dishes(events);
        }
    }

    /// A sushi's cell that is at least three cells from the crab, if there is one.
    fn place_for_crab(&mut self) -> Option<BoardCell> {
        let (crab, sushi) = (self.board.all(Block::Crab).next()?, self.board.sushi());
        let far = sushi - crab.neighbours() - crab.neighbours().around();
        self.luck_picks(if far.is_empty() { sushi } else { far })
    }
}
