//! A shooter's rules remove a chain in one tick. This plays it out over time: pops outward from the hit, then the fall.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use crate::base::Rng;
use crate::sim::physics::groups::MAX_BODIES;

const STEP_SECONDS: f32 = 0.035;
/// A chain climbs the tune's scale. A longer one pops several bodies a step.
const SEMITONES: [f32; 12] = [-3.0, -1.0, 0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0, 12.0, 14.0, 16.0];
const POP_SECONDS: f32 = 0.2;
const FALL_SECONDS: f32 = 1.4;
const GRAVITY: f32 = 30.0;

/// A body that the rules have removed and the eye has not.
#[derive(Clone, Copy)]
pub struct RemovedBody<T> {
    pub body: T,
    pub at: Vec2,
    pub falls: bool,
    /// Its place in the order of those that pop, or of those that fall.
    pub step: usize,
    goes_at: f32,
    has_gone: bool,
    /// How a falling one starts to move.
    velocity: Vec2,
}

/// How a leaving body is to be drawn.
pub struct RemovalPose {
    pub centre: Vec2,
    pub pop: f32,
    pub turn: f32,
    pub opacity: f32,
}

impl<T> RemovedBody<T> {
    pub fn pitch(&self) -> f32 {
        libm::exp2f(SEMITONES[self.step] / 12.0)
    }
}

pub struct RemovedBodies<T>(ArrayVec<RemovedBody<T>, { 2 * MAX_BODIES }>);

impl<T> Default for RemovedBodies<T> {
    fn default() -> Self {
        Self(ArrayVec::new())
    }
}

impl<T: Copy> RemovedBodies<T> {
    /// Gives its moment to go to each body that one tick removed. Each comes with its place, and whether it falls.
    pub fn stage(&mut self, removed: impl Iterator<Item = (T, Vec2, bool)>, hit: Vec2, now: f32, rng: &mut Rng) {
        let first = self.0.len();
        for (body, at, falls) in removed {
            let velocity = vec2(rng.between(-1.6, 1.6), rng.between(-3.5, -0.5));
            let _ = self.0.try_push(RemovedBody { body, at, falls, step: 0, goes_at: now, has_gone: false, velocity });
        }
        let staged = &mut self.0[first..];
        staged.sort_unstable_by_key(|leaving| (leaving.falls, leaving.at.distance(hit).to_bits()));
        let pops = staged.partition_point(|leaving| !leaving.falls);
        let steps = pops.min(SEMITONES.len());
        for (rank, leaving) in staged.iter_mut().enumerate() {
            leaving.step = if rank < pops { rank * steps / pops } else { rank - pops };
            leaving.goes_at += STEP_SECONDS
                * if rank < pops { leaving.step as f32 } else { steps as f32 + leaving.step as f32 * 0.15 };
        }
    }

    /// Those whose moment has just come.
    pub fn due(&mut self, now: f32) -> impl Iterator<Item = RemovedBody<T>> {
        self.0.retain(|leaving| now < leaving.goes_at + if leaving.falls { FALL_SECONDS } else { POP_SECONDS });
        self.0.iter_mut().filter(move |leaving| !leaving.has_gone && leaving.goes_at <= now).map(|leaving| {
            leaving.has_gone = true;
            *leaving
        })
    }

    pub fn poses(&self, now: f32, field: Vec2) -> impl Iterator<Item = (T, RemovalPose)> + Clone {
        self.0.iter().map(move |&RemovedBody { body, at, falls, goes_at, velocity, .. }| {
            let age = (now - goes_at).max(0.0);
            if !falls {
                return (body, RemovalPose { centre: at, pop: (age / POP_SECONDS).min(1.0), turn: 0.0, opacity: 1.0 });
            }
            let centre = at + velocity * age + vec2(0.0, GRAVITY * age * age / 2.0);
            let opacity = ((field.y - 0.5 - centre.y) / 2.0).clamp(0.0, 1.0);
            (
                body,
                RemovalPose {
                    centre: centre.clamp(Vec2::splat(0.5), field - 0.5),
                    pop: 0.0,
                    turn: velocity.x * age * 4.0,
                    opacity,
                },
            )
        })
    }
}
