//! A limit on how fast something may be spent.

use std::time::Duration;

/// It fills at a steady rate, up to a store that a burst may use.
#[derive(Clone, Copy)]
pub struct Allowance {
    per_second: f64,
    store: f64,
    left: f64,
    counted_at: Duration,
}

impl Allowance {
    pub const fn new(per_second: f64, store: f64) -> Self {
        Self { per_second, store, left: store, counted_at: Duration::ZERO }
    }

    /// Says whether there was enough.
    pub fn spend(&mut self, amount: usize, now: Duration) -> bool {
        let gained = now.saturating_sub(self.counted_at).as_secs_f64() * self.per_second;
        (self.left, self.counted_at) = ((self.left + gained).min(self.store), now);
        let has_enough = self.left >= amount as f64;
        self.left -= if has_enough { amount as f64 } else { 0.0 };
        has_enough
    }
}
