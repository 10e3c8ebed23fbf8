//! Decides what follows a failure of the graphics device: the same adapter again, the next one, or the end.

use std::time::{Duration, Instant};

/// A failure to present shows only in the frame after, so a device works once it has shown this many.
const FRAMES_THAT_PROVE_A_DEVICE: u32 = 2;
/// This many losses within a minute would only go on, as when a shader hangs the driver.
const MAX_LOSSES: usize = 4;
const LOSSES_REMEMBERED: Duration = Duration::from_secs(60);
/// A driver that is being reset is away for some seconds. Until then a slower adapter is not taken in its place.
const RESET_TIME: Duration = Duration::from_secs(8);

#[derive(Debug, PartialEq)]
pub enum RecoveryAction {
    SameAdapter,
    NextAdapter,
    GiveUp,
}

#[derive(Default)]
pub struct DeviceRecovery {
    /// When devices that worked were lost.
    losses: Vec<Instant>,
}

impl DeviceRecovery {
    /// Records the failure of a device that had shown `frames`.
    pub fn after_failure(&mut self, frames: u32, now: Instant) -> RecoveryAction {
        if frames < FRAMES_THAT_PROVE_A_DEVICE {
            return if self.awaits_reset(now) { RecoveryAction::SameAdapter } else { RecoveryAction::NextAdapter };
        }
        self.losses.retain(|&at| now - at < LOSSES_REMEMBERED);
        self.losses.push(now);
        if self.losses.len() < MAX_LOSSES { RecoveryAction::SameAdapter } else { RecoveryAction::GiveUp }
    }

    /// Whether the adapter that was lost may still come back.
    pub fn awaits_reset(&self, now: Instant) -> bool {
        self.losses.last().is_some_and(|&at| now - at < RESET_TIME)
    }
}

#[cfg(test)]
mod tests {
    use super::RecoveryAction::*;
    use super::*;

    /// Each failure is its second, and the frames that the device had shown.
    fn remedies<const N: usize>(failures: [(u64, u32); N]) -> [RecoveryAction; N] {
        let (start, mut recovery) = (Instant::now(), DeviceRecovery::default());
        failures.map(|(second, frames)| recovery.after_failure(frames, start + Duration::from_secs(second)))
    }

    #[test]
    fn any_number_of_adapters_that_cannot_present_give_way_to_the_next() {
        assert!(remedies([(0, 0), (0, 1), (3, 0), (6, 0), (6, 1)]).iter().all(|remedy| *remedy == NextAdapter));
    }

    #[test]
    fn an_adapter_that_worked_has_eight_seconds_to_come_back() {
        let failures = [(0, 500), (1, 0), (2, 0), (3, 0), (7, 0), (9, 0)];
        assert_eq!(remedies(failures), [SameAdapter, SameAdapter, SameAdapter, SameAdapter, SameAdapter, NextAdapter]);
    }

    #[test]
    fn only_the_fourth_loss_within_a_minute_is_the_end() {
        let failures = [(0, 9), (20, 9), (40, 9), (61, 9), (62, 9)];
        assert_eq!(remedies(failures), [SameAdapter, SameAdapter, SameAdapter, SameAdapter, GiveUp]);
    }
}
