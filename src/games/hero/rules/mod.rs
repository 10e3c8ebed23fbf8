//! Bubble Hero's rules: a timed bubble shooter played for points.

mod board;
mod bubble;
mod dealer;
mod removal;
#[cfg(test)]
mod tests;

use glam::Vec2;
use serde_json::json;

pub use board::HeroBoard;
pub use bubble::{Bubble, BubbleKind, HeroShot, RemovalCause};
use dealer::BubbleDealer;
pub use removal::ChainRemoval;

use super::level::HeroDesign;
use crate::sim::physics::flight::{Flight, FlightStep};
use crate::sim::physics::lattice::Lattice;
use crate::sim::physics::{groups, heading};
use crate::sim::round::{
    Action, CLICK_TO_FIRE, Cannon, ChecksumHasher, Control, Input, QUIT, RoundState, RoundStatus, Rules, ShooterBot,
    TICKS_PER_SECOND, TURN_SPEED, Trigger, tidy,
};

pub const FIELD: Vec2 = Vec2::new(12.0, 16.0);
pub const CANNON: Vec2 = Vec2::new(6.0, 15.0);
pub const LATTICE: Lattice = Lattice::staggered(12);
/// A bubble whose centre stays below this loses the round.
pub const LOSING_Y: f32 = 13.5;
const BONUS_A_SECOND: i64 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HeroEvent {
    Fired(HeroShot),
    Swapped,
    BareClick,
    Bounced(Vec2),
    ShotLost(Vec2),
    /// What this shot removes follows in the same tick.
    Landed(Bubble),
    Removed(Bubble, RemovalCause),
    /// The level left it hanging, so it falls before the clock starts.
    Shed(Bubble),
}

#[derive(Clone, Debug)]
pub struct Hero {
    board: HeroBoard,
    pub cannon: Cannon,
    dealer: BubbleDealer,
    flying: Option<(HeroShot, Flight)>,
    ticks_left: u32,
    shots_fired: u32,
    /// How many went by each cause.
    removed: [u32; RemovalCause::ALL.len()],
    bonus: i64,
    state: RoundState,
    shot_speed: f32,
    magnet_strength: f32,
}

impl Hero {
    pub fn board(&self) -> &HeroBoard {
        &self.board
    }

    pub fn waiting(&self) -> [HeroShot; 2] {
        self.dealer.waiting
    }

    pub fn flying(&self) -> Option<(HeroShot, Vec2)> {
        self.flying.map(|(shot, flight)| (shot, flight.position))
    }

    pub fn ticks_left(&self) -> u32 {
        self.ticks_left
    }

    pub fn removed(&self, cause: RemovalCause) -> u32 {
        self.removed[cause as usize]
    }

    pub fn bonus(&self) -> i64 {
        self.bonus
    }

    /// Where `shot` would come to rest if fired now at `angle`. Its path goes to `visit`, a point a tick.
    pub fn foresee(&self, shot: HeroShot, angle: f32, visit: impl FnMut(Vec2)) -> Option<Bubble> {
        let mut flight = self.launch(angle);
        let body = flight.finish(&self.board.course(shot, self.magnet_strength), visit)?;
        Some(self.board.settle(shot, &flight, body))
    }

    fn launch(&self, angle: f32) -> Flight {
        Flight::new(CANNON, heading(angle) * self.shot_speed)
    }

    fn apply_control(&mut self, control: Control, events: &mut Vec<HeroEvent>) {
        match control {
            _ if control.is_command(QUIT) => self.state = RoundState::Over,
            Control::Action { action: Action::Swap | Action::Down, down: true } => {
                self.dealer.waiting.reverse();
                events.push(HeroEvent::Swapped);
            }
            _ => match self.cannon.apply_control(control) {
                Some(Trigger::Pulled) => self.fire_if_ready(events),
                Some(Trigger::BareClick) => events.push(HeroEvent::BareClick),
                None => {}
            },
        }
    }

    fn fire_if_ready(&mut self, events: &mut Vec<HeroEvent>) {
        let ready = self.flying.is_none() && self.ticks_left > 0;
        if ready && let Some(angle) = self.cannon.take_pull() {
            let shot = self.dealer.take(&self.board);
            self.flying = Some((shot, self.launch(angle)));
            self.shots_fired += 1;
            events.push(HeroEvent::Fired(shot));
        }
    }

