//! Decides when the mods have run for long enough that the computer's going down is not their doing.

use std::time::{Duration, Instant};

/// A shader that hangs the GPU, or a file that exhausts the memory, does so soon after it is first used.
const TRIAL_TIME: Duration = Duration::from_secs(10);
/// A loop that stands still for longer may be about to freeze.
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

/// `T` stands for what is in use, and changes whenever other files of the mods may be.
pub struct Steadiness<T> {
    in_use: T,
    trial_began: Instant,
    last_seen: Instant,
    is_steady: bool,
}

impl<T: PartialEq> Steadiness<T> {
    pub fn new(in_use: T, now: Instant) -> Self {
        Self { in_use, trial_began: now, last_seen: now, is_steady: false }
    }

    /// Begins the trial again, since something has gone wrong.
    pub fn restart(&mut self, now: Instant) {
        self.trial_began = now;
    }

    /// Call it for each turn of the loop. It gives whether the mods are steady, when that has changed.
    pub fn observe(&mut self, in_use: T, now: Instant) -> Option<bool> {
        if in_use != self.in_use || now - self.last_seen > LONGEST_PAUSE {
            self.restart(now);
        }
        (self.in_use, self.last_seen) = (in_use, now);
        let is_steady = now - self.trial_began >= TRIAL_TIME;
        (std::mem::replace(&mut self.is_steady, is_steady) != is_steady).then_some(is_steady)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mods_are_steady_ten_seconds_after_the_last_change_stall_or_failure() {
        let start = Instant::now();
        let mut steadiness = Steadiness::new("arcade", start);
        let changes = (0..40).chain(45..80).filter_map(|second| {
            let now = start + Duration::from_secs(second);
            if second == 60 {
                steadiness.restart(now);
            }
            Some((second, steadiness.observe(if second < 20 { "arcade" } else { "hero" }, now)?))
        });
        let expected = [(10, true), (20, false), (30, true), (45, false), (55, true), (60, false), (70, true)];
        assert_eq!(Vec::from_iter(changes), expected);
    }
}
