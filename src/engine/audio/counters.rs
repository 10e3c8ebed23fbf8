//! What the sound callback tells the overlay, the frame log and shaders.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::MusicTap;

#[derive(Default)]
pub struct AudioCounters {
    pub music: Arc<MusicTap>,
    voices: AtomicU32,
    underruns: AtomicU32,
}

impl AudioCounters {
    pub fn voices(&self) -> u32 {
        self.voices.load(Relaxed)
    }

    pub fn underruns(&self) -> u32 {
        self.underruns.load(Relaxed)
    }

    pub(super) fn set_voices(&self, voices: usize) {
        self.voices.store(voices as u32, Relaxed);
    }
}

/// Detects underruns by when callbacks come, since most hosts report none.
pub(super) struct UnderrunDetector {
    /// What the host holds beyond the sound that it has just been given.
    queued: Duration,
    runs_out_at: Option<Instant>,
}

impl UnderrunDetector {
    pub fn new(queued: Duration) -> Self {
        Self { queued, runs_out_at: None }
    }

    pub fn note_callback(&mut self, now: Instant, given: Duration, counters: &AudioCounters) {
        let is_late = self.runs_out_at.replace(now + given + self.queued).is_some_and(|end| now > end);
        counters.underruns.fetch_add(is_late.into(), Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_callback_that_comes_after_the_sound_has_run_out_counts() {
        let (ms, counters, start) = (Duration::from_millis, AudioCounters::default(), Instant::now());
        let mut detector = UnderrunDetector::new(ms(20));
        [0, 10, 35, 36, 100, 110].into_iter().for_each(|at| detector.note_callback(start + ms(at), ms(10), &counters));
        assert_eq!(counters.underruns(), 1);
    }
}
