//! Pop the Balloon's picture and sound.

mod field;
mod hud;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

pub use field::draw_drifting_balloons;

use super::level::COLOURS;
use super::rules::{Balloon, BalloonEvent, MISS_POINTS, POP_POINTS, Sky};
use crate::base::{Colour, Rect};
use crate::engine::audio::{SoundCues, SoundEffect};
use crate::engine::canvas::effects::{Particle, ParticleEffects, ParticleLook};
use crate::engine::canvas::{BubbleKinds, Canvas, Sprite};
use crate::game_api::{DrawContext, GameView, RoundParts, RoundReport, TallyLine};
use crate::sim::round::{Action, RoundState, Rules};
use crate::ui::{Node, Painter, Ui, msg};

/// A balloon's kind is its colour's place in the level's list.
pub static BUBBLES: BubbleKinds = BubbleKinds {
    kinds: &[
        ("balloon/bubble-1", Colour::hex(COLOURS[0])),
        ("balloon/bubble-2", Colour::hex(COLOURS[1])),
        ("balloon/bubble-3", Colour::hex(COLOURS[2])),
        ("balloon/bubble-4", Colour::hex(COLOURS[3])),
        ("balloon/bubble-5", Colour::hex(COLOURS[4])),
        ("balloon/bubble-6", Colour::hex(COLOURS[5])),
    ],
    any: "balloon/bubble",
    // From its crown to the end of its knot.
    frame: Rect::xywh(-1.1, -1.0, 2.2, 2.2),
};

const POPPED: Colour = Colour::hex(0x7dff9b);
const MISSED: Colour = Colour::hex(0xff8d85);
/// The timer ticks aloud, and turns red, for this many seconds.
const HURRY_SECONDS: u32 = 10;
/// How long a string stays in the picture after its balloon.
const GONE_SECONDS: f32 = 1.2;
const SCRAPS: [&str; 3] = ["balloon/scrap-1", "balloon/scrap-2", "balloon/scrap-3"];
/// Each cloud, from far to near: where it starts across and down the window, its width and its opacity.
const CLOUDS: [(&str, f32, f32, f32, f32); 7] = [
    ("arcade/cloud-2", 0.42, 0.62, 190.0, 0.45),
    ("arcade/cloud-3", 0.64, 0.34, 220.0, 0.45),
    ("arcade/cloud-1", 0.93, 0.66, 210.0, 0.5),
    ("arcade/cloud-1", 0.33, 0.23, 300.0, 0.6),
    ("arcade/cloud-2", 0.78, 0.17, 330.0, 0.65),
    ("arcade/cloud-3", 0.2, 0.52, 420.0, 0.8),
    ("arcade/cloud-1", 0.79, 0.5, 460.0, 0.8),
];

pub fn backdrop(painter: &mut Painter) {
    let area = painter.viewport.area;
    painter.canvas.background(area);
    for (sprite, across, down, width, opacity) in CLOUDS {
        // Nearer clouds are larger, and pass faster.
        let lap = area.size.x + width;
        let x = (across * lap + painter.seconds * width * 0.02).rem_euclid(lap) - width / 2.0;
        let place = Rect::around(vec2(x, area.size.y * down), vec2(width, width * 260.0 / 600.0));
        painter.canvas.sprite(Sprite::new(sprite, place).tinted(Colour::WHITE.faded(opacity)));
    }
    painter.scenery("balloon/scenery", vec2(6.0, 1.0), area.size.y * 0.28);
}

/// A balloon as it was when it popped or got away.
#[derive(Clone, Copy)]
struct GoneBalloon {
    balloon: Balloon,
    at: f32,
    was_popped: bool,
}

pub struct SkyView {
    effects: ParticleEffects,
    gone: ArrayVec<GoneBalloon, 64>,
    /// When the last balloon was popped, and when one was last missed.
    counted_at: [f32; 2],
    seconds_left: u32,
    ended_at: Option<f32>,
}

impl SkyView {
    fn burst(&mut self, balloon: Balloon, colour: Colour, now: f32) {
        let (centre, radius) = (balloon.centre(), balloon.radius);
        let particle = |look, colour| Particle::new(look, now, centre, colour);
        self.effects.add(Particle {
            lifetime: 0.28,
            size: radius * 2.1,
            ..particle(ParticleLook::Ring, Colour::WHITE)
        });
        let spark = Particle { lifetime: 0.25, size: radius * 0.1, ..particle(ParticleLook::Spark, Colour::WHITE) };
        self.effects.burst(spark, 8, radius * 2.2);
        for sprite in SCRAPS {
            let scrap = particle(ParticleLook::Scrap(sprite, 1.0), colour);
            self.effects.burst(Particle { lifetime: 0.8, size: radius * 0.62, gravity: 9.0, ..scrap }, 4, radius * 2.4);
        }
        let points = particle(ParticleLook::Points(POP_POINTS), POPPED);
        self.effects.add(Particle { lifetime: 0.7, size: 0.72, throw: vec2(0.0, -0.9), ..points });
    }
}

