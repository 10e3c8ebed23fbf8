//! Bubble Hero's picture and sound.

mod field;
mod hud;
mod piece;
mod pops;

use glam::{Vec2, vec2};

pub use piece::{BUBBLES, Piece};
use pops::PopAnimations;

use super::rules::{CANNON, FIELD, Hero, HeroEvent, RemovalCause};
use crate::base::Colour;
use crate::engine::audio::{SoundCues, SoundEffect};
use crate::engine::canvas::Canvas;
use crate::engine::canvas::effects::{Particle, ParticleEffects, ParticleLook};
use crate::game_api::{DrawContext, GameView, RoundParts, RoundReport, RoundStyle, TallyLine};
use crate::sim::physics::heading;
use crate::sim::round::{Action, RoundState, Rules, TICK_SECONDS, TICKS_PER_SECOND};
use crate::ui::{Node, Painter, Ui, msg};

const BRASS: [Colour; 2] = [Colour::hex(0xf3cf7a), Colour::hex(0xa9742c)];
const MUZZLE_DISTANCE: f32 = 2.15;
/// The clock ticks aloud, and turns red, for this many seconds.
const HURRY_SECONDS: u32 = 10;
const LONG_AGO: f32 = -100.0;

pub fn backdrop(painter: &mut Painter) {
    painter.canvas.background(painter.viewport.area);
    painter.scenery("hero/scenery", vec2(4.0, 1.0), painter.viewport.area.size.y * 0.42);
}

pub struct HeroView {
    effects: ParticleEffects,
    aftermath: PopAnimations,
    /// After the tick before last and after the last, for drawing between them.
    angles: [f32; 2],
    flight: [Vec2; 2],
    /// Where the last shot landed, and when.
    landing: (Vec2, f32),
    fired_at: f32,
    swapped_at: f32,
    hinted_at: f32,
    /// It counts up to the real one.
    shown_score: f32,
    whole_seconds_left: u32,
}

impl HeroView {
    /// A sound from `at` in the field, never twice at quite the same pitch.
    fn sound(&mut self, name: &'static str, at: Vec2) -> SoundEffect {
        placed(name, at).pitch(self.effects.rng.between(0.96, 1.04))
    }

    fn react_to(&mut self, event: HeroEvent, hero: &Hero, now: f32, cues: &mut SoundCues) {
        match event {
            HeroEvent::Fired(shot) => {
                (self.fired_at, self.hinted_at, self.flight[0]) = (now, LONG_AGO, CANNON);
                let forward = heading(hero.cannon.angle);
                let muzzle = |look, colour| Particle::new(look, now, CANNON + forward * MUZZLE_DISTANCE, colour);
                self.effects.add(Particle { lifetime: 0.16, size: 1.5, ..muzzle(ParticleLook::Flash, BRASS[0]) });
                let spark = muzzle(ParticleLook::Spark, piece::glass(shot.colour));
                self.effects.burst(Particle { lifetime: 0.3, size: 0.09, throw: forward * 0.9, ..spark }, 7, 0.8);
                cues.play(self.sound("hero/fire", CANNON));
            }
            HeroEvent::Swapped => {
                self.swapped_at = now;
                cues.play(self.sound("hero/swap", FIELD));
            }
            HeroEvent::BareClick => {
                self.hinted_at = now;
                cues.play(SoundEffect::new("ui/denied"));
            }
            HeroEvent::Bounced(at) => {
                let wall = vec2(if at.x < CANNON.x { 0.0 } else { FIELD.x }, at.y);
                let spark = Particle::new(ParticleLook::Spark, now, wall, BRASS[0]);
                self.effects.burst(Particle { lifetime: 0.3, size: 0.07, throw: at - wall, ..spark }, 6, 0.6);
                cues.play(self.sound("hero/bounce", at));
            }
            HeroEvent::ShotLost(at) => {
                self.effects.add(Particle::new(ParticleLook::Ring, now, at.min(FIELD), Colour::WHITE));
                cues.play(self.sound("hero/miss", at));
            }
            HeroEvent::Landed(bubble) => {
                self.landing = (bubble.at, now);
                cues.play(self.sound("hero/land", bubble.at));
            }
            _ => {}
        }
    }
}

