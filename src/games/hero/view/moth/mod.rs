//! Luna on show. The rules move her and her bubbles in one tick, and this plays it out over time, with its sounds.

mod figure;
mod signs;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

pub use signs::{draw_beneath, draw_marks, draw_words};

use super::piece::{FROST, Piece, glass};
use super::{BRASS, LONG_AGO, placed};
use crate::base::{Colour, ease};
use crate::engine::audio::SoundCues;
use crate::engine::canvas::effects::{Particle, ParticleEffects, ParticleLook};
use crate::games::hero::level::MothMove;
use crate::games::hero::rules::{Bubble, BubbleKind, Hero, HeroEvent, Moth, MothEvent, harm_by_bubble};
use crate::sim::round::{MissionProgress, Rules};

/// She winces for so long before she flees. With her flight, it is less than the time to aim and land another shot.
const WINCE_SECONDS: f32 = 0.32;
const FLIGHT_SECONDS: f32 = 0.45;
/// The time that silk or dust takes to reach its cell.
const THROW_SECONDS: f32 = 0.3;
const SILK: Colour = Colour::hex(0xf3ecff);

/// How one of her phases looks and sounds.
struct MothMood {
    /// The forewing and the hindwing.
    wings: [&'static str; 2],
    body: &'static str,
    light: Colour,
    beats_a_second: f32,
    cry: &'static str,
    pitch: f32,
}

const MOODS: [MothMood; 3] = [
    MothMood {
        wings: ["hero/moth-forewing", "hero/moth-hindwing"],
        body: "hero/moth-body",
        light: Colour::hex(0x9ff5cf),
        beats_a_second: 0.7,
        cry: "hero/moth-fright",
        pitch: 1.0,
    },
    MothMood {
        wings: ["hero/moth-forewing-dusk", "hero/moth-hindwing-dusk"],
        body: "hero/moth-body",
        light: Colour::hex(0xb9a4ff),
        beats_a_second: 1.2,
        cry: "hero/moth-fright",
        pitch: 1.12,
    },
    MothMood {
        wings: ["hero/moth-forewing-blaze", "hero/moth-hindwing-blaze"],
        body: "hero/moth-body-angry",
        light: Colour::hex(0xff9a8a),
        beats_a_second: 1.9,
        cry: "hero/moth-angry",
        pitch: 1.26,
    },
];

fn is_in_last_stand(moth: &Moth) -> bool {
    moth.phase() > 0 && moth.phase() + 1 == moth.phase_count()
}

fn mood(moth: &Moth) -> &'static MothMood {
    &MOODS[if is_in_last_stand(moth) { 2 } else { moth.phase().min(1) }]
}

fn is_beaten(hero: &Hero) -> bool {
    hero.progress().is_some_and(MissionProgress::is_met)
}

/// A bubble that the rules have made or changed, and that the eye sees change a little later.
struct LateBubble {
    at: Vec2,
    due: f32,
    /// What it looks like until then, if it was there before.
    was: Option<BubbleKind>,
}

pub struct MothAnimation {
    hurt_at: f32,
    moved_at: f32,
    foiled_at: f32,
    phase_at: f32,
    rebuilt_at: f32,
    /// Where her last flight left from, and when.
    flight: (Vec2, f32),
    late: ArrayVec<LateBubble, 64>,
    has_taken_off: bool,
}

impl MothAnimation {
    pub fn new() -> Self {
        Self {
            hurt_at: LONG_AGO,
            moved_at: LONG_AGO,
            foiled_at: LONG_AGO,
            phase_at: LONG_AGO,
            rebuilt_at: LONG_AGO,
            flight: (Vec2::ZERO, LONG_AGO),
            late: ArrayVec::new(),
            has_taken_off: true,
        }
    }

    /// How far her last flight has come, from 0 to 1.
    fn flown(&self, now: f32) -> f32 {
        ((now - self.flight.1) / FLIGHT_SECONDS).clamp(0.0, 1.0)
    }

    fn is_in_flight(&self, now: f32) -> bool {
        self.flown(now) < 1.0
    }

    /// At rest she is behind the bubbles, so that her wings hide none of them.
    pub fn is_in_front(&self, hero: &Hero, now: f32) -> bool {
        self.is_in_flight(now) || is_beaten(hero)
    }

