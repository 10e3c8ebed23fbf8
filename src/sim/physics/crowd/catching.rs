//! Taking out the circles that touch some discs, each a centre and a radius. `taken` gets each one's position and tag.
//!
//! All three ways take the same circles. They leave the rest in different orders, and the order is in every checksum.

use glam::Vec2;

use super::{Crowd, Scratch};
use crate::base::parallel::in_pieces_of_one;

/// Few circles are caught in one step, so their marks are searched this many at a time.
const MARKS_A_SEARCH: usize = 32;

impl Crowd {
    /// Sorts only the discs, and moves one circle for each that is taken. This is the quickest way for a large crowd.
    pub fn take_touching(&mut self, discs: impl Iterator<Item = (Vec2, f32)>, mut taken: impl FnMut(Vec2, u8)) {
        let Self { positions, velocities, tags, scratch: Scratch { discs: grid, bytes: touched, .. }, .. } = self;
        grid.fill(discs.map(|(centre, radius)| (centre, radius + self.radius)), positions.len());
        touched.resize(positions.len(), 0);
        in_pieces_of_one(touched, |first, touched| grid.mark(&positions[first..first + touched.len()], touched));
        // From the back, so that a circle which fills a gap is never one that must go.
        for (search, marks) in touched.chunks(MARKS_A_SEARCH).enumerate().rev() {
            if marks.first_chunk() == Some(&[0; MARKS_A_SEARCH]) {
                continue;
            }
            for index in
                (0..marks.len()).rev().filter(|&mark| marks[mark] != 0).map(|mark| search * MARKS_A_SEARCH + mark)
            {
                velocities.swap_remove(index);
                taken(positions.swap_remove(index), tags.swap_remove(index));
            }
        }
    }

    /// Sorts the whole crowd, and leaves it in the grid's order.
    pub fn take_touching_sorted(&mut self, discs: impl Iterator<Item = (Vec2, f32)>, taken: impl FnMut(Vec2, u8)) {
        self.sort();
        let Scratch { cells, bytes: touched, .. } = &mut self.scratch;
        cells.build_totals();
        touched.fill(0);
        for (centre, radius) in discs {
            let reach = radius + self.radius;
            cells.near(centre, reach, &mut |run| {
                mark(&cells.positions()[run.clone()], centre, reach, &mut touched[run])
            });
        }
        self.positions.copy_from_slice(cells.positions());
        self.close_up(taken);
    }

    /// Tries each circle against each disc, and leaves the rest in their order. That is quickest where they are few.
    pub fn take_touching_in_order(&mut self, discs: impl Iterator<Item = (Vec2, f32)>, taken: impl FnMut(Vec2, u8)) {
        let touched = &mut self.scratch.bytes;
        touched.clear();
        touched.resize(self.positions.len(), 0);
        discs.for_each(|(centre, radius)| mark(&self.positions, centre, radius + self.radius, touched));
        self.close_up(taken);
    }

    /// Removes the circles whose scratch byte is set, and keeps the order of the rest.
    fn close_up(&mut self, mut taken: impl FnMut(Vec2, u8)) {
        let (mut kept, mut first) = (0, 0);
        for survivors in self.scratch.bytes.split(|&touched| touched != 0) {
            let run = first..first + survivors.len();
            if kept < first {
                self.positions.copy_within(run.clone(), kept);
                self.velocities.copy_within(run.clone(), kept);
                self.tags.copy_within(run.clone(), kept);
            }
            if let Some(&position) = self.positions.get(run.end) {
                taken(position, self.tags[run.end]);
            }
            (kept, first) = (kept + run.len(), run.end + 1);
        }
        self.keep_first(kept);
    }
}

fn mark(positions: &[Vec2], centre: Vec2, reach: f32, touched: &mut [u8]) {
    for (touched, position) in touched.iter_mut().zip(positions) {
        *touched |= u8::from(position.distance_squared(centre) <= reach * reach);
    }
}
