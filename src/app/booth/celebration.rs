//! The moment of buying: the tickets fly from the purse to the stage, and the prize goes up in confetti.

use std::ops::Range;

use glam::{Vec2, vec2};

use crate::base::{Colour, Rect, ease};
use crate::engine::audio::SoundEffect;
use crate::engine::canvas::Sprite;
use crate::engine::canvas::effects::{Particle, ParticleEffects, ParticleLook};
use crate::game_api::Services;
use crate::ui::Painter;

const FLYING_TICKETS: usize = 10;
const SECONDS_APART: f32 = 0.045;
const FLIGHT_SECONDS: f32 = 0.35;
/// When the last ticket lands.
const PAID_AT: f32 = SECONDS_APART * FLYING_TICKETS as f32 + FLIGHT_SECONDS;
const CHEER_SECONDS: f32 = 2.2;
const CONFETTI: [u32; 5] = [0xff5d8f, 0xffc857, 0x3ee0c5, 0x9a7bff, 0xfff4dc];
const PARTICLE_UNIT: f32 = 40.0;

pub struct Celebration {
    /// When the purchase was made, and its price.
    purchase: Option<(f32, u32)>,
    /// Placed from the middle of the stage, in units of `PARTICLE_UNIT`.
    confetti: ParticleEffects,
}

impl Default for Celebration {
    fn default() -> Self {
        Self { purchase: None, confetti: ParticleEffects::new(0) }
    }
}

impl Celebration {
    pub fn begin(&mut self, now: f32, price: u32, cx: &Services) {
        self.purchase = Some((now, price));
        if cx.settings.reduced_motion {
            return;
        }
        let particle = |look, colour| Particle::new(look, now + PAID_AT, Vec2::ZERO, Colour::hex(colour));
        self.confetti.add(Particle { size: 7.0, lifetime: 0.6, ..particle(ParticleLook::Ring, 0xffe9a8) });
        self.confetti.burst(
            Particle { size: 0.9, lifetime: 1.1, ..particle(ParticleLook::Twinkle, 0xffe9a8) },
            16,
            5.5,
        );
        for colour in CONFETTI {
            let scrap = particle(ParticleLook::Scrap("booth/confetti", 0.4), colour);
            let scrap = Particle { size: 0.5, lifetime: 1.7, gravity: 5.0, throw: vec2(0.0, -1.5), ..scrap };
            self.confetti.burst(scrap, 16, 7.0);
        }
    }

    /// The confetti still falls, but the stage has something else on it.
    pub fn end(&mut self) {
        self.purchase = None;
    }

    pub fn update(&mut self, span: Range<f32>, cx: &mut Services) {
        self.confetti.expire(span.end);
        let Some((began, _)) = self.purchase else { return };
        for ticket in (0..FLYING_TICKETS).filter(|&ticket| span.contains(&(began + ticket as f32 * SECONDS_APART))) {
            cx.cues.play(SoundEffect::new("ui/count").pitch(1.0 + 0.06 * ticket as f32));
        }
        if span.contains(&(began + PAID_AT)) {
            cx.sound("ui/record");
        }
    }

    /// The tickets that have been spent, but that the purse has yet to count out.
    pub fn uncounted(&self, now: f32) -> u32 {
        self.purchase.map_or(0, |(began, price)| (price as f32 * (1.0 - (now - began) / PAID_AT).max(0.0)) as u32)
    }

    /// How long the prize has been cheered, and how long it will be.
    pub fn cheer(&self, now: f32) -> Option<(f32, f32)> {
        let age = now - self.purchase?.0 - PAID_AT;
        (0.0..CHEER_SECONDS).contains(&age).then_some((age, CHEER_SECONDS - age))
    }

    pub fn paint(&self, painter: &mut Painter, purse: Vec2, stage: Rect, now: f32, cx: &Services) {
        let began = self.purchase.filter(|_| !cx.settings.reduced_motion).map(|(began, _)| began);
        for (began, ticket) in began.into_iter().flat_map(|began| (0..FLYING_TICKETS).map(move |it| (began, it as f32)))
        {
            let progress = (now - began - ticket * SECONDS_APART) / FLIGHT_SECONDS;
            if (0.0..1.0).contains(&progress) {
                let arc = vec2(-70.0 + 50.0 * ease::wave(ticket * 0.37), -20.0) * ease::wave(progress / 2.0);
                let flying = Sprite::square("booth/ticket", purse.lerp(stage.centre(), progress) + arc, 64.0);
                painter
                    .canvas
                    .sprite(flying.turned(ticket + progress * 4.0).scaled(0.7 + 0.5 * ease::wave(progress / 2.0)));
            }
        }
        let pen = painter.canvas.pen.clipped(stage).moved(stage.centre()).scaled(PARTICLE_UNIT);
        painter.with(pen, |painter| {
            self.confetti.draw(painter.canvas, now, cx.settings.reduced_flashing, painter.catalogue)
        });
    }
}
