//! The few darts that a player holds, which come back one at a time. They make a tap worth choosing.

use super::ticks_of;

/// A tap that comes up to this many ticks before its dart is let through, and the next dart is that much later.
const EARLY_TICKS: i32 = 12;

#[derive(Clone, Copy, Debug)]
pub struct Quiver {
    pub size: u32,
    reload_ticks: i32,
    /// The darts in hand, counted in the ticks that they took to come back.
    pub(super) charge: i32,
}

impl Quiver {
    pub fn full(size: u32, reload_seconds: f32) -> Self {
        let reload_ticks = ticks_of(reload_seconds) as i32;
        Self { size, reload_ticks, charge: size as i32 * reload_ticks }
    }

    /// The darts in hand, and the share of the next one that has come back.
    pub fn darts(&self) -> f32 {
        self.charge.max(0) as f32 / self.reload_ticks as f32
    }

    /// Takes a dart, if there is one.
    pub fn take(&mut self) -> bool {
        let has_dart = self.charge + EARLY_TICKS >= self.reload_ticks;
        self.charge -= if has_dart { self.reload_ticks } else { 0 };
        has_dart
    }

    pub fn empty(&mut self) {
        self.charge = self.charge.min(0);
    }

    /// Returns whether a dart has come back in this tick.
    pub fn tick(&mut self) -> bool {
        let has_room = self.charge < self.size as i32 * self.reload_ticks;
        self.charge += i32::from(has_room);
        has_room && self.charge > 0 && self.charge % self.reload_ticks == 0
    }
}
