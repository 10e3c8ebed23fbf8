//! What follows a shot: each removed bubble's pop or fall, the ice that breaks, and what the specials set off.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::piece::{FROST, Piece, glass};
use super::placed;
use crate::base::{Colour, Rng};
use crate::engine::audio::SoundCues;
use crate::engine::canvas::effects::{Particle, ParticleEffects, ParticleLook};
use crate::engine::canvas::{Canvas, Shape};
use crate::game_api::RemovedBodies;
use crate::games::hero::rules::{Bubble, BubbleKind, FIELD, HeroBoard, HeroEvent, RemovalCause};

const BOLT_SECONDS: f32 = 0.42;
const FIRE: Colour = Colour::hex(0xff9a3d);
const ELECTRIC: Colour = Colour::hex(0x7fdcff);
const STARLIGHT: Colour = Colour::hex(0xffe9a8);

#[derive(Default)]
pub struct PopAnimations {
    /// Each with its cause, unless it earns nothing.
    departures: RemovedBodies<(Bubble, Option<RemovalCause>)>,
    /// Where lightning struck from, and when.
    bolts: ArrayVec<(Vec2, f32), 32>,
    /// How far the hub had turned when the last bubbles went, which tilts the rows that lightning runs along.
    pub tilt: f32,
}

impl PopAnimations {
    pub fn stage(&mut self, events: &[HeroEvent], hit: Vec2, now: f32, effects: &mut ParticleEffects) {
        let removed = events.iter().filter_map(|&event| match event {
            HeroEvent::Removed(bubble, cause) => Some(((bubble, Some(cause)), bubble.at, cause == RemovalCause::Fall)),
            HeroEvent::Shed(bubble) => Some(((bubble, None), bubble.at, true)),
            _ => None,
        });
        self.departures.stage(removed, hit, now, &mut effects.rng);
    }

    /// Sets off the bubbles whose moment has come.
    pub fn advance(&mut self, board: &HeroBoard, now: f32, effects: &mut ParticleEffects, cues: &mut SoundCues) {
        self.bolts.retain(|(_, struck_at)| now < *struck_at + BOLT_SECONDS);
        for leaving in self.departures.due(now) {
            let (Bubble { kind, at, .. }, cause) = leaving.body;
            let particle = |look, colour| Particle::new(look, now, at, colour);
            if let Some(cause) = cause {
                let points = particle(ParticleLook::Points(cause.points()), glass(kind).mix(Colour::WHITE, 0.55));
                effects.add(Particle { lifetime: 0.85, size: 0.42, throw: vec2(0.0, -at.y.min(1.2) + 0.3), ..points });
            }
            if leaving.falls {
                if leaving.step == 0 {
                    cues.play(placed("hero/fall", at));
                }
                continue;
            }
            cues.play(placed("hero/pop", at).pitch(leaving.pitch()));
            effects.burst(
                Particle { size: 0.13, gravity: 9.0, lifetime: 0.55, ..particle(ParticleLook::Drop, glass(kind)) },
                6,
                1.1,
            );
            if cause == Some(RemovalCause::Star) {
                effects.burst(
                    Particle { size: 0.5, lifetime: 0.6, ..particle(ParticleLook::Twinkle, STARLIGHT) },
                    2,
                    0.7,
                );
            }
            // Every special that is removed without falling has been triggered.
            for kind in kind.acts_as(board.own) {
                match kind {
                    BubbleKind::Bomb => {
                        explode(particle(ParticleLook::Flash, FIRE), effects);
                        cues.play(placed("hero/bomb", at).pitch(effects.rng.between(0.92, 1.08)));
                    }
                    BubbleKind::Lightning => {
                        let _ = self.bolts.try_push((at, now));
                        effects.burst(Particle { size: 0.09, ..particle(ParticleLook::Spark, ELECTRIC) }, 12, 2.2);
                        effects.shake(now, 0.45);
                        cues.play(placed("hero/thunder", at).pitch(effects.rng.between(0.94, 1.06)));
                    }
                    BubbleKind::Star => {
                        effects.add(Particle {
                            size: 5.0,
                            lifetime: 0.7,
                            ..particle(ParticleLook::Ring, STARLIGHT.faded(0.6))
                        });
                        effects.add(Particle { size: 2.6, ..particle(ParticleLook::Flash, STARLIGHT) });
                        effects.burst(
                            Particle { size: 0.8, lifetime: 0.9, ..particle(ParticleLook::Twinkle, STARLIGHT) },
                            14,
                            3.4,
                        );
                        cues.play(placed("hero/star", at));
                    }
                    _ => {}
                }
            }
        }
    }

