//! The tunes that are playing: at most one on its way in, and the others on their way out.

use std::f32::consts::FRAC_PI_2;

use arrayvec::ArrayVec;
use rtrb::Consumer;

use super::ramp::Ramp;
use super::{scaled, sum};
use crate::engine::audio::{SILENCE, StereoFrame};

pub const MAX_TRACKS: usize = 4;
const CROSS_FADE_SECONDS: f32 = 0.8;

struct MusicTrack {
    ring: Consumer<StereoFrame>,
    /// Each track has its own fade, so a change in mid-fade turns every tune round from where it stands.
    fade: Ramp,
}

pub struct MusicTracks {
    tracks: ArrayVec<MusicTrack, MAX_TRACKS>,
    sample_rate: u32,
}

impl MusicTracks {
    pub fn new(sample_rate: u32) -> Self {
        Self { tracks: ArrayVec::new(), sample_rate }
    }

    pub fn cross_fade_to(&mut self, ring: Option<Consumer<StereoFrame>>) {
        for track in &mut self.tracks {
            track.fade.set_target(0.0);
        }
        if let Some(ring) = ring.filter(|_| !self.tracks.is_full()) {
            let mut fade = Ramp::new(0.0, CROSS_FADE_SECONDS, self.sample_rate);
            fade.set_target(1.0);
            self.tracks.push(MusicTrack { ring, fade });
        }
    }

    pub fn next_frame(&mut self) -> StereoFrame {
        let mut mix = SILENCE;
        self.tracks.retain(|track| {
            // One tune's sine meets the other's cosine, and their power stays level.
            let fade = track.fade.advance();
            let gain = if fade < 1.0 { libm::sinf(fade * FRAC_PI_2) } else { 1.0 };
            mix = sum(mix, scaled(track.ring.pop().unwrap_or(SILENCE), gain));
            !track.fade.has_faded_out()
        });
        mix
    }
}
