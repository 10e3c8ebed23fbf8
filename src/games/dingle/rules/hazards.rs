//! What closes in on the player: lava from below, and new rows from above.

use super::ball::NO_COLOUR;
use super::dealer::BallDealer;
use super::{Ball, BallKind, DingleBoard, DingleEvent};
use crate::base::Rng;
use crate::games::dingle::level::DingleDesign;
use crate::sim::level::Design;
use crate::sim::round::{ChecksumHasher, EndlessPace, TICKS_PER_SECOND};

/// So many dropped balls push the lava down by a row.
pub const DROPS_A_LAVA_ROW: u32 = 3;
/// The chance that a ball in a new row has the colour of the one before it.
const PAIR_CHANCE: f32 = 0.4;

#[derive(Clone, Copy, Debug)]
pub struct Lava {
    ticks_a_row: u32,
    /// The time that it would take to rise to where it is.
    height_ticks: u32,
}

impl Lava {
    pub fn new(seconds_a_row: f32) -> Self {
        Self { ticks_a_row: (seconds_a_row * TICKS_PER_SECOND as f32) as u32, height_ticks: 0 }
    }

    /// How far it has risen above the usual losing line.
    pub fn rows(&self) -> f32 {
        self.height_ticks as f32 / self.ticks_a_row as f32
    }

    pub fn rise(&mut self) {
        self.height_ticks += 1;
    }

    pub fn cool(&mut self, dropped_balls: u32) {
        self.height_ticks = self.height_ticks.saturating_sub(dropped_balls * self.ticks_a_row / DROPS_A_LAVA_ROW);
    }

    pub fn drain(&mut self) {
        self.height_ticks = 0;
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.height_ticks);
    }
}

/// The new rows of a map for one player. In versus, they come with the opponent's balls instead.
#[derive(Clone, Debug)]
pub struct NewRows {
    pub every_shots: Option<u32>,
    every_ticks: Option<u32>,
    ticks_waited: u32,
    pub endless: Option<EndlessPace>,
    rng: Rng,
}

impl NewRows {
    /// None for a map that never gets a new row. Any mission can, since one that goes on refills an empty field.
    pub fn new(design: &DingleDesign, seed: u64) -> Option<Self> {
        let every_ticks = design.new_row_seconds.map(|seconds| (seconds * TICKS_PER_SECOND as f32) as u32);
        let gets_rows = design.mission.is_some() || design.new_row_shots.is_some() || every_ticks.is_some();
        ((gets_rows || design.endless) && !design.versus).then(|| Self {
            every_shots: design.new_row_shots,
            every_ticks,
            ticks_waited: 0,
            endless: design.endless.then(|| EndlessPace::new(design.players())),
            rng: Rng::new(seed, "rows", 0),
        })
    }

    /// The ticks until the clock brings a row, where it does.
    pub fn ticks_left(&self) -> Option<u32> {
        let steady = self.every_ticks.map(|ticks| ticks.saturating_sub(self.ticks_waited));
        self.endless.map(|pace| pace.ticks_left).or(steady)
    }

    pub fn tick(&mut self) {
        self.ticks_waited += u32::from(self.every_ticks.is_some());
        self.endless.iter_mut().for_each(EndlessPace::tick);
    }

    /// Whether the clock owes a row. If so, it starts to count for the next.
    pub fn take_timed_row(&mut self) -> bool {
        let due = self.every_ticks.filter(|&ticks| self.ticks_waited >= ticks);
        self.ticks_waited -= due.unwrap_or(0);
        due.is_some() || self.endless.is_some_and(|pace| pace.ticks_left == 0)
    }

    pub fn add_one(&mut self, board: &mut DingleBoard, dealer: &BallDealer, events: &mut Vec<DingleEvent>) {
        let mut last = None;
        board.add_row(|at| {
            let repeated = last.filter(|_| self.rng.chance(PAIR_CHANCE));
            let ball = Ball::plain(*last.insert(repeated.unwrap_or_else(|| dealer.any_colour(&mut self.rng))), at);
            self.endless.map_or(ball, |pace| endless_piece(ball, pace, &mut self.rng))
        });
        self.endless.iter_mut().for_each(EndlessPace::note_row);
        events.push(DingleEvent::RowAdded);
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.ticks_waited).whole(self.rng.fingerprint());
        self.endless.iter().for_each(|pace| pace.hash(hasher));
    }
}

/// Later rows bring changers, then clouds, and at last chicks, which can only be dropped.
fn endless_piece(ball: Ball, pace: EndlessPace, rng: &mut Rng) -> Ball {
    if rng.chance(pace.chance_of(6, 0.04)) {
        Ball { kind: BallKind::Changer { next: ball.colour }, ..ball }
    } else if rng.chance(pace.chance_of(14, 0.07)) {
        Ball { kind: BallKind::Clouded, ..ball }
    } else if rng.chance(pace.chance_of(24, 0.03)) {
        Ball { kind: BallKind::Chick, colour: NO_COLOUR, ..ball }
    } else {
        ball
    }
}
