//! The rules remove bubbles in one tick. This plays that out over time: pops outward from the hit, then the fall.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::piece::{Piece, glass};
use super::placed;
use crate::audio::Cues;
use crate::canvas::effects::{Effects, Look, Particle};
use crate::canvas::{Canvas, Colour, Shape};
use crate::games::hero::rules::{Bubble, Cause, Event, FIELD, Kind};
use crate::physics::groups::MAX_BODIES;
use crate::round::Rng;

const STEP_SECONDS: f32 = 0.035;
/// A chain climbs the tune's scale. A longer one pops several bubbles a step.
const SEMITONES: [f32; 12] = [-3.0, -1.0, 0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0, 12.0, 14.0, 16.0];
const POP_SECONDS: f32 = 0.2;
const FALL_SECONDS: f32 = 1.4;
const BOLT_SECONDS: f32 = 0.42;
const GRAVITY: f32 = 30.0;
const FIRE: Colour = Colour::hex(0xff9a3d);
const ELECTRIC: Colour = Colour::hex(0x7fdcff);
const STARLIGHT: Colour = Colour::hex(0xffe9a8);

/// A bubble that the rules have removed and the eye has not.
#[derive(Clone, Copy)]
struct Leaving {
    bubble: Bubble,
    /// None when it earns nothing.
    cause: Option<Cause>,
    goes_at: f32,
    has_gone: bool,
    step: usize,
    /// How a falling one starts to move.
    velocity: Vec2,
}

impl Leaving {
    fn falls(&self) -> bool {
        self.cause.is_none_or(|cause| cause == Cause::Fall)
    }
}

#[derive(Default)]
pub struct Aftermath {
    leaving: ArrayVec<Leaving, { 2 * MAX_BODIES }>,
    /// Where lightning struck from, and when.
    bolts: ArrayVec<(Vec2, f32), 32>,
}

impl Aftermath {
    /// Gives each bubble that one tick removed its moment to go.
    pub fn stage(&mut self, events: &[Event], now: f32, effects: &mut Effects) {
        let (first, mut hit) = (self.leaving.len(), Vec2::ZERO);
        for &event in events {
            let (bubble, cause) = match event {
                Event::Removed(bubble, cause) => (bubble, Some(cause)),
                Event::Shed(bubble) => (bubble, None),
                Event::Landed(bubble) => {
                    hit = bubble.at;
                    continue;
                }
                _ => continue,
            };
            let velocity = vec2(effects.rng.between(-1.6, 1.6), effects.rng.between(-3.5, -0.5));
            let _ = self.leaving.try_push(Leaving { bubble, cause, goes_at: now, has_gone: false, step: 0, velocity });
        }
        let staged = &mut self.leaving[first..];
        staged.sort_unstable_by_key(|leaving| (leaving.falls(), leaving.bubble.at.distance(hit).to_bits()));
        let pops = staged.partition_point(|leaving| !leaving.falls());
        let steps = pops.min(SEMITONES.len());
        for (rank, leaving) in staged.iter_mut().enumerate() {
            let falling_rank = rank.saturating_sub(pops);
            leaving.step = if rank < pops { rank * steps / pops } else { falling_rank };
            leaving.goes_at += STEP_SECONDS
                * if rank < pops { leaving.step as f32 } else { steps as f32 + falling_rank as f32 * 0.15 };
        }
    }

