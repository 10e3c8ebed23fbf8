//! The charms at work over a round's field. Each shows its own picture where it fires.

use std::f32::consts::TAU;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use crate::base::{Colour, Rect, Rng, ease};
use crate::engine::audio::{SoundCues, SoundEffect};
use crate::engine::canvas::{Canvas, Shape, Sprite};
use crate::engine::profile::Settings;
use crate::game_api::{FieldMapping, Session};
use crate::games::night::run::Run;
use crate::games::night::session::RunPlace;
use crate::sim::round::charms::{CharmDeed, CharmFiring, MAX_CHARMS};
use crate::ui::{Painter, msg};

const SECONDS: f32 = 0.85;
const GOLD: Colour = Colour::hex(0xffd66b);
const ELECTRIC: Colour = Colour::hex(0x8fe3ff);
const FIRE: Colour = Colour::hex(0xff8a3d);
const VIOLET: Colour = Colour::hex(0xe08cff);

pub struct CharmShow {
    seen: usize,
    /// Each with the time at which it fired.
    firings: ArrayVec<(CharmFiring, f32), 24>,
    fired_at: [f32; MAX_CHARMS],
    /// How many have fired one straight after another, which raises their pitch.
    run_of_firings: u8,
}

impl CharmShow {
    pub fn new(round: Option<&dyn Session>) -> Self {
        let seen = round.and_then(|round| round.charms()).map_or(0, |rack| rack.firings());
        Self { seen, firings: ArrayVec::new(), fired_at: [f32::MIN; MAX_CHARMS], run_of_firings: 0 }
    }

    /// When the charm in this place of the round's rack last fired.
    pub fn fired_at(&self, slot: usize) -> f32 {
        self.fired_at[slot]
    }

    pub fn follow(&mut self, round: &dyn Session, now: f32, cues: &mut SoundCues) {
        let Some(rack) = round.charms() else { return };
        self.firings.retain(|(_, at)| now < *at + SECONDS);
        for firing in rack.firings_after(std::mem::replace(&mut self.seen, rack.firings())) {
            self.fired_at[firing.charm] = now;
            // The others show only in the bar.
            let sound = match firing.deed {
                CharmDeed::Spark => "balloon/chime",
                CharmDeed::Lightning | CharmDeed::Beam => "hero/thunder",
                CharmDeed::Blast => "hero/bomb",
                CharmDeed::Gift => "dingle/item",
                CharmDeed::Magnet if firing.amount == 0 => "hero/pull",
                CharmDeed::Time | CharmDeed::Worth if round.ticks() > 1 => "sushi/clock",
                _ => continue,
            };
            self.run_of_firings = if self.firings.is_empty() { 0 } else { (self.run_of_firings + 1).min(12) };
            cues.play(SoundEffect::new(sound).gain(0.5).pitch(libm::exp2f(f32::from(self.run_of_firings) / 12.0)));
            let _ = self.firings.try_push((firing.clone(), now));
        }
    }

    pub fn draw(
        &self,
        run: &Run,
        place: &RunPlace,
        mapping: FieldMapping,
        now: f32,
        settings: &Settings,
        painter: &mut Painter,
    ) {
        let field = Rect::new(mapping.to_window(Vec2::ZERO), Vec2::ZERO);
        let scale = mapping.to_window(Vec2::X).distance(field.min);
        let field = Rect::new(field.min, mapping.shown_size() * scale);
        for (firing, fired_at) in &self.firings {
            let (age, from) = (((now - fired_at) / SECONDS).clamp(0.0, 1.0), mapping.to_window(firing.at));
            let strength = (1.0 - 1.6 * age).max(0.0) * if settings.reduced_flashing { 0.45 } else { 1.0 };
            let (size, struck) = (firing.size * scale, firing.struck.iter().map(|&at| mapping.to_window(at)));
            let stroke = CharmStroke { age, strength, size, seed: fired_at.to_bits() };
            painter.with(painter.canvas.pen.clipped(field.grown(12.0)), |painter| match firing.deed {
                CharmDeed::Spark => struck.for_each(|to| stroke.spark(from, to, GOLD, painter.canvas)),
                CharmDeed::Gift => struck.for_each(|to| stroke.spark(from, to, VIOLET, painter.canvas)),
                CharmDeed::Lightning => struck.for_each(|to| stroke.bolt(from, to, painter.canvas)),
                CharmDeed::Blast => stroke.blast(from, painter.canvas),
                CharmDeed::Beam => {
                    stroke.beam(from, (mapping.to_window(firing.at + Vec2::X) - from) / scale, painter.canvas)
                }
                CharmDeed::Magnet => stroke.magnet(from, painter.canvas),
                _ => {}
            });
            let twist = place.chosen.as_ref().map(|offer| offer.twist);
            let Some(charm) = run.held.get(firing.charm).copied().or(twist).map(|index| run.charm(index)) else {
                continue;
            };
            // Charms that fire in one place stand round it, so that each can be seen.
            let aside = Vec2::from_angle(firing.charm as f32 * 0.382 * TAU) * 44.0;
            let rise = if settings.reduced_motion { 0.0 } else { 26.0 * ease::out(age) };
            let centre = (from + aside + vec2(0.0, 30.0 - rise)).max(field.min + 24.0).min(field.max() - 24.0);
            painter.with(painter.canvas.pen.faded(((1.0 - age) * 3.0).min(1.0)), |painter| {
                painter.canvas.shape(Shape::glow(centre, 44.0, painter.theme.colours.ink.faded(0.7)));
                painter
                    .canvas
                    .sprite(Sprite::square(charm.picture, centre, 54.0).contained().scaled(ease::overshoot(age / 0.2)));
                if firing.amount != 0 {
                    let (colours, percent) = (&painter.theme.colours, firing.amount.abs());
                    let (text, tint) = match firing.amount > 0 {
                        true => (msg!("night-more", percent = percent), colours.focus),
                        false => (msg!("night-less", percent = percent), colours.warning),
                    };
                    painter.text(
                        text,
                        centre + vec2(0.0, 36.0),
                        painter.theme.body().coloured(tint).outlined(colours.ink).centred(),
                    );
                }
            });
        }
    }
}

