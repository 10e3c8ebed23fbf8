//! Plays through cpal, on the system's own interface: WASAPI, Core Audio or ALSA.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Device, Error, ErrorKind, FromSample, SampleFormat, SizedSample, StreamConfig};

use super::callback::DeviceCallback;
use super::stream::{DeviceStream, StreamHandle, StreamHealth, period_frames};
use crate::engine::audio::mixer::Mixer;

/// Opens the default device in its own format, with the shortest buffer that it takes.
pub fn open(mut mixer_at: impl FnMut(u32) -> Mixer) -> Result<DeviceStream, Error> {
    let host = cpal::default_host();
    let device = host.default_output_device().ok_or(ErrorKind::DeviceNotAvailable)?;
    let native = device.default_output_config()?;
    let name = device.description().map_or_else(|_| "unnamed device".into(), |about| about.name().to_owned());
    let name = format!("{name} ({})", host.id().name());

    let mut attempt = |buffer_size| {
        let config = StreamConfig { buffer_size, ..native.config() };
        let health = Arc::new(StreamHealth::default());
        let stream = build(&device, config, native.sample_format(), mixer_at(config.sample_rate), &health)?;
        stream.play()?;
        Ok(DeviceStream::new(stream, name.clone(), config.sample_rate, config.channels, health))
    };
    // The host's own choice comes last, because it can be as long as two seconds.
    let period_frames = period_frames(native.sample_rate());
    attempt(BufferSize::Fixed(period_frames))
        .or_else(|_: Error| attempt(BufferSize::Fixed(period_frames * 2)))
        .or_else(|_| attempt(BufferSize::Default))
}

impl StreamHandle for cpal::Stream {
    fn set_playing(&self, is_playing: bool) {
        let _ = if is_playing { self.play() } else { self.pause() };
    }

    fn period_frames(&self) -> Option<u32> {
        self.buffer_size().ok()
    }
}

fn build(
    device: &Device,
    config: StreamConfig,
    format: SampleFormat,
    mixer: Mixer,
    health: &Arc<StreamHealth>,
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
    mixer: Mixer,
    health: &Arc<StreamHealth>,
) -> Result<cpal::Stream, Error> {
    let (mut callback, health) = (DeviceCallback::new(mixer, config.sample_rate, health.clone()), health.clone());
    let on_data = move |samples: &mut [Sample], _: &_| callback.fill(samples, config.channels.into());
    let on_error = move |error: Error| {
        if is_fatal(error.kind()) {
            health.is_lost.store(true, Ordering::Relaxed);
        }
    };
    device.build_output_stream(config, on_data, on_error, None)
}

/// Whether `error` ends a stream. A stream can play on after any other error, even dozens in a row. If it does not, the
/// stall is noticed.
fn is_fatal(error: ErrorKind) -> bool {
    matches!(error, ErrorKind::StreamInvalidated | ErrorKind::DeviceNotAvailable | ErrorKind::HostUnavailable)
}
