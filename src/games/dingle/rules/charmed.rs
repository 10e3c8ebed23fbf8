//! What charms can do in Dingle Pop.

use glam::Vec2;

use super::{Ball, Dingle, DingleEvent, DingleShot, Field, is_above_grumble};
use crate::sim::level::GoalKind;
use crate::sim::physics::lattice::BESIDE;
use crate::sim::round::MissionProgress;
use crate::sim::round::charms::{CharmRack, CharmTarget, Charmable, PlayerMove};

impl Charmable for Dingle {
    const BIG_POP: u32 = 6;

    fn charm_yield(goal: GoalKind) -> f32 {
        if goal == GoalKind::Boss { 1.35 } else { 1.0 }
    }

    fn rack_mut(&mut self) -> &mut Option<Box<CharmRack>> {
        &mut self.field.charms
    }

    fn progress_mut(&mut self) -> Option<&mut MissionProgress> {
        self.field.progress.as_mut()
    }

    fn targets(&self) -> impl Iterator<Item = CharmTarget> {
        let field = &self.field;
        let poppable = field.board.balls().enumerate().filter(|(_, ball)| ball.kind.can_pop());
        poppable.map(|(id, ball)| CharmTarget { id, at: ball.at + field.ceiling(), is_wanted: field.wants(ball) })
    }

    fn strike(&mut self, targets: &[usize], events: &mut Vec<DingleEvent>) {
        let field = &mut self.field;
        let removal = field.board.pop(targets);
        let points = field.pay_for_removal(&removal, false);
        events.push(DingleEvent::Struck(removal.popped[0].at));
        field.count_removed(&removal, events);
        events.push(DingleEvent::Scored(points));
        if field.board.balls().len() == 0 {
            field.reward_all_clear(events);
        }
        field.follow_board();
    }

    fn give_special(&mut self, _target: usize, events: &mut Vec<DingleEvent>) {
        events.extend(self.field.items.win_item().map(DingleEvent::ItemWon));
    }
}

impl Field {
    /// Whether charms have yet to act, which they do only while no ball is in the air.
    pub fn has_busy_charms(&self) -> bool {
        self.charms.as_ref().is_some_and(|rack| rack.is_busy())
    }

    pub(super) fn note_move(&mut self, pops: usize, on_board: Vec2, has_special: bool) {
        let made = PlayerMove { pops: pops as u32, at: on_board + self.ceiling(), has_special };
        self.charms.iter_mut().for_each(|rack| rack.note(made));
    }

    /// Where a shot that has stopped `at` comes to rest. A magnet may draw a miss to a match in the next cell.
    pub(super) fn attracted(&mut self, shot: DingleShot, at: Vec2) -> Vec2 {
        let (ceiling, board) = (self.ceiling(), &self.board);
        let pops = |at: &Vec2| !board.clone().land(shot, *at).1.popped.is_empty();
        let Some(rack) = self.charms.as_mut().filter(|_| !pops(&at)) else { return at };
        let mut cells = BESIDE.into_iter().filter_map(|step| board.snap(at + step));
        cells.find(pops).filter(|&cell| rack.attracts(cell + ceiling, 1.0)).unwrap_or(at)
    }

    fn wants(&self, ball: Ball) -> bool {
        let hurts = self.sliders.grumble().is_some_and(|it| is_above_grumble(ball.at + self.ceiling(), it.centre()));
        hurts || self.progress.iter().any(|progress| ball.item_names().any(|name| progress.still_wanted(name) > 0))
    }
}
