//! A shot's flight, one fixed step at a time. The shot, the aim guide and the bot all use this one function.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::groups::MAX_BODIES;
use super::sweep;

const RADIUS: f32 = 0.5;
/// Less than a diameter, so that a snapping shot slips through gaps that look wide enough.
pub const SNAPPING_STOP_DISTANCE: f32 = 0.85;
/// A shot is lost after this many steps, which is six seconds.
const MAX_STEPS: u32 = 720;
/// More than any allowed speed needs to cross the narrowest field in one step.
const MAX_BOUNCES_A_STEP: usize = 4;
/// More than rounding can add to the length of a whole flight.
const ROUNDING_SLACK: f32 = 0.01;

/// What a shot flies through.
#[derive(Clone, Copy)]
pub struct FlightField<'a> {
    /// The walls are at x = 0 and `size.x`, the ceiling at y = 0, and the open bottom at `size.y`.
    pub size: Vec2,
    pub bodies: &'a [Vec2],
    /// The shot stops when its centre comes this near to a body's. At most 1.
    pub stop_distance: f32,
    /// The shot bounces off these, at distance 1.
    pub bumpers: &'a [Vec2],
    pub step_seconds: f32,
}

impl FlightField<'_> {
    /// How far a shot at `position` can surely go before it touches a body or a bumper.
    fn room_at(&self, position: Vec2) -> f32 {
        let mut nearest = f32::INFINITY;
        for centres in [self.bodies, self.bumpers] {
            for centre in centres {
                let distance = centre.distance_squared(position);
                nearest = if distance < nearest { distance } else { nearest };
            }
        }
        nearest.sqrt() - 2.0 * RADIUS - ROUNDING_SLACK
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub position: Vec2,
    pub velocity: Vec2,
    /// The latest point of the path at which the shot overlapped nothing.
    pub last_clear: Vec2,
    pub steps_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounce {
    pub at: Vec2,
    /// The centre of the bumper that was hit, or none for a wall.
    pub bumper: Option<Vec2>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FlightStep {
    Flying {
        bounce: Option<Bounce>,
    },
    /// The shot has hit `body`, or the ceiling if that is none.
    Stopped {
        body: Option<usize>,
    },
    /// The shot left by the bottom, or ran out of steps.
    Lost,
}

impl Flight {
    pub fn new(position: Vec2, velocity: Vec2) -> Self {
        Self { position, velocity, last_clear: position, steps_left: MAX_STEPS }
    }

    /// Flies to the end, and gives `visit` a point a step. Gives the body that stopped it, if it was not lost.
    pub fn finish(&mut self, course: &FlightField, mut visit: impl FnMut(Vec2)) -> Option<Option<usize>> {
        let mut room = 0.0;
        loop {
            self.cross_open_air(course, &mut room, &mut visit);
            let step = self.step(course);
            visit(self.position);
            match step {
                FlightStep::Flying { .. } => {}
                FlightStep::Stopped { body } => return Some(body),
                FlightStep::Lost => return None,
            }
        }
    }

    /// Does exactly what [`Self::step`] does, but in open air it does not look at the bodies. `room` carries from step
    /// to step how far the shot is known to be from them. It must be 0 at first, and again after anything has jumped.
    pub fn quick_step(&mut self, course: &FlightField, room: &mut f32) -> FlightStep {
        let travel = self.velocity * course.step_seconds;
        if self.coast(travel, travel.length(), course, room) {
            FlightStep::Flying { bounce: None }
        } else {
            self.step(course)
        }
    }

    /// Takes all the steps in open air that come next, gives `visit` a point for each, and returns how many they were.
    pub fn cross_open_air(&mut self, course: &FlightField, room: &mut f32, mut visit: impl FnMut(Vec2)) -> u32 {
        let (travel, steps_left) = (self.velocity * course.step_seconds, self.steps_left);
        let length = travel.length();
        while self.coast(travel, length, course, room) {
            visit(self.position);
        }
        steps_left - self.steps_left
    }

    /// Takes a step of `travel` if it can meet nothing, and says whether it did.
    #[inline(always)]
    fn coast(&mut self, travel: Vec2, length: f32, course: &FlightField, room: &mut f32) -> bool {
        if *room <= length {
            *room = course.room_at(self.position);
        }
        *room -= length;
        let (to, far) = (self.position + travel, course.size - RADIUS);
        let is_open =
            *room > 0.0 && to.x > RADIUS && to.x < far.x && to.y > RADIUS && to.y < far.y && self.steps_left > 1;
        if is_open {
            (self.position, self.last_clear, self.steps_left) = (to, to, self.steps_left - 1);
        }
        is_open
    }

    pub fn step(&mut self, course: &FlightField) -> FlightStep {
        let mut seconds = course.step_seconds;
        let mut bounce = None;
        for _ in 0..=MAX_BOUNCES_A_STEP {
            let travel = self.velocity * seconds;
            let rebound = self.next_rebound(travel, course);
            if let Some(stop) = self.advance(travel * rebound.map_or(1.0, |(fraction, _)| fraction), course) {
                return stop;
            }
            let Some((fraction, bumper)) = rebound else { break };
            seconds *= 1.0 - fraction;
            self.velocity =
                self.velocity.reflect(bumper.map_or(Vec2::X, |centre| (self.position - centre).normalize_or(Vec2::Y)));
            bounce = Some(Bounce { at: self.position, bumper });
        }
        self.steps_left = self.steps_left.saturating_sub(1);
        if self.steps_left == 0 || self.position.y > course.size.y + RADIUS {
            return FlightStep::Lost;
        }
        FlightStep::Flying { bounce }
    }

    /// The first wall or bumper in the way, with the fraction of `travel` at which it is met.
    fn next_rebound(&self, travel: Vec2, course: &FlightField) -> Option<(f32, Option<Vec2>)> {
        let wall = sweep::lower_limit(self.position.x, travel.x, RADIUS)
            .or_else(|| sweep::upper_limit(self.position.x, travel.x, course.size.x - RADIUS));
        let ahead = course.bumpers.iter().filter(|&centre| travel.dot(centre - self.position) > 0.0);
        let bumpers = ahead
            .filter_map(|&centre| Some((sweep::circle(self.position, travel, centre, 2.0 * RADIUS)?, Some(centre))));
        wall.map(|fraction| (fraction, None)).into_iter().chain(bumpers).min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// Moves straight by `travel`, or as far as the first thing that stops the shot.
    fn advance(&mut self, travel: Vec2, course: &FlightField) -> Option<FlightStep> {
        let reach = 2.0 * RADIUS + travel.length();
        let mut near = ArrayVec::<Vec2, MAX_BODIES>::new();
        let mut first = sweep::lower_limit(self.position.y, travel.y, RADIUS).map(|fraction| (fraction, None));
        for (index, &body) in course.bodies.iter().enumerate() {
            if body.distance_squared(self.position) > reach * reach {
                continue;
            }
            near.push(body);
            if let Some(fraction) = sweep::circle(self.position, travel, body, course.stop_distance)
                && first.is_none_or(|(earliest, _)| fraction < earliest)
            {
                first = Some((fraction, Some(index)));
            }
        }
        let travel = travel * first.map_or(1.0, |(fraction, _)| fraction);
        if let Some(fraction) = sweep::last_clear(self.position, travel, &near, 2.0 * RADIUS) {
            self.last_clear = self.position + travel * fraction;
        }
        self.position += travel;
        first.map(|(_, body)| FlightStep::Stopped { body })
    }
}
