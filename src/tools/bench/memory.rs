//! The `memory` workload: a crowd's arrays are merely read and written once. No step of the physics can be quicker.

use glam::Vec2;

use crate::base::parallel::in_pieces;
use crate::sim::round::{Checksum, ChecksumHasher};

pub struct MemoryPass {
    positions: Vec<Vec2>,
    velocities: Vec<Vec2>,
}

impl MemoryPass {
    pub fn new(count: usize) -> Self {
        Self { positions: vec![Vec2::ONE; count], velocities: vec![Vec2::X; count] }
    }

    pub fn step(&mut self) {
        in_pieces(&mut self.positions, &mut self.velocities, |_, positions, velocities| {
            positions.swap_with_slice(velocities)
        });
    }

    pub fn checksum(&self) -> Checksum {
        ChecksumHasher::default().points(&self.positions).finish()
    }
}
