//! A shot's way past magnets and through portals. The shot, the aim guide and the bot all take these same steps.

use glam::{Vec2, vec2};

use super::{Bubble, CANNON, FIELD, FloatingPieces, HeroBoard, HeroShot, Portal};
use crate::sim::physics::flight::{Flight, FlightField, FlightStep, SNAPPING_STOP_DISTANCE};
use crate::sim::physics::{heading, magnet, sweep};
use crate::sim::round::{ChecksumHasher, TICK_SECONDS};

/// A portal takes a shot whose centre comes this near to its own.
pub const PORTAL_RADIUS: f32 = 0.7;
/// Nearer than this a magnet's force grows no more. A shot that passes over a moving magnet is bent, and not thrown back.
const MAGNET_CORE_RADIUS: f32 = 0.5;
const MOVING_MAGNET_CORE_RADIUS: f32 = 1.3;

/// What a shot did on its way, which a mission pays for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShotTricks {
    pub has_bounced: bool,
    pub has_used_portal: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct FlyingShot {
    pub shot: HeroShot,
    pub flight: Flight,
    pub tricks: ShotTricks,
    /// See [`Flight::quick_step`].
    room: f32,
}

impl FlyingShot {
    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        let Self { shot, flight, .. } = self;
        hasher.whole(shot.colour as u8).whole(shot.snaps).whole(flight.steps_left);
        hasher.point(flight.position).point(flight.velocity).point(flight.last_clear);
    }
}

/// How a shot comes to rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeroLanding {
    pub bubble: Bubble,
    pub tricks: ShotTricks,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CourseStep {
    Flew,
    Bounced(Vec2),
    Entered(Portal),
    Landed(HeroLanding),
    /// The shot left by the bottom, ran out of time, or stopped beyond the hub's reach.
    Lost,
}

/// All that a shot meets.
#[derive(Clone, Copy)]
pub struct ShotCourse<'a> {
    pub board: &'a HeroBoard,
    pub floating: &'a FloatingPieces,
    pub shot_speed: f32,
    pub magnet_strength: f32,
}

impl ShotCourse<'_> {
    pub fn launch(&self, shot: HeroShot, angle: f32) -> FlyingShot {
        let flight = Flight::new(CANNON + vec2(0.0, self.board.scroll()), heading(angle) * self.shot_speed);
        FlyingShot { shot, flight, tricks: ShotTricks::default(), room: 0.0 }
    }

    /// Flies to the end from the round's tick `first_tick`, and gives `visit` the place after each step.
    pub fn finish(
        &self,
        mut flying: FlyingShot,
        first_tick: u32,
        mut visit: impl FnMut(Vec2, CourseStep),
    ) -> Option<HeroLanding> {
        for tick in first_tick.. {
            let step = self.step(&mut flying, tick);
            visit(flying.flight.position, step);
            match step {
                CourseStep::Landed(landing) => return Some(landing),
                CourseStep::Lost => break,
                _ => {}
            }
        }
        None
    }

    /// Moves the shot on by the round's tick `tick`.
    pub fn step(&self, flying: &mut FlyingShot, tick: u32) -> CourseStep {
        self.bend(&mut flying.flight, tick);
        // A step that meets a portal ends at its rim, so that nothing behind the portal can stop the shot.
        let portal = self.portal_ahead(&flying.flight);
        let field = FlightField {
            size: FIELD + vec2(0.0, self.board.scroll()),
            bodies: self.board.positions(),
            stop_distance: if flying.shot.snaps { SNAPPING_STOP_DISTANCE } else { 1.0 },
            bumpers: &[],
            magnets: &[],
            magnet_strength: 0.0,
            step_seconds: TICK_SECONDS * portal.map_or(1.0, |(fraction, _)| fraction),
        };
        let FlyingShot { shot, flight, tricks, room } = flying;
        match (flight.quick_step(&field, room), portal) {
            (FlightStep::Flying { bounce: None }, None) => CourseStep::Flew,
            (FlightStep::Flying { bounce: None }, Some((_, portal))) => {
                (flight.position, flight.last_clear, *room) = (portal.exit, portal.exit, 0.0);
                tricks.has_used_portal = true;
                CourseStep::Entered(portal)
            }
            (FlightStep::Flying { bounce: Some(bounce) }, _) => {
                tricks.has_bounced = true;
                CourseStep::Bounced(bounce.at)
            }
            (FlightStep::Stopped { body: None }, _) if self.board.hub().is_some() => {
                flight.velocity.y = -flight.velocity.y;
                flight.steps_left -= 1;
                tricks.has_bounced = true;
                if flight.steps_left == 0 { CourseStep::Lost } else { CourseStep::Bounced(flight.position) }
            }
            (FlightStep::Stopped { body }, _) => match self.board.settle(*shot, flight, body) {
                bubble if self.board.hub().is_some_and(|hub| !hub.holds(bubble.at)) => CourseStep::Lost,
                bubble => CourseStep::Landed(HeroLanding { bubble, tricks: *tricks }),
            },
            (FlightStep::Lost, _) => CourseStep::Lost,
        }
    }

    fn bend(&self, flight: &mut Flight, tick: u32) {
        let resting = self.board.magnets().map(|magnet| (magnet, MAGNET_CORE_RADIUS));
        let moving =
            self.floating.active_rails(self.board).map(|rail| (rail.magnet(tick as f32), MOVING_MAGNET_CORE_RADIUS));
        let pull = resting.chain(moving).fold(None, |sum: Option<Vec2>, (magnet, core_radius)| {
            let strength = if magnet.repels { -self.magnet_strength } else { self.magnet_strength };
            Some(sum.unwrap_or_default() + magnet::attraction(magnet.at - flight.position, strength, core_radius))
        });
        if let Some(pull) = pull {
            flight.velocity = magnet::turn(flight.velocity, pull * TICK_SECONDS);
        }
    }

    /// The first open portal that this step leads into, with the fraction of the step at which it does.
    fn portal_ahead(&self, flight: &Flight) -> Option<(f32, Portal)> {
        let (from, travel) = (flight.position, flight.velocity * TICK_SECONDS);
        // A shot that is well inside a portal has just come out of it.
        let is_outside = |portal: &Portal| portal.at.distance_squared(from) > 0.98 * PORTAL_RADIUS * PORTAL_RADIUS;
        let is_ahead = |portal: &Portal| travel.dot(portal.at - from) > 0.0;
        let open =
            self.floating.portals.iter().filter(|portal| portal.is_open && is_outside(portal) && is_ahead(portal));
        let met = open.filter_map(|&portal| Some((sweep::circle(from, travel, portal.at, PORTAL_RADIUS)?, portal)));
        met.min_by(|a, b| a.0.total_cmp(&b.0))
    }
}
