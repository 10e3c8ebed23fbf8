//! What the pieces and a mission do when they act: flying keys, freed chicks, fireworks, and words that name a bonus.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::art::{PLUM, badge, paint};
use super::pieces::emblem;
use super::{LONG_AGO, placed, points_place};
use crate::base::{Colour, ease};
use crate::engine::audio::SoundCues;
use crate::engine::canvas::effects::{Particle, ParticleEffects, ParticleLook};
use crate::engine::canvas::{Canvas, Sprite, TextStyle};
use crate::game_api::DrawContext;
use crate::games::dingle::rules::{Ball, BallKind, DingleEvent, Field, Leftover, MAX_STREAK_FACTOR, is_above_grumble};
use crate::sim::level::Limit;
use crate::sim::physics::bearing;
use crate::ui::{Text, msg};

/// A key takes this long to reach its locks, and what they held waits for it.
pub const KEY_SECONDS: f32 = 0.36;
const ROCKET_SECONDS: f32 = 0.25;
const CHICK_SECONDS: f32 = 1.8;
const CALLOUT_SECONDS: f32 = 1.2;
/// Any more at once are left out.
const MAX_FLYERS: usize = 64;
const GOLD: Colour = Colour::hex(0xffc857);

#[derive(Clone, Copy)]
enum FlyerKind {
    Key,
    /// A lock that stays shut until its key arrives.
    Lock,
    Chick,
    /// The sprite of a rocket, or of an item.
    Firework(&'static str),
}

/// A sprite on its way from one place in the field to another.
#[derive(Clone, Copy)]
struct Flyer {
    kind: FlyerKind,
    from: Vec2,
    to: Vec2,
    born: f32,
}

impl Flyer {
    fn seconds(&self) -> f32 {
        match self.kind {
            FlyerKind::Key | FlyerKind::Lock => KEY_SECONDS,
            FlyerKind::Chick => CHICK_SECONDS,
            FlyerKind::Firework(_) => ROCKET_SECONDS,
        }
    }

    fn sprite(&self, now: f32, is_still: bool) -> Option<Sprite> {
        let (age, Self { from, to, .. }) = (now - self.born, *self);
        let progress = age / self.seconds();
        Some(match self.kind {
            FlyerKind::Lock => emblem(BallKind::Locked, from, 0.0)?,
            FlyerKind::Key => {
                let key = Sprite::square("dingle/key", from.lerp(to, progress * progress), 0.86);
                key.scaled(1.2 + 0.7 * ease::wave(progress / 2.0)).turned(if is_still { 0.0 } else { progress * 6.3 })
            }
            FlyerKind::Chick => {
                // It tumbles a little way, finds its wings, and flutters off.
                let at = from.lerp(to, progress * progress) + vec2(0.0, 1.3 * ease::wave(progress.sqrt() / 2.0));
                let flaps_up = !is_still && ((age * 12.0) as u32).is_multiple_of(2);
                let chick =
                    Sprite::square(if flaps_up { "dingle/chick-flying-1" } else { "dingle/chick-flying-2" }, at, 1.12);
                let opacity = (5.0 - 5.0 * progress).min(1.0);
                chick.scaled(1.0 + 0.6 * ease::out(progress * 3.0)).tinted(Colour::WHITE.faded(opacity))
            }
            FlyerKind::Firework(name) => Sprite::square(name, from.lerp(to, progress), 1.0).turned(bearing(to - from)),
        })
    }
}

struct Callout {
    text: Text<'static>,
    at: Vec2,
    size: f32,
    born: f32,
}

/// One tick, as the effects need to know it.
pub struct EffectTick<'a> {
    pub field: &'a Field,
    pub events: &'a [DingleEvent],
    /// What must be added to the places in the events to give places in the field.
    pub ceiling: Vec2,
    /// The place in the field where the last shot landed.
    pub landing: Vec2,
    pub now: f32,
}

impl EffectTick<'_> {
    fn removed(&self) -> impl Iterator<Item = Ball> {
        self.events.iter().filter_map(|event| match *event {
            DingleEvent::Popped(ball) | DingleEvent::Dropped(ball) => Some(Ball { at: ball.at + self.ceiling, ..ball }),
            _ => None,
        })
    }

    pub fn opened_locks(&self) -> impl Iterator<Item = Vec2> {
        self.events.iter().filter_map(|event| match *event {
            DingleEvent::Uncovered(Ball { kind: BallKind::Locked, at, .. }) => Some(at + self.ceiling),
            _ => None,
        })
    }
}