    fn fly(&mut self, events: &mut Vec<HeroEvent>) {
        let Some((shot, mut flight)) = self.flying.take() else { return };
        match flight.step(&self.board.course(shot, self.magnet_strength)) {
            FlightStep::Flying { bounce } => {
                events.extend(bounce.map(|bounce| HeroEvent::Bounced(bounce.at)));
                self.flying = Some((shot, flight));
            }
            FlightStep::Stopped { body } => self.land(self.board.settle(shot, &flight, body), events),
            FlightStep::Lost => events.push(HeroEvent::ShotLost(flight.position)),
        }
    }

    fn land(&mut self, bubble: Bubble, events: &mut Vec<HeroEvent>) {
        events.push(HeroEvent::Landed(bubble));
        let shot = self.board.add(bubble);
        let removal = ChainRemoval::of(&self.board, shot);
        for (index, cause) in removal.removed() {
            self.removed[cause as usize] += 1;
            events.push(HeroEvent::Removed(self.board.bubble(index), cause));
        }
        self.board.remove(|index| removal.cause(index).is_some());

        if self.board.kinds().iter().all(|kind| kind.is_fixture()) {
            self.state = RoundState::Won;
            self.bonus = BONUS_A_SECOND * i64::from(self.ticks_left / TICKS_PER_SECOND);
        } else if self.board.positions().iter().any(|at| at.y > LOSING_Y) {
            self.state = RoundState::Lost;
        }
    }
}

impl Rules for Hero {
    type Design = HeroDesign;
    type Event = HeroEvent;
    type Bot = ShooterBot<Self>;

    const VERSION: u32 = 1;
    const COMMANDS: &'static [&'static str] = &[CLICK_TO_FIRE, TURN_SPEED, QUIT];

    fn start(design: &HeroDesign, seed: u64, events: &mut Vec<HeroEvent>) -> Self {
        let mut board = HeroBoard::from_grid(&design.grid);
        let hanging = groups::hanging(board.positions(), |_| true);
        events.extend(hanging.iter().map(|&index| HeroEvent::Shed(board.bubble(index))));
        board.remove(|index| hanging.contains(&index));
        Self {
            dealer: BubbleDealer::new(design, seed, &board),
            board,
            cannon: Cannon::new(CANNON, false),
            flying: None,
            ticks_left: (design.seconds * f64::from(TICKS_PER_SECOND)).round() as u32,
            shots_fired: 0,
            removed: Default::default(),
            bonus: 0,
            state: RoundState::Playing,
            shot_speed: design.shot_speed as f32,
            magnet_strength: design.magnet_strength as f32,
        }
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<HeroEvent>) {
        self.fire_if_ready(events);
        for input in inputs.iter().filter(|input| input.player == 0) {
            self.apply_control(input.control, events);
            if self.state != RoundState::Playing {
                return;
            }
        }
        self.cannon.turn();
        self.ticks_left = self.ticks_left.saturating_sub(1);
        self.fly(events);
        if self.state == RoundState::Playing && self.ticks_left == 0 && self.flying.is_none() {
            self.state = RoundState::Over;
        }
    }

    fn status(&self, _player: u8) -> RoundStatus {
        let points: i64 = RemovalCause::ALL.iter().map(|&cause| cause.points() * i64::from(self.removed(cause))).sum();
        RoundStatus::new(self.state, points + self.bonus)
    }

    fn field(&self) -> Vec2 {
        FIELD
    }

    fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.state as u8).whole(self.ticks_left).whole(self.shots_fired).whole(self.bonus);
        for count in self.removed {
            hasher.whole(count);
        }
        self.cannon.hash(hasher);
        self.dealer.hash(hasher);
        hasher.whole(self.flying.is_some());
        if let Some((shot, flight)) = self.flying {
            hasher.whole(shot.colour as u8).whole(shot.snaps).whole(flight.steps_left);
            hasher.point(flight.position).point(flight.velocity).point(flight.last_clear);
        }
        for bubble in self.board.bubbles() {
            hasher.whole(bubble.kind as u8).point(bubble.at).whole(bubble.snapped);
        }
    }

    fn detail(&self) -> serde_json::Value {
        let bubbles = self.board.bubbles().map(|Bubble { kind, at, snapped }| {
            json!({ "kind": kind.letter(), "x": tidy(at.x), "y": tidy(at.y), "snapped": snapped })
        });
        let removed = RemovalCause::ALL.map(|cause| (cause.name().to_owned(), self.removed(cause).into()));
        json!({
            "seconds_left": f64::from(self.ticks_left) / f64::from(TICKS_PER_SECOND),
            "shots_fired": self.shots_fired,
            "bonus": self.bonus,
            "removed": serde_json::Map::from_iter(removed),
            "bubbles": bubbles.collect::<Vec<_>>(),
        })
    }
}