impl GameView<Sky> for SkyView {
    fn new(sky: &Sky, seed: u64) -> Self {
        let (effects, seconds_left) = (ParticleEffects::new(seed), sky.seconds_left());
        Self { effects, gone: ArrayVec::new(), counted_at: [f32::MIN; 2], seconds_left, ended_at: None }
    }

    fn react(&mut self, sky: &Sky, events: &[BalloonEvent], now: f32, cues: &mut SoundCues) {
        self.gone.retain(|gone| now < gone.at + GONE_SECONDS);
        self.effects.expire(now);
        let placed = |name, x: f32| SoundEffect::new(name).pan((x / sky.field().x - 0.5).clamp(-0.5, 0.5) * 1.4);
        for &event in events {
            match event {
                BalloonEvent::Rose => {}
                BalloonEvent::Popped(balloon) => {
                    self.burst(balloon, sky.design().colours[usize::from(balloon.colour)], now);
                    self.counted_at[0] = now;
                    let _ = self.gone.try_push(GoneBalloon { balloon, at: now, was_popped: true });
                    // A small balloon pops higher.
                    let pitch =
                        (sky.design().radius[1] / balloon.radius).min(1.4) * self.effects.rng.between(0.88, 0.98);
                    cues.play(placed("balloon/pop", balloon.lane).pitch(pitch));
                }
                BalloonEvent::Missed(balloon) => {
                    let points =
                        Particle::new(ParticleLook::Points(MISS_POINTS), now, vec2(balloon.centre().x, 1.7), MISSED);
                    self.effects.add(Particle { lifetime: 0.9, size: 0.72, throw: vec2(0.0, 0.6), ..points });
                    self.counted_at[1] = now;
                    let _ = self.gone.try_push(GoneBalloon { balloon, at: now, was_popped: false });
                    cues.play(placed("balloon/escape", balloon.lane).pitch(self.effects.rng.between(0.94, 1.06)));
                }
                BalloonEvent::TappedNothing(at) => {
                    let ring = Particle::new(ParticleLook::Ring, now, at, Colour::WHITE.faded(0.7));
                    self.effects.add(Particle { lifetime: 0.25, size: 0.55, ..ring });
                    cues.play(placed("balloon/tap", at.x));
                }
            }
        }
        let seconds = sky.seconds_left();
        if std::mem::replace(&mut self.seconds_left, seconds) != seconds && (1..=HURRY_SECONDS).contains(&seconds) {
            cues.play(SoundEffect::new("ui/tick"));
        }
        if sky.status(0).state != RoundState::Playing {
            self.ended_at.get_or_insert(now);
        }
    }

    /// The field always reaches from the bottom edge to the top. Where that is taller than its shape, balloons
    /// keep theirs and cover more ground.
    fn frame(area: Rect, field: Vec2) -> Rect {
        Rect::around(area.centre(), vec2(area.fit(field).size.x, area.size.y))
    }

    fn draw_backdrop(_rules: &Sky, painter: &mut Painter) {
        backdrop(painter);
    }

    fn draw_field(&self, sky: &Sky, canvas: &mut Canvas, context: &DrawContext) {
        field::draw(self, sky, canvas, context);
    }

    fn interface<'a>(
        &'a self,
        sky: &'a Sky,
        ui: Ui<'a, Action>,
        context: DrawContext<'a>,
        parts: RoundParts<'a>,
    ) -> Node<'a> {
        hud::view(self, sky, &ui, context, parts)
    }

    fn report(sky: &Sky) -> RoundReport {
        let line = |label, count: u32, each: i64| TallyLine::new(label, count, i64::from(count) * each);
        let tally = vec![
            line(msg!("balloon-tally-popped"), sky.popped(), POP_POINTS),
            line(msg!("balloon-tally-missed"), sky.missed(), MISS_POINTS),
        ];
        RoundReport { again: msg!("balloon-play-again"), ..RoundReport::new(sky.status(0).state, tally) }
    }
}
