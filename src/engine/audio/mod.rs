//! Sound, from the cues of a frame to the samples that a device plays.
//!
//! ```text
//! main thread         worker thread                          device's callback
//! Cues ─► Speaker ──────────────────── effects ────────────► Mixer
//!            └─ MusicState ─► Feeder ─ music and volumes ──────┘
//! ```
//!
//! Every arrow between threads is a wait-free ring. Only `speaker` and `device` know of threads, clocks or cpal:
//! the mixer and the feeder are plain values that can be stepped in turn.

mod analysis;
mod bank;
mod counters;
mod cues;
mod decode;
mod device;
mod feeder;
#[cfg(test)]
mod fixtures;
mod mixer;
mod offline;
mod resample;
mod speaker;
mod tune;

pub use analysis::{HeardMusic, MusicAnalyser, MusicTap};
pub use bank::{FOLDER as EFFECT_FOLDER, MAX_CLIP_SECONDS as MAX_EFFECT_SECONDS};
pub use cues::{SoundCues, SoundEffect};
pub use decode::inspect;
pub use device::describe_device;
pub use feeder::FOLDER as TUNE_FOLDER;
pub use offline::OfflineMixer;
pub use speaker::Speaker;

/// One instant of sound: left and right, with full scale at 1.
type StereoFrame = [f32; 2];

const SILENCE: StereoFrame = [0.0; 2];
