//! A mixer playing on one device, and whether that device still plays.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::DeviceOutput;

/// Hosts queue two periods, so this keeps the whole buffer within 25 ms.
const MIN_PERIODS_PER_SECOND: u32 = 80;
/// A stream that is silent for this long has died without an error. This is longer than the longest buffer, and than a
/// Bluetooth device's waking.
const STALL_TIMEOUT: Duration = Duration::from_secs(5);

/// All that the callbacks tell the rest of the program.
#[derive(Default)]
pub struct StreamHealth {
    pub has_played: AtomicBool,
    pub is_lost: AtomicBool,
    /// It is set after a stop, so that the gap before the next callback does not count as an underrun.
    pub was_stopped: AtomicBool,
}

/// A library's own handle to a stream. Dropping it closes the stream.
pub trait StreamHandle {
    fn set_playing(&self, is_playing: bool);

    /// The frames that the device asks for in each callback, if it tells.
    fn period_frames(&self) -> Option<u32>;

    /// A library that reports a lost stream through [`StreamHealth`] need not be asked.
    fn is_connected(&self) -> bool {
        true
    }
}

pub struct DeviceStream {
    handle: Box<dyn StreamHandle>,
    name: String,
    sample_rate: u32,
    channels: u16,
    health: Arc<StreamHealth>,
    last_played: Instant,
}

impl DeviceStream {
    pub fn new(
        handle: impl StreamHandle + 'static,
        name: String,
        sample_rate: u32,
        channels: u16,
        health: Arc<StreamHealth>,
    ) -> Self {
        Self { handle: Box::new(handle), name, sample_rate, channels, health, last_played: Instant::now() }
    }
}

impl DeviceOutput for DeviceStream {
    fn is_alive(&mut self) -> bool {
        let is_connected = self.handle.is_connected();
        if self.health.has_played.swap(false, Ordering::Relaxed) {
            self.last_played = Instant::now();
        }
        is_connected && !self.health.is_lost.load(Ordering::Relaxed) && self.last_played.elapsed() < STALL_TIMEOUT
    }

    /// A stream that does not start again is noticed by its stall.
    fn set_playing(&mut self, is_playing: bool) {
        self.health.was_stopped.store(true, Ordering::Relaxed);
        self.handle.set_playing(is_playing);
        self.last_played = Instant::now();
    }
}

impl fmt::Display for DeviceStream {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, sample_rate, channels, .. } = self;
        write!(f, "{name}, {sample_rate} Hz, {channels} channel{}", if *channels == 1 { "" } else { "s" })?;
        match self.handle.period_frames() {
            Some(frames) => {
                let period_ms = f64::from(frames) * 1000.0 / f64::from(*sample_rate);
                write!(f, ", buffer of {frames} frames ({period_ms:.1} ms) a callback")
            }
            None => write!(f, ", buffer of unknown size"),
        }
    }
}

/// The frames in one period. It is a power of two, which every driver takes: 512 at 44.1 and 48 kHz.
pub fn period_frames(sample_rate: u32) -> u32 {
    1 << (sample_rate / MIN_PERIODS_PER_SECOND).max(1).ilog2()
}
