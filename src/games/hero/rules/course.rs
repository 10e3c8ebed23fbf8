//! A shot's way past magnets and through portals. The shot, the aim guide and the bot all take these same steps.

use glam::{Vec2, vec2};

use super::{Bubble, FIELD, FieldMagnet, FloatingPieces, HeroBoard, HeroShot, MOTH_REACH, Portal};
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
pub struct HeroFlight {
    pub shot: HeroShot,
    pub flight: Flight,
    pub tricks: ShotTricks,
    /// See [`Flight::quick_step`].
    room: f32,
}

impl HeroFlight {
    /// For when a bubble has come that the shot knew nothing of.
    pub fn forget_room(&mut self) {
        self.room = 0.0;
    }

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
    /// The shot bursts on Luna and leaves no bubble. Its place is then hers.
    pub hits_moth: bool,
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
    board: &'a HeroBoard,
    floating: &'a FloatingPieces,
    shot_speed: f32,
    magnet_strength: f32,
    /// Most levels have neither, and the bot's many flights are much quicker for knowing it.
    has_magnets: bool,
    has_portals: bool,
}

impl<'a> ShotCourse<'a> {
    pub fn new(board: &'a HeroBoard, floating: &'a FloatingPieces, shot_speed: f32, magnet_strength: f32) -> Self {
        let has_magnets = board.magnets().next().is_some() || floating.active_rails(board).next().is_some();
        let has_portals = floating.portals.iter().any(|portal| portal.is_open);
        Self { board, floating, shot_speed, magnet_strength, has_magnets, has_portals }
    }

    pub fn launch(&self, shot: HeroShot, pivot: Vec2, angle: f32) -> HeroFlight {
        let flight = Flight::new(pivot + vec2(0.0, self.board.scroll()), heading(angle) * self.shot_speed);
        HeroFlight { shot, flight, tricks: ShotTricks::default(), room: 0.0 }
    }

    /// Flies to the end from the round's tick `first_tick`, and gives `visit` the place after each step.
    pub fn finish(
        &self,
        mut flying: HeroFlight,
        first_tick: u32,
        mut visit: impl FnMut(Vec2, CourseStep),
    ) -> Option<HeroLanding> {
        let (mut tick, mut step) = (first_tick, None);
        let flies_straight = !self.has_magnets && !self.has_portals && self.board.moth().is_none();
        loop {
            if flies_straight && step != Some(CourseStep::Flew) {
                let field = self.field(flying.shot, 1.0);
                tick += flying.flight.cross_open_air(&field, &mut flying.room, |at| visit(at, CourseStep::Flew));
            }
            let next = self.step(&mut flying, tick);
            visit(flying.flight.position, next);
            match next {
                CourseStep::Landed(landing) => return Some(landing),
                CourseStep::Lost => return None,
                _ => (tick, step) = (tick + 1, Some(next)),
            }
        }
    }

    /// Moves the shot on by the round's tick `tick`.
    pub fn step(&self, flying: &mut HeroFlight, tick: u32) -> CourseStep {
        if self.has_magnets {
            self.bend(&mut flying.flight, tick);
        }
        // A step that meets a portal ends at its rim, so that nothing behind the portal can stop the shot.
        let portal = if self.has_portals { self.portal_ahead(&flying.flight) } else { None };
        let share = portal.map_or(1.0, |(fraction, _)| fraction);
        let moth = self.moth_ahead(&flying.flight).filter(|&(fraction, _)| fraction <= share);
        let field = self.field(flying.shot, moth.map_or(share, |(fraction, _)| fraction));
        let HeroFlight { shot, flight, tricks, room } = flying;
        let step = flight.quick_step(&field, room);
        if let (FlightStep::Flying { bounce: None }, Some((_, at))) = (step, moth) {
            let bubble = Bubble::new(shot.colour, at);
            return CourseStep::Landed(HeroLanding { bubble, tricks: *tricks, hits_moth: true });
        }
        match (step, portal) {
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
                bubble => CourseStep::Landed(HeroLanding { bubble, tricks: *tricks, hits_moth: false }),
            },
            (FlightStep::Lost, _) => CourseStep::Lost,
        }
    }

    /// The bodies and walls, for so much of a tick.
    fn field(&self, shot: HeroShot, share_of_tick: f32) -> FlightField<'a> {
        FlightField {
            size: FIELD + vec2(0.0, self.board.scroll()),
            bodies: self.board.positions(),
            stop_distance: if shot.snaps { SNAPPING_STOP_DISTANCE } else { 1.0 },
            bumpers: &[],
            step_seconds: TICK_SECONDS * share_of_tick,
        }
    }

    fn bend(&self, flight: &mut Flight, tick: u32) {
        let mut pull = Vec2::ZERO;
        let mut feel = |FieldMagnet { at, repels }, core_radius| {
            let strength = if repels { -self.magnet_strength } else { self.magnet_strength };
            pull += magnet::attraction(at - flight.position, strength, core_radius);
        };
        self.board.magnets().for_each(|magnet| feel(magnet, MAGNET_CORE_RADIUS));
        for rail in self.floating.active_rails(self.board) {
            feel(rail.magnet(tick as f32), MOVING_MAGNET_CORE_RADIUS);
        }
        flight.velocity = magnet::turn(flight.velocity, pull * TICK_SECONDS);
    }

    /// The fraction of this step at which it meets Luna, and her place.
    fn moth_ahead(&self, flight: &Flight) -> Option<(f32, Vec2)> {
        let (moth, from) = (self.board.moth()?, flight.position);
        // A portal or a bounce can leave a shot within her reach.
        let is_within = moth.distance_squared(from) <= MOTH_REACH * MOTH_REACH;
        let fraction =
            if is_within { 0.0 } else { sweep::circle(from, flight.velocity * TICK_SECONDS, moth, MOTH_REACH)? };
        Some((fraction, moth))
    }

    /// The first open portal that this step leads into, with the fraction of the step at which it does.
    fn portal_ahead(&self, flight: &Flight) -> Option<(f32, Portal)> {
        let (from, travel) = (flight.position, flight.velocity * TICK_SECONDS);
        let reach = PORTAL_RADIUS + travel.x.abs() + travel.y.abs();
        let mut first: Option<(f32, Portal)> = None;
        for &portal in &self.floating.portals {
            let distance_squared = portal.at.distance_squared(from);
            // A shot that is well inside a portal has just come out of it.
            let is_near = distance_squared <= reach * reach && distance_squared > 0.98 * PORTAL_RADIUS * PORTAL_RADIUS;
            if is_near
                && portal.is_open
                && travel.dot(portal.at - from) > 0.0
                && let Some(fraction) = sweep::circle(from, travel, portal.at, PORTAL_RADIUS)
                && first.is_none_or(|(earliest, _)| fraction < earliest)
            {
                first = Some((fraction, portal));
            }
        }
        first
    }
}
