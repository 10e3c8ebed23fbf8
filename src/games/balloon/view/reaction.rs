//! Turns the rules' events into particles, words and sounds.

use glam::{Vec2, vec2};

use super::{
    BUBBLES, GOLD, GONE_SECONDS, GoneBalloon, GonePassenger, HURRY_SECONDS, ICE, MISSED, POPPED, SkyCallout, SkyView,
};
use crate::base::Colour;
use crate::engine::audio::{SoundCues, SoundEffect};
use crate::engine::canvas::effects::{Particle, ParticleLook};
use crate::games::balloon::level::{BalloonKind, BaronMove};
use crate::games::balloon::rules::{
    BLAST_RADII, Balloon, BalloonEvent, BalloonHit, Bunch, HitEffect, RING_RADIUS, Sky, VOLLEYS,
};
use crate::sim::round::{RoundState, Rules, TICK_SECONDS};
use crate::ui::{Text, msg};

const SCRAPS: [&str; 3] = ["balloon/scrap-1", "balloon/scrap-2", "balloon/scrap-3"];
/// The time from one step of a burst to the next.
const STEP_SECONDS: f32 = 0.04;
/// The semitones by which the steps of a chain rise.
const CHAIN_NOTES: [f32; 9] = [-12.0, -10.0, -8.0, -5.0, -3.0, 0.0, 2.0, 4.0, 7.0];
/// A chain of this many pops is called out.
const CALLED_CHAIN: u32 = 5;
/// A level with wind is heard to gust this often.
const GUST_SECONDS: f32 = 6.0;

fn semitones(count: f32) -> f32 {
    libm::exp2f(count / 12.0)
}

fn sound_at(name: &'static str, x: f32, sky: &Sky) -> SoundEffect {
    SoundEffect::new(name).pan((x / sky.field().x - 0.5).clamp(-0.5, 0.5) * 1.4)
}

impl SkyView {
    pub(super) fn follow(&mut self, sky: &Sky, events: &[BalloonEvent], now: f32, cues: &mut SoundCues) {
        self.now = now;
        self.gone.retain(|gone| now < gone.at + GONE_SECONDS);
        self.gone_passengers.retain(|gone| now < gone.at + GONE_SECONDS);
        self.effects.expire(now);
        while let Some(index) = self.waiting.iter().position(|&(due, _)| due <= now) {
            let (_, event) = self.waiting.remove(index);
            self.show(event, sky, cues);
        }
        for &event in events {
            let step = match event {
                BalloonEvent::Hit { hit: BalloonHit { step, .. }, .. } | BalloonEvent::BaronHurt { step, .. } => step,
                _ => 0,
            };
            if step == 0 || self.waiting.try_push((now + STEP_SECONDS * f32::from(step), event)).is_err() {
                self.show(event, sky, cues);
            }
        }
        self.follow_clocks(sky, cues);
    }

    fn follow_clocks(&mut self, sky: &Sky, cues: &mut SoundCues) {
        let (status, seconds) = (sky.status(0), sky.seconds_left());
        self.shown_score += (status.score as f32 - self.shown_score) * 10.0 * TICK_SECONDS;
        if std::mem::replace(&mut self.seconds_left, seconds) != seconds && (1..=HURRY_SECONDS).contains(&seconds) {
            cues.play(SoundEffect::new("ui/tick"));
        }
        if status.state != RoundState::Playing {
            self.ended_at.get_or_insert(self.now);
        }
        if sky.frozen_ticks() == 0 {
            self.wind_seconds += TICK_SECONDS;
            let is_due = (self.wind_seconds + GUST_SECONDS / 2.0) % GUST_SECONDS < TICK_SECONDS;
            if is_due && sky.design().winds.is_some() && self.ended_at.is_none() {
                cues.play(SoundEffect::new("balloon/gust").gain(0.45).pitch(self.effects.rng.between(0.7, 0.9)));
            }
        }
    }

