//! The sounds and sparks with which the pond answers what happens to pieces, to the boss and to a mission's score.

use std::cell::Cell;

use arrayvec::ArrayVec;
use glam::{Vec2, Vec2Swizzles, vec2};

use super::boss::DANGER;
use super::specials::look_of;
use super::{MINT, PALE, SHINE};
use crate::base::{Colour, ease};
use crate::engine::audio::{SoundCues, SoundEffect};
use crate::engine::canvas::effects::{Particle, ParticleEffects, ParticleLook};
use crate::engine::canvas::{Canvas, TextStyle};
use crate::game_api::DrawContext;
use crate::games::boomshine::level::{BossMove, MAX_BUDS};
use crate::games::boomshine::rules::{Boomshine, BoomshineEvent, Pond, PondEvent, SpecialKind};
use crate::sim::physics::crowd::Surroundings;
use crate::sim::round::TICK_SECONDS;
use crate::ui::msg;

pub const GOLD: Colour = Colour::hex(0xffd98a);
/// The pitches of a chain's chimes: the pentatonic scale of the game's tune, which climbs with the streak.
const SCALE: [f32; 11] = [0.5, 0.561, 0.63, 0.749, 0.841, 1.0, 1.122, 1.26, 1.498, 1.682, 2.0];
const CHIME_GAP_SECONDS: f32 = 0.07;
/// A wave that caught all of its galaxies would ring this many notes.
const WAVE_NOTES: usize = 60;
const MULTIPLIER_SECONDS: f32 = 1.0;

/// Its times are on the view's clock.
pub struct PondFeedback {
    pub particles: ParticleEffects,
    /// Whether the field was last drawn on its side. Sounds and sparks are placed by the picture, not by the field.
    pub is_transposed: Cell<bool>,
    pub boss_hit_at: f32,
    /// When and where the boss was beaten, and its radius.
    pub beaten_boss: Option<(f32, Vec2, f32)>,
    /// When and where the multiplier last rose, and to what.
    pub multiplied: Option<(f32, Vec2, u32)>,
    boss_radius: Option<f32>,
    opened: ArrayVec<(Vec2, f32), MAX_BUDS>,
    chimed_at: f32,
    wave_notes: usize,
    was_herding: bool,
}

/// A place in the picture and a moment, at which something is shown and heard.
#[derive(Clone, Copy)]
struct Spot {
    at: Vec2,
    now: f32,
    pan: f32,
    unit: f32,
}

impl Spot {
    fn sound(self, name: &'static str) -> SoundEffect {
        SoundEffect::new(name).pan(self.pan)
    }

    /// `size` is in the stage's units.
    fn particle(self, look: ParticleLook, colour: Colour, size: f32, lifetime: f32) -> Particle {
        Particle { size: size * self.unit, lifetime, ..Particle::new(look, self.now, self.at, colour) }
    }
}

impl PondFeedback {
    pub fn new(seed: u64) -> Self {
        Self {
            particles: ParticleEffects::new(seed),
            is_transposed: Cell::new(false),
            boss_hit_at: f32::MIN,
            beaten_boss: None,
            multiplied: None,
            boss_radius: None,
            opened: ArrayVec::new(),
            chimed_at: f32::MIN,
            wave_notes: 0,
            was_herding: false,
        }
    }

    /// When the bud at this place opened. One that opened before the view began did so long ago.
    pub fn opened_at(&self, bud: Vec2) -> f32 {
        self.opened.iter().find(|&&(at, _)| at == bud).map_or(-100.0, |&(_, opened_at)| opened_at)
    }

    /// The stereo position of a place in the field.
    pub fn pan(&self, at: Vec2, pond: &Pond) -> f32 {
        self.oriented(at / pond.stage.field).x - 0.5
    }

    fn oriented(&self, point: Vec2) -> Vec2 {
        if self.is_transposed.get() { point.yx() } else { point }
    }

    fn spot(&self, at: Vec2, pond: &Pond, now: f32) -> Spot {
        Spot { at: self.oriented(at), now, pan: self.pan(at, pond), unit: pond.stage.special_radius() / 12.0 }
    }

