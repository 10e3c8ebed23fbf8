//! The real mixer with no device: cues go in, and as many frames as are wanted come out.

use std::sync::Arc;

use rtrb::Producer;

use super::feeder::Feeder;
use super::mixer::Mixer;
use super::{SoundCues, SoundEffect, StereoFrame, bank};
use crate::engine::content::Content;

pub struct OfflineMixer {
    mixer: Mixer,
    feeder: Feeder,
    effects: Producer<SoundEffect>,
}

impl OfflineMixer {
    pub fn new(content: &Content, sample_rate: u32) -> Self {
        let bank = (Arc::new(bank::load(content)), content.revision());
        let (mixer, inputs) = Mixer::new(bank.0.clone(), sample_rate);
        Self {
            mixer,
            feeder: Feeder::new(content.clone(), sample_rate, inputs.commands, bank),
            effects: inputs.effects,
        }
    }

    /// The sound from `cues` on. No more than a second of it may be taken before the next call.
    pub fn play(&mut self, cues: &SoundCues) -> impl Iterator<Item = StereoFrame> {
        self.feeder.update(cues.music_state());
        let _unsent = self.effects.push_partial_slice(cues.effects());
        self.mixer.frames()
    }
}
