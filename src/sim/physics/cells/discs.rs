//! A grid of discs, which a crowd is tried against as it lies. Only the discs are sorted, and they are far fewer.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::Vec2;

use super::sorting::counts_to_starts;
use super::{CellGrid, SLACK};
use crate::base::wide::{LANES, Points, low_bits, set_bits, widely};

/// The grid has no more than about one cell for this many circles, so that clearing it costs little beside them.
const CIRCLES_A_CELL: usize = 8;
/// Discs are tried this many at a time.
const DISC_LANES: usize = 8;

/// A cell is no narrower than the widest reach, so a circle can touch only the discs in the nine cells round it.
#[derive(Debug, Default)]
pub struct DiscGrid {
    /// It covers the discs' bounds and no more, so one small disc has a small grid.
    grid: CellGrid,
    origin: Vec2,
    /// Each is a centre and a reach.
    unsorted: Vec<(Vec2, f32)>,
    /// The first disc of each cell.
    starts: Vec<u32>,
    /// For each cell, 1 if the nine cells round it hold a disc.
    is_near: Vec<u8>,
    /// The discs' x, y and squared reach in the order of their cells. Each ends in padding that reaches nothing.
    columns: [Vec<f32>; 3],
}

impl DiscGrid {
    pub fn with_capacity(circles: usize) -> Self {
        let cells = circles + 1024;
        Self {
            unsorted: Vec::with_capacity(cells),
            starts: Vec::with_capacity(cells),
            is_near: Vec::with_capacity(cells),
            columns: [(); 3].map(|()| Vec::with_capacity(cells)),
            ..Self::default()
        }
    }

    /// Sorts `discs`, each a centre and a reach, for a crowd of so many `circles`.
    pub fn fill(&mut self, discs: impl Iterator<Item = (Vec2, f32)>, circles: usize) {
        self.unsorted.clear();
        self.unsorted.extend(discs);
        let first = self.unsorted.first().map_or(Vec2::ZERO, |&(centre, _)| centre);
        let (low, high, widest) =
            self.unsorted.iter().fold((first, first, 0.01), |(low, high, widest), &(at, reach)| {
                (low.min(at), high.max(at), reach.abs().max(widest))
            });
        let side =
            ((high - low).max_element() / ((circles / CIRCLES_A_CELL + 1) as f32).sqrt()).max(widest * SLACK * SLACK);
        // Two cells on every side hold no disc. So the outer ones, where all far circles fall, are near none.
        self.origin = low - 2.0 * side;
        self.grid = CellGrid { per_unit: 1.0 / side, last: ((high - low) / side + 0.5).as_uvec2() + 5 };

        let Self { grid, origin, unsorted, starts, is_near, columns } = self;
        let cell_of = |centre: Vec2| grid.index(grid.cell_at(centre - *origin));
        starts.clear();
        starts.resize(grid.cells() + 1, 0);
        is_near.clear();
        is_near.resize(grid.cells(), 0);
        for cell in unsorted.iter().map(|&(centre, _)| cell_of(centre)) {
            starts[cell + 1] += 1;
            for row in [cell - grid.pitch(), cell, cell + grid.pitch()] {
                is_near[row - 1..row + 2].copy_from_slice(&[1; 3]);
            }
        }
        counts_to_starts(&mut starts[1..], 0);
        for column in &mut *columns {
            column.clear();
            column.resize(unsorted.len() + DISC_LANES, -1.0);
        }
        for &(centre, reach) in &*unsorted {
            let end = &mut starts[cell_of(centre) + 1];
            columns
                .iter_mut()
                .zip([centre.x, centre.y, reach * reach])
                .for_each(|(column, value)| column[*end as usize] = value);
            *end += 1;
        }
    }

    /// Sets each of `touched` to whether the circle at the same place in `positions` is within a disc's reach.
    pub fn mark(&self, positions: &[Vec2], touched: &mut [u8]) {
        let is_near = &self.is_near[..];
        touched.fill(0);
        widely!(simd => for (positions, touched) in positions.chunks(LANES).zip(touched.chunks_mut(LANES)) {
            let cells = self.grid.indices_at(Points::load(simd, positions) - Points::splat(simd, self.origin)).to_array();
            let mut near = 0;
            for (lane, &cell) in cells.iter().enumerate() {
                near |= u64::from(is_near[cell as usize]) << lane;
            }
            for lane in set_bits(near & low_bits(positions.len())) {
                touched[lane] = self.reaches(simd, positions[lane], cells[lane] as usize).into();
            }
        })
    }

    #[inline(always)]
    fn reaches<S: Simd>(&self, simd: S, position: Vec2, cell: usize) -> bool {
        let [xs, ys, squares] = &self.columns;
        for row in [cell, cell - self.grid.pitch(), cell + self.grid.pitch()] {
            // A vector may reach beyond the run, which does no harm, since those are discs too.
            for first in (self.starts[row - 1] as usize..self.starts[row + 2] as usize).step_by(DISC_LANES) {
                let across = f32x8::from_slice(simd, &xs[first..first + DISC_LANES]) - position.x;
                let down = f32x8::from_slice(simd, &ys[first..first + DISC_LANES]) - position.y;
                let square = f32x8::from_slice(simd, &squares[first..first + DISC_LANES]);
                if (across * across + down * down).simd_le(square).any_true() {
                    return true;
                }
            }
        }
        false
    }
}
