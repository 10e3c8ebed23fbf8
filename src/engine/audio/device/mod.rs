//! The sound device.

mod callback;
#[cfg(target_os = "linux")]
mod linux;
mod native;
#[cfg(target_os = "linux")]
mod pulseaudio;
mod stream;
#[cfg(test)]
mod tests;

use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use super::mixer::Mixer;
#[cfg(target_os = "linux")]
pub use linux::LinuxDevices as System;

const DESCRIBE_TIMEOUT: Duration = Duration::from_secs(3);

/// Where sound can go: the system's devices, or a test's.
pub trait Devices {
    type Output: DeviceOutput;

    /// Starts the default device, which may block. `mixer_at` is given a sample rate, once for each attempt;
    /// the mixer that plays is the last one made.
    fn open(&mut self, mixer_at: impl FnMut(u32) -> Mixer) -> Option<Self::Output>;
}

/// A device that is playing. Dropping it stops it, which may take a while.
pub trait DeviceOutput {
    fn is_alive(&mut self) -> bool;

    /// Stops and starts its callback, where the device can.
    fn set_playing(&mut self, is_playing: bool);
}

#[cfg(not(target_os = "linux"))]
#[derive(Default)]
pub struct System {}

#[cfg(not(target_os = "linux"))]
impl Devices for System {
    type Output = stream::DeviceStream;

    fn open(&mut self, mixer_at: impl FnMut(u32) -> Mixer) -> Option<Self::Output> {
        native::open(mixer_at).ok()
    }
}

/// The name, rate, channels and buffer that play would get, found by playing a moment of silence.
pub fn describe_device() -> Option<String> {
    let (sender, receiver) = mpsc::channel();
    let describe = move || {
        let stream = System::default().open(|sample_rate| Mixer::new(Arc::default(), sample_rate).0);
        sender.send(stream.map(|stream| stream.to_string()))
    };
    thread::Builder::new().name("audio probe".into()).spawn(describe).ok()?;
    receiver.recv_timeout(DESCRIBE_TIMEOUT).ok()?
}