    fn show(&mut self, event: BalloonEvent, sky: &Sky, cues: &mut SoundCues) {
        let now = self.now;
        match event {
            BalloonEvent::Rose => {}
            BalloonEvent::Hit { hit, points } => self.show_hit(hit, points, sky, cues),
            BalloonEvent::Missed { balloon, points } => {
                self.show_miss(vec2(balloon.centre().x, 1.7), points);
                let _ = self.gone.try_push(GoneBalloon { balloon, at: now, was_popped: false });
                cues.play(sound_at("balloon/escape", balloon.lane, sky).pitch(self.effects.rng.between(0.94, 1.06)));
            }
            BalloonEvent::TappedNothing(at) => {
                self.ring(at, 0.55, Colour::WHITE.faded(0.7), 0.25);
                cues.play(sound_at("balloon/tap", at.x, sky));
            }
            BalloonEvent::NoDart(at) => {
                self.refused_at = now;
                let dart = self.particle(ParticleLook::Scrap("icons/close", 0.0), at, Colour::hex(0xe0203c));
                self.effects.add(Particle { lifetime: 0.3, size: 0.7, ..dart });
                cues.play(sound_at("balloon/empty", at.x, sky));
            }
            BalloonEvent::Reloaded => cues.play(SoundEffect::new("balloon/reload")),
            BalloonEvent::BowPulled(at) => {
                self.ring(at, 1.3, Colour::WHITE, 0.3);
                let bow = self.particle(ParticleLook::Scrap("balloon/bow", 0.6), at, Colour::WHITE);
                self.effects.add(Particle { lifetime: 0.6, size: 1.0, gravity: 14.0, throw: vec2(0.6, -0.6), ..bow });
                cues.play(sound_at("balloon/bow", at.x, sky));
            }
            BalloonEvent::Chained { at, pops } if pops >= CALLED_CHAIN => {
                self.call_out(0, msg!("balloon-chain", pops = pops), at - vec2(0.0, 2.1), GOLD);
                self.effects.shake(now, (0.03 * pops as f32).min(0.45));
            }
            BalloonEvent::Chained { .. } => {}
            BalloonEvent::StreakChanged { at, multiplier } => {
                self.streak_changed_at = now;
                let (text, colour, note) = match multiplier {
                    1 => (msg!("balloon-streak-lost"), MISSED, -9.0),
                    _ => (
                        msg!("balloon-streak-grown", multiplier = multiplier),
                        POPPED,
                        CHAIN_NOTES[multiplier as usize + 3],
                    ),
                };
                self.call_out(1, text, at + vec2(0.0, 1.3), colour);
                cues.play(sound_at("balloon/streak", at.x, sky).pitch(semitones(note)));
            }
            BalloonEvent::Thawed => cues.play(SoundEffect::new("balloon/thaw")),
            BalloonEvent::LiftLost(bunch) => {
                cues.play(sound_at(if bunch.lift() == 0 { "balloon/sink" } else { "balloon/fall" }, bunch.knot.x, sky));
            }
            BalloonEvent::Rescued { bunch, points } | BalloonEvent::PassengerLost { bunch, points } => {
                self.show_passenger(bunch, points, sky, cues);
            }
            BalloonEvent::BaronHurt { .. } | BalloonEvent::BaronMoved(_) | BalloonEvent::BaronAngered => {
                self.show_baron(event, sky, cues);
            }
            BalloonEvent::Won(at) => {
                self.won = Some((now, at));
                self.ring(at, 4.0, GOLD, 0.6);
                self.baron.beaten_at = sky.baron().map(|_| now);
            }
            BalloonEvent::Firework { volley, points } => self.show_firework(volley, points, sky, cues),
        }
    }

    fn show_hit(
        &mut self,
        BalloonHit { balloon, at, step, effect }: BalloonHit,
        points: i64,
        sky: &Sky,
        cues: &mut SoundCues,
    ) {
        let (sound, radius) = (|name| sound_at(name, balloon.lane, sky), balloon.radius);
        if balloon.kind == BalloonKind::Armoured {
            let helmet = self.particle(ParticleLook::Scrap("balloon/armour", 0.12), at, Colour::WHITE);
            let throw = vec2(self.effects.rng.between(-1.2, 1.2), -1.3);
            self.effects.add(Particle { lifetime: 0.7, size: 2.4 * radius, gravity: 18.0, throw, ..helmet });
            cues.play(sound("balloon/clank").pitch(self.effects.rng.between(0.92, 1.1)));
        }
        if effect == HitEffect::Stripped {
            return self.sparks(at - vec2(0.0, 0.5 * radius), 7, 1.8 * radius, GOLD);
        }
        let at = if effect == HitEffect::PoppedInside { balloon.centre() + vec2(balloon.slide, 0.0) / 2.0 } else { at };
        let _ = self.gone.try_push(GoneBalloon { balloon, at: self.now, was_popped: true });
        self.counted_at[usize::from(points < 0)] = self.now;
        let colour = match balloon.kind {
            BalloonKind::Golden => GOLD,
            BalloonKind::Freezing => ICE,
            BalloonKind::Forbidden | BalloonKind::Bomb => Colour::hex(0x44407a),
            _ => sky.design().colours[usize::from(balloon.colour)],
        };
        self.scatter(at, radius, colour, if step == 0 { 4 } else { 2 });
        let size =
            if sky.design().is_classic() || balloon.kind == BalloonKind::Golden || points < 0 { 0.72 } else { 0.5 };
        self.points(at, points, size, -0.9);
        // A small balloon pops higher.
        let pitch = (sky.design().radius[1] / radius).min(1.4) * self.effects.rng.between(0.88, 0.98);
        cues.play(sound("balloon/pop").pitch(pitch));
        if step > 0 {
            let note = CHAIN_NOTES[usize::from(step - 1).min(CHAIN_NOTES.len() - 1)];
            cues.play(sound("balloon/chime").pitch(semitones(note + 5.0)));
        }
        if let Some(name) = self.show_special(&balloon, at) {
            cues.play(sound(name));
        }
    }

