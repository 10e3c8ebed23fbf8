//! The rules put each block in its new place at once. Here it falls there and bounces, or rides there on a belt.

use glam::{Vec2, vec2};

use crate::base::ease;
use crate::games::sushi::rules::{BoardCell, CELLS, ROWS, SushiCover, SushiCovers};
use crate::sim::round::TICK_SECONDS;

const GRAVITY: f32 = 62.0;
/// The share of its speed that a block keeps in a bounce, and the speed below which it stays down.
const SPRING: f32 = 0.2;
const RESTING_SPEED: f32 = 3.0;
const BELT_SECONDS: f32 = 0.3;

pub fn fall_seconds(height: f32) -> f32 {
    (2.0 * height / GRAVITY).sqrt()
}

/// How far a block falls in this time.
pub fn fall_height(seconds: f32) -> f32 {
    GRAVITY * seconds * seconds / 2.0
}

#[derive(Clone, Copy, Default)]
struct Fall {
    /// How many cells the block is above its place.
    height: f32,
    speed: f32,
    /// The block hangs until then, so that what it stood on is seen to go.
    starts_at: f32,
    /// How many columns to the right the last step of the belts has carried it, and which way its belt runs.
    shift: f32,
    way: f32,
}

pub struct Falling {
    falls: [Fall; CELLS],
    belts_start_at: f32,
}

impl Default for Falling {
    fn default() -> Self {
        Self { falls: [Fall::default(); CELLS], belts_start_at: super::LONG_AGO }
    }
}

impl Falling {
    /// `rows` says how far the block now in each cell has fallen. One that was still in the air goes on from there.
    pub fn drop_by(&mut self, rows: &[u8; CELLS], starts_at: f32) {
        let before = self.falls;
        for cell in BoardCell::all().filter(|cell| rows[cell.index()] > 0) {
            let rows = rows[cell.index()];
            let top = Fall { shift: 0.0, ..before[cell.column()] };
            let fall = cell.moved(-isize::from(rows), 0).map_or(top, |from| before[from.index()]);
            let starts_at = if fall.speed > 0.0 { 0.0 } else { starts_at };
            self.falls[cell.index()] = Fall { height: fall.height + f32::from(rows), starts_at, ..fall };
        }
    }

    /// `shifts` says how many columns to the right the block now in each cell has been carried.
    pub fn convey(&mut self, shifts: &[i8; CELLS], covers: &SushiCovers, starts_at: f32) {
        let before = self.falls;
        for (cell, &shift) in BoardCell::all().zip(shifts) {
            let from = cell.moved(0, -isize::from(shift)).unwrap_or(cell);
            let way = covers.at(cell).map_or(0, SushiCover::carries_by) as f32;
            self.falls[cell.index()] = Fall { shift: shift.into(), way, ..before[from.index()] };
        }
        self.belts_start_at = starts_at;
    }

    /// How far the belts have come with their last step, from 0 to 1.
    pub fn belt_travel(&self, now: f32) -> f32 {
        ease::out((now - self.belts_start_at) / BELT_SECONDS)
    }

    /// A whole new board comes down, a column after the other.
    pub fn drop_all(&mut self, now: f32) {
        self.falls = std::array::from_fn(|index| {
            let cell = BoardCell(index as u8);
            let starts_at = now + 0.03 * (cell.column() + ROWS - cell.row()) as f32;
            Fall { height: ROWS as f32, starts_at, ..Fall::default() }
        });
    }

    /// Says whether any block has landed hard.
    pub fn advance(&mut self, now: f32) -> bool {
        let mut has_landed = false;
        for fall in
            self.falls.iter_mut().filter(|fall| now >= fall.starts_at && (fall.height > 0.0 || fall.speed < 0.0))
        {
            fall.speed += GRAVITY * TICK_SECONDS;
            fall.height -= fall.speed * TICK_SECONDS;
            if fall.height <= 0.0 {
                has_landed |= fall.speed > 2.0 * RESTING_SPEED;
                (fall.height, fall.speed) = (0.0, if fall.speed > RESTING_SPEED { -SPRING * fall.speed } else { 0.0 });
            }
        }
        has_landed
    }

    /// How far from its place the block is seen, and at what size. `blend` is how far the next tick has come.
    pub fn offset(&self, cell: BoardCell, now: f32, blend: f32) -> (Vec2, f32) {
        let (Fall { height, speed, shift, way, .. }, travel) = (self.falls[cell.index()], self.belt_travel(now));
        let (across, size) = match shift * way < 0.0 {
            false => (-shift * (1.0 - travel), 1.0),
            // The block shrinks away at the end of its belt, and grows again at the start.
            true if travel < 0.5 => (-shift + way * travel, 1.0 - 2.0 * travel),
            true => (way * (travel - 1.0), 2.0 * travel - 1.0),
        };
        (vec2(across, -(height - speed * blend * TICK_SECONDS).max(0.0)), size)
    }
}
