//! The boss. Darts do not hurt him, but balloons that pop inside his ring do.

use glam::{Vec2, vec2};

use super::air::Airspace;
use super::balloon::Balloon;
use super::burst::{BalloonHit, HitEffect};
use super::ticks_of;
use crate::base::Rng;
use crate::games::balloon::level::{BalloonDesign, BalloonKind, BalloonPiece, BaronMove};
use crate::sim::round::{ChecksumHasher, Quota, TICK_SECONDS};

pub const RING_RADIUS: f32 = 3.0;
const BOMB_DAMAGE: u32 = 5;
const FLYING_SPEED: f32 = 7.0;
const GUST_DISTANCE: f32 = 3.2;
const DROP_SPEED: f32 = 1.5;
/// The places that he flies between, as shares of the field.
const PERCHES: [Vec2; 4] = [vec2(0.5, 0.25), vec2(0.27, 0.3), vec2(0.73, 0.3), vec2(0.5, 0.46)];

#[derive(Clone, Debug)]
pub struct Baron {
    pub at: Vec2,
    /// An index into the level's phases.
    pub phase: usize,
    pub next_move: BaronMove,
    pub ticks_to_move: u32,
    /// Indices into [`PERCHES`]: the one that he is at or flying to, and the one that his next swoop goes to.
    perch: usize,
    next_perch: usize,
    /// How many moves he has made in this phase.
    moves: usize,
    rng: Rng,
}

impl Baron {
    pub fn new(design: &BalloonDesign, seed: u64) -> Option<Self> {
        let first = design.phases().first()?;
        let mut rng = Rng::new(seed, "baron", 0);
        Some(Self {
            at: PERCHES[0] * design.field,
            phase: 0,
            next_move: first.moves[0],
            ticks_to_move: ticks_of(first.seconds),
            perch: 0,
            next_perch: 1 + rng.below(PERCHES.len() - 1),
            moves: 0,
            rng,
        })
    }

    /// Where he is, or is flying to.
    pub fn perch(&self, field: Vec2) -> Vec2 {
        PERCHES[self.perch] * field
    }

    /// Where his next swoop will take him.
    pub fn next_perch(&self, field: Vec2) -> Vec2 {
        PERCHES[self.next_perch] * field
    }

    /// What `hit` does to a Baron who is at `at`.
    pub fn damage(at: Vec2, hit: &BalloonHit) -> u32 {
        match hit.balloon.kind {
            _ if hit.effect == HitEffect::Stripped || hit.at.distance(at) > RING_RADIUS => 0,
            BalloonKind::Forbidden => 0,
            BalloonKind::Bomb => BOMB_DAMAGE,
            _ => 1,
        }
    }

    /// Moves on to the phase that goes with `health`, and returns whether that is a new one.
    pub(super) fn follow_health(&mut self, health: Quota, design: &BalloonDesign) -> bool {
        let phase = (u64::from(health.done) * design.phases().len() as u64 / u64::from(health.wanted)) as usize;
        let is_new = phase > self.phase && health.left() > 0;
        if is_new {
            (self.phase, self.moves) = (phase, 0);
            self.plan(design);
        }
        is_new
    }

    /// Returns the move that he makes in this tick.
    pub(super) fn tick(&mut self, air: &mut Airspace, design: &BalloonDesign) -> Option<BaronMove> {
        self.at = self.at.move_towards(self.perch(design.field), FLYING_SPEED * TICK_SECONDS);
        self.ticks_to_move -= 1;
        if self.ticks_to_move > 0 {
            return None;
        }
        let made = self.next_move;
        self.make(made, air, design);
        self.moves += 1;
        self.plan(design);
        Some(made)
    }

    fn plan(&mut self, design: &BalloonDesign) {
        let phase = &design.phases()[self.phase];
        (self.next_move, self.ticks_to_move) = (phase.moves[self.moves % phase.moves.len()], ticks_of(phase.seconds));
    }

    fn make(&mut self, made: BaronMove, air: &mut Airspace, design: &BalloonDesign) {
        let at = self.at;
        let in_ring = air.balloons.iter_mut().filter(|balloon| balloon.centre().distance(at) <= RING_RADIUS);
        match made {
            BaronMove::Swoop => {
                self.perch = self.next_perch;
                self.next_perch = (self.perch + 1 + self.rng.below(PERCHES.len() - 1)) % PERCHES.len();
            }
            BaronMove::Gust => in_ring
                .filter(|balloon| balloon.bunch.is_none())
                .for_each(|balloon| balloon.slide = GUST_DISTANCE.copysign(balloon.lane - at.x)),
            BaronMove::Armour => in_ring
                .filter(|balloon| balloon.kind == BalloonKind::Plain)
                .for_each(|balloon| balloon.kind = BalloonKind::Armoured),
            BaronMove::Drop if air.has_room_for(3) => {
                let (piece, radius) = (BalloonPiece { kind: BalloonKind::Forbidden, colour: 0 }, design.radius[0]);
                for side in [-1.0, 0.0, 1.0] {
                    let balloon = Balloon::new(piece, at + vec2(0.0, 1.6 - 0.5 * side * side), radius, -DROP_SPEED);
                    air.add(Balloon { slide: side * 3.0 * radius, ..balloon });
                }
            }
            BaronMove::Drop => {}
        }
    }

    pub(super) fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.point(self.at).whole(self.ticks_to_move).whole(self.rng.fingerprint());
        [self.phase, self.perch, self.next_perch, self.moves].iter().for_each(|&count| _ = hasher.whole(count as u32));
    }
}