pub struct PieceEffects {
    flyers: ArrayVec<Flyer, MAX_FLYERS>,
    callouts: ArrayVec<Callout, 4>,
    fireworks: u32,
    pub changed_at: f32,
    pub swapped_at: f32,
    pub sneezed_at: f32,
    pub goal_met_at: f32,
}

impl PieceEffects {
    pub fn new() -> Self {
        Self {
            flyers: ArrayVec::new(),
            callouts: ArrayVec::new(),
            fireworks: 0,
            changed_at: LONG_AGO,
            swapped_at: LONG_AGO,
            sneezed_at: LONG_AGO,
            goal_met_at: LONG_AGO,
        }
    }

    pub fn follow(&mut self, tick: &EffectTick, effects: &mut ParticleEffects, cues: &mut SoundCues) {
        let EffectTick { field, ceiling, now, .. } = *tick;
        self.flyers.retain(|flyer| now < flyer.born + flyer.seconds());
        self.callouts.retain(|callout| now < callout.born + CALLOUT_SECONDS);
        let (mut sound, middle) = (|name, at| cues.play(placed(name, at, field)), field.size() * vec2(0.5, 0.42));
        let grumble = field.sliders.grumble().map_or(middle, |grumble| grumble.centre());
        for &event in tick.events {
            match event {
                DingleEvent::Swapped => {
                    self.swapped_at = now;
                    sound("dingle/swap", field.barrels[0].cannon.pivot);
                }
                DingleEvent::Landed(..) | DingleEvent::ShotLost(_) => {
                    self.callouts.clear();
                    let has_changers = field.board.balls().any(|ball| matches!(ball.kind, BallKind::Changer { .. }));
                    if has_changers && field.is_in_play() {
                        self.changed_at = now;
                        sound("dingle/change", middle);
                    }
                }
                DingleEvent::Uncovered(Ball { kind: BallKind::Clouded, at, .. }) => {
                    puff(effects, at + ceiling, now);
                    sound("dingle/cloud", at);
                }
                DingleEvent::Dropped(Ball { kind: BallKind::Chick, at, .. }) => {
                    self.free_chick(at + ceiling, tick, effects);
                    sound("dingle/chick", at);
                }
                DingleEvent::StreakGrew if field.progress.is_some() && field.streak > 1 => {
                    self.call_under_points(
                        msg!("dingle-streak-factor", factor = field.streak.min(MAX_STREAK_FACTOR)),
                        tick,
                    );
                }
                DingleEvent::SetUp => {
                    self.call_under_points(msg!("together-set-up-factor"), tick);
                    sound("ui/quota", tick.landing);
                }
                DingleEvent::Chained(balls) => self.call_under_points(msg!("dingle-chain-attack", balls = balls), tick),
                DingleEvent::Blocked(balls) => {
                    self.call_under_points(msg!("dingle-blocked", balls = balls), tick);
                    sound("dingle/bumper", tick.landing);
                }
                DingleEvent::BankShot => {
                    self.call_under_points(msg!("dingle-bank-factor"), tick);
                    sound("dingle/bank", tick.landing);
                }
                DingleEvent::GrumbleHit(damage) => {
                    pelt_grumble(grumble, damage, tick, effects);
                    sound("dingle/grumble", grumble);
                }
                DingleEvent::GrumbleAngered => {
                    self.call(msg!("dingle-grumble-angered"), middle + vec2(0.0, 4.4), 0.8, now);
                    effects.shake(now, 0.7);
                    sound("dingle/thunder", grumble);
                }
                DingleEvent::Sneezed => {
                    self.sneezed_at = now;
                    sound("dingle/sneeze", grumble);
                }
                DingleEvent::CloudedOver(at) => {
                    let gust = Particle::new(ParticleLook::Scrap("dingle/cloud", 0.3), now, grumble, Colour::WHITE);
                    effects.add(Particle { throw: at + ceiling - grumble, lifetime: 0.35, size: 0.8, ..gust });
                    puff(effects, at + ceiling, now);
                }
                DingleEvent::AllClear(points) => {
                    self.call(msg!("dingle-won"), middle + vec2(0.0, 1.6), 1.1, now);
                    show_points(effects, points, middle + vec2(0.0, 3.0), now);
                    sound("dingle/all-clear", middle);
                }
                DingleEvent::GoalMet => {
                    self.goal_met_at = now;
                    sound("dingle/cheer", middle);
                }
                DingleEvent::Firework { leftover, points } => {
                    self.send_up_firework(leftover, points, tick, effects);
                    sound("dingle/firework", middle);
                }
                _ => {}
            }
        }
        if let Some(lock) = tick.opened_locks().next() {
            self.open_locks(tick, effects);
            sound("dingle/unlock", lock);
        }
    }

