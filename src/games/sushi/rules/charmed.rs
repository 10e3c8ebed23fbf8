//! What charms can do in Sushi Gone.

use super::{Block, BoardCell, CellSet, ClearCause, ICE, Sushi, SushiEvent};
use crate::sim::level::GoalKind;
use crate::sim::round::MissionProgress;
use crate::sim::round::charms::{CharmRack, CharmTarget, Charmable, PlayerMove};

impl Charmable for Sushi {
    const BIG_POP: u32 = 7;
    const PIECES_A_BOLT: usize = 2;

    fn rack_mut(&mut self) -> &mut Option<Box<CharmRack>> {
        &mut self.charms
    }

    fn progress_mut(&mut self) -> Option<&mut MissionProgress> {
        self.progress.as_mut()
    }

    fn targets(&self) -> impl Iterator<Item = CharmTarget> {
        let sets = self.board.sets();
        let ice = if self.goal() == Some(GoalKind::Clear) || self.still_wanted(ICE) > 0 {
            self.covers.ice()
        } else {
            CellSet::default()
        };
        let in_the_way = ice | sets.crates | sets.wasabi | sets.crab.around() | sets.dishes.below();
        BoardCell::all().filter(|&cell| !self.board[cell].is_indestructible()).map(move |cell| {
            let is_ordered = self.board[cell].item().is_some_and(|item| self.still_wanted(item) > 0);
            CharmTarget { id: cell.index(), at: cell.centre(), is_wanted: is_ordered || in_the_way.has(cell) }
        })
    }

    fn strike(&mut self, targets: &[usize], events: &mut Vec<SushiEvent>) {
        self.clear(targets.iter().map(|&id| BoardCell(id as u8)).collect(), ClearCause::Blast, events);
    }

    fn give_special(&mut self, target: usize, events: &mut Vec<SushiEvent>) {
        let cell = BoardCell(target as u8);
        if self.board[cell].kind().is_some() {
            self.board.0[target] = Block::Bomb;
            events.push(SushiEvent::Made(cell));
        }
    }
}

impl Sushi {
    /// Whether charms have yet to act. No move is taken meanwhile, since the board would change under it.
    pub fn has_busy_charms(&self) -> bool {
        self.charms.as_ref().is_some_and(|rack| rack.is_busy())
    }

    pub(super) fn note_move(&mut self, pops: usize, cell: BoardCell, has_special: bool) {
        let made = PlayerMove { pops: pops as u32, at: cell.centre(), has_special };
        self.charms.iter_mut().for_each(|rack| rack.note(made));
    }

    /// The cells that a link takes. A magnet may add the sushi of its kind that lie beside it.
    pub(super) fn attracted(&mut self, link: CellSet, last: BoardCell) -> CellSet {
        let beside = link.flat_map(|cell| self.board.partners(cell)).collect::<CellSet>() - link;
        let is_drawn = !beside.is_empty() && self.charms.as_mut().is_some_and(|rack| rack.attracts(last.centre(), 1.0));
        if is_drawn { link | beside } else { link }
    }
}