    fn place(&self, moth: &Moth, now: f32) -> Vec2 {
        let flown = self.flown(now);
        self.flight.0.lerp(moth.at(), flown * flown * (3.0 - 2.0 * flown)) + vec2(0.0, ease::wave(flown / 2.0))
    }

    /// A resting bubble as it seems to be, or none if it has yet to appear.
    pub fn shown(&self, piece: Piece, at: Vec2, moth: &Moth, now: f32) -> Option<Piece> {
        let of_new_grid = (self.rebuilt_at + WINCE_SECONDS + 0.05 * at.distance(moth.at()), None);
        let (due, was) = self.late.iter().rfind(|late| late.at == at).map_or(of_new_grid, |late| (late.due, late.was));
        if now <= due {
            return was.map(|kind| Piece { kind, ice: 0, ..piece });
        }
        let from = if was.is_some() { 0.7 } else { 0.05 };
        Some(Piece { swell: piece.swell * (from + (1.0 - from) * ease::overshoot((now - due) / 0.2)), ..piece })
    }

    /// `shot` is where the last shot was seen.
    pub fn react(
        &mut self,
        hero: &Hero,
        events: &[HeroEvent],
        (shot, now): (Vec2, f32),
        effects: &mut ParticleEffects,
        cues: &mut SoundCues,
    ) {
        let Some(moth) = hero.moth() else { return };
        self.late.retain(|late| now < late.due + 0.3);
        let mood = mood(moth);
        for event in events {
            let HeroEvent::Moth(event) = *event else { continue };
            let particle = |look, at, colour| Particle::new(look, now, at, colour);
            match event {
                MothEvent::Struck(kind) => {
                    let drop = particle(ParticleLook::Drop, shot, glass(kind));
                    effects.burst(Particle { size: 0.17, gravity: 9.0, lifetime: 0.6, ..drop }, 12, 1.7);
                    effects.add(Particle { size: 1.6, lifetime: 0.2, ..particle(ParticleLook::Flash, shot, SILK) });
                    cues.play(placed("hero/pop", shot));
                }
                MothEvent::Hurt(at, damage) => {
                    self.hurt_at = now;
                    show_damage(at, damage, events, now, effects);
                    cues.play(placed("hero/moth-hurt", at).pitch(mood.pitch));
                    if is_beaten(hero) {
                        release_lights(at, now + 0.5, effects);
                        cues.play(placed("hero/moth-calm", at));
                    }
                }
                MothEvent::BeganPhase => {
                    self.phase_at = now;
                    for wave in [0.0, 0.18] {
                        let ring = particle(ParticleLook::Ring, self.place(moth, now), mood.light.faded(0.5));
                        effects.add(Particle { size: 4.5, lifetime: 0.8, born: now + WINCE_SECONDS + wave, ..ring });
                    }
                    effects.shake(now, 0.7);
                    cues.play(placed(mood.cry, moth.at()));
                }
                MothEvent::Rebuilt => {
                    self.rebuilt_at = now;
                    self.late.clear();
                }
                MothEvent::Moved(made) => {
                    self.moved_at = now;
                    let sounds = [None, Some("hero/moth-spin"), Some("hero/moth-dust"), Some("hero/moth-steal")];
                    sounds[made as usize].inspect(|name| cues.play(placed(name, moth.at()).pitch(mood.pitch)));
                }
                MothEvent::Foiled => {
                    self.foiled_at = now;
                    cues.play(placed("hero/bonus", moth.at()));
                }
                MothEvent::FlewFrom(from) => {
                    self.flight = (from, now + if self.hurt_at == now { WINCE_SECONDS } else { 0.0 });
                    self.has_taken_off = false;
                }
                MothEvent::Spun(at) if self.is_in_flight(now) => {
                    self.delay(at, self.flight.1 + FLIGHT_SECONDS - 0.1, None)
                }
                MothEvent::Spun(at) => {
                    self.delay(at, now + THROW_SECONDS, None);
                    stream([moth.at(), at], ParticleLook::Spark, SILK, now, effects);
                }
                MothEvent::Dusted(at) => {
                    let was = hero.board().index_at(at).map(|index| hero.board().kinds()[index]);
                    self.delay(at, now + THROW_SECONDS, was);
                    stream([moth.at(), at], ParticleLook::Twinkle, FROST, now, effects);
                }
                MothEvent::Stole(Bubble { kind, at, .. }) => {
                    self.delay(at, now + THROW_SECONDS / 2.0, Some(kind));
                    stream([at, moth.at() + figure::LAMP], ParticleLook::Drop, glass(kind), now, effects);
                }
                MothEvent::GaveBack(Bubble { kind, at, .. }) => {
                    effects.add(Particle { size: 1.2, ..particle(ParticleLook::Flash, at, glass(kind)) });
                }
            }
        }
        self.follow_flight(moth, now, effects, cues);
        let has_landed = events.iter().any(|event| matches!(event, HeroEvent::Landed(_) | HeroEvent::ShotLost(_)));
        if has_landed && moth.shots_to_move() == 1 && self.moved_at != now && self.hurt_at != now {
            cues.play(placed("hero/moth-warning", moth.at()).pitch(mood.pitch));
        }
    }

