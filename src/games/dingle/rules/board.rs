//! The balls and bumpers at rest. Places are measured from the ceiling, so nothing here moves when it comes down.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::{Ball, DingleShot, Item};
use crate::games::dingle::level::colour_of;
use crate::sim::level::Grid;
use crate::sim::physics::flight::{FlightField, SNAPPING_STOP_DISTANCE};
use crate::sim::physics::groups::{self, Group, MAX_BODIES};
use crate::sim::physics::lattice::{Cell, Lattice, ROW_HEIGHT};
use crate::sim::physics::touch;
use crate::sim::round::TICK_SECONDS;

pub const BUMPER: char = '#';
const LEAST_CHAIN: usize = 3;

#[derive(Clone, Debug)]
pub struct DingleBoard {
    lattice: Lattice,
    positions: ArrayVec<Vec2, MAX_BODIES>,
    colours: ArrayVec<u8, MAX_BODIES>,
    bumpers: ArrayVec<Vec2, MAX_BODIES>,
    /// An odd number of rows has been added, so the top one is short.
    is_shifted: bool,
}

/// What one shot has taken off the board.
#[derive(Default)]
pub struct ShotRemoval {
    /// From the shot outwards, the shot first.
    pub popped: ArrayVec<Ball, MAX_BODIES>,
    pub dropped: ArrayVec<Ball, MAX_BODIES>,
}

/// By way of the row's number, so that no rounding adds up.
fn moved_by_rows(at: Vec2, rows: f32) -> Vec2 {
    at.with_y(0.5 + (((at.y - 0.5) / ROW_HEIGHT).round() + rows) * ROW_HEIGHT)
}

impl DingleBoard {
    pub fn from_grid(grid: &Grid) -> Self {
        let balls = grid.filled().filter_map(|(cell, letter)| Some((cell.centre(), colour_of(letter)?)));
        let (positions, colours) = balls.unzip();
        let bumpers = grid.filled().filter(|&(_, letter)| letter == BUMPER).map(|(cell, _)| cell.centre()).collect();
        Self { lattice: grid.lattice(), positions, colours, bumpers, is_shifted: false }
    }

    pub fn columns(&self) -> usize {
        self.lattice.columns
    }

    pub fn balls(&self) -> impl ExactSizeIterator<Item = Ball> + Clone {
        self.positions.iter().zip(&self.colours).map(|(&at, &colour)| Ball { colour, at })
    }

    pub fn bumpers(&self) -> &[Vec2] {
        &self.bumpers
    }

    pub fn course(&self, size: Vec2) -> FlightField<'_> {
        FlightField {
            size,
            bodies: &self.positions,
            stop_distance: SNAPPING_STOP_DISTANCE,
            bumpers: &self.bumpers,
            magnets: &[],
            magnet_strength: 0.0,
            step_seconds: TICK_SECONDS,
        }
    }

    /// Where a shot that has stopped at `point` comes to rest.
    pub fn snap(&self, point: Vec2) -> Option<Vec2> {
        if !self.is_shifted {
            return self.lattice.snap(point, &self.positions, &self.bumpers).map(|cell| cell.centre());
        }
        // The lattice begins with a long row, so a full one is imagined above the ceiling.
        let (down, above) = (Vec2::Y * ROW_HEIGHT, self.lattice.cells(0..1).map(Cell::centre));
        let bodies: ArrayVec<_, MAX_BODIES> = above.chain(self.positions.iter().map(|at| at + down)).collect();
        let bumpers: ArrayVec<_, MAX_BODIES> = self.bumpers.iter().map(|at| at + down).collect();
        self.lattice.snap(point + down, &bodies, &bumpers).map(|cell| moved_by_rows(cell.centre(), -1.0))
    }

    /// Adds a ball that takes nothing, however many of its colour it touches.
    pub fn add(&mut self, ball: Ball) {
        self.positions.push(ball.at);
        self.colours.push(ball.colour);
    }

    /// Moves everything down, under a full new row.
    pub fn add_row(&mut self, mut colour: impl FnMut() -> u8) {
        self.positions.iter_mut().chain(&mut self.bumpers).for_each(|at| *at = moved_by_rows(*at, 1.0));
        self.is_shifted ^= true;
        let row = usize::from(self.is_shifted);
        for cell in self.lattice.cells(row..row + 1) {
            self.add(Ball { colour: colour(), at: cell.centre().with_y(0.5) });
        }
    }

    /// Adds `shot`, and removes what it takes. Gives also the ball that it became.
    pub fn land(&mut self, shot: DingleShot, at: Vec2) -> (Ball, ShotRemoval) {
        let landed = self.positions.len();
        self.positions.push(at);
        self.colours.push(shot.colour);
        if shot.item == Some(Item::Chameleon) {
            self.colours[landed] = self.best_colour_for(landed);
        }
        let (ball, others) = (Ball { colour: self.colours[landed], at }, 0..landed);
        let with_shot = |is_taken: &dyn Fn(Vec2) -> bool| {
            [landed].into_iter().chain(others.filter(|&other| is_taken(self.positions[other]))).collect()
        };
        let popped: Group = match shot.item {
            Some(Item::Burst) => with_shot(&|other| touch(other, at)),
            Some(Item::Flame) => with_shot(&|other| (other.y - at.y).abs() < 0.1),
            Some(Item::Chameleon) | None => {
                Some(self.chain(landed, ball.colour)).filter(|chain| chain.len() >= LEAST_CHAIN).unwrap_or_default()
            }
        };
        let popped = self.take(&popped);
        let dropped = if popped.is_empty() { ArrayVec::new() } else { self.shed() };
        (ball, ShotRemoval { popped, dropped })
    }

    /// Removes the balls that hang.
    pub fn shed(&mut self) -> ArrayVec<Ball, MAX_BODIES> {
        self.take(&groups::hanging(&self.positions, |_| true))
    }

    /// The ball number `from`, and those of `colour` that are connected to it.
    pub fn chain(&self, from: usize, colour: u8) -> Group {
        groups::spread(&self.positions, [from], |other| self.colours[other] == colour)
    }

    /// Of equal chains, the one that drops the most; and then its own colour, or else the lowest.
    fn best_colour_for(&self, ball: usize) -> u8 {
        let (at, own) = (self.positions[ball], self.colours[ball]);
        let neighbours = self.balls().take(ball).filter(|other| touch(other.at, at));
        let merit = |&colour: &u8| {
            let chain = self.chain(ball, colour);
            let dropped = groups::hanging(&self.positions, |other| !chain.contains(&other)).len();
            (chain.len(), dropped, colour == own, u8::MAX - colour)
        };
        neighbours.map(|other| other.colour).max_by_key(merit).unwrap_or(own)
    }

    fn take(&mut self, group: &Group) -> ArrayVec<Ball, MAX_BODIES> {
        let taken =
            group.iter().map(|&index| Ball { colour: self.colours[index], at: self.positions[index] }).collect();
        let kept = self.balls().enumerate().filter(|(index, _)| !group.contains(index));
        (self.positions, self.colours) = kept.map(|(_, ball)| (ball.at, ball.colour)).unzip();
        taken
    }
}
