//! Sums effects and music into frames.
//!
//! This is all that a device's callback runs. It never allocates, frees, locks or panics, and what it makes does not
//! depend on how many frames are asked for at a time.

mod limiter;
mod ramp;
#[cfg(test)]
mod tests;
mod tracks;
mod voices;

use std::sync::Arc;

use rtrb::{Consumer, Producer, RingBuffer};

use super::StereoFrame;
use super::bank::Bank;
use super::counters::AudioCounters;
use super::cues::{SoundEffect, Volumes};
use limiter::Limiter;
use ramp::Ramp;
pub use tracks::MAX_TRACKS;
use tracks::MusicTracks;
use voices::Voices;

const EFFECT_SLOTS: usize = 128;
const COMMAND_SLOTS: usize = 32;
const VOLUME_RAMP_SECONDS: f32 = 0.02;

pub enum MixerCommand {
    Volumes(Volumes),
    /// Replaces the bank. The sender keeps the old one until the mixer no longer uses it, so that the mixer frees
    /// nothing.
    Bank(Arc<Bank>),
    /// Cross-fades to the frames of this ring, or to silence. At most [`MAX_TRACKS`] rings may be out at once.
    Music(Option<Consumer<StereoFrame>>),
}

/// The queues into a mixer. There are two, so that effects need not pass through the thread that decodes.
pub struct MixerInputs {
    pub effects: Producer<SoundEffect>,
    pub commands: Producer<MixerCommand>,
}

pub struct Mixer {
    pub counters: Arc<AudioCounters>,
    effects: Consumer<SoundEffect>,
    commands: Consumer<MixerCommand>,
    bank: Arc<Bank>,
    voices: Voices,
    tracks: MusicTracks,
    effects_gain: Ramp,
    music_gain: Ramp,
    limiter: Limiter,
}

impl Mixer {
    /// A mixer is silent until it is sent volumes.
    pub fn new(bank: Arc<Bank>, sample_rate: u32) -> (Self, MixerInputs) {
        let (effects_in, effects) = RingBuffer::new(EFFECT_SLOTS);
        let (commands_in, commands) = RingBuffer::new(COMMAND_SLOTS);
        let mixer = Self {
            counters: Arc::default(),
            effects,
            commands,
            bank,
            voices: Voices::new(sample_rate),
            tracks: MusicTracks::new(sample_rate),
            effects_gain: Ramp::new(0.0, VOLUME_RAMP_SECONDS, sample_rate),
            music_gain: Ramp::new(0.0, VOLUME_RAMP_SECONDS, sample_rate),
            limiter: Limiter::new(sample_rate),
        };
        (mixer, MixerInputs { effects: effects_in, commands: commands_in })
    }

    /// Takes what has been sent, and gives the frames that follow, without end.
    pub fn frames(&mut self) -> impl Iterator<Item = StereoFrame> {
        self.receive();
        self.counters.set_voices(self.voices.count());
        std::iter::repeat_with(|| self.next_frame())
    }

    fn receive(&mut self) {
        while let Ok(command) = self.commands.pop() {
            match command {
                MixerCommand::Volumes(volumes) => {
                    self.effects_gain.set_target(volumes.effects);
                    self.music_gain.set_target(volumes.music);
                }
                MixerCommand::Bank(bank) => self.bank = bank,
                MixerCommand::Music(ring) => self.tracks.cross_fade_to(ring),
            }
        }
        while let Ok(effect) = self.effects.pop() {
            if let Some(clip) = self.bank.get(effect.name) {
                self.voices.start(clip, effect);
            }
        }
    }

    fn next_frame(&mut self) -> StereoFrame {
        let effects = scaled(self.voices.next_frame(), self.effects_gain.advance());
        let music = self.tracks.next_frame();
        self.counters.music.push(music);
        self.limiter.process(sum(effects, scaled(music, self.music_gain.advance())))
    }
}

fn scaled(frame: StereoFrame, gain: f32) -> StereoFrame {
    frame.map(|sample| sample * gain)
}

fn sum(a: StereoFrame, b: StereoFrame) -> StereoFrame {
    [a[0] + b[0], a[1] + b[1]]
}
