//! The effects that are playing.

use std::f32::consts::{FRAC_PI_4, SQRT_2};
use std::sync::Arc;

use arrayvec::ArrayVec;

use super::ramp::Ramp;
use super::sum;
use crate::engine::audio::bank::Clip;
use crate::engine::audio::{SILENCE, SoundEffect, StereoFrame};

pub const MAX_VOICES: usize = 32;
/// A stolen voice keeps a slot while it fades.
const SLOTS: usize = 2 * MAX_VOICES;
const STEAL_FADE_SECONDS: f32 = 0.005;
/// A pitch is clamped to four octaves each way.
const MAX_PITCH_RATIO: f32 = 16.0;
const MAX_GAIN: f32 = 16.0;

pub struct Voices {
    voices: ArrayVec<Voice, SLOTS>,
    sample_rate: u32,
}

impl Voices {
    pub fn new(sample_rate: u32) -> Self {
        Self { voices: ArrayVec::new(), sample_rate }
    }

    pub fn start(&mut self, clip: &Clip, effect: SoundEffect) {
        if self.voices.is_full() || !effect.is_audible() {
            return;
        }
        if self.voices.iter().filter(|voice| !voice.is_stolen()).count() == MAX_VOICES {
            self.steal();
        }
        self.voices.push(Voice::new(clip, effect, self.sample_rate));
    }

    pub fn count(&self) -> usize {
        self.voices.len()
    }

    pub fn next_frame(&mut self) -> StereoFrame {
        let mut mix = SILENCE;
        self.voices.retain(|voice| {
            mix = sum(mix, voice.next_frame());
            !voice.is_finished()
        });
        mix
    }

    /// The voice nearest its end is missed least. Taking the oldest would let a shower of pops cut off a fanfare.
    fn steal(&mut self) {
        let candidates = self.voices.iter_mut().filter(|voice| !voice.is_stolen());
        if let Some(voice) = candidates.min_by(|a, b| a.frames_left().total_cmp(&b.frames_left())) {
            voice.fade.set_target(0.0);
        }
    }
}

struct Voice {
    clip: Arc<[StereoFrame]>,
    /// The playing position, in the clip's frames.
    position: f64,
    step_per_frame: f64,
    gains: StereoFrame,
    fade: Ramp,
}

impl Voice {
    fn new(clip: &Clip, effect: SoundEffect, sample_rate: u32) -> Self {
        let pitch = effect.pitch.clamp(MAX_PITCH_RATIO.recip(), MAX_PITCH_RATIO);
        Self {
            clip: Arc::clone(&clip.frames),
            position: 0.0,
            step_per_frame: f64::from(pitch) * f64::from(clip.sample_rate) / f64::from(sample_rate),
            gains: pan_gains(effect.pan).map(|gain| gain * effect.gain.min(MAX_GAIN)),
            fade: Ramp::new(1.0, STEAL_FADE_SECONDS, sample_rate),
        }
    }

    fn next_frame(&mut self) -> StereoFrame {
        let index = self.position as usize;
        let fraction = (self.position - index as f64) as f32;
        let around = [index.wrapping_sub(1), index, index + 1, index + 2];
        let around = around.map(|index| self.clip.get(index).copied().unwrap_or(SILENCE));
        self.position += self.step_per_frame;

        let fade = self.fade.advance();
        std::array::from_fn(|side| catmull_rom(around.map(|frame| frame[side]), fraction) * self.gains[side] * fade)
    }

    fn frames_left(&self) -> f64 {
        (self.clip.len() as f64 - self.position) / self.step_per_frame
    }

    fn is_stolen(&self) -> bool {
        self.fade.is_fading_out()
    }

    fn is_finished(&self) -> bool {
        self.position >= self.clip.len() as f64 || self.fade.has_faded_out()
    }
}

/// The left and right gains for `pan`, at constant power and scaled so that a centred effect plays at the level of its
/// file.
fn pan_gains(pan: f32) -> StereoFrame {
    let (right, left) = libm::sincosf((pan.clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4);
    [left * SQRT_2, right * SQRT_2]
}

/// The cubic through four evenly spaced samples, at `t` of the way from the second to the third.
fn catmull_rom([a, b, c, d]: [f32; 4], t: f32) -> f32 {
    b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
}