    pub fn draw(&self, field: &Field, canvas: &mut Canvas, context: &DrawContext) {
        let now = context.seconds;
        let flyers = self.flyers.iter().filter(|flyer| (0.0..flyer.seconds()).contains(&(now - flyer.born)));
        flyers
            .filter_map(|flyer| flyer.sprite(now, context.settings.reduced_motion))
            .for_each(|sprite| canvas.sprite(sprite));
        for &Callout { text, at, size, born } in &self.callouts {
            let (age, text) = (now - born, context.catalogue.show(text));
            let style = TextStyle::new(size, Colour::WHITE).down_to(Colour::hex(0x8ff5ee)).centred().outlined(PLUM);
            let half_width = (canvas.text_width(&text, style) / 2.0 + 0.2).min(field.size().x / 2.0);
            let at = at.with_x(at.x.clamp(half_width, field.size().x - half_width))
                - vec2(0.0, 0.6 * ease::out(age / CALLOUT_SECONDS));
            let pen = canvas.pen.moved(at).scaled(ease::overshoot(age / 0.18).max(0.01));
            canvas.with(pen.faded(((CALLOUT_SECONDS - age) * 4.0).clamp(0.0, 1.0)), |canvas| {
                canvas.text(&text, Vec2::ZERO, style)
            });
        }
    }

    fn add(&mut self, kind: FlyerKind, from: Vec2, to: Vec2, born: f32) {
        let _ = self.flyers.try_push(Flyer { kind, from, to, born });
    }

    fn call(&mut self, text: Text<'static>, at: Vec2, size: f32, born: f32) {
        let _ = self.callouts.try_push(Callout { text, at, size, born });
    }

    fn call_under_points(&mut self, text: Text<'static>, tick: &EffectTick) {
        let below = vec2(0.0, 0.55 + 0.6 * self.callouts.len() as f32);
        self.call(text, points_place(tick.landing, tick.field) + below, 0.52, tick.now);
    }

    fn free_chick(&mut self, at: Vec2, tick: &EffectTick, effects: &mut ParticleEffects) {
        let side = if at.x < tick.field.size().x / 2.0 { 0.8 } else { tick.field.size().x - 0.8 };
        self.add(FlyerKind::Chick, at, vec2(side, 0.6), tick.now);
        let shell =
            Particle::new(ParticleLook::Scrap("dingle/eggshell", 0.6), tick.now, at + vec2(0.0, 0.28), Colour::WHITE);
        effects.add(Particle {
            size: 1.12,
            gravity: 16.0,
            lifetime: 0.7,
            throw: vec2((at.x - side).signum() * 0.6, 0.0),
            ..shell
        });
        effects.burst(
            Particle { size: 0.6, lifetime: 0.7, ..Particle::new(ParticleLook::Twinkle, tick.now, at, GOLD) },
            5,
            1.3,
        );
    }

    fn open_locks(&mut self, tick: &EffectTick, effects: &mut ParticleEffects) {
        let opens_at = tick.now + KEY_SECONDS;
        for lock in tick.opened_locks() {
            self.add(FlyerKind::Lock, lock, lock, tick.now);
            let padlock = Particle::new(ParticleLook::Scrap("dingle/padlock", 1.0), opens_at, lock, Colour::WHITE);
            let throw = vec2(effects.rng.between(-1.0, 1.0), -1.2);
            effects.add(Particle { size: 0.6, gravity: 14.0, lifetime: 0.8, throw, ..padlock });
            effects.add(Particle {
                size: 0.9,
                lifetime: 0.35,
                ..Particle::new(ParticleLook::Ring, opens_at, lock, GOLD)
            });
        }
        for key in tick.removed().filter(|ball| ball.kind == BallKind::Key) {
            let nearest = tick.opened_locks().min_by_key(|lock| lock.distance(key.at).to_bits());
            self.add(FlyerKind::Key, key.at, nearest.unwrap_or(key.at), tick.now);
        }
    }

