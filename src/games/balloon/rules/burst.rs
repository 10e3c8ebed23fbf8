//! All that one tap sets off, through chains, blasts and strings. Tracing it changes nothing, so the bot can try taps.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::air::{Airspace, MAX_PIECES, TapTarget};
use super::balloon::{BLAST_RADII, Balloon};
use crate::games::balloon::level::{BalloonDesign, BalloonKind};

/// A splitting balloon makes the most hits: itself and the three inside it.
const MAX_HITS: usize = 4 * MAX_PIECES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HitEffect {
    Popped,
    /// It lost its armour, and is a plain balloon from now on.
    Stripped,
    /// It is a splitting balloon that was tapped, so those inside it fly off whole.
    Split,
    /// It was inside a splitting balloon, and popped with it.
    PoppedInside,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BalloonHit {
    pub balloon: Balloon,
    pub at: Vec2,
    /// How many balloons the burst passed through to come here.
    pub step: u8,
    pub effect: HitEffect,
}

#[derive(Clone, Copy, PartialEq)]
enum HitCause {
    Dart,
    Spread,
    Blast,
}

pub struct BurstTracer<'a> {
    air: &'a Airspace,
    has_chains: bool,
    /// Each balloon's centre, or none where no burst can reach it.
    centres: ArrayVec<Option<Vec2>, MAX_PIECES>,
    effects: [Option<HitEffect>; MAX_PIECES],
    hits: ArrayVec<BalloonHit, MAX_HITS>,
}

impl<'a> BurstTracer<'a> {
    pub fn new(air: &'a Airspace, design: &BalloonDesign) -> Self {
        // A bunch is one thing, so popping its top as it comes up spares none of its lower rows.
        let is_in_reach = |balloon: &Balloon| balloon.is_in_field(design.field) || balloon.bunch.is_some();
        let centres = air.balloons.iter().map(|balloon| is_in_reach(balloon).then(|| balloon.centre()));
        let (centres, effects) = (centres.collect(), [None; MAX_PIECES]);
        Self { air, has_chains: design.chains, centres, effects, hits: ArrayVec::new() }
    }

    /// The hits of a tap on `target`, from the first outwards.
    pub fn trace(&mut self, target: TapTarget) -> &[BalloonHit] {
        self.hits.clear();
        self.effects.fill(None);
        let balloons = &self.air.balloons;
        match target {
            TapTarget::Balloon(index) => self.strike(index, 0, HitCause::Dart),
            TapTarget::Bow(number) => (0..balloons.len())
                .filter(|&index| balloons[index].bunch == Some(number))
                .for_each(|index| self.strike(index, 1, HitCause::Spread)),
        }
        self.spread()
    }

    /// The hits of a charm that strikes the balloons at these indices as a blast would.
    pub fn into_charm_hits(mut self, struck: &[usize]) -> ArrayVec<BalloonHit, MAX_HITS> {
        struck.iter().for_each(|&index| self.strike(index, 1, HitCause::Blast));
        self.has_chains = false;
        self.spread();
        self.hits.retain(|hit| hit.balloon.kind != BalloonKind::Forbidden);
        self.hits
    }

    fn spread(&mut self) -> &[BalloonHit] {
        let mut next = 0;
        while let Some(&hit) = self.hits.get(next) {
            if matches!(hit.effect, HitEffect::Popped | HitEffect::Split) {
                self.spread_from(&hit);
            }
            next += 1;
        }
        &self.hits
    }

    /// As [`Self::trace`], for a caller that goes on to change the air.
    pub fn into_hits(mut self, target: TapTarget) -> ArrayVec<BalloonHit, MAX_HITS> {
        self.trace(target);
        self.hits
    }

    fn spread_from(&mut self, BalloonHit { balloon, at, step, .. }: &BalloonHit) {
        let is_bomb = balloon.kind == BalloonKind::Bomb;
        if !is_bomb && !self.has_chains {
            return;
        }
        for (index, other) in self.air.balloons.iter().enumerate() {
            let Some(centre) = self.centres[index] else { continue };
            if is_bomb && centre.distance(*at) <= BLAST_RADII * balloon.radius {
                self.strike(index, step + 1, HitCause::Blast);
            } else if balloon.is_linked_to(other, centre - *at) {
                self.strike(index, step + 1, HitCause::Spread);
            }
        }
    }

    fn strike(&mut self, index: usize, step: u8, cause: HitCause) {
        let (balloon, Some(at)) = (self.air.balloons[index], self.centres[index]) else { return };
        let effect = match (balloon.kind, cause, self.effects[index]) {
            (_, HitCause::Blast, None | Some(HitEffect::Stripped)) => HitEffect::Popped,
            (_, _, Some(_)) => return,
            (BalloonKind::Armoured, ..) => HitEffect::Stripped,
            (BalloonKind::Splitting, HitCause::Dart, _) => HitEffect::Split,
            _ => HitEffect::Popped,
        };
        self.effects[index] = Some(effect);
        self.hits.push(BalloonHit { balloon, at, step, effect });
        if balloon.kind == BalloonKind::Splitting && effect == HitEffect::Popped {
            let inside = |balloon| BalloonHit { balloon, at, step: step + 1, effect: HitEffect::PoppedInside };
            self.hits.extend(balloon.inner().map(inside));
        }
    }
}
