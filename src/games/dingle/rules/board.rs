//! The balls and bumpers at rest. Places are measured from the ceiling, so nothing here moves when it comes down.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::{Ball, Item, Shot};
use crate::games::dingle::design::colour_of;
use crate::level::Grid;
use crate::physics::flight::{Course, SNAPPING_STOP_DISTANCE};
use crate::physics::groups::{self, Group, MAX_BODIES};
use crate::physics::lattice::Lattice;
use crate::physics::touch;
use crate::round::TICK_SECONDS;

pub const BUMPER: char = '#';
const LEAST_CHAIN: usize = 3;

#[derive(Clone, Debug)]
pub struct Board {
    lattice: Lattice,
    positions: ArrayVec<Vec2, MAX_BODIES>,
    colours: ArrayVec<u8, MAX_BODIES>,
    bumpers: ArrayVec<Vec2, MAX_BODIES>,
}

/// What one shot has taken off the board.
#[derive(Default)]
pub struct Removal {
    /// From the shot outwards, the shot first.
    pub popped: ArrayVec<Ball, MAX_BODIES>,
    pub dropped: ArrayVec<Ball, MAX_BODIES>,
}

impl Board {
    pub fn from_grid(grid: &Grid) -> Self {
        let balls = grid.filled().filter_map(|(cell, letter)| Some((cell.centre(), colour_of(letter)?)));
        let (positions, colours) = balls.unzip();
        let bumpers = grid.filled().filter(|&(_, letter)| letter == BUMPER).map(|(cell, _)| cell.centre()).collect();
        Self { lattice: grid.lattice(), positions, colours, bumpers }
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

    pub fn course(&self, size: Vec2) -> Course<'_> {
        Course {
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
        self.lattice.snap(point, &self.positions, &self.bumpers).map(|cell| cell.centre())
    }

    /// Adds `shot`, and removes what it takes. Gives also the ball that it became.
    pub fn land(&mut self, shot: Shot, at: Vec2) -> (Ball, Removal) {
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
        (ball, Removal { popped, dropped })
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
