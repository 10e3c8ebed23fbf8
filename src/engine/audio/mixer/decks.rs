//! The tunes that are playing: at most one on its way in, and the others on their way out.

use std::f32::consts::FRAC_PI_2;

use arrayvec::ArrayVec;
use rtrb::Consumer;

use super::ramp::Ramp;
use super::{scaled, sum};
use crate::engine::audio::{SILENCE, StereoFrame};

pub const MAX_DECKS: usize = 4;
const CROSS_FADE_SECONDS: f32 = 0.8;

struct Deck {
    ring: Consumer<StereoFrame>,
    /// Each deck has its own fade, so a change in mid-fade turns every tune round from where it stands.
    fade: Ramp,
}

pub struct Decks {
    decks: ArrayVec<Deck, MAX_DECKS>,
    sample_rate: u32,
}

impl Decks {
    pub fn new(sample_rate: u32) -> Self {
        Self { decks: ArrayVec::new(), sample_rate }
    }

    pub fn cross_fade_to(&mut self, ring: Option<Consumer<StereoFrame>>) {
        for deck in &mut self.decks {
            deck.fade.aim_at(0.0);
        }
        if let Some(ring) = ring.filter(|_| !self.decks.is_full()) {
            let mut fade = Ramp::new(0.0, CROSS_FADE_SECONDS, self.sample_rate);
            fade.aim_at(1.0);
            self.decks.push(Deck { ring, fade });
        }
    }

    pub fn next_frame(&mut self) -> StereoFrame {
        let mut mix = SILENCE;
        self.decks.retain(|deck| {
            // One tune's sine meets the other's cosine, and their power stays level.
            let fade = deck.fade.advance();
            let gain = if fade < 1.0 { libm::sinf(fade * FRAC_PI_2) } else { 1.0 };
            mix = sum(mix, scaled(deck.ring.pop().unwrap_or(SILENCE), gain));
            !deck.fade.has_faded_out()
        });
        mix
    }
}
