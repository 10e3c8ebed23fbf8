//! Plays through a PulseAudio or PipeWire server. cpal can too, but only under a name of its own, which the system's
//! mixer would show and which changes with each run, so that the mixer could not remember a volume for it.

use std::sync::Arc;

use pollster::block_on;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, DEFAULT_SINK, PlaybackStreamParams, Prop, Props, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, ClientError, PlaybackStream};

use super::callback::DeviceCallback;
use super::stream::{DeviceStream, StreamHandle, StreamHealth, period_frames};
use crate::engine::audio::mixer::Mixer;

/// The stream is always stereo floats, which the server converts for its device.
const FRAME_BYTES: u32 = 8;

pub struct SoundServer(Client);

impl SoundServer {
    pub fn connect() -> Option<Self> {
        Client::from_env(c"Popcade").ok().map(Self)
    }

    pub fn answers(&self) -> bool {
        block_on(self.0.server_info()).is_ok()
    }

    /// Opens a stream at the default device's rate. It names no device, so the server moves it as the player chooses.
    pub fn open(&self, mut mixer_at: impl FnMut(u32) -> Mixer) -> Result<DeviceStream, ClientError> {
        let sink = block_on(self.0.sink_info_by_name(DEFAULT_SINK.to_owned()))?;
        let name = format!("{} (PulseAudio)", sink.description.as_ref().unwrap_or(&sink.name).to_string_lossy());
        let (sample_rate, health) = (sink.sample_spec.sample_rate, Arc::new(StreamHealth::default()));
        let mut callback = DeviceCallback::new(mixer_at(sample_rate), sample_rate, health.clone());
        let source = (move |bytes: &mut [u8]| callback.fill_bytes(bytes)).as_playback_source();
        let stream = block_on(self.0.create_playback_stream(parameters(sample_rate), source))?;
        Ok(DeviceStream::new(stream, name, sample_rate, 2, health))
    }
}

fn parameters(sample_rate: u32) -> PlaybackStreamParams {
    let mut props = Props::new();
    props.set(Prop::MediaName, c"Music and effects");
    props.set(Prop::ApplicationIconName, c"popcade");
    let period_bytes = period_frames(sample_rate) * FRAME_BYTES;
    PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 2, sample_rate },
        channel_map: ChannelMap::stereo(),
        buffer_attr: BufferAttr {
            max_length: 2 * period_bytes,
            target_length: 2 * period_bytes,
            minimum_request_length: period_bytes,
            ..BufferAttr::default()
        },
        // With this flag the server shortens its device's buffer too.
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        props,
        ..PlaybackStreamParams::default()
    }
}

impl StreamHandle for PlaybackStream {
    fn set_playing(&self, is_playing: bool) {
        let _ = if is_playing { block_on(self.uncork()) } else { block_on(self.cork()) };
    }

    fn period_frames(&self) -> Option<u32> {
        Some(self.buffer_attr().minimum_request_length / FRAME_BYTES)
    }

    /// The library does not report a stream that the server has ended, as it does when its last device goes.
    fn is_connected(&self) -> bool {
        block_on(self.timing_info()).is_ok()
    }
}
