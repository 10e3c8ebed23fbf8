//! The rules put each block in its new place at once. Here it falls there, and bounces.

use crate::games::sushi::rules::{BoardCell, CELLS, ROWS};
use crate::sim::round::TICK_SECONDS;

const GRAVITY: f32 = 62.0;
/// The share of its speed that a block keeps in a bounce, and the speed below which it stays down.
const SPRING: f32 = 0.2;
const RESTING_SPEED: f32 = 3.0;

#[derive(Clone, Copy, Default)]
struct Fall {
    /// How many cells the block is above its place.
    height: f32,
    speed: f32,
    /// The block hangs until then, so that what it stood on is seen to go.
    starts_at: f32,
}

pub struct Falling([Fall; CELLS]);

impl Default for Falling {
    fn default() -> Self {
        Self([Fall::default(); CELLS])
    }
}

impl Falling {
    /// `rows` says how far the block now in each cell has fallen. One that was still in the air goes on from there.
    pub fn drop_by(&mut self, rows: &[u8; CELLS], starts_at: f32) {
        let before = self.0;
        for cell in BoardCell::all().filter(|cell| rows[cell.index()] > 0) {
            let rows = rows[cell.index()];
            let from = cell.moved(-isize::from(rows), 0).unwrap_or(BoardCell::new(0, cell.column()));
            let Fall { height, speed, .. } = before[from.index()];
            let starts_at = if speed > 0.0 { 0.0 } else { starts_at };
            self.0[cell.index()] = Fall { height: height + f32::from(rows), speed, starts_at };
        }
    }

    /// A whole new board comes down, a column after the other.
    pub fn drop_all(&mut self, now: f32) {
        self.0 = std::array::from_fn(|index| {
            let cell = BoardCell(index as u8);
            Fall { height: ROWS as f32, speed: 0.0, starts_at: now + 0.03 * (cell.column() + ROWS - cell.row()) as f32 }
        });
    }

    /// Says whether any block has landed hard.
    pub fn advance(&mut self, now: f32) -> bool {
        let mut has_landed = false;
        for fall in self.0.iter_mut().filter(|fall| now >= fall.starts_at && (fall.height > 0.0 || fall.speed < 0.0)) {
            fall.speed += GRAVITY * TICK_SECONDS;
            fall.height -= fall.speed * TICK_SECONDS;
            if fall.height <= 0.0 {
                has_landed |= fall.speed > 2.0 * RESTING_SPEED;
                (fall.height, fall.speed) = (0.0, if fall.speed > RESTING_SPEED { -SPRING * fall.speed } else { 0.0 });
            }
        }
        has_landed
    }

    /// `blend` is how far the next tick has come.
    pub fn height(&self, cell: BoardCell, blend: f32) -> f32 {
        let Fall { height, speed, .. } = self.0[cell.index()];
        (height - speed * blend * TICK_SECONDS).max(0.0)
    }
}
