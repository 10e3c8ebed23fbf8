//! One player's whole field: board, barrel, fuse, ceiling, items and score.

use glam::{Vec2, vec2};

use super::dealer::BallDealer;
use super::incoming::IncomingBalls;
use super::items::{ItemSlots, SLOT_KEYS};
use super::{Ball, DingleBoard, DingleEvent, DingleShot, ShotRemoval};
use crate::games::dingle::level::{Difficulty, DingleDesign, ROWS};
use crate::sim::physics::flight::{Flight, FlightStep};
use crate::sim::physics::heading;
use crate::sim::physics::lattice::ROW_HEIGHT;
use crate::sim::round::{Cannon, ChecksumHasher, Control, QUIT, RoundState, TICKS_PER_SECOND};

pub const HEIGHT: f32 = 13.5;
const BARREL_Y: f32 = 12.5;
/// Halfway between the centres of the last safe row and the next.
pub const LOSING_Y: f32 = 0.5 + (ROWS as f32 - 0.5) * ROW_HEIGHT;
pub const FUSE_TICKS: u32 = 7 * TICKS_PER_SECOND;
/// In diameters a second.
const SHOT_SPEED: f32 = 18.0;
const MAX_STREAK_FACTOR: u32 = 8;
/// In versus, a shot sends as many balls as it removes, less this.
const UNSENT: i64 = 3;
const ITEM_POINTS: i64 = 25;

#[derive(Clone, Debug)]
pub struct Field {
    pub difficulty: Difficulty,
    pub board: DingleBoard,
    pub cannon: Cannon,
    pub items: ItemSlots,
    pub state: RoundState,
    pub score: i64,
    pub turns: u32,
    pub streak: u32,
    /// It stands still, full, while a ball is in the air.
    pub fuse_ticks: u32,
    /// How many rows the ceiling has come down.
    pub ceiling_rows: u32,
    /// For the picture, which they uncover. The rules do not depend on it.
    pub destroyed: usize,
    pub incoming: Option<IncomingBalls>,
    ceiling_drop_shots: Option<u32>,
    dealer: BallDealer,
    /// Measured from the ceiling, like the board.
    flying: Option<(DingleShot, Flight)>,
}