    /// Sets off the bubbles whose moment has come.
    pub fn advance(&mut self, now: f32, effects: &mut Effects, cues: &mut Cues) {
        self.leaving.retain(|leaving| now < leaving.goes_at + if leaving.falls() { FALL_SECONDS } else { POP_SECONDS });
        self.bolts.retain(|(_, struck_at)| now < *struck_at + BOLT_SECONDS);
        for leaving in self.leaving.iter_mut().filter(|leaving| !leaving.has_gone && leaving.goes_at <= now) {
            leaving.has_gone = true;
            let Bubble { kind, at, .. } = leaving.bubble;
            let particle = |look, colour| Particle::new(look, now, at, colour);
            if let Some(cause) = leaving.cause {
                let points = particle(Look::Points(cause.points()), glass(kind).mix(Colour::WHITE, 0.55));
                effects.add(Particle { lifetime: 0.85, size: 0.42, throw: vec2(0.0, -at.y.min(1.2) + 0.3), ..points });
            }
            if leaving.falls() {
                if leaving.step == 0 {
                    cues.play(placed("hero/fall", at));
                }
                continue;
            }
            cues.play(placed("hero/pop", at).pitch(libm::exp2f(SEMITONES[leaving.step] / 12.0)));
            effects.burst(
                Particle { size: 0.13, gravity: 9.0, lifetime: 0.55, ..particle(Look::Drop, glass(kind)) },
                6,
                1.1,
            );
            if leaving.cause == Some(Cause::Star) {
                effects.burst(Particle { size: 0.5, lifetime: 0.6, ..particle(Look::Twinkle, STARLIGHT) }, 2, 0.7);
            }
            // Every special that is removed without falling has been triggered.
            match kind {
                Kind::Bomb => {
                    explode(particle(Look::Flash, FIRE), effects);
                    cues.play(placed("hero/bomb", at).pitch(effects.rng.between(0.92, 1.08)));
                }
                Kind::Lightning => {
                    let _ = self.bolts.try_push((at, now));
                    effects.burst(Particle { size: 0.09, ..particle(Look::Spark, ELECTRIC) }, 12, 2.2);
                    effects.shake(now, 0.45);
                    cues.play(placed("hero/thunder", at).pitch(effects.rng.between(0.94, 1.06)));
                }
                Kind::Star => {
                    effects.add(Particle { size: 5.0, lifetime: 0.7, ..particle(Look::Ring, STARLIGHT.faded(0.6)) });
                    effects.add(Particle { size: 2.6, ..particle(Look::Flash, STARLIGHT) });
                    effects.burst(Particle { size: 0.8, lifetime: 0.9, ..particle(Look::Twinkle, STARLIGHT) }, 14, 3.4);
                    cues.play(placed("hero/star", at));
                }
                _ => {}
            }
        }
    }

    pub fn pieces(&self, now: f32) -> impl Iterator<Item = Piece> {
        self.leaving.iter().map(move |leaving| {
            let (piece, age) = (Piece::resting(leaving.bubble), (now - leaving.goes_at).max(0.0));
            if !leaving.falls() {
                return Piece { pop: (age / POP_SECONDS).min(1.0), ..piece };
            }
            let centre = piece.centre + leaving.velocity * age + vec2(0.0, GRAVITY * age * age / 2.0);
            let opacity = ((FIELD.y - 0.5 - centre.y) / 2.0).clamp(0.0, 1.0);
            let centre = centre.clamp(Vec2::splat(0.5), FIELD - 0.5);
            Piece { centre, turn: leaving.velocity.x * age * 4.0, opacity, ..piece }
        })
    }

    /// Forked lightning from each bolt's bubble to both walls.
    pub fn draw_bolts(&self, canvas: &mut Canvas, now: f32, is_calm: bool) {
        for &(from, struck_at) in &self.bolts {
            let age = (now - struck_at).max(0.0);
            let strength = (1.0 - age / BOLT_SECONDS).max(0.0).sqrt();
            let flicker = if is_calm { 0 } else { (age * 18.0) as u8 };
            let mut rng = Rng::new(from.element_sum().to_bits().into(), "bolt", flicker);
            if !is_calm {
                let band = Shape::line(
                    from.with_x(0.5),
                    from.with_x(FIELD.x - 0.5),
                    0.9,
                    ELECTRIC.faded(strength * 0.4).as_light(),
                );
                canvas.shape(band.blurred(0.7));
            }
            for wall in [0.0, FIELD.x] {
                draw_bolt(canvas, &mut rng, [from, from.with_x(wall)], 0.11 * strength, true);
            }
        }
    }
}

fn explode(flash: Particle, effects: &mut Effects) {
    let smoke = Particle { look: Look::Smoke, colour: Colour::hex(0x4a3a5e).faded(0.6), ..flash };
    effects.burst(Particle { size: 0.6, lifetime: 0.9, gravity: -1.5, ..smoke }, 6, 1.4);
    effects.burst(Particle { size: 1.2, lifetime: 0.45, colour: Colour::hex(0xff5a1f), ..flash }, 6, 1.2);
    effects.add(Particle { size: 2.8, lifetime: 0.4, ..flash });
    effects.add(Particle { size: 1.3, lifetime: 0.25, colour: Colour::WHITE, ..flash });
    effects.add(Particle { look: Look::Ring, size: 2.5, lifetime: 0.42, ..flash });
    effects.burst(Particle { look: Look::Spark, size: 0.12, lifetime: 0.6, gravity: 7.0, ..flash }, 16, 3.2);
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
