//! A shot from the barrel to its points: its flight, the same flight foreseen, and what its landing earns.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::mission::{BANK_SHOT, POPS_AN_ITEM, ScoreSource};
use super::sliders::{MAX_SLIDERS, is_above_grumble};
use super::{BallKind, DingleEvent, DingleShot, Field, ShotRemoval};
use crate::sim::level::Limit;
use crate::sim::physics::flight::{Flight, FlightField, FlightStep};
use crate::sim::physics::groups::MAX_BODIES;
use crate::sim::physics::heading;
use crate::sim::round::{ChecksumHasher, TICK_SECONDS};

/// In diameters a second.
const SHOT_SPEED: f32 = 18.0;
pub const MAX_STREAK_FACTOR: u32 = 8;
/// In versus, a shot sends as many balls as it removes, less this.
const UNSENT: i64 = 3;
/// Where a match has attacks, each earlier pop of a streak sends one more ball, up to so many.
const MAX_STREAK_BALLS: u32 = 3;
const POPS_AN_ITEM_IN_VERSUS: u32 = 3;
const SET_UP_FACTOR: i64 = 2;
const ITEM_POINTS: i64 = 25;
/// A shot that is further than this from a slider cannot touch it within a tick.
const SLIDER_REACH: f32 = 1.01 + SHOT_SPEED * TICK_SECONDS;

/// Its places are measured from the ceiling, like the board's.
#[derive(Clone, Copy, Debug)]
pub struct FlyingShot {
    pub shot: DingleShot,
    pub flight: Flight,
    has_bounced: bool,
}

impl FlyingShot {
    pub fn hash(&self, hasher: &mut ChecksumHasher, bounces_count: bool) {
        let Self { shot, flight, has_bounced } = *self;
        hasher.whole(shot.colour).whole(shot.item.map_or(-1, |item| item as i8)).whole(flight.steps_left);
        hasher.point(flight.position).point(flight.velocity);
        if bounces_count {
            hasher.whole(has_bounced);
        }
    }
}

/// How a shot that has not been fired would end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ForeseenShot {
    /// On the board.
    pub at: Vec2,
    pub has_bounced: bool,
    /// How many ticks from now pass before the one in which it lands.
    pub ticks: u32,
}

impl Field {
    /// Where on the board a ball fired now at `angle` would come to rest. Its path goes to `visit`, a point a tick.
    pub fn foresee(&self, seat: usize, angle: f32, visit: impl FnMut(Vec2)) -> Option<Vec2> {
        self.foresee_after(seat, 0, angle, visit).map(|shot| shot.at)
    }

    /// The same for a ball that is fired once `wait` ticks have passed.
    pub fn foresee_after(
        &self,
        seat: usize,
        wait: u32,
        angle: f32,
        mut visit: impl FnMut(Vec2),
    ) -> Option<ForeseenShot> {
        let (mut flight, mut has_bounced, mut room) = (self.flight_at(seat, angle), false, 0.0);
        let course = self.course();
        for ticks in wait.. {
            let step = self.step(&mut flight, &course, ticks, &mut room);
            visit(flight.position);
            match step {
                FlightStep::Flying { bounce } => has_bounced |= bounce.is_some(),
                FlightStep::Stopped { .. } => {
                    return self.board.snap(flight.position).map(|at| ForeseenShot { at, has_bounced, ticks });
                }
                FlightStep::Lost => break,
            }
        }
        None
    }

    fn flight_at(&self, seat: usize, angle: f32) -> Flight {
        Flight::new(self.barrels[seat].cannon.pivot - self.ceiling(), heading(angle) * SHOT_SPEED)
    }

    pub(super) fn launch(&self, seat: usize, shot: DingleShot, angle: f32) -> FlyingShot {
        FlyingShot { shot, flight: self.flight_at(seat, angle), has_bounced: false }
    }

