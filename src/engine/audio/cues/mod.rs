//! What the application wants heard, as plain data.

#[cfg(test)]
mod tests;

use arrayvec::ArrayVec;

const MAX_EFFECTS_PER_FRAME: usize = 32;
/// Effects merge if their pitches are within this ratio, about half a semitone. Closer pitches would beat against each
/// other rather than sound like two notes.
const MERGE_PITCH_RATIO: f32 = 1.03;
/// How much of the quieter effect joins the louder: two equal ones gain 1 dB.
const MERGE_SHARE: f32 = 0.5;
/// However many effects merge, they stay within this ratio of the loudest of them.
const MAX_MERGE_BOOST: f32 = 1.5;

/// One playing of `assets/sounds/<name>.ogg`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SoundEffect {
    pub name: &'static str,
    pub gain: f32,
    /// The stereo position, from -1 (left) to 1 (right).
    pub pan: f32,
    /// A ratio of playback rates: 2 is an octave up.
    pub pitch: f32,
}

impl SoundEffect {
    pub const fn new(name: &'static str) -> Self {
        Self { name, gain: 1.0, pan: 0.0, pitch: 1.0 }
    }

    pub fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    pub fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    pub fn pitch(self, pitch: f32) -> Self {
        Self { pitch, ..self }
    }

    pub(super) fn is_audible(&self) -> bool {
        [self.gain, self.pan, self.pitch].iter().all(|value| value.is_finite()) && self.gain > 0.0 && self.pitch > 0.0
    }

    fn sounds_like(&self, other: &Self) -> bool {
        self.name == other.name && self.pitch.max(other.pitch) <= self.pitch.min(other.pitch) * MERGE_PITCH_RATIO
    }
}

/// The sound of one frame. Music and volumes are state; effects are events. It never allocates.
#[derive(Default)]
pub struct SoundCues {
    /// The tune `assets/music/<name>.ogg`.
    pub music: Option<&'static str>,
    /// The music slider's position, from 0 to 1.
    pub music_volume: f32,
    /// The effects slider's position, from 0 to 1.
    pub effects_volume: f32,
    effects: ArrayVec<SoundEffect, MAX_EFFECTS_PER_FRAME>,
    /// For each of `effects`, the largest single gain merged into it.
    loudest_gains: ArrayVec<f32, MAX_EFFECTS_PER_FRAME>,
}

impl SoundCues {
    /// Adds an effect. Like effects merge into one slightly louder voice, and those that do not fit are dropped.
    pub fn play(&mut self, effect: SoundEffect) {
        if !effect.is_audible() {
            return;
        }
        if let Some(index) = self.effects.iter().position(|cued| cued.sounds_like(&effect)) {
            self.merge(index, effect);
        } else if self.effects.try_push(effect).is_ok() {
            self.loudest_gains.push(effect.gain);
        }
    }

    pub fn effects(&self) -> &[SoundEffect] {
        &self.effects
    }

    pub fn clear_effects(&mut self) {
        self.effects.clear();
        self.loudest_gains.clear();
    }

    pub(super) fn music_state(&self) -> MusicState {
        let volumes = Volumes { music: slider_gain(self.music_volume), effects: slider_gain(self.effects_volume) };
        MusicState { music: self.music, volumes, is_suspended: false }
    }

    fn merge(&mut self, index: usize, effect: SoundEffect) {
        let (cued, loudest_gain) = (&mut self.effects[index], &mut self.loudest_gains[index]);
        *loudest_gain = loudest_gain.max(effect.gain);
        cued.pan += (effect.pan - cued.pan) * effect.gain / (cued.gain + effect.gain);
        let together = libm::hypotf(cued.gain.max(effect.gain), cued.gain.min(effect.gain) * MERGE_SHARE);
        cued.gain = together.min(*loudest_gain * MAX_MERGE_BOOST);
    }
}

/// The part of the cues that lasts from frame to frame, and from one device to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MusicState {
    pub music: Option<&'static str>,
    pub volumes: Volumes,
    /// The device is stopped, since feeding it even silence costs a few percent of a core.
    pub is_suspended: bool,
}

/// The volumes of music and effects, as linear gains.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Volumes {
    pub music: f32,
    pub effects: f32,
}

/// Loudness grows about as the square root of gain, so half way sounds about half as loud.
fn slider_gain(position: f32) -> f32 {
    if position > 0.0 { (position * position).min(1.0) } else { 0.0 }
}