    /// `bounds` is the corner of the field, measured from the ceiling.
    pub fn pieces(&self, now: f32, bounds: Vec2) -> impl Iterator<Item = Piece> {
        self.departures.poses(now, bounds).map(|((bubble, _), pose)| Piece {
            centre: pose.centre,
            pop: pose.pop,
            turn: pose.turn + if bubble.ice > 0 { self.tilt } else { 0.0 },
            firefly_seconds: None,
            opacity: pose.opacity,
            ..Piece::resting(bubble)
        })
    }

    /// Forked lightning from each bolt's bubble to both walls.
    pub fn draw_bolts(&self, canvas: &mut Canvas, now: f32, is_calm: bool) {
        for &(from, struck_at) in &self.bolts {
            let age = (now - struck_at).max(0.0);
            let strength = (1.0 - age / BOLT_SECONDS).max(0.0).sqrt();
            let flicker = if is_calm { 0 } else { (age * 18.0) as u8 };
            let mut rng = Rng::new(from.element_sum().to_bits().into(), "bolt", flicker);
            let along = Vec2::from_angle(self.tilt);
            let ends = [-along, along].map(|way| {
                let to_wall = if way.x < 0.0 { from.x } else { FIELD.x - from.x } / way.x.abs();
                let to_ceiling = if way.y < 0.0 { from.y / -way.y } else { f32::MAX };
                from + way * to_wall.min(to_ceiling).min(FIELD.x)
            });
            if !is_calm {
                let light = ELECTRIC.faded(strength * 0.4).as_light();
                canvas.shape(Shape::line(ends[0] + along / 2.0, ends[1] - along / 2.0, 0.9, light).blurred(0.7));
            }
            ends.into_iter().for_each(|end| draw_bolt(canvas, &mut rng, [from, end], 0.11 * strength, true));
        }
    }
}

/// Splinters fly from the ice round `bubble`, and more of them if this is the last of it.
pub fn splinter(bubble: Bubble, breaks: bool, now: f32, effects: &mut ParticleEffects, cues: &mut SoundCues) {
    let particle = |look, colour| Particle::new(look, now, bubble.at, colour);
    let shard = particle(ParticleLook::Scrap("hero/shard", 1.0), Colour::WHITE);
    let (count, size, sound) = if breaks { (9, 0.42, "hero/shatter") } else { (4, 0.26, "hero/crack") };
    effects.burst(Particle { size, lifetime: 0.7, gravity: 12.0, ..shard }, count, 1.3);
    effects.add(Particle { size: 1.1, lifetime: 0.25, ..particle(ParticleLook::Flash, FROST) });
    cues.play(placed(sound, bubble.at).pitch(effects.rng.between(0.94, 1.08)));
}

fn explode(flash: Particle, effects: &mut ParticleEffects) {
    let smoke = Particle { look: ParticleLook::Smoke, colour: Colour::hex(0x4a3a5e).faded(0.6), ..flash };
    effects.burst(Particle { size: 0.6, lifetime: 0.9, gravity: -1.5, ..smoke }, 6, 1.4);
    effects.burst(Particle { size: 1.2, lifetime: 0.45, colour: Colour::hex(0xff5a1f), ..flash }, 6, 1.2);
    effects.add(Particle { size: 2.8, lifetime: 0.4, ..flash });
    effects.add(Particle { size: 1.3, lifetime: 0.25, colour: Colour::WHITE, ..flash });
    effects.add(Particle { look: ParticleLook::Ring, size: 2.5, lifetime: 0.42, ..flash });
    effects.burst(Particle { look: ParticleLook::Spark, size: 0.12, lifetime: 0.6, gravity: 7.0, ..flash }, 16, 3.2);
    effects.shake(flash.born, 0.6);
}

fn draw_bolt(canvas: &mut Canvas, rng: &mut Rng, [from, to]: [Vec2; 2], width: f32, forks: bool) {
    let pieces = (from.distance(to) / 0.5).ceil().max(1.0) as usize;
    let along = (to - from).normalize_or_zero();
    let mut last = from;
    for piece in 1..=pieces {
        let next = from.lerp(to, piece as f32 / pieces as f32) + along.perp() * rng.between(-0.33, 0.33);
        canvas.shape(Shape::line(last, next, width * 2.6, ELECTRIC.faded(0.6).as_light()).blurred(width * 1.5));
        canvas.shape(Shape::line(last, next, width, Colour::WHITE));
        if forks && piece + 2 < pieces && rng.chance(0.3) {
            let tip = next + Vec2::from_angle(rng.pick(&[-0.8, 0.8])).rotate(along) * rng.between(0.8, 1.7);
            draw_bolt(canvas, rng, [next, tip], width * 0.45, false);
        }
        last = next;
    }
}