    /// Adds what a special balloon does as it pops, and returns its sound.
    fn show_special(&mut self, balloon: &Balloon, at: Vec2) -> Option<&'static str> {
        match balloon.kind {
            BalloonKind::Plain | BalloonKind::Armoured => None,
            BalloonKind::Splitting => Some("balloon/split"),
            BalloonKind::Golden => {
                self.twinkles(at, 10, 2.0, GOLD);
                Some("balloon/gold")
            }
            BalloonKind::Freezing => {
                self.ring(at, 9.0, ICE, 0.7);
                self.twinkles(at, 16, 4.5, Colour::WHITE);
                Some("balloon/freeze")
            }
            BalloonKind::Forbidden => {
                self.sparks(at, 12, 2.4, Colour::hex(0xff2e4d));
                self.effects.shake(self.now, 0.6);
                Some("balloon/sting")
            }
            BalloonKind::Bomb => {
                let reach = BLAST_RADII * balloon.radius;
                let flash = self.particle(ParticleLook::Flash, at, Colour::hex(0xffb54a));
                self.effects.add(Particle { lifetime: 0.35, size: 1.3 * reach, ..flash });
                let smoke = self.particle(ParticleLook::Smoke, at, Colour::hex(0xfff1dc).faded(0.8));
                self.effects.burst(Particle { lifetime: 0.6, size: 0.6, ..smoke }, 7, 0.6 * reach);
                self.ring(at, reach, GOLD, 0.4);
                self.sparks(at, 16, reach, Colour::hex(0xff8a1e));
                self.effects.shake(self.now, 0.55);
                Some("balloon/bomb")
            }
        }
    }

    fn show_passenger(&mut self, bunch: Bunch, points: i64, sky: &Sky, cues: &mut SoundCues) {
        let _ = self.gone_passengers.try_push(GonePassenger { bunch, at: self.now });
        let ground = vec2(bunch.knot.x, sky.field().y - 0.6);
        let name = match bunch.lift() {
            0 => {
                self.twinkles(ground - Vec2::Y, 12, 2.0, GOLD);
                self.points(ground - vec2(0.0, 2.6), points, 0.72, -0.9);
                "balloon/rescue"
            }
            1.. => {
                self.show_miss(vec2(ground.x, 1.7), points);
                "balloon/escape"
            }
            _ => {
                let dust = self.particle(ParticleLook::Smoke, ground, Colour::WHITE.faded(0.8));
                self.effects.burst(Particle { size: 0.5, ..dust }, 7, 1.3);
                self.show_miss(ground - vec2(0.0, 2.4), points);
                self.effects.shake(self.now, 0.45);
                "balloon/thud"
            }
        };
        cues.play(sound_at(name, ground.x, sky));
    }

    fn show_baron(&mut self, event: BalloonEvent, sky: &Sky, cues: &mut SoundCues) {
        let Some(at) = sky.baron().map(|baron| baron.at) else { return };
        let sound = |name| sound_at(name, at.x, sky);
        match event {
            BalloonEvent::BaronHurt { damage, .. } => {
                self.baron.hurt_at = self.now;
                self.twinkles(at - vec2(0.0, 0.6), 2 + damage as usize, 1.8, GOLD);
                cues.play(sound("balloon/baron-hurt").pitch(self.effects.rng.between(0.9, 1.2)));
            }
            BalloonEvent::BaronMoved(made) => {
                self.baron.moved_at = self.now;
                let (effect, colour) = match made {
                    BaronMove::Swoop => (sound("balloon/gust").pitch(1.6), None),
                    BaronMove::Gust => (sound("balloon/gust"), Some(Colour::WHITE)),
                    BaronMove::Armour => (sound("balloon/clank").pitch(0.7), Some(GOLD)),
                    BaronMove::Drop => (sound("balloon/sting").pitch(1.4).gain(0.6), None),
                };
                cues.play(effect);
                if let Some(colour) = colour {
                    self.ring(at, RING_RADIUS, colour, 0.45);
                    self.sparks(at, 18, RING_RADIUS, colour);
                }
            }
            _ => {
                let steam = self.particle(ParticleLook::Smoke, at, Colour::WHITE);
                self.effects.burst(Particle { lifetime: 0.8, size: 0.5, ..steam }, 10, 2.4);
                self.effects.shake(self.now, 0.7);
                cues.play(sound("balloon/baron-angry"));
            }
        }
    }

    fn show_firework(&mut self, volley: u32, points: i64, sky: &Sky, cues: &mut SoundCues) {
        // The rockets climb the field, and go from side to side.
        let place = vec2(0.16 + 0.68 * (volley as f32 * 0.618).fract(), 0.75 - 0.58 * volley as f32 / VOLLEYS as f32);
        let (at, colour) = (place * sky.field(), BUBBLES.kinds[volley as usize % BUBBLES.kinds.len()].1);
        let star = self.particle(ParticleLook::Drop, at, colour);
        self.effects.burst(Particle { lifetime: 0.9, size: 0.2, gravity: 2.5, ..star }, 28, 2.3);
        self.twinkles(at, 6, 1.8, Colour::WHITE);
        self.ring(at, 2.0, colour, 0.4);
        self.points(at, points, 0.72, -0.5);
        cues.play(sound_at("balloon/firework", at.x, sky).pitch(semitones(volley as f32 - 4.0)));
    }

    fn show_miss(&mut self, at: Vec2, points: i64) {
        let particle = self.particle(ParticleLook::Points(points), at, MISSED);
        self.effects.add(Particle { lifetime: 0.9, size: 0.72, throw: vec2(0.0, 0.6), ..particle });
        self.counted_at[1] = self.now;
    }

    fn call_out(&mut self, slot: usize, text: Text<'static>, place: Vec2, colour: Colour) {
        self.callouts[slot] = Some(SkyCallout { text, place, colour, at: self.now });
    }

    fn particle(&self, look: ParticleLook, at: Vec2, colour: Colour) -> Particle {
        Particle::new(look, self.now, at, colour)
    }

    /// The ring, the sparks and the rubber of a pop.
    fn scatter(&mut self, at: Vec2, radius: f32, colour: Colour, scraps: usize) {
        self.ring(at, radius * 2.1, Colour::WHITE, 0.28);
        let spark = self.particle(ParticleLook::Spark, at, Colour::WHITE);
        self.effects.burst(Particle { lifetime: 0.25, size: radius * 0.1, ..spark }, 2 * scraps, radius * 2.2);
        for sprite in SCRAPS {
            let scrap = self.particle(ParticleLook::Scrap(sprite, 1.0), at, colour);
            self.effects.burst(
                Particle { lifetime: 0.8, size: radius * 0.62, gravity: 9.0, ..scrap },
                scraps,
                radius * 2.4,
            );
        }
    }

    fn points(&mut self, at: Vec2, points: i64, size: f32, rise: f32) {
        let particle = self.particle(ParticleLook::Points(points), at, if points < 0 { MISSED } else { POPPED });
        self.effects.add(Particle { lifetime: 0.7, size, throw: vec2(0.0, rise), ..particle });
    }

    fn ring(&mut self, at: Vec2, size: f32, colour: Colour, lifetime: f32) {
        self.effects.add(Particle { lifetime, size, ..self.particle(ParticleLook::Ring, at, colour) });
    }

    fn sparks(&mut self, at: Vec2, count: usize, reach: f32, colour: Colour) {
        let spark = self.particle(ParticleLook::Spark, at, colour);
        self.effects.burst(Particle { lifetime: 0.35, size: 0.1, ..spark }, count, reach);
    }

    fn twinkles(&mut self, at: Vec2, count: usize, reach: f32, colour: Colour) {
        let twinkle = self.particle(ParticleLook::Twinkle, at, colour);
        self.effects.burst(Particle { lifetime: 0.7, size: 0.6, ..twinkle }, count, reach);
    }
}