    pub fn react(&mut self, rules: &Boomshine, events: &[BoomshineEvent], now: f32, cues: &mut SoundCues) {
        let pond = rules.pond();
        for &event in events {
            match event {
                BoomshineEvent::Began => (self.opened, self.wave_notes) = (ArrayVec::new(), 0),
                BoomshineEvent::Ignited(at) => self.on_click(at, pond, now, cues),
                BoomshineEvent::Caught if rules.mission().is_some() => self.chime(pond, now, cues),
                BoomshineEvent::Caught if !pond.stage.galaxies.is_empty() => self.ring_with_wave(pond, now, cues),
                BoomshineEvent::Pond(event) => self.on_pond_event(event, pond, now, cues),
                BoomshineEvent::Paid(points, at) => self.show_points(points, at, pond, now),
                BoomshineEvent::Multiplied(multiplier, at) => {
                    self.multiplied = Some((now, at, multiplier));
                    let pitch = SCALE[(multiplier as usize + 1).min(SCALE.len() - 1)];
                    cues.play(self.spot(at, pond, now).sound("boomshine/streak").pitch(pitch));
                }
                BoomshineEvent::Firework(at) => {
                    let spot = self.spot(at, pond, now);
                    self.burst(spot, GOLD, 26, 130.0);
                    cues.play(spot.sound("boomshine/firework").pitch(self.particles.rng.pick(&SCALE[3..9])));
                }
                BoomshineEvent::GoalReached => {
                    let place = rules.mission().and_then(|mission| mission.finale.as_ref()).map(|finale| finale.place);
                    self.beaten_boss = place.zip(self.boss_radius).map(|(place, radius)| (now, place, radius));
                }
                BoomshineEvent::Caught | BoomshineEvent::ChainEnded => {}
            }
        }
        let magnet = pond.pulling_magnet();
        if let Some(magnet) = magnet.filter(|_| !self.was_herding) {
            cues.play(self.spot(magnet.position, pond, now).sound("boomshine/magnet"));
        }
        (self.was_herding, self.boss_radius) = (magnet.is_some(), pond.boss.as_ref().map(|boss| boss.radius()));
        self.particles.expire(now);
    }

    /// A wall that hems the blast in, and a current that takes it, are heard beside the drop.
    fn on_click(&mut self, at: Vec2, pond: &Pond, now: f32, cues: &mut SoundCues) {
        let (stage, spot) = (&pond.stage, self.spot(at, pond, now));
        if stage.confined(at, stage.blast_radius) < stage.blast_radius {
            cues.play(spot.sound("boomshine/wall"));
        }
        let currents = Surroundings { walls: &[], ..stage.surroundings() };
        if currents.advance_one(TICK_SECONDS, 0.0, at, Vec2::ZERO).0 != at {
            cues.play(spot.sound("boomshine/current"));
        }
    }

    fn chime(&mut self, pond: &Pond, now: f32, cues: &mut SoundCues) {
        if now - self.chimed_at >= CHIME_GAP_SECONDS {
            // Each five catches run up five notes, from one note higher than the five before.
            let (streak, lap) = (pond.chain.streak as usize, pond.chain.multiplier() as usize - 1);
            let pitch = SCALE[lap.min(SCALE.len() - 5) + streak % 5];
            cues.play(self.spot(pond.chain.paid_at, pond, now).sound("boomshine/chime").pitch(pitch));
            self.chimed_at = now;
        }
    }

    /// Notes come as fast as circles are caught, in runs of five that climb with the share caught.
    fn ring_with_wave(&mut self, pond: &Pond, now: f32, cues: &mut SoundCues) {
        let notes = WAVE_NOTES * pond.caught() as usize / pond.stage.circles as usize;
        if notes > self.wave_notes && now - self.chimed_at >= CHIME_GAP_SECONDS {
            let pitch = SCALE[notes * (SCALE.len() - 5) / WAVE_NOTES + notes % 5];
            cues.play(self.spot(pond.chain.paid_at, pond, now).sound("boomshine/chime").pitch(pitch));
            (self.wave_notes, self.chimed_at) = (notes, now);
        }
    }

    fn show_points(&mut self, points: i64, at: Vec2, pond: &Pond, now: f32) {
        let size = 13.0 + 11.0 * (points as f32 / 500.0).min(1.0).sqrt();
        let margin = (vec2(2.2, 2.0) * size * pond.stage.unit()).min(pond.stage.field / 2.0);
        let spot = self.spot(at.clamp(margin, pond.stage.field - margin), pond, now);
        let points = spot.particle(ParticleLook::Points(points), if points < 100 { SHINE } else { GOLD }, size, 0.8);
        self.particles.add(Particle { throw: vec2(0.0, -16.0) * spot.unit, ..points });
    }

