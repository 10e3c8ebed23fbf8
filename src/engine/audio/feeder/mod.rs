//! Does for the mixer what a callback may not: it decodes music into rings, reloads sounds, and frees what is finished.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use rtrb::{Consumer, Producer, RingBuffer};

use super::StereoFrame;
use super::bank::{self, Bank};
use super::cues::MusicState;
use super::decode::Decoder;
use super::mixer::{MAX_TRACKS, MixerCommand};
use super::resample::Resampled;
use super::tune::LoopingTune;
use crate::engine::content::{Content, Revision};

pub const FOLDER: &str = "assets/music";
/// The length of a tune's ring, which covers the longest callback there is: PulseAudio's 2 seconds, when it refuses a
/// shorter buffer.
const RING_SECONDS: usize = 3;

pub struct Feeder {
    content: Content,
    sample_rate: u32,
    commands: Producer<MixerCommand>,
    /// What the mixer has been told.
    sent: MusicState,
    streams: Vec<MusicStream>,
    /// The mixer's bank of effects, and the revision of the files that it was loaded from.
    pub bank: (Arc<Bank>, Revision),
    /// Replaced banks and clips, which are kept until the mixer and its voices no longer hold them.
    old_banks: Vec<Arc<Bank>>,
    old_clips: Vec<Arc<[StereoFrame]>>,
}

impl Feeder {
    pub fn new(
        content: Content,
        sample_rate: u32,
        commands: Producer<MixerCommand>,
        bank: (Arc<Bank>, Revision),
    ) -> Self {
        let (sent, streams, old_banks, old_clips) = Default::default();
        Self { content, sample_rate, commands, sent, streams, bank, old_banks, old_clips }
    }

    /// Brings the mixer in line with `wanted` and tops up its music. A change that cannot be made yet is made by a
    /// later call.
    pub fn update(&mut self, wanted: MusicState) {
        // A ring is freed by whichever end goes last, so ours is kept until the mixer has dropped its own.
        self.streams.retain(|stream| !stream.ring.is_abandoned());
        self.old_banks.retain(|bank| Arc::strong_count(bank) > 1);
        self.old_clips.retain(|clip| Arc::strong_count(clip) > 1);
        if !self.commands.is_full() {
            self.follow_changes();
        }

        if wanted.volumes != self.sent.volumes && self.commands.push(MixerCommand::Volumes(wanted.volumes)).is_ok() {
            self.sent.volumes = wanted.volumes;
        }
        if wanted.music != self.sent.music && self.streams.len() < MAX_TRACKS && !self.commands.is_full() {
            let ring = wanted.music.and_then(|name| self.start(name));
            if self.commands.push(MixerCommand::Music(ring)).is_ok() {
                self.sent.music = wanted.music;
            }
        }
        self.streams.iter_mut().for_each(MusicStream::top_up);
    }

    fn follow_changes(&mut self) {
        let Some(changes) = self.content.changes(&mut self.bank.1) else { return };
        self.sent.music.take_if(|name| changes.has_stem(&format!("{FOLDER}/{name}")));
        let Some(new) = bank::reloaded(&self.bank.0, &self.content, &changes).map(Arc::new) else { return };
        if self.commands.push(MixerCommand::Bank(new.clone())).is_ok() {
            let old = std::mem::replace(&mut self.bank.0, new.clone());
            let replaced = old.iter().filter(|(name, clip)| !Arc::ptr_eq(&clip.frames, &new[*name].frames));
            self.old_clips.extend(replaced.map(|(_, clip)| clip.frames.clone()));
            self.old_banks.push(old);
        }
    }

    fn start(&mut self, name: &str) -> Option<Consumer<StereoFrame>> {
        let tune = LoopingTune::new(Decoder::load(&self.content, &format!("{FOLDER}/{name}"))?);
        let (ring, mixer_end) = RingBuffer::new(RING_SECONDS * self.sample_rate as usize);
        // The loop is closed before resampling, so the filter runs across the seam as across any other frame.
        let mut stream = MusicStream { frames: Resampled::new(tune, self.sample_rate), ring };
        stream.top_up();
        self.streams.push(stream);
        Some(mixer_end)
    }
}

struct MusicStream {
    frames: Resampled<LoopingTune>,
    ring: Producer<StereoFrame>,
}

impl MusicStream {
    fn top_up(&mut self) {
        if let Ok(space) = self.ring.write_chunk_uninit(self.ring.slots()) {
            space.fill_from_iter(&mut self.frames);
        }
    }
}
