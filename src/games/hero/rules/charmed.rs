//! What charms can do in Bubble Hero.

use glam::Vec2;

use super::{Bubble, BubbleKind, ChainRemoval, Hero, HeroEvent, HeroLanding, ICE, RemovalCause, RemovalCounts};
use crate::sim::physics::lattice::BESIDE;
use crate::sim::round::charms::{CharmRack, CharmTarget, Charmable, PlayerMove};
use crate::sim::round::{MissionProgress, Rules};

impl Charmable for Hero {
    const BIG_POP: u32 = 6;

    fn rack_mut(&mut self) -> &mut Option<Box<CharmRack>> {
        &mut self.charms
    }

    fn progress_mut(&mut self) -> Option<&mut MissionProgress> {
        self.mission.as_mut().map(|mission| &mut mission.progress)
    }

    fn targets(&self) -> impl Iterator<Item = CharmTarget> {
        let wants = |item| self.progress().is_some_and(|progress| progress.still_wanted(item) > 0);
        let target = move |(id, bubble): (usize, Bubble)| {
            let is_wanted = bubble.kind.item().is_some_and(wants) || (bubble.ice > 0 && wants(ICE));
            CharmTarget { id, at: self.in_field(bubble.at), is_wanted }
        };
        let poppable = self.board.bubbles().enumerate().filter(|(_, bubble)| !bubble.kind.is_fixture());
        poppable.map(target).filter(|target| target.at.y > 0.0)
    }

    fn strike(&mut self, targets: &[usize], events: &mut Vec<HeroEvent>) {
        let removal = ChainRemoval::of_charm(&self.board, targets, self.waiting()[0].colour);
        let counts = RemovalCounts::of(&removal, &self.board);
        events.push(HeroEvent::WentOff(self.board.positions()[targets[0]]));
        self.carry_out(&removal, &counts, &mut |event| events.push(event));
        self.mission.iter_mut().for_each(|mission| mission.count(&counts));
        self.follow_removal(&counts, &mut |event| events.push(event));
        self.judge_board();
    }

    /// A firefly's cage is left as it is, since the goal may need it.
    fn give_special(&mut self, target: usize, _events: &mut Vec<HeroEvent>) {
        if self.board.kinds()[target].is_colour() {
            self.board.set_kind(target, BubbleKind::Bomb);
        }
    }
}

impl Hero {
    /// Whether charms have yet to act, which they do only while no shot is in the air.
    pub fn has_busy_charms(&self) -> bool {
        self.charms.as_ref().is_some_and(|rack| rack.is_busy())
    }

    fn in_field(&self, on_board: Vec2) -> Vec2 {
        on_board - Vec2::Y * self.board.scroll()
    }

    pub(super) fn note_move(&mut self, on_board: Vec2, counts: &RemovalCounts) {
        let has_special = counts.by_cause[RemovalCause::Star as usize..].iter().any(|&count| count > 0);
        let made = PlayerMove { pops: counts.removed(), at: self.in_field(on_board), has_special };
        self.charms.iter_mut().for_each(|rack| rack.note(made));
    }

    /// How a shot comes to rest. A magnet may draw a miss to a match in the next cell.
    pub(super) fn attracted(&mut self, landing: HeroLanding) -> HeroLanding {
        let pops = |landing: &HeroLanding| self.outcome(*landing).counts.removed() > 0;
        if self.charms.is_none() || !landing.bubble.snapped || landing.hits_moth || pops(&landing) {
            return landing;
        }
        let cells = BESIDE.into_iter().filter_map(|step| self.board.snap(landing.bubble.at + step));
        let mut landings = cells.map(|at| HeroLanding { bubble: Bubble { at, ..landing.bubble }, ..landing });
        let Some(drawn) = landings.find(pops) else { return landing };
        let at = self.in_field(drawn.bubble.at);
        if self.charms.as_mut().is_some_and(|rack| rack.attracts(at, 1.0)) { drawn } else { landing }
    }
}
