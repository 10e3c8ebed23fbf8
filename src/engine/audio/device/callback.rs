//! The code that runs on a device's own thread, whichever library calls it. It never allocates or locks.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use cpal::{FromSample, SizedSample};

use super::stream::{StreamHealth, period_frames};
use crate::engine::audio::counters::UnderrunDetector;
use crate::engine::audio::mixer::Mixer;

pub struct DeviceCallback {
    mixer: Mixer,
    sample_rate: u32,
    health: Arc<StreamHealth>,
    /// The detector is made by the first callback, and again after the device has been stopped.
    detector: Option<UnderrunDetector>,
}

impl DeviceCallback {
    pub fn new(mixer: Mixer, sample_rate: u32, health: Arc<StreamHealth>) -> Self {
        Self { mixer, sample_rate, health, detector: None }
    }

    /// Fills a device's buffer. A mono device gets both sides, and channels past the first two stay silent.
    pub fn fill<Sample: SizedSample + FromSample<f32>>(&mut self, samples: &mut [Sample], channels: usize) {
        let channels = channels.max(1);
        self.report(samples.len() / channels);
        for (slots, [left, right]) in samples.chunks_mut(channels).zip(self.mixer.frames()) {
            let front = if channels == 1 { [(left + right) / 2.0, 0.0] } else { [left, right] };
            for (channel, slot) in slots.iter_mut().enumerate() {
                *slot = Sample::from_sample(front.get(channel).copied().unwrap_or(0.0));
            }
        }
    }

    /// Writes stereo frames of little-endian floats, and gives the number of bytes written.
    #[cfg(target_os = "linux")]
    pub fn fill_bytes(&mut self, bytes: &mut [u8]) -> usize {
        let frames = bytes.as_chunks_mut::<4>().0.as_chunks_mut::<2>().0;
        self.report(frames.len());
        for (slots, frame) in frames.iter_mut().zip(self.mixer.frames()) {
            *slots = frame.map(f32::to_le_bytes);
        }
        size_of_val(frames)
    }

    /// Tells the rest of the program that the device has asked for `frames`, and whether it asked too late.
    fn report(&mut self, frames: usize) {
        let length = |frames: u64| Duration::from_secs(frames) / self.sample_rate.max(1);
        if self.health.was_stopped.swap(false, Ordering::Relaxed) {
            self.detector = None;
        }
        let detector = self
            .detector
            .get_or_insert_with(|| UnderrunDetector::new(length((2 * period_frames(self.sample_rate)).into())));
        detector.note_callback(Instant::now(), length(frames as u64), &self.mixer.counters);
        self.health.has_played.store(true, Ordering::Relaxed);
    }
}