/// One firing at one moment. Lengths are in the window's units.
struct CharmStroke {
    /// From 0 to 1.
    age: f32,
    strength: f32,
    size: f32,
    seed: u32,
}

impl CharmStroke {
    fn spark(&self, from: Vec2, to: Vec2, colour: Colour, canvas: &mut Canvas) {
        let [tail, head] = [self.age - 0.12, self.age + 0.06].map(|age| from.lerp(to, ease::out(age / 0.25)));
        canvas.shape(Shape::line(tail, head, 9.0, colour.faded(self.strength).as_light()).blurred(6.0));
        canvas.shape(Shape::line(tail, head, 3.5, Colour::WHITE.faded(self.strength)));
        canvas.shape(Shape::glow(to, 46.0, colour.faded(self.strength)));
        let star =
            Sprite::square("icons/sparkle", to, 56.0).scaled(ease::overshoot(self.age / 0.25)).turned(3.0 * self.age);
        canvas.sprite(star.tinted(colour.mix(Colour::WHITE, 0.5).faded(self.strength)));
    }

    fn bolt(&self, from: Vec2, to: Vec2, canvas: &mut Canvas) {
        let (mut rng, mut last) = (Rng::new((self.seed ^ to.x.to_bits()).into(), "bolt", 0), from);
        let (pieces, across) =
            ((from.distance(to) / 30.0).ceil().clamp(1.0, 16.0), (to - from).normalize_or_zero().perp());
        for piece in 1..=pieces as u32 {
            let stray = if piece == pieces as u32 { 0.0 } else { rng.between(-14.0, 14.0) };
            let next = from.lerp(to, piece as f32 / pieces) + across * stray;
            canvas.shape(Shape::line(last, next, 10.0, ELECTRIC.faded(0.8 * self.strength)).blurred(6.0));
            canvas.shape(Shape::line(last, next, 3.5, Colour::WHITE.faded(self.strength)));
            last = next;
        }
        canvas.shape(Shape::glow(to, 50.0, ELECTRIC.faded(self.strength)));
    }

    fn blast(&self, centre: Vec2, canvas: &mut Canvas) {
        let radius = self.size * 1.15 * ease::out((self.age + 0.03) / 0.3);
        canvas.shape(Shape::glow(centre, 1.7 * radius, FIRE.faded(self.strength)));
        canvas.shape(Shape::glow(centre, radius, GOLD.faded(self.strength * self.strength).as_light()));
        canvas.shape(Shape::circle(centre, radius, GOLD.faded(self.strength)).outline(2.0 + 8.0 * self.strength));
    }

    fn beam(&self, centre: Vec2, along: Vec2, canvas: &mut Canvas) {
        let reach = along * 900.0 * ease::out((self.age + 0.03) / 0.3);
        let width = self.size * self.strength;
        canvas.shape(Shape::line(centre - reach, centre + reach, width, VIOLET.faded(self.strength)).blurred(12.0));
        canvas.shape(Shape::line(centre - reach, centre + reach, 0.3 * width, Colour::WHITE.faded(self.strength)));
    }

    fn magnet(&self, centre: Vec2, canvas: &mut Canvas) {
        for ring in [1.0, 1.6, 2.2] {
            let radius = self.size * ring * (1.0 - 0.8 * ease::out(self.age / 0.6));
            canvas.shape(Shape::circle(centre, radius, ELECTRIC.faded(self.strength)).outline(2.5));
        }
    }
}
