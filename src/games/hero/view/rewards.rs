//! What good play brings: the words for a bonus, freed fireflies, and the finale's fireworks.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::piece::{FIREFLY_LIGHT, glass};
use super::{BRASS, placed};
use crate::base::{Colour, ease};
use crate::engine::audio::SoundCues;
use crate::engine::canvas::effects::{Particle, ParticleEffects, ParticleLook};
use crate::engine::canvas::{Canvas, Shape, Sprite, TextStyle};
use crate::game_api::DrawContext;
use crate::games::hero::rules::{BubbleKind, CANNON, FIELD, HeroBonus, MAX_MULTIPLIER};
use crate::sim::physics::heading;
use crate::ui::msg;

const CALLOUT_SECONDS: f32 = 1.3;
/// One shot's bonuses come up this far apart in time.
const CALLOUT_STEP_SECONDS: f32 = 0.18;
const FIREFLY_SECONDS: f32 = 1.3;
const ROCKET_SECONDS: f32 = 0.3;
const MAX_FIREFLIES_SHOWN: usize = 8;

#[derive(Clone, Copy)]
struct BonusCallout {
    bonus: Option<HeroBonus>,
    points: i64,
    multiplier: u32,
    at: Vec2,
    born: f32,
    has_sounded: bool,
}

/// Its places are in the field, and so do not scroll.
#[derive(Default)]
pub struct RewardAnimations {
    callouts: ArrayVec<BonusCallout, 8>,
    /// Where each firefly that is on its way to the cannon was freed, and when.
    fireflies: ArrayVec<(Vec2, f32), 32>,
    rockets: u32,
}

impl RewardAnimations {
    /// Announces a bonus for the shot that has landed `at`, in a streak of this length. Without one, it is a set-up.
    pub fn call_out(&mut self, bonus: Option<HeroBonus>, points: i64, streak: u32, at: Vec2, now: f32) {
        // The last shot's words would lie over these.
        self.callouts.retain(|callout| callout.born >= now);
        let earlier = self.callouts.len() as f32;
        let at = vec2(at.x.clamp(3.4, FIELD.x - 3.4), (at.y + 1.8).min(11.0) + 0.8 * earlier);
        let (multiplier, born) = (streak.min(MAX_MULTIPLIER), now + CALLOUT_STEP_SECONDS * (earlier + 1.0));
        let _ = self.callouts.try_push(BonusCallout { bonus, points, multiplier, at, born, has_sounded: false });
    }

    pub fn free_firefly(&mut self, at: Vec2, now: f32) {
        let _ = self.fireflies.try_push((at, now));
    }

    /// Sends up a firework for some of what a won mission has left. `scroll` gives the particles their place.
    pub fn launch_rocket(
        &mut self,
        points: i64,
        scroll: Vec2,
        now: f32,
        effects: &mut ParticleEffects,
        cues: &mut SoundCues,
    ) {
        self.rockets += 1;
        let scatter = |step: f32| (self.rockets as f32 * step).fract();
        let (from, to) = (CANNON + scroll, vec2(2.0 + 8.0 * scatter(0.618), 2.5 + 7.5 * scatter(0.383 * 0.7)) + scroll);
        let colour = glass(BubbleKind::COLOURS[self.rockets as usize % 4]).mix(Colour::WHITE, 0.2);
        let trail = Particle::new(ParticleLook::Spark, now, from, BRASS[0]);
        effects.add(Particle { lifetime: ROCKET_SECONDS, size: 0.3, throw: to - from, ..trail });
        let burst = |look| Particle::new(look, now + ROCKET_SECONDS, to, colour);
        effects.add(Particle { size: 2.6, ..burst(ParticleLook::Flash) });
        effects.burst(Particle { size: 0.15, lifetime: 0.9, gravity: 2.5, ..burst(ParticleLook::Spark) }, 26, 2.4);
        effects.burst(Particle { size: 0.55, lifetime: 1.0, gravity: 1.5, ..burst(ParticleLook::Twinkle) }, 8, 2.0);
        effects.add(Particle {
            size: 0.7,
            lifetime: 0.9,
            throw: vec2(0.0, -0.4),
            ..burst(ParticleLook::Points(points))
        });
        cues.play(placed("hero/rocket", to).pitch(effects.rng.between(0.9, 1.15)));
    }