    fn on_pond_event(&mut self, event: PondEvent, pond: &Pond, now: f32, cues: &mut SoundCues) {
        let (PondEvent::Touched(_, at)
        | PondEvent::BossWarned(at)
        | PondEvent::BossMoved(_, at)
        | PondEvent::BossHit(at)
        | PondEvent::Eaten(at)
        | PondEvent::PutOut(at)) = event;
        let spot = self.spot(at, pond, now);
        let sound = match event {
            PondEvent::Touched(kind, _) => {
                if kind == SpecialKind::Bud {
                    _ = self.opened.try_push((at, now));
                }
                self.on_touch(kind, spot)
            }
            PondEvent::BossWarned(_) => "boomshine/warning",
            PondEvent::BossMoved(boss_move, _) => self.on_boss_move(boss_move, spot, pond),
            PondEvent::BossHit(_) => {
                self.boss_hit_at = now;
                self.burst(spot, GOLD, 8, 70.0);
                "boomshine/hit"
            }
            PondEvent::Eaten(_) => return self.particles.add(spot.particle(ParticleLook::Ring, PALE, 14.0, 0.3)),
            PondEvent::PutOut(_) => {
                let steam = spot.particle(ParticleLook::Smoke, PALE.faded(0.35), 14.0, 0.8);
                return self.particles.burst(steam, 5, 24.0 * spot.unit);
            }
        };
        cues.play(spot.sound(sound).pitch(self.particles.rng.between(0.98, 1.02)));
    }

    /// Shows a special circle being touched, and gives its sound.
    fn on_touch(&mut self, kind: SpecialKind, spot: Spot) -> &'static str {
        let (sprite, light, _) = look_of(kind);
        let mut rise = |sprite, size, height: f32, lifetime| {
            let prize = spot.particle(ParticleLook::Scrap(sprite, 0.0), Colour::WHITE, size, lifetime);
            self.particles.add(Particle { throw: vec2(0.0, -height) * spot.unit, ..prize });
        };
        let (sound, sparks, reach) = match kind {
            SpecialKind::Pearl => {
                rise(sprite, 38.0, 44.0, 0.8);
                ("boomshine/pearl", 8, 34.0)
            }
            SpecialKind::Bud => {
                rise("boomshine/firefly", 32.0, 80.0, 1.6);
                ("boomshine/bud", 12, 44.0)
            }
            SpecialKind::Duckling => {
                rise("icons/close", 44.0, 14.0, 1.3);
                self.particles.add(spot.particle(ParticleLook::Ring, DANGER, 70.0, 0.8));
                self.particles.shake(spot.now, 0.5);
                ("boomshine/duckling", 14, 46.0)
            }
            SpecialKind::Nova => ("boomshine/nova", 20, 100.0),
            SpecialKind::Splitter => ("boomshine/split", 9, 36.0),
            SpecialKind::Seed => ("boomshine/seed", 4, 20.0),
            SpecialKind::Shell => ("boomshine/crack", 8, 30.0),
            SpecialKind::CrackedShell => ("boomshine/shell", 14, 52.0),
        };
        self.burst(spot, light, sparks, reach);
        sound
    }

    /// Shows the boss beginning a move, and gives its sound.
    fn on_boss_move(&mut self, boss_move: BossMove, spot: Spot, pond: &Pond) -> &'static str {
        let (sound, drops, shake) = match boss_move {
            BossMove::Gulp => return "boomshine/gulp",
            BossMove::Charge => ("boomshine/charge", 12, 0.45),
            BossMove::Splash => ("boomshine/splash", 40, 0.65),
            BossMove::Dive => ("boomshine/dive", 14, 0.0),
        };
        let reach = pond.boss.as_ref().map_or(0.0, |boss| boss.reach().max(1.5 * boss.radius()));
        self.particles.add(Particle { size: reach, ..spot.particle(ParticleLook::Ring, SHINE, 0.0, 0.6) });
        self.particles.burst(spot.particle(ParticleLook::Drop, SHINE, 4.5, 0.7), drops, 0.8 * reach);
        self.particles.shake(spot.now, shake);
        sound
    }

    fn burst(&mut self, spot: Spot, colour: Colour, sparks: usize, reach: f32) {
        self.particles.add(spot.particle(ParticleLook::Flash, colour.faded(0.6), 1.2 * reach, 0.35));
        self.particles.burst(spot.particle(ParticleLook::Spark, colour, 3.0, 0.6), sparks, reach * spot.unit);
    }

    pub fn draw(&self, pond: &Pond, canvas: &mut Canvas, context: &DrawContext) {
        self.particles.draw(canvas, context.seconds, context.settings.reduced_flashing, context.catalogue);
        let Some((since, at, multiplier)) = self.multiplied else { return };
        let age = context.seconds - since;
        if age < MULTIPLIER_SECONDS {
            let (size, field) = (30.0 * pond.stage.unit(), self.oriented(pond.stage.field));
            let at = (self.oriented(at) + Vec2::Y * size).clamp(Vec2::splat(size), field - size);
            let style = TextStyle::new(size * ease::overshoot(age / 0.2), Colour::WHITE).down_to(MINT);
            let words = context.catalogue.show(msg!("boomshine-multiplier", multiplier = multiplier));
            canvas.with(canvas.pen.faded((3.0 * (1.0 - age / MULTIPLIER_SECONDS)).min(1.0)), |canvas| {
                canvas.text(words, at, style.centred().outlined(super::INK));
            });
        }
    }
}
