//! What charms can do in Son of Boomshine. A click is a long move, so each stretch of its chain counts as one.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::{Boomshine, BoomshineEvent, BoomshinePhase, ChainTally, SpecialCircle, SpecialKind};
use crate::games::boomshine::level::PondItem;
use crate::sim::level::GoalKind;
use crate::sim::physics::groups::MAX_BODIES;
use crate::sim::round::charms::{CharmRack, CharmTarget, Charmable, PlayerMove};
use crate::sim::round::{MissionProgress, Rules};

const CATCHES_A_POP: u32 = 5;
/// Every third pop of a chain is a big one.
const CATCHES_A_BIG_POP: u32 = 3 * CATCHES_A_POP;
/// A click whose chain catches fewer than this is a miss.
const SHORT_CHAIN: u32 = 2 * CATCHES_A_POP;

impl Charmable for Boomshine {
    const BIG_POP: u32 = CATCHES_A_BIG_POP;

    fn charm_yield(goal: GoalKind) -> f32 {
        match goal {
            GoalKind::Boss => 0.75,
            GoalKind::Score => 1.15,
            _ => 0.9,
        }
    }

    fn rack_mut(&mut self) -> &mut Option<Box<CharmRack>> {
        &mut self.charms
    }

    fn progress_mut(&mut self) -> Option<&mut MissionProgress> {
        self.mission.as_mut().map(|mission| &mut mission.progress)
    }

    /// The circles are numbered first, and then the special ones.
    fn targets(&self) -> impl Iterator<Item = CharmTarget> {
        let circles = self.pond.crowd.positions().iter().map(|&at| (at, Some(PondItem::Circle)));
        let all = circles.chain(self.pond.specials.iter().map(|special| (special.at, special.kind.item())));
        all.enumerate().filter_map(|(id, (at, item))| {
            let hurts =
                self.pond.boss.as_ref().is_some_and(|boss| boss.at().distance(at) < boss.radius() + self.spacing());
            Some(CharmTarget { id, at, is_wanted: self.progress()?.still_wanted(item?.name()) > 0 || hurts })
        })
    }

    fn strike(&mut self, targets: &[usize], _events: &mut Vec<BoomshineEvent>) {
        let places = ArrayVec::<_, MAX_BODIES>::from_iter(targets.iter().map(|&id| self.place_of(id)));
        places.into_iter().for_each(|at| self.pond.catch_at(at));
        self.phase = BoomshinePhase::Chain;
    }

    fn give_special(&mut self, target: usize, _events: &mut Vec<BoomshineEvent>) {
        let (at, ready_at) = (self.place_of(target), self.pond.ticks);
        let velocity = (self.field() / 2.0 - at).normalize_or(Vec2::X) * self.pond.stage.speed;
        self.pond.specials.push(SpecialCircle { kind: SpecialKind::Nova, at, velocity, ready_at });
    }

    fn spacing(&self) -> f32 {
        1.3 * self.pond.stage.blast_radius
    }
}

impl Boomshine {
    fn place_of(&self, target: usize) -> Vec2 {
        let circles = self.pond.crowd.positions();
        circles.get(target).copied().unwrap_or_else(|| self.pond.specials[target - circles.len()].at)
    }

    /// `before` is the chain as it was before the pond's last step.
    pub(super) fn note_catches(&mut self, before: ChainTally) {
        let (Some(rack), now) = (&mut self.charms, self.pond.chain) else { return };
        let passes = |step: u32| now.caught() / step > before.caught() / step;
        let has_special = now.count_of(PondItem::Nova) > before.count_of(PondItem::Nova);
        if passes(CATCHES_A_POP) || has_special {
            let pops = if passes(CATCHES_A_BIG_POP) { CATCHES_A_BIG_POP } else { CATCHES_A_POP };
            rack.note(PlayerMove { pops, at: now.paid_at, has_special });
        }
    }

    pub(super) fn note_end_of_chain(&mut self) {
        let is_miss = self.pond.chain.clicks > 0 && self.pond.caught() < SHORT_CHAIN;
        let miss = PlayerMove { pops: 0, at: self.cursor.at, has_special: false };
        self.charms.iter_mut().filter(|_| is_miss).for_each(|rack| rack.note(miss));
    }
}
