//! Chooses between PulseAudio, which PipeWire also speaks, and bare ALSA.
//!
//! ALSA claims a default device on any machine, and prints a screenful to standard error each time that it fails to
//! open. So it is tried only where there is a sign that it could work, and only a few times for the same signs.

use std::path::PathBuf;
use std::{env, fs};

use cpal::ErrorKind;

use super::pulseaudio::SoundServer;
use super::stream::DeviceStream;
use super::{Devices, native};
use crate::engine::audio::mixer::Mixer;

/// More than one, because a card that has just been plugged in shows before it may be opened.
const MAX_ALSA_FAILURES: u32 = 3;

#[derive(Default)]
pub struct LinuxDevices {
    /// The connection is kept while it answers: a connection that is dropped idle leaves its thread and socket behind.
    server: Option<SoundServer>,
    alsa: AlsaAttempts,
}

impl Devices for LinuxDevices {
    type Output = DeviceStream;

    fn open(&mut self, mixer_at: impl FnMut(u32) -> Mixer) -> Option<DeviceStream> {
        self.server = self.server.take().filter(SoundServer::answers).or_else(SoundServer::connect);
        if let Some(server) = &self.server {
            return server.open(mixer_at).ok();
        }

        if !self.alsa.is_worth_another(alsa_signs()) {
            return None;
        }
        let opened = native::open(mixer_at);
        self.alsa.record(opened.as_ref().err().map(cpal::Error::kind));
        opened.ok()
    }
}

#[derive(Default)]
pub(super) struct AlsaAttempts {
    signs: Vec<PathBuf>,
    failures: u32,
}

impl AlsaAttempts {
    pub fn is_worth_another(&mut self, signs: Vec<PathBuf>) -> bool {
        if signs != self.signs {
            *self = Self { signs, failures: 0 };
        }
        !self.signs.is_empty() && self.failures < MAX_ALSA_FAILURES
    }

    pub fn record(&mut self, error: Option<ErrorKind>) {
        match error {
            None => self.failures = 0,
            // The other program may let go at any time, with nothing to show for it.
            Some(ErrorKind::DeviceBusy) => {}
            Some(_) => self.failures += 1,
        }
    }
}

/// The cards that can play, and any hand-written configuration, which can define a device without a card.
fn alsa_signs() -> Vec<PathBuf> {
    let nodes = fs::read_dir("/dev/snd").into_iter().flatten().flatten();
    let playback_nodes = nodes.filter(|node| node.file_name().to_str().is_some_and(is_playback_node));
    let configurations = [
        env::var_os("ALSA_CONFIG_PATH").map(PathBuf::from),
        env::home_dir().map(|home| home.join(".asoundrc")),
        env::home_dir().map(|home| home.join(".config/alsa/asoundrc")),
        Some("/etc/asound.conf".into()),
    ];
    let configurations = configurations.into_iter().flatten().filter(|path| path.exists());
    let mut signs: Vec<_> = playback_nodes.map(|node| node.path()).chain(configurations).collect();
    signs.sort();
    signs
}

/// Whether `name` is that of a playback device, such as `pcmC0D0p`.
fn is_playback_node(name: &str) -> bool {
    name.starts_with("pcm") && name.ends_with('p')
}
