//! The bubbles at rest, and where a shot comes to rest among them.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::{Bubble, BubbleKind, FIELD, HeroShot, LATTICE};
use crate::sim::level::Grid;
use crate::sim::physics::flight::{Flight, FlightField, SNAPPING_STOP_DISTANCE};
use crate::sim::physics::groups::MAX_BODIES;
use crate::sim::physics::lattice::Cell;
use crate::sim::round::TICK_SECONDS;

/// Positions lie apart from the rest because the physics scans them alone, many times a tick.
#[derive(Clone, Debug, Default)]
pub struct HeroBoard {
    positions: ArrayVec<Vec2, MAX_BODIES>,
    kinds: ArrayVec<BubbleKind, MAX_BODIES>,
    snapped: ArrayVec<bool, MAX_BODIES>,
    magnets: ArrayVec<Vec2, MAX_BODIES>,
}

impl HeroBoard {
    pub fn from_grid(grid: &Grid) -> Self {
        let bubble = |(cell, letter): (Cell, char)| {
            Some(Bubble { kind: BubbleKind::from_letter(letter)?, at: cell.centre(), snapped: true })
        };
        grid.filled().filter_map(bubble).collect()
    }

    pub fn positions(&self) -> &[Vec2] {
        &self.positions
    }

    pub fn kinds(&self) -> &[BubbleKind] {
        &self.kinds
    }

    pub fn magnets(&self) -> &[Vec2] {
        &self.magnets
    }

    pub fn bubble(&self, index: usize) -> Bubble {
        Bubble { kind: self.kinds[index], at: self.positions[index], snapped: self.snapped[index] }
    }

    pub fn bubbles(&self) -> impl Iterator<Item = Bubble> + Clone {
        (0..self.positions.len()).map(|index| self.bubble(index))
    }

    /// Returns the new bubble's index.
    pub fn add(&mut self, bubble: Bubble) -> usize {
        self.positions.push(bubble.at);
        self.kinds.push(bubble.kind);
        self.snapped.push(bubble.snapped);
        if bubble.kind == BubbleKind::Magnet {
            self.magnets.push(bubble.at);
        }
        self.positions.len() - 1
    }

    pub fn remove(&mut self, goes: impl Fn(usize) -> bool) {
        *self = self.bubbles().enumerate().filter(|&(index, _)| !goes(index)).map(|(_, bubble)| bubble).collect();
    }

    pub fn course(&self, shot: HeroShot, magnet_strength: f32) -> FlightField<'_> {
        FlightField {
            size: FIELD,
            bodies: &self.positions,
            stop_distance: if shot.snaps { SNAPPING_STOP_DISTANCE } else { 1.0 },
            bumpers: &[],
            magnets: &self.magnets,
            magnet_strength,
            step_seconds: TICK_SECONDS,
        }
    }

    /// What `shot` becomes, now that `flight` has stopped at the bubble `hit` or at the ceiling.
    pub fn settle(&self, shot: HeroShot, flight: &Flight, hit: Option<usize>) -> Bubble {
        let snaps = shot.snaps && hit.is_none_or(|hit| self.snapped[hit]);
        let cell = snaps.then(|| LATTICE.snap(flight.position, &self.positions, &[])).flatten();
        Bubble { kind: shot.colour, at: cell.map_or(flight.last_clear, |cell| cell.centre()), snapped: cell.is_some() }
    }
}

impl FromIterator<Bubble> for HeroBoard {
    fn from_iter<I: IntoIterator<Item = Bubble>>(bubbles: I) -> Self {
        let mut board = Self::default();
        for bubble in bubbles {
            board.add(bubble);
        }
        board
    }
}
