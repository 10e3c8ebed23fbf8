//! Finding the circles that touch, four candidates to an instruction.

use std::ops::Range;

use glam::Vec4;

use super::{LANES, SortedCircles};

const BATCH: usize = 128;

/// Which circles touch circle `one`: a bit for each from `starts[0]` on, and then for each from `starts[1]` on.
#[derive(Clone, Copy, Default)]
struct ContactMask {
    one: u32,
    starts: [u32; 2],
    hits: u32,
}

impl SortedCircles {
    /// The circles that may touch number `circle` and come after it: those in its own row, and those in the next.
    #[inline]
    pub fn partners(&self, circle: usize) -> [Range<usize>; 2] {
        let (cell, pitch) = (self.cell_indices[circle] as usize, self.grid.pitch());
        let below = &self.starts[cell + pitch - 1..][..4];
        [circle + 1..self.starts[cell + 2] as usize, below[0] as usize..below[3] as usize]
    }

    /// Gives `touch` each pair less than `diameter` apart whose first circle is in one of `rows`, in their order.
    pub fn contacts(&self, rows: impl Iterator<Item = u32>, diameter: f32, mut touch: impl FnMut([usize; 2])) {
        let (xs, ys) = (&self.xs[..], &self.ys[..self.xs.len()]);
        let limit = Vec4::splat(diameter * diameter);
        // The processor cannot predict whether two circles touch, so each mask is stored without a branch.
        let (mut masks, mut count) = ([ContactMask::default(); BATCH], 0);
        let mut report = |masks: &[ContactMask]| {
            for &ContactMask { one, starts, mut hits } in masks {
                while hits != 0 {
                    let bit = hits.trailing_zeros() as usize;
                    touch([one as usize, starts[bit / LANES % 2] as usize + bit % LANES]);
                    hits &= hits - 1;
                }
            }
        };
        let mut note = |one: usize, starts: [usize; 2], hits: u32| {
            masks[count % BATCH] = ContactMask { one: one as u32, starts: starts.map(|start| start as u32), hits };
            count += usize::from(hits != 0);
            if count == BATCH {
                report(&masks[..std::mem::take(&mut count)]);
            }
        };
        for row in rows {
            for one in self.start_of(row)..self.start_of(row + 1) {
                let (x, y) = (Vec4::splat(xs[one]), Vec4::splat(ys[one]));
                // The sums are done lane by lane and never fused, so that every processor gives the same bits.
                let hits = |start: usize, length: usize| {
                    let across = Vec4::from_slice(&xs[start..start + LANES]) - x;
                    let down = Vec4::from_slice(&ys[start..start + LANES]) - y;
                    (across * across + down * down).cmplt(limit).bitmask() & !(!0 << length)
                };
                let [beside, below] = self.partners(one);
                let lengths = [beside.end - beside.start, below.end - below.start];
                if lengths[0].max(lengths[1]) <= LANES {
                    let both = hits(beside.start, lengths[0]) | hits(below.start, lengths[1]) << LANES;
                    note(one, [beside.start, below.start], both);
                    continue;
                }
                for Range { mut start, end } in [beside, below] {
                    while start < end {
                        note(one, [start; 2], hits(start, LANES.min(end - start)));
                        start += LANES;
                    }
                }
            }
        }
        report(&masks[..count]);
    }
}