    fn delay(&mut self, at: Vec2, due: f32, was: Option<BubbleKind>) {
        let _ = self.late.try_push(LateBubble { at, due, was });
    }

    /// Her wings are heard as she leaves, and shed dust along her way.
    fn follow_flight(&mut self, moth: &Moth, now: f32, effects: &mut ParticleEffects, cues: &mut SoundCues) {
        if now < self.flight.1 || !self.is_in_flight(now) {
            return;
        }
        if !std::mem::replace(&mut self.has_taken_off, true) {
            cues.play(placed("hero/moth-fly", moth.at()).pitch(mood(moth).pitch));
        }
        if effects.rng.chance(0.4) {
            let mote = Particle::new(ParticleLook::Twinkle, now, self.place(moth, now), mood(moth).light);
            effects.burst(Particle { size: 0.45, lifetime: 0.8, gravity: 2.0, ..mote }, 1, 1.5);
        }
    }
}

fn sign_of(next: MothMove) -> &'static str {
    ["hero/sign-fly", "hero/sign-spin", "hero/sign-dust", "hero/sign-steal"][next as usize]
}

fn stream([from, to]: [Vec2; 2], look: ParticleLook, colour: Colour, now: f32, effects: &mut ParticleEffects) {
    let size = if matches!(look, ParticleLook::Twinkle) { 0.55 } else { 0.22 };
    for step in 0..5 {
        let throw = to - from + vec2(effects.rng.between(-0.3, 0.3), effects.rng.between(-0.3, 0.3));
        let mote = Particle::new(look, now + 0.04 * step as f32, from, colour);
        effects.add(Particle { size, throw, lifetime: 0.5, ..mote });
    }
}

/// A streak runs to her from each bubble that hurt her, fluff flies, and the damage floats up.
fn show_damage(at: Vec2, damage: u32, events: &[HeroEvent], now: f32, effects: &mut ParticleEffects) {
    for event in events {
        if let HeroEvent::Removed(bubble, cause) = *event
            && harm_by_bubble(bubble, cause, at) > 0
        {
            let streak = Particle::new(ParticleLook::Spark, now, bubble.at, glass(bubble.kind));
            effects.add(Particle { throw: at - bubble.at, size: 0.4, lifetime: 0.35, ..streak });
        }
    }
    let particle = |look, colour| Particle::new(look, now, at, colour);
    effects.add(Particle { size: 2.3, lifetime: 0.4, ..particle(ParticleLook::Ring, BRASS[0]) });
    effects.burst(
        Particle { size: 0.6, lifetime: 0.8, gravity: 2.0, ..particle(ParticleLook::Twinkle, SILK) },
        10,
        2.4,
    );
    let figure = particle(ParticleLook::Points(-i64::from(damage)), Colour::hex(0xff7a90));
    effects.add(Particle { size: 1.1, lifetime: 1.1, throw: vec2(0.0, 0.7 - at.y.min(2.0)), ..figure });
    effects.shake(now, 0.25 + 0.05 * damage.min(8) as f32);
}

/// The lights that she took stream out of her lamp.
fn release_lights(at: Vec2, born: f32, effects: &mut ParticleEffects) {
    for (index, kind) in BubbleKind::COLOURS.into_iter().cycle().take(12).enumerate() {
        let light = Particle::new(ParticleLook::Twinkle, born + 0.12 * index as f32, at + figure::LAMP, glass(kind));
        effects.burst(Particle { size: 0.9, lifetime: 1.5, gravity: 2.5, ..light }, 4, 3.6);
    }
}