fn placed(name: &'static str, at: Vec2) -> SoundEffect {
    SoundEffect::new(name).pan((at.x / FIELD.x - 0.5) * 1.4)
}

fn whole_seconds_left(hero: &Hero) -> u32 {
    hero.ticks_left().unwrap_or(0).div_ceil(TICKS_PER_SECOND)
}

impl GameView<Hero> for HeroView {
    const STYLE: RoundStyle = RoundStyle { has_aim_guide: true, ..RoundStyle::USUAL };

    fn new(hero: &Hero, seed: u64) -> Self {
        Self {
            effects: ParticleEffects::new(seed),
            aftermath: PopAnimations::default(),
            angles: [hero.cannon.angle; 2],
            flight: [hero.flying().map_or(CANNON, |(_, at)| at); 2],
            landing: (CANNON, LONG_AGO),
            fired_at: LONG_AGO,
            swapped_at: LONG_AGO,
            hinted_at: LONG_AGO,
            shown_score: hero.status(0).score as f32,
            whole_seconds_left: whole_seconds_left(hero),
        }
    }

    fn react(&mut self, hero: &Hero, events: &[HeroEvent], now: f32, cues: &mut SoundCues) {
        self.angles = [self.angles[1], hero.cannon.angle];
        self.flight = [self.flight[1], hero.flying().map_or(self.flight[1], |(_, at)| at)];
        for &event in events {
            self.react_to(event, hero, now, cues);
        }
        self.aftermath.stage(events, self.landing.0, now, &mut self.effects);
        self.aftermath.advance(now, &mut self.effects, cues);
        self.effects.expire(now);

        let status = hero.status(0);
        if let Some((shot, at)) = hero.flying().filter(|_| status.state == RoundState::Playing) {
            let wake = Particle::new(ParticleLook::Flash, now, at, piece::glass(shot.colour).faded(0.22));
            self.effects.add(Particle { lifetime: 0.22, size: 0.6, ..wake });
        }
        let behind = status.score as f32 - self.shown_score;
        self.shown_score += behind.min((behind * 4.0 + 25.0) * TICK_SECONDS);
        let seconds = whole_seconds_left(hero);
        if std::mem::replace(&mut self.whole_seconds_left, seconds) != seconds && (1..=HURRY_SECONDS).contains(&seconds)
        {
            cues.play(SoundEffect::new("ui/tick").pan(-0.4).gain(1.25 - 0.05 * seconds as f32));
        }
    }

    fn draw_backdrop(_rules: &Hero, painter: &mut Painter) {
        backdrop(painter);
    }

    fn draw_field(&self, hero: &Hero, canvas: &mut Canvas, context: &DrawContext) {
        let pen = self.effects.shaken(canvas.pen, context.seconds, context.settings.reduced_motion);
        canvas.with(pen, |canvas| field::draw(self, hero, canvas, context));
    }

    fn interface<'a>(
        &'a self,
        hero: &'a Hero,
        ui: Ui<'a, Action>,
        context: DrawContext<'a>,
        parts: RoundParts<'a>,
    ) -> Node<'a> {
        hud::view(self, hero, ui, context, parts)
    }

    fn report(hero: &Hero) -> RoundReport {
        let line = |cause| {
            TallyLine::new(
                hud::cause_label(cause),
                hero.counts().by_cause[cause as usize],
                i64::from(hero.counts().by_cause[cause as usize]) * cause.points(),
            )
        };
        let bonus =
            TallyLine::new(msg!("hero-time-bonus"), hero.ticks_left().unwrap_or(0) / TICKS_PER_SECOND, hero.bonus());
        let state = hero.status(0).state;
        RoundReport::new(
            state,
            RemovalCause::ALL.into_iter().map(line).chain((state == RoundState::Won).then_some(bonus)).collect(),
        )
    }
}
