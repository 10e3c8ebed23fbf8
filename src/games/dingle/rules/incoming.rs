//! What comes at a field in versus and in a battle: the opponent's balls, and new rows.

use glam::{Vec2, vec2};

use super::dealer::BallDealer;
use super::{Ball, DingleBoard, DingleEvent};
use crate::base::Rng;
use crate::sim::physics::flight::Flight;
use crate::sim::round::ChecksumHasher;

pub const MOST_AT_ONCE: u32 = 7;
/// In diameters a second. It only finds where they stick, and takes no time.
const RISING_SPEED: f32 = 18.0;

#[derive(Clone, Debug)]
pub struct IncomingBalls {
    /// Sent, and not yet arrived.
    pub waiting: u32,
    /// Those of them that come when the ball in the air stops. What is sent during a shot waits for the next.
    due: u32,
    /// A battle has none, since its rows are those of an endless round.
    pub new_row_shots: Option<u32>,
    arrivals: Rng,
    /// The same for both players.
    rows: Rng,
}

impl IncomingBalls {
    pub fn new(new_row_shots: Option<u32>, seed: u64, player: u8) -> Self {
        Self {
            waiting: 0,
            due: 0,
            new_row_shots,
            arrivals: Rng::new(seed, "arrivals", player),
            rows: Rng::new(seed, "rows", 0),
        }
    }

    pub fn note_shot(&mut self) {
        self.due = self.waiting.min(MOST_AT_ONCE);
    }

    /// Cancels up to so many of those that wait, and gives how many.
    pub fn block(&mut self, count: u32) -> u32 {
        let blocked = count.min(self.waiting);
        (self.waiting, self.due) = (self.waiting - blocked, self.due.saturating_sub(blocked));
        blocked
    }

    /// After shot number `turns`, on a board with `room` under its ceiling.
    pub fn deliver(
        &mut self,
        turns: u32,
        board: &mut DingleBoard,
        room: Vec2,
        dealer: &BallDealer,
        events: &mut Vec<DingleEvent>,
    ) {
        if self.new_row_shots.is_some_and(|shots| turns.is_multiple_of(shots)) {
            board.add_row(|at| Ball::plain(dealer.any_colour(&mut self.rows), at));
            events.push(DingleEvent::RowAdded);
        }
        // Each rises straight up, a column on from the last, so that they spread over the field.
        let first = self.arrivals.below(board.columns());
        for index in 0..std::mem::take(&mut self.due) as usize {
            let column = (first + index * if board.columns().is_multiple_of(3) { 1 } else { 3 }) % board.columns();
            let x = (column as f32 + self.arrivals.between(0.3, 0.7)).clamp(0.51, room.x - 0.51);
            let mut flight = Flight::new(vec2(x, room.y - 0.5), Vec2::NEG_Y * RISING_SPEED);
            let resting_place = flight.finish(&board.course(room), |_| {}).and_then(|_| board.snap(flight.position));
            if let Some(at) = resting_place {
                let ball = Ball::plain(dealer.any_colour(&mut self.arrivals), at);
                board.add(ball);
                events.push(DingleEvent::Arrived(ball));
            }
            self.waiting -= 1;
        }
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.waiting).whole(self.due).whole(self.arrivals.fingerprint()).whole(self.rows.fingerprint());
    }
}
