//! The special circles. They are few, and each has a state of its own, so they are kept apart from the crowd.

use glam::Vec2;

use super::{Blast, BlastSource, ChainTally, PondEvent};
use crate::games::boomshine::level::{BoomshineStage, PondItem};
use crate::sim::physics::crowd::Surroundings;
use crate::sim::round::{ChecksumHasher, TICK_SECONDS, TICKS_PER_SECOND};

/// A cracked shell is safe for this long, while it is knocked away.
pub const KNOCK_TICKS: u32 = TICKS_PER_SECOND;
/// A seed flies for this long, and this many blast radii far.
pub const SEED_TICKS: u32 = 3 * TICKS_PER_SECOND / 5;
const SEED_BLASTS: f32 = 3.2;
/// The ways of a splitter's seeds, as turns from straight on.
pub const SEED_FAN: [Vec2; 3] = [Vec2::new(0.8, -0.6), Vec2::X, Vec2::new(0.8, 0.6)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpecialKind {
    /// Only a chain's blast picks it up, and it makes no blast.
    Pearl,
    /// It makes a wide blast.
    Nova,
    /// It splits into seeds, which fly away from the blast that touched it.
    Splitter,
    /// Nothing can touch it, and it blasts where it lands.
    Seed,
    /// A blast cracks it and knocks it away.
    Shell,
    CrackedShell,
    /// Touching one is a miss. They all dive then, until the chain is over.
    Duckling,
    /// It is anchored, and only a chain's blast opens it.
    Bud,
}

impl SpecialKind {
    /// What catching it counts as.
    pub fn item(self) -> Option<PondItem> {
        match self {
            Self::Pearl => Some(PondItem::Pearl),
            Self::Nova => Some(PondItem::Nova),
            Self::Splitter => Some(PondItem::Splitter),
            Self::Shell | Self::CrackedShell => Some(PondItem::Shell),
            Self::Bud => Some(PondItem::Firefly),
            Self::Seed | Self::Duckling => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpecialCircle {
    pub kind: SpecialKind,
    pub at: Vec2,
    pub velocity: Vec2,
    /// The pond's tick from which it can be touched, or at which a seed lands.
    pub ready_at: u32,
}

impl BoomshineStage {
    /// One unit of the usual field. Whatever has no size of its own among the keys is scaled by it.
    pub fn unit(&self) -> f32 {
        self.field.min_element() / 480.0
    }

    pub fn special_radius(&self) -> f32 {
        (1.6 * self.radius).max(12.0 * self.unit())
    }
}

impl SpecialCircle {
    /// Moves on to the pond's tick `now`, which is `ticks` later.
    pub(super) fn advance(&mut self, now: u32, ticks: u32, stage: &BoomshineStage, surroundings: &Surroundings) {
        let (seconds, waiting) = (ticks as f32 * TICK_SECONDS, self.ready_at.saturating_sub(now - ticks));
        let mut travel = |surroundings: &Surroundings, seconds| {
            (self.at, self.velocity) =
                surroundings.advance_one(seconds, stage.special_radius(), self.at, self.velocity);
        };
        let walls_alone = || Surroundings { magnets: Default::default(), currents: &[], ..*surroundings };
        match self.kind {
            SpecialKind::Bud => {}
            // Nothing but walls turns them, so that they stay in line.
            SpecialKind::Duckling => travel(&walls_alone(), seconds),
            SpecialKind::Seed => travel(&walls_alone(), waiting.min(ticks) as f32 * TICK_SECONDS),
            SpecialKind::CrackedShell => travel(surroundings, seconds * (1.0 + waiting as f32 / KNOCK_TICKS as f32)),
            _ if waiting > 0 => {}
            _ => travel(surroundings, seconds),
        }
    }

    pub(super) fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.kind as u8).point(self.at).point(self.velocity).whole(self.ready_at);
    }

    fn yields_to(&self, blast: &Blast, now: u32, chain: &ChainTally) -> bool {
        match self.kind {
            _ if now < self.ready_at => false,
            SpecialKind::Seed => false,
            SpecialKind::Duckling => !chain.has_missed,
            SpecialKind::Pearl | SpecialKind::Bud => blast.source != BlastSource::Click,
            _ => true,
        }
    }
}

/// The parts of a pond that touching a special circle changes.
pub(super) struct SpecialContacts<'a> {
    pub stage: &'a BoomshineStage,
    pub now: u32,
    pub specials: &'a mut Vec<SpecialCircle>,
    pub chain: &'a mut ChainTally,
    pub new_blasts: &'a mut Vec<Blast>,
    pub events: &'a mut Vec<PondEvent>,
}

impl SpecialContacts<'_> {
    /// Sets off the seeds that have landed.
    pub fn land_seeds(&mut self) {
        let has_landed = |seed: &mut SpecialCircle| seed.kind == SpecialKind::Seed && seed.ready_at <= self.now;
        for seed in self.specials.extract_if(.., has_landed) {
            self.new_blasts.push(Blast::new(BlastSource::Seed, seed.at, self.now));
            self.events.push(PondEvent::Touched(SpecialKind::Seed, seed.at));
        }
    }

    /// Lets `blast` act on each special circle that it touches.
    pub fn touch_with(&mut self, blast: &Blast) {
        let reach = blast.radius_at(blast.age(self.now), self.stage) + self.stage.special_radius();
        for index in (0..self.specials.len()).rev() {
            let special = &self.specials[index];
            if special.at.distance_squared(blast.centre) <= reach * reach
                && special.yields_to(blast, self.now, self.chain)
            {
                self.touch(index, blast.centre);
            }
        }
    }

    /// Does to one special circle what a blast at `centre` does.
    pub fn touch(&mut self, index: usize, centre: Vec2) {
        let (special @ SpecialCircle { kind, at, .. }, now) = (self.specials[index], self.now);
        let away = (at - centre).normalize_or(Vec2::X);
        self.events.push(PondEvent::Touched(kind, at));
        match kind {
            SpecialKind::Duckling => return self.chain.miss(),
            SpecialKind::Shell => {
                let (kind, velocity) = (SpecialKind::CrackedShell, away * special.velocity.length());
                self.specials[index] = SpecialCircle { kind, at, velocity, ready_at: now + KNOCK_TICKS };
                self.chain.cracks += 1;
                return;
            }
            SpecialKind::Splitter => {
                let flight = away * (SEED_BLASTS * self.stage.blast_radius / (SEED_TICKS as f32 * TICK_SECONDS));
                let (kind, ready_at) = (SpecialKind::Seed, now + SEED_TICKS);
                self.specials.extend(SEED_FAN.map(|turn| SpecialCircle {
                    kind,
                    at,
                    velocity: turn.rotate(flight),
                    ready_at,
                }));
            }
            SpecialKind::Nova => self.new_blasts.push(Blast::new(BlastSource::Nova, at, now)),
            SpecialKind::CrackedShell => self.new_blasts.push(Blast::new(BlastSource::Shell, at, now)),
            SpecialKind::Pearl | SpecialKind::Bud | SpecialKind::Seed => {}
        }
        self.specials.remove(index);
        kind.item().into_iter().for_each(|item| self.chain.catch(item, at));
    }
}