    /// All that a shot flies through, but for the sliders.
    fn course(&self) -> FlightField<'_> {
        self.board.course(self.size() - self.ceiling())
    }

    /// Flies for a tick, with the sliders where they will be after so many more `ticks`. The shot, the aim guide and
    /// the bot all use this one function. `room` is as in [`Flight::quick_step`].
    fn step(&self, flight: &mut Flight, course: &FlightField, ticks: u32, room: &mut f32) -> FlightStep {
        let mut near = self.sliders.circles_near(flight.position + self.ceiling(), SLIDER_REACH, ticks).peekable();
        if near.peek().is_none() {
            return flight.quick_step(course, room);
        }
        let circles = course.bumpers.iter().copied().chain(near.map(|centre| centre - self.ceiling()));
        let bumpers: ArrayVec<Vec2, { MAX_BODIES + 2 * MAX_SLIDERS }> = circles.collect();
        *room = 0.0;
        flight.step(&FlightField { bumpers: &bumpers, ..*course })
    }

    pub(super) fn fly(&mut self, seat: usize, events: &mut Vec<DingleEvent>) {
        let Some(FlyingShot { shot, mut flight, has_bounced }) = self.barrels[seat].flying.take() else { return };
        let resting_place = match self.step(&mut flight, &self.course(), 0, &mut 0.0) {
            FlightStep::Flying { bounce } => {
                events.extend(bounce.map(DingleEvent::Bounced));
                self.barrels[seat].flying =
                    Some(FlyingShot { shot, flight, has_bounced: has_bounced || bounce.is_some() });
                return;
            }
            FlightStep::Stopped { .. } => self.board.snap(flight.position),
            FlightStep::Lost => None,
        };
        match resting_place {
            Some(at) => {
                let at = self.attracted(shot, at);
                self.land(seat, shot, at, has_bounced, events)
            }
            None => {
                self.note_move(0, flight.position, false);
                self.miss();
                events.push(DingleEvent::ShotLost(flight.position));
            }
        }
        self.end_turn(events);
    }

    fn miss(&mut self) {
        self.streak = 0;
        self.report(|progress| progress.spend(Limit::Misses));
    }

    pub(super) fn land(
        &mut self,
        seat: usize,
        shot: DingleShot,
        at: Vec2,
        has_bounced: bool,
        events: &mut Vec<DingleEvent>,
    ) {
        let (ball, removal) = self.board.land(shot, at);
        events.push(DingleEvent::Landed(ball, shot.item));
        self.note_move(removal.popped.len() + removal.dropped.len(), at, shot.item.is_some());
        self.count_removed(&removal, events);
        let is_set_up = self.judge_set_up(seat, removal.popped.is_empty().then_some(at), events);
        if removal.popped.is_empty() {
            return self.miss();
        }
        let is_chain_pop = !shot.item.is_some_and(|item| item.replaces_the_chain());
        if is_chain_pop {
            self.streak += 1;
            events.push(DingleEvent::StreakGrew);
            events.extend(self.reward_chain_pop().map(DingleEvent::ItemWon));
        }
        let points = if self.is_classic() {
            let points = self.classic_points(&removal, is_chain_pop);
            self.pay(ScoreSource::Pops, removal.popped.len() as u32, points);
            points
        } else {
            self.report(|progress| progress.count(BANK_SHOT, has_bounced.into()));
            events.extend(has_bounced.then_some(DingleEvent::BankShot));
            self.pay_for_removal(&removal, has_bounced)
        };
        let extra = if is_set_up { points * (SET_UP_FACTOR - 1) } else { 0 };
        self.pay(ScoreSource::SetUps, is_set_up.into(), extra);
        events.push(DingleEvent::Scored(points + extra));
    }

    /// Tells all that counts removed balls: the picture, the opponent, the goal, the lava and the Grumble.
    pub(super) fn count_removed(&mut self, removal: &ShotRemoval, events: &mut Vec<DingleEvent>) {
        events.extend(removal.uncovered.iter().copied().map(DingleEvent::Uncovered));
        events.extend(removal.popped.iter().copied().map(DingleEvent::Popped));
        events.extend(removal.dropped.iter().copied().map(DingleEvent::Dropped));
        let clouds = removal.uncovered.iter().filter(|ball| ball.kind == BallKind::Clouded).count();
        self.report(|progress| progress.count(BallKind::Clouded.name(), clouds as u32));
        let removed = removal.popped.iter().chain(&removal.dropped);
        self.destroyed += removed.clone().count();
        self.send_balls(removed.clone().count(), events);
        self.report(|progress| {
            removed.clone().flat_map(|ball| ball.item_names()).for_each(|name| progress.count(name, 1))
        });
        self.lava.iter_mut().for_each(|lava| lava.cool(removal.dropped.len() as u32));
        let Some(grumble) = self.sliders.grumble().map(|grumble| grumble.centre() - self.ceiling()) else { return };
        let damage = removed.filter(|ball| is_above_grumble(ball.at, grumble)).count() as u32;
        if damage > 0 {
            self.hurt_grumble(damage, events);
        }
    }

    /// In versus or a battle, attacks with a shot that has removed so many.
    fn send_balls(&mut self, removed: usize, events: &mut Vec<DingleEvent>) {
        let Some(incoming) = self.incoming.as_mut().filter(|_| removed > 0) else { return };
        let mut sent = (removed as i64 - UNSENT).max(0) as u32;
        if self.has_attacks {
            let chained = self.streak.min(MAX_STREAK_BALLS);
            let blocked = incoming.block(sent + chained);
            events.extend((chained > 0).then_some(DingleEvent::Chained(chained)));
            events.extend((blocked > 0).then_some(DingleEvent::Blocked(blocked)));
            sent = sent + chained - blocked;
        }
        self.sent += sent;
        events.extend((sent > 0).then_some(DingleEvent::Sent(sent)));
    }

    /// Gives the slot of the item that a chain pop has won: by chance in a classic map, and by the streak in a mission.
    fn reward_chain_pop(&mut self) -> Option<usize> {
        if self.has_attacks {
            self.streak.is_multiple_of(POPS_AN_ITEM_IN_VERSUS).then(|| self.items.win_item()).flatten()
        } else if self.is_classic() {
            self.items.roll_for_item(if self.incoming.is_some() { 0.0 } else { self.difficulty.item_chance() })
        } else {
            self.streak.is_multiple_of(POPS_AN_ITEM).then(|| self.items.win_item()).flatten()
        }
    }

    fn classic_points(&self, removal: &ShotRemoval, is_chain_pop: bool) -> i64 {
        let (chain, fallen, factor) =
            (removal.popped.len() as i64, removal.dropped.len() as i64, self.difficulty.factor());
        if !is_chain_pop {
            return ITEM_POINTS * factor * (chain + fallen);
        }
        let (streak, left) = (i64::from(self.streak.min(MAX_STREAK_FACTOR)), self.board.balls().len() as i64);
        (10 * chain * chain + 20 * fallen * fallen) * streak * factor + (100 - left).max(0)
    }
}
