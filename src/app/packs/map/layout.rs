//! Where a stretch's trail runs: along one row in a wide area, and to and fro in a narrow one.

use glam::{Vec2, vec2};

use crate::base::{Rect, ease};
use crate::sim::pack::TrailLane;

const LARGEST_STALL: f32 = 104.0;
/// A stall's side as a share of its cell's width, and of its cell's height, which must hold both ways of a fork.
const STALL_SHARE: Vec2 = vec2(0.86, 0.41);
const MOST_ROWS: usize = 4;

#[derive(Clone, Copy)]
pub struct TrailLayout {
    area: Rect,
    columns: usize,
    cell: Vec2,
    pub stall_side: f32,
}

/// A point on the trail.
#[derive(Clone, Copy)]
pub struct Waypoint {
    pub at: Vec2,
    /// 1 where the trail runs to the right, and -1 where it runs to the left.
    pub heading: f32,
}

impl TrailLayout {
    /// Takes the number of rows that lets the stalls of so many `steps` be largest.
    pub fn new(area: Rect, steps: usize) -> Self {
        let in_rows = |rows: usize| {
            let columns = steps.div_ceil(rows);
            let cell = area.size / vec2(columns as f32, rows as f32);
            Self { area, columns, cell, stall_side: (cell * STALL_SHARE).min_element().min(LARGEST_STALL) }
        };
        let larger = |best: Self, other: Self| if other.stall_side > best.stall_side { other } else { best };
        (2..=MOST_ROWS).map(in_rows).fold(in_rows(1), larger)
    }

    /// Where the foot of a stall stands. Before step 0 and after the last, the trail runs on out of the area.
    pub fn waypoint(&self, step: f32, lane: TrailLane) -> Waypoint {
        let row = (step.round().max(0.0) as usize) / self.columns;
        let heading = if row.is_multiple_of(2) { 1.0 } else { -1.0 };
        let along = step - (row * self.columns) as f32 - (self.columns - 1) as f32 / 2.0;
        let apart = (self.cell.y - self.stall_side * 1.2).min(self.stall_side * 1.5) / 2.0;
        // The ways of a fork keep their sides of the trail where it turns back, and so do not cross.
        let aside = match lane {
            TrailLane::Main => 0.5 * apart * ease::wave(step * 0.27 + 0.1),
            TrailLane::First => -apart * heading,
            TrailLane::Second => apart * heading,
        };
        let middle = self.area.at(0.5, 0.0) + self.cell * vec2(along * heading, row as f32 + 0.5);
        Waypoint { at: middle + vec2(0.0, aside + self.stall_side * 0.3), heading }
    }

    /// The area of a stall that stands at `waypoint`, with the room for its stars beneath.
    pub fn stall_area(&self, waypoint: Waypoint) -> Rect {
        Rect::new(waypoint.at - self.stall_side * vec2(0.5, 0.9), self.stall_side * vec2(1.0, 1.18))
    }
}