    pub fn advance(&mut self, now: f32, cues: &mut SoundCues) {
        self.fireflies.retain(|&mut (_, freed_at)| now < freed_at + FIREFLY_SECONDS);
        self.callouts.retain(|callout| now < callout.born + CALLOUT_SECONDS);
        for callout in self.callouts.iter_mut().filter(|callout| !callout.has_sounded && callout.born <= now) {
            callout.has_sounded = true;
            let semitones = if callout.bonus == Some(HeroBonus::Streak) {
                [0.0, 0.0, 0.0, 2.0, 5.0][callout.multiplier as usize]
            } else {
                7.0
            };
            cues.play(placed("hero/bonus", callout.at).pitch(libm::exp2f(semitones / 12.0)));
        }
    }

    /// Freed fireflies loop down to the cannon, and the `guiding` ones then circle it.
    pub fn draw_fireflies(&self, canvas: &mut Canvas, guiding: u32, context: &DrawContext) {
        let seconds = context.decoration_seconds();
        let post = |index: usize| {
            CANNON + vec2(0.0, -0.7) + heading(seconds * 1.3 + index as f32 * 2.4 + 1.2) * vec2(1.7, 0.6)
        };
        let arrived = (guiding as usize).saturating_sub(self.fireflies.len()).min(MAX_FIREFLIES_SHOWN);
        (0..arrived).for_each(|index| draw_firefly(canvas, post(index), 1.0, seconds));
        for (index, &(from, freed_at)) in self.fireflies.iter().enumerate() {
            let progress = ((context.seconds - freed_at) / FIREFLY_SECONDS).clamp(0.0, 1.0);
            let arc = ease::wave(progress / 2.0);
            let sway = if context.settings.reduced_motion { 0.0 } else { ease::wave(progress * 1.5) * arc };
            let at = from.lerp(post(arrived + index), progress * progress) + vec2(sway, -arc * 0.8);
            draw_firefly(canvas, at.clamp(Vec2::splat(0.5), FIELD - 0.5), 1.0 + 0.9 * arc, seconds);
        }
    }

    pub fn draw_callouts(&self, canvas: &mut Canvas, context: &DrawContext) {
        for callout in self.callouts.iter().filter(|callout| callout.born < context.seconds) {
            let BonusCallout { bonus, points, multiplier, at, born, .. } = *callout;
            let (words, colour) = match bonus {
                None => (msg!("together-set-up", points = points), Colour::hex(0xff8fd0)),
                Some(HeroBonus::Streak) => (msg!("hero-callout-streak", times = multiplier, points = points), BRASS[0]),
                Some(HeroBonus::Portal) => (msg!("hero-callout-portal", points = points), Colour::hex(0x5df2dc)),
                _ => (msg!("hero-callout-bank", points = points), Colour::hex(0x8fd8ff)),
            };
            let age = context.seconds - born;
            let (swell, rise) =
                if context.settings.reduced_motion { (1.0, 0.0) } else { (ease::overshoot(age / 0.2), 0.3 * age) };
            let style = TextStyle::new(0.62, Colour::WHITE).down_to(colour).centred().within(6.6);
            let pen = canvas
                .pen
                .moved(at - vec2(0.0, rise))
                .scaled(swell.max(0.01))
                .faded(((CALLOUT_SECONDS - age) * 4.0).clamp(0.0, 1.0));
            canvas.with(pen, |canvas| {
                canvas.text(context.catalogue.show(words), Vec2::ZERO, style.outlined(Colour::hex(0x150f33)))
            });
        }
    }
}

fn draw_firefly(canvas: &mut Canvas, at: Vec2, swell: f32, seconds: f32) {
    canvas.shape(Shape::glow(at + vec2(0.0, 0.12), 0.9 * swell, FIREFLY_LIGHT.faded(0.6)));
    canvas.sprite(
        Sprite::square("hero/firefly", at, 0.62).scaled(swell).turned(0.2 * ease::wave(seconds * 1.4 + at.x * 0.1)),
    );
}