    fn send_up_firework(&mut self, leftover: Leftover, points: i64, tick: &EffectTick, effects: &mut ParticleEffects) {
        let (size, number, bursts_at) = (tick.field.size(), self.fireworks as f32, tick.now + ROCKET_SECONDS);
        // These steps spread any number of bursts evenly over the sky.
        let at = vec2(1.6 + (size.x - 3.2) * (0.2 + number * 0.618).fract(), 1.8 + 5.5 * (0.1 + number * 0.27).fract());
        let (sprite, words) = match leftover {
            Leftover::Item(item) => (badge(item), msg!("dingle-spare-items")),
            Leftover::Rows => ("dingle/rocket", msg!("dingle-spare-rows")),
            Leftover::Limit(Limit::Seconds) => ("dingle/rocket", msg!("dingle-spare-time")),
            Leftover::Limit(Limit::Misses) => ("dingle/rocket", msg!("dingle-spare-misses")),
            Leftover::Limit(_) => ("dingle/rocket", msg!("dingle-spare-shots")),
        };
        if self.fireworks == 0 {
            self.callouts.clear();
            self.call(words, vec2(size.x / 2.0, 9.6), 0.8, tick.now);
        }
        self.add(FlyerKind::Firework(sprite), tick.field.barrels[0].cannon.pivot - vec2(0.0, 1.5), at, tick.now);
        let particle = |look| Particle::new(look, bursts_at, at, paint(1 + (self.fireworks % 6) as u8));
        effects.add(Particle { size: 2.2, lifetime: 0.35, ..particle(ParticleLook::Flash) });
        effects.burst(Particle { size: 0.17, lifetime: 0.75, gravity: 2.5, ..particle(ParticleLook::Drop) }, 18, 2.2);
        effects.burst(Particle { size: 0.12, lifetime: 0.6, gravity: 2.5, ..particle(ParticleLook::Spark) }, 12, 2.8);
        effects.burst(Particle { size: 0.6, lifetime: 0.8, colour: GOLD, ..particle(ParticleLook::Twinkle) }, 4, 1.6);
        show_points(effects, points, at, bursts_at);
        self.fireworks += 1;
    }
}

pub fn show_points(effects: &mut ParticleEffects, points: i64, at: Vec2, now: f32) {
    let particle = Particle::new(ParticleLook::Points(points), now, at, if points < 0 { paint(1) } else { GOLD });
    effects.add(Particle { lifetime: 1.1, size: 0.75, throw: vec2(0.0, -1.0), ..particle });
}

fn puff(effects: &mut ParticleEffects, at: Vec2, now: f32) {
    let smoke = Particle::new(ParticleLook::Smoke, now, at, Colour::hex(0xf1ebfc));
    effects.burst(Particle { size: 0.34, lifetime: 0.55, throw: vec2(0.0, -0.2), ..smoke }, 5, 0.7);
}

/// Sends a drop from each removed ball above the Grumble down on him, and shows the damage.
fn pelt_grumble(grumble: Vec2, damage: u32, tick: &EffectTick, effects: &mut ParticleEffects) {
    for ball in tick.removed().filter(|ball| ball.kind.can_pop() && is_above_grumble(ball.at, grumble)) {
        let streak = Particle::new(ParticleLook::Spark, tick.now, ball.at, paint(ball.colour));
        effects.add(Particle { throw: grumble - ball.at, size: 0.4, lifetime: 0.45, ..streak });
    }
    effects.add(Particle {
        size: 1.9,
        lifetime: 0.4,
        ..Particle::new(ParticleLook::Ring, tick.now + 0.15, grumble, GOLD)
    });
    effects.shake(tick.now, 0.3 + 0.04 * damage as f32);
    show_points(effects, -i64::from(damage), grumble + vec2(0.0, 1.6), tick.now + 0.15);
}