impl Field {
    pub fn new(design: &DingleDesign, seed: u64, player: u8, events: &mut Vec<DingleEvent>) -> Self {
        let mut board = DingleBoard::from_grid(&design.grid);
        events.extend(board.shed().into_iter().map(DingleEvent::Dropped));
        Self {
            difficulty: design.difficulty,
            cannon: Cannon::new(vec2(board.columns() as f32 / 2.0, BARREL_Y), true),
            items: ItemSlots::new(&design.items, seed, player),
            state: RoundState::Playing,
            score: 0,
            turns: 0,
            streak: 0,
            fuse_ticks: FUSE_TICKS,
            ceiling_rows: 0,
            destroyed: 0,
            incoming: design.versus.then(|| IncomingBalls::new(design.new_row_shots, seed, player)),
            ceiling_drop_shots: design.ceiling_drop_shots,
            dealer: BallDealer::new(design, seed, player, &board),
            flying: None,
            board,
        }
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.board.columns() as f32, HEIGHT)
    }

    /// What must be added to a place on the board to give its place in the field.
    pub fn ceiling(&self) -> Vec2 {
        vec2(0.0, self.ceiling_rows as f32 * ROW_HEIGHT)
    }

    /// How many more shots must stop before the ceiling comes down.
    pub fn shots_to_drop(&self) -> Option<u32> {
        self.ceiling_drop_shots.map(|shots| self.shots_to_every(shots))
    }

    pub fn shots_to_row(&self) -> Option<u32> {
        self.incoming.as_ref().map(|incoming| self.shots_to_every(incoming.new_row_shots))
    }

    fn shots_to_every(&self, shots: u32) -> u32 {
        shots - (self.turns - u32::from(self.flying.is_some())) % shots
    }

    /// Whether the next shot to stop brings everything down a row.
    pub fn is_about_to_drop(&self) -> bool {
        self.shots_to_drop() == Some(1) || self.shots_to_row() == Some(1)
    }

    pub fn waiting(&self) -> [u8; 2] {
        self.dealer.waiting
    }

    /// On the board.
    pub fn flying(&self) -> Option<(DingleShot, Vec2)> {
        self.flying.map(|(shot, flight)| (shot, flight.position))
    }

    /// Where on the board a ball fired now at `angle` would come to rest. Its path goes to `visit`, a point a tick.
    pub fn foresee(&self, angle: f32, visit: impl FnMut(Vec2)) -> Option<Vec2> {
        let mut flight = self.launch(angle);
        flight.finish(&self.board.course(self.size() - self.ceiling()), visit)?;
        self.board.snap(flight.position)
    }

    pub fn tick(&mut self, controls: impl Iterator<Item = Control>, events: &mut Vec<DingleEvent>) {
        self.fire_if_pulled(events);
        for control in controls {
            self.apply_control(control, events);
        }
        self.cannon.turn();
        if self.flying.is_some() {
            self.fly(events);
        } else if self.fuse_ticks > 1 {
            self.fuse_ticks -= 1;
        } else {
            events.push(DingleEvent::FuseBlew);
            self.fire(self.cannon.angle, events);
        }
        if self.state == RoundState::Playing && self.board.balls().len() == 0 {
            self.state = RoundState::Won;
        }
    }

    fn apply_control(&mut self, control: Control, events: &mut Vec<DingleEvent>) {
        let pressed = |&key| control == Control::Action { action: key, down: true };
        match SLOT_KEYS.iter().position(pressed) {
            Some(slot) => {
                events.push(if self.items.toggle(slot) { DingleEvent::Armed } else { DingleEvent::EmptySlot })
            }
            None if control.is_command(QUIT) => self.state = RoundState::Over,
            None => {
                self.cannon.apply_control(control);
                self.fire_if_pulled(events);
            }
        }
    }

    fn launch(&self, angle: f32) -> Flight {
        Flight::new(self.cannon.pivot - self.ceiling(), heading(angle) * SHOT_SPEED)
    }

    fn fire_if_pulled(&mut self, events: &mut Vec<DingleEvent>) {
        if self.flying.is_none()
            && let Some(angle) = self.cannon.take_pull()
        {
            self.fire(angle, events);
        }
    }

    fn fire(&mut self, angle: f32, events: &mut Vec<DingleEvent>) {
        let shot = DingleShot { colour: self.dealer.take(&self.board), item: self.items.spend() };
        (self.flying, self.fuse_ticks) = (Some((shot, self.launch(angle))), FUSE_TICKS);
        self.turns += 1;
        self.incoming.iter_mut().for_each(IncomingBalls::note_shot);
        events.push(DingleEvent::Fired);
    }

    fn fly(&mut self, events: &mut Vec<DingleEvent>) {
        let Some((shot, mut flight)) = self.flying.take() else { return };
        let resting_place = match flight.step(&self.board.course(self.size() - self.ceiling())) {
            FlightStep::Flying { bounce } => {
                events.extend(bounce.map(DingleEvent::Bounced));
                self.flying = Some((shot, flight));
                return;
            }
            FlightStep::Stopped { .. } => self.board.snap(flight.position),
            FlightStep::Lost => None,
        };
        match resting_place {
            Some(at) => self.land(shot, at, events),
            None => {
                self.streak = 0;
                events.push(DingleEvent::ShotLost(flight.position));
            }
        }
        self.end_turn(events);
    }

    pub(super) fn land(&mut self, shot: DingleShot, at: Vec2, events: &mut Vec<DingleEvent>) {
        let (ball, ShotRemoval { popped, dropped }) = self.board.land(shot, at);
        events.push(DingleEvent::Landed(ball, shot.item));
        if popped.is_empty() {
            self.streak = 0;
            return;
        }
        let (chain, fallen, factor) = (popped.len() as i64, dropped.len() as i64, self.difficulty.factor());
        events.extend(popped.into_iter().map(DingleEvent::Popped).chain(dropped.into_iter().map(DingleEvent::Dropped)));
        self.destroyed += (chain + fallen) as usize;
        let sent = (chain + fallen - UNSENT).max(0) as u32;
        events.extend((self.incoming.is_some() && sent > 0).then_some(DingleEvent::Sent(sent)));
        let points = if shot.item.is_some_and(|item| item.replaces_the_chain()) {
            ITEM_POINTS * factor * (chain + fallen)
        } else {
            self.streak += 1;
            events.push(DingleEvent::StreakGrew);
            events.extend(
                self.items
                    .roll_for_item(if self.incoming.is_some() { 0.0 } else { self.difficulty.item_chance() })
                    .map(DingleEvent::ItemWon),
            );
            let (streak, left) = (i64::from(self.streak.min(MAX_STREAK_FACTOR)), self.board.balls().len() as i64);
            (10 * chain * chain + 20 * fallen * fallen) * streak * factor + (100 - left).max(0)
        };
        self.score += points;
        events.push(DingleEvent::Scored(points));
    }

    fn end_turn(&mut self, events: &mut Vec<DingleEvent>) {
        if self.board.balls().len() == 0 {
            return;
        }
        if self.ceiling_drop_shots.is_some_and(|shots| self.turns.is_multiple_of(shots)) {
            self.ceiling_rows += 1;
            events.push(DingleEvent::CeilingDropped);
        }
        let room = self.size() - self.ceiling();
        if let Some(incoming) = &mut self.incoming {
            incoming.deliver(self.turns, &mut self.board, room, &self.dealer, events);
        }
        if self.board.balls().any(|Ball { at, .. }| (at + self.ceiling()).y > LOSING_Y) {
            self.state = RoundState::Lost;
            return;
        }
        events.extend(self.is_about_to_drop().then_some(DingleEvent::CeilingWarning));
        self.dealer.follow(&self.board);
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.state as u8).whole(self.score).whole(self.turns).whole(self.streak);
        hasher.whole(self.fuse_ticks).whole(self.ceiling_rows).whole(self.flying.is_some());
        self.cannon.hash(hasher);
        self.dealer.hash(hasher);
        self.items.hash(hasher);
        self.incoming.iter().for_each(|incoming| incoming.hash(hasher));
        if let Some((shot, flight)) = self.flying {
            hasher.whole(shot.colour).whole(shot.item.map_or(-1, |item| item as i8)).whole(flight.steps_left);
            hasher.point(flight.position).point(flight.velocity);
        }
        for ball in self.board.balls() {
            hasher.whole(ball.colour).point(ball.at);
        }
    }
}
