//! What charms can do in Pop the Balloon.

use glam::Vec2;

use super::{Balloon, BalloonEvent, BalloonHit, BurstTracer, RING_RADIUS, Sky, TapTarget};
use crate::games::balloon::level::BalloonKind;
use crate::sim::level::GoalKind;
use crate::sim::round::MissionProgress;
use crate::sim::round::charms::{CharmRack, CharmTarget, Charmable, PlayerMove};

/// A magnet draws a dart that has hit nothing from this far, in spacings.
const MAGNET_REACH: f32 = 2.5;

impl Charmable for Sky {
    const BIG_POP: u32 = 5;

    fn charm_yield(_goal: GoalKind) -> f32 {
        0.6
    }

    fn rack_mut(&mut self) -> &mut Option<Box<CharmRack>> {
        &mut self.charms
    }

    fn progress_mut(&mut self) -> Option<&mut MissionProgress> {
        self.progress.as_mut()
    }

    /// Charms spare forbidden balloons, and those that a passenger needs to float down on.
    fn targets(&self) -> impl Iterator<Item = CharmTarget> {
        let carries = |balloon: &Balloon| self.air.bunch(balloon.bunch).is_some_and(|bunch| bunch.passenger.is_some());
        self.air.balloons.iter().enumerate().filter_map(move |(id, balloon)| {
            let at = balloon.centre();
            let is_fair =
                balloon.kind != BalloonKind::Forbidden && balloon.is_in_field(self.design.field) && !carries(balloon);
            let is_wanted = self.baron.as_ref().is_some_and(|baron| baron.at.distance(at) <= RING_RADIUS)
                || self.progress.as_ref().is_some_and(|progress| progress.still_wanted(balloon.piece().item()) > 0);
            is_fair.then_some(CharmTarget { id, at, is_wanted })
        })
    }

    fn strike(&mut self, targets: &[usize], events: &mut Vec<BalloonEvent>) {
        self.last_action_at = self.air.balloons[targets[0]].centre();
        let hits = BurstTracer::new(&self.air, &self.design).into_charm_hits(targets);
        self.apply_burst(&hits, self.last_action_at, events);
    }

    fn give_special(&mut self, target: usize, _events: &mut Vec<BalloonEvent>) {
        (self.air.balloons[target].kind, self.air.balloons[target].colour) = (BalloonKind::Bomb, 0);
    }

    fn spacing(&self) -> f32 {
        2.0 * self.design.radius[0]
    }
}

impl Sky {
    pub(super) fn note_move(&mut self, at: Vec2, hits: &[BalloonHit]) {
        let has_special = hits.iter().any(|hit| hit.balloon.kind == BalloonKind::Bomb);
        // A lone balloon is no better than none, where a dart can take a whole chain.
        let pops = if hits.len() > 1 { hits.len() as u32 } else { 0 };
        self.charms.iter_mut().for_each(|rack| rack.note(PlayerMove { pops, at, has_special }));
    }

    /// What a magnet draws a dart to that has hit nothing `at`.
    pub(super) fn attracted(&mut self, at: Vec2) -> Option<TapTarget> {
        let (spacing, distance) = (self.spacing(), |target: &CharmTarget| target.at.distance(at));
        let nearest = self.targets().min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let is_drawn =
            distance(&nearest) <= MAGNET_REACH * spacing && self.charms.as_mut()?.attracts(nearest.at, spacing);
        is_drawn.then_some(TapTarget::Balloon(nearest.id))
    }
}
