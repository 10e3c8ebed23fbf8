//! Finding the circles that touch, eight candidates to an instruction.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, u8x64, u64x4};
use glam::Vec2;

use super::{RUN, SortedCircles};
use crate::base::wide::{low_bits, set_bits, widely};

/// Circles are tried this many at a time, before any of their contacts is reported.
const BATCH: usize = 64;

impl SortedCircles {
    /// The circles that may touch number `circle` and come after it: those in its own row, and those in the next.
    #[inline(always)]
    pub fn partners(&self, circle: usize) -> [Range<usize>; 2] {
        let (cell, pitch) = (self.cell_indices[circle] as usize, self.grid.pitch());
        let below = &self.starts[cell + pitch - 1..][..4];
        [circle + 1..self.starts[cell + 2] as usize, below[0] as usize..below[3] as usize]
    }

    /// Gives `touch` each pair less than `diameter` apart whose first circle is in one of `rows`, in their order.
    pub fn contacts(&self, rows: impl Iterator<Item = u32>, diameter: f32, mut touch: impl FnMut([usize; 2])) {
        let limit = diameter * diameter;
        widely!(simd => for row in rows {
            let circles = self.start_of(row)..self.start_of(row + 1);
            if self.are_runs_short(circles.start..self.start_of(row + 2)) {
                self.short_run_contacts(simd, circles, limit, &mut touch);
            } else {
                self.any_contacts(simd, circles, limit, &mut touch);
            }
        })
    }

    /// Whether no three cells in a row hold more than [`RUN`] of `circles`.
    #[inline(always)]
    fn are_runs_short(&self, circles: Range<usize>) -> bool {
        let cells = &self.cell_indices[circles];
        let spans = cells.iter().zip(cells.get(RUN..).unwrap_or_default()).map(|(first, last)| last - first);
        spans.fold(u32::MAX, u32::min) >= 3
    }

    /// The processor cannot predict whether two circles touch, so a whole batch is tried without a branch on that.
    #[inline(always)]
    fn short_run_contacts<S: Simd>(
        &self,
        simd: S,
        circles: Range<usize>,
        limit: f32,
        touch: &mut impl FnMut([usize; 2]),
    ) {
        let (positions, starts_below, mut hits) =
            (&self.positions[..], &self.starts[self.grid.pitch() - 1..], [0; BATCH]);
        for first in circles.clone().step_by(BATCH) {
            let count = BATCH.min(circles.end - first);
            let batch = self.cell_indices[first..first + count].iter().zip(positions[first..].windows(RUN + 1));
            for (hits, (&cell, run)) in hits.iter_mut().zip(batch) {
                let below = starts_below[cell as usize] as usize;
                *hits = near_bits(simd, run[0], [&run[1..], &positions[below..below + RUN]], limit) as u8;
            }
            for offset in set_bits(u8x64::load_array(simd, hits).simd_ne(0).to_bitmask() & low_bits(count)) {
                // A vector reaches beyond a short run, to circles that are reported elsewhere.
                let [beside, below] = self.partners(first + offset);
                for bit in set_bits(u64::from(hits[offset]) & (low_bits(beside.len()) | low_bits(below.len()) << RUN)) {
                    touch([first + offset, if bit < RUN { beside.start + bit } else { below.start + bit - RUN }]);
                }
            }
        }
    }

    #[inline(always)]
    fn any_contacts<S: Simd>(&self, simd: S, circles: Range<usize>, limit: f32, touch: &mut impl FnMut([usize; 2])) {
        for circle in circles {
            for run in self.partners(circle) {
                for first in run.clone().step_by(2 * RUN) {
                    let others = self.positions[first..first + 2 * RUN].split_at(RUN).into();
                    let hits = near_bits(simd, self.positions[circle], others, limit);
                    for bit in set_bits(hits & low_bits((run.end - first).min(2 * RUN))) {
                        touch([circle, first + bit]);
                    }
                }
            }
        }
    }
}

/// A bit for each point of two runs whose squared distance from `own` is below `limit`.
#[inline(always)]
fn near_bits<S: Simd>(simd: S, own: Vec2, [one, other]: [&[Vec2]; 2], limit: f32) -> u64 {
    let own: f32x8<S> = u64x4::splat(simd, bytemuck::cast(own)).bitcast();
    let one = f32x8::from_slice(simd, bytemuck::cast_slice(one)) - own;
    let other = f32x8::from_slice(simd, bytemuck::cast_slice(other)) - own;
    let (across, down) = (one * one).deinterleave(other * other);
    (across + down).simd_lt(limit).to_bitmask()
}
