//! A mixer playing on one device.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Device, Error, ErrorKind, FromSample, Host, SampleFormat, SizedSample, StreamConfig};

use super::Output;
use crate::audio::gauges::Pulse;
use crate::audio::mixer::Mixer;

/// Hosts queue two periods, so this keeps the whole buffer within 25 ms.
const MIN_PERIODS_PER_SECOND: u32 = 80;
/// Some streams die without a word. This is longer than the longest buffer, and than a Bluetooth device's waking.
const STALL_TIMEOUT: Duration = Duration::from_secs(5);
const CLOSE_TIMEOUT: Duration = Duration::from_millis(250);

/// All that the callbacks tell the rest of the program.
#[derive(Default)]
struct Health {
    has_played: AtomicBool,
    is_lost: AtomicBool,
    /// So the gap before the next callback is no underrun.
    was_stopped: AtomicBool,
}

pub struct Stream {
    /// Taken only to be closed.
    stream: Option<cpal::Stream>,
    name: String,
    config: StreamConfig,
    health: Arc<Health>,
    last_played: Instant,
}

impl Stream {
    /// Opens the host's default device in its own format, with the shortest buffer that it takes.
    pub fn open(host: &Host, mut mixer_at: impl FnMut(u32) -> Mixer) -> Result<Self, Error> {
        let device = host.default_output_device().ok_or(ErrorKind::DeviceNotAvailable)?;
        let native = device.default_output_config()?;
        let name = device.description().map_or_else(|_| "unnamed device".into(), |about| about.name().to_owned());
        let name = format!("{name} ({})", host.id().name());

        let mut attempt = |buffer_size| {
            let config = StreamConfig { buffer_size, ..native.config() };
            let health = Arc::new(Health::default());
            let stream = build(&device, config, native.sample_format(), mixer_at(config.sample_rate), &health)?;
            let started = stream.play();
            let stream = Self { stream: Some(stream), name: name.clone(), config, health, last_played: Instant::now() };
            started.map(|()| stream)
        };
        // The host's own choice comes last, because PulseAudio's is two seconds.
        let period_frames = period_frames(native.sample_rate());
        attempt(BufferSize::Fixed(period_frames))
            .or_else(|_: Error| attempt(BufferSize::Fixed(period_frames * 2)))
            .or_else(|_| attempt(BufferSize::Default))
    }
}

impl Output for Stream {
    fn is_alive(&mut self) -> bool {
        if self.health.has_played.swap(false, Ordering::Relaxed) {
            self.last_played = Instant::now();
        }
        !self.health.is_lost.load(Ordering::Relaxed) && self.last_played.elapsed() < STALL_TIMEOUT
    }

    /// One that does not start again is noticed by its stall.
    fn set_playing(&mut self, is_playing: bool) {
        self.health.was_stopped.store(true, Ordering::Relaxed);
        let _ = self.stream.as_ref().map(|stream| if is_playing { stream.play() } else { stream.pause() });
        self.last_played = Instant::now();
    }
}

/// cpal waits for ever to close a stream that PulseAudio has already ended, as it does when its last device goes.
/// So another thread does the closing, and is left behind if it hangs.
impl Drop for Stream {
    fn drop(&mut self) {
        let (closing, closed) = mpsc::channel::<()>();
        let dropped_in_order = (self.stream.take(), closing);
        if thread::Builder::new().name("audio close".into()).spawn(move || drop(dropped_in_order)).is_ok() {
            let _hung_up_or_timed_out = closed.recv_timeout(CLOSE_TIMEOUT);
        }
    }
}

impl fmt::Display for Stream {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let StreamConfig { sample_rate, channels, .. } = self.config;
        write!(f, "{}, {sample_rate} Hz, {channels} channel{}", self.name, if channels == 1 { "" } else { "s" })?;
        match self.stream.as_ref().and_then(|stream| stream.buffer_size().ok()) {
            Some(frames) => {
                let period_ms = f64::from(frames) * 1000.0 / f64::from(sample_rate);
                write!(f, ", buffer of {frames} frames ({period_ms:.1} ms) a callback")
            }
            None => write!(f, ", buffer of unknown size"),
        }
    }
}

/// A power of two, which every driver takes: 512 at 44.1 and 48 kHz.
pub(super) fn period_frames(sample_rate: u32) -> u32 {
    1 << (sample_rate / MIN_PERIODS_PER_SECOND).max(1).ilog2()
}

fn build(
    device: &Device,
    config: StreamConfig,
    format: SampleFormat,
    mixer: Mixer,
    health: &Arc<Health>,
) -> Result<cpal::Stream, Error> {
    let build = match format {
        SampleFormat::I8 => build_as::<i8>,
        SampleFormat::I16 => build_as::<i16>,
        SampleFormat::I24 => build_as::<cpal::I24>,
        SampleFormat::I32 => build_as::<i32>,
        SampleFormat::I64 => build_as::<i64>,
        SampleFormat::U8 => build_as::<u8>,
        SampleFormat::U16 => build_as::<u16>,
        SampleFormat::U24 => build_as::<cpal::U24>,
        SampleFormat::U32 => build_as::<u32>,
        SampleFormat::U64 => build_as::<u64>,
        SampleFormat::F32 => build_as::<f32>,
        SampleFormat::F64 => build_as::<f64>,
        _ => return Err(ErrorKind::UnsupportedConfig.into()),
    };
    build(device, config, mixer, health)
}

fn build_as<Sample: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    mut mixer: Mixer,
    health: &Arc<Health>,
) -> Result<cpal::Stream, Error> {
    let (data_health, error_health) = (Arc::clone(health), Arc::clone(health));
    let length = move |frames: usize| Duration::from_secs(frames as u64) / config.sample_rate.max(1);
    let queued = length(2 * period_frames(config.sample_rate) as usize);
    let mut pulse = Pulse::new(queued);
    let on_data = move |samples: &mut [Sample], _: &_| {
        if data_health.was_stopped.swap(false, Ordering::Relaxed) {
            pulse = Pulse::new(queued);
        }
        pulse.beat(Instant::now(), length(samples.len() / usize::from(config.channels.max(1))), &mixer.gauges);
        fill(samples, config.channels.into(), &mut mixer);
        data_health.has_played.store(true, Ordering::Relaxed);
    };
    let on_error = move |error: Error| {
        if is_fatal(error.kind()) {
            error_health.is_lost.store(true, Ordering::Relaxed);
        }
    };
    device.build_output_stream(config, on_data, on_error, None)
}

/// A stream can play on after any other error, even dozens in a row. If it does not, the stall is noticed.
fn is_fatal(error: ErrorKind) -> bool {
    matches!(error, ErrorKind::StreamInvalidated | ErrorKind::DeviceNotAvailable | ErrorKind::HostUnavailable)
}

/// The data callback. A mono device gets both sides, and channels past the first two stay silent.
pub(super) fn fill<Sample: SizedSample + FromSample<f32>>(samples: &mut [Sample], channels: usize, mixer: &mut Mixer) {
    for (slots, [left, right]) in samples.chunks_mut(channels.max(1)).zip(mixer.frames()) {
        let front = if channels == 1 { [(left + right) / 2.0, 0.0] } else { [left, right] };
        for (channel, slot) in slots.iter_mut().enumerate() {
            *slot = Sample::from_sample(front.get(channel).copied().unwrap_or(0.0));
        }
    }
}
