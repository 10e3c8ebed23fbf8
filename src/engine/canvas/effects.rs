//! Disposable effects. Each is a function of its age, so it is smooth at any frame rate and costs nothing to advance.

use std::fmt;

use glam::{Vec2, vec2};

use super::{Canvas, Pen, Shape, Sprite, TextStyle};
use crate::base::{Colour, Rng, ease};

const MAX_PARTICLES: usize = 1024;
const MAX_SHAKE_PIXELS: f32 = 20.0;
const SHAKE_DECAY_A_SECOND: f32 = 2.2;

/// Writes floating points with their digits grouped as the player's language groups them.
pub trait NumberWriter {
    fn write_number(&self, number: i64, out: &mut fmt::Formatter) -> fmt::Result;
}

struct ShownNumber<'a>(&'a dyn NumberWriter, i64);

impl fmt::Display for ShownNumber<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.write_number(self.1, out)
    }
}

#[derive(Clone, Copy)]
pub enum ParticleLook {
    /// A bright drop that shrinks away.
    Drop,
    /// A streak along its path.
    Spark,
    Twinkle,
    /// Light that fades where it is.
    Flash,
    /// A wave that spreads to the particle's size.
    Ring,
    Smoke,
    /// A tinted sprite, and how much it tumbles.
    Scrap(&'static str, f32),
    /// Points won or lost.
    Points(i64),
}

#[derive(Clone, Copy)]
pub struct Particle {
    pub look: ParticleLook,
    /// The time at which the particle appears, which may lie in the future.
    pub born: f32,
    pub lifetime: f32,
    pub from: Vec2,
    /// How far its first push carries it.
    pub throw: Vec2,
    pub gravity: f32,
    pub size: f32,
    pub colour: Colour,
}

impl Particle {
    pub fn new(look: ParticleLook, born: f32, from: Vec2, colour: Colour) -> Self {
        Self { look, born, lifetime: 0.5, from, throw: Vec2::ZERO, gravity: 0.0, size: 1.0, colour }
    }

    fn position(&self, age: f32) -> Vec2 {
        self.from + self.throw * ease::out(age / self.lifetime) + vec2(0.0, self.gravity * age * age / 2.0)
    }

    fn meets_points(&self, other: &Self) -> bool {
        let half_size = |particle: &Self| match particle.look {
            ParticleLook::Points(points) => {
                let characters = 2 + points.unsigned_abs().checked_ilog10().unwrap_or(0);
                Some(vec2(0.32 * characters as f32, 0.42) * particle.size)
            }
            _ => None,
        };
        let Some(reach) = half_size(other).zip(half_size(self)).map(|(a, b)| a + b) else { return false };
        let (from, to) = (self.born.max(other.born), (self.born + self.lifetime).min(other.born + other.lifetime));
        let apart = |now: f32| (self.position(now - self.born) - other.position(now - other.born)).abs();
        from < to && (0..=4).any(|step| apart(from + (to - from) * step as f32 / 4.0).cmplt(reach).all())
    }

    fn draw(&self, canvas: &mut Canvas, age: f32, numbers: &dyn NumberWriter) {
        let progress = age / self.lifetime;
        let (at, left, Self { size, colour, .. }) = (self.position(age), 1.0 - progress, *self);
        match self.look {
            ParticleLook::Drop => {
                canvas.shape(Shape::circle(at, size * left, colour.mix(Colour::WHITE, 0.6)).down_to(colour))
            }
            ParticleLook::Spark => {
                let tail = self.position((age - 0.05).max(0.0));
                canvas.shape(Shape::line(tail, at, size * left, colour.mix(Colour::WHITE, left * 0.7).as_light()));
            }
            ParticleLook::Twinkle => {
                let twinkle = Sprite::square("icons/sparkle", at, 0.6).scaled(size / 0.6 * ease::wave(progress / 2.0));
                canvas.sprite(twinkle.turned(age * 3.0).tinted(colour));
            }
            ParticleLook::Flash => canvas.shape(Shape::glow(at, size, colour.faded(left * left))),
            ParticleLook::Ring => {
                let ring = Shape::circle(at, size * ease::out(progress), colour.faded(left).as_light());
                canvas.shape(ring.outline(size * 0.12 * left + 0.001).blurred(size * 0.02));
            }
            ParticleLook::Smoke => {
                let radius = size * (0.5 + progress);
                canvas.shape(Shape::circle(at, radius, colour.faded(left * left)).blurred(radius * 0.5));
            }
            ParticleLook::Scrap(sprite, tumble) => {
                // Sizes vary by swelling, so that one picture in the atlas serves them all.
                let scrap =
                    Sprite::square(sprite, at, 0.6).scaled(size / 0.6).tinted(colour.faded((left * 4.0).min(1.0)));
                canvas.sprite(scrap.turned(tumble * (self.throw.y * 9.0 + self.throw.x * age * 7.0)));
            }
            ParticleLook::Points(points) => {
                let style = TextStyle::new(size * ease::overshoot(age / 0.16), Colour::WHITE).down_to(colour);
                canvas.with(canvas.pen.faded((left * 3.0).min(1.0)), |canvas| {
                    let sign = if points < 0 { '−' } else { '+' };
                    canvas.text(
                        format_args!("{sign}{}", ShownNumber(numbers, points.abs())),
                        at,
                        style.centred().outlined(Colour::hex(0x150f33)),
                    );
                });
            }
        }
    }
}

/// A bounded pool: when it is full, new particles are left out.
pub struct ParticleEffects {
    pub rng: Rng,
    particles: Vec<Particle>,
    /// When the shaking began, and its strength then.
    shake: (f32, f32),
}

impl ParticleEffects {
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed, "effects", 0), particles: Vec::with_capacity(MAX_PARTICLES), shake: (0.0, 0.0) }
    }

    /// Points that would run into one another are added up, so that they can be read.
    pub fn add(&mut self, mut particle: Particle) {
        while let ParticleLook::Points(points) = particle.look
            && let Some(index) = self.particles.iter().position(|other| particle.meets_points(other))
        {
            if let ParticleLook::Points(more) = self.particles.remove(index).look
                && more.signum() == points.signum()
            {
                particle.look = ParticleLook::Points(points + more);
            }
        }
        if self.particles.len() < MAX_PARTICLES {
            self.particles.push(particle);
        }
    }

    /// Throws `count` particles, each a little unlike `model`, all ways and up to `reach` far.
    pub fn burst(&mut self, model: Particle, count: usize, reach: f32) {
        for index in 0..count {
            let direction = Vec2::from_angle((index as f32 + self.rng.unit()) / count as f32 * std::f32::consts::TAU);
            let throw = model.throw + direction * reach * self.rng.between(0.45, 1.0);
            let (size, lifetime) =
                (model.size * self.rng.between(0.6, 1.2), model.lifetime * self.rng.between(0.7, 1.2));
            self.add(Particle { from: model.from + direction * reach * 0.2, throw, size, lifetime, ..model });
        }
    }

    /// `strength` is from 0 to 1, and adds to what is left of the last shake.
    pub fn shake(&mut self, now: f32, strength: f32) {
        self.shake = (now, (self.shake_strength(now) + strength).min(1.0));
    }

    /// A small field shakes less, and never by more than a third of its unit.
    pub fn shaken(&self, pen: Pen, now: f32, reduces_motion: bool) -> Pen {
        if reduces_motion { pen } else { pen.moved(self.shake_pixels(now) / pen.scale.max(60.0)) }
    }

    pub fn shake_pixels(&self, now: f32) -> Vec2 {
        let strength = self.shake_strength(now);
        vec2(ease::wave(now * 17.0), ease::wave(now * 23.0)).clamp_length_max(1.0)
            * strength
            * strength
            * MAX_SHAKE_PIXELS
    }

    pub fn expire(&mut self, now: f32) {
        self.particles.retain(|particle| now < particle.born + particle.lifetime);
    }

    /// Removes the points that are showing, for when other text comes up over them.
    pub fn forget_points(&mut self) {
        self.particles.retain(|particle| !matches!(particle.look, ParticleLook::Points(_)));
    }

    pub fn draw(&self, canvas: &mut Canvas, now: f32, dims_flashes: bool, numbers: &dyn NumberWriter) {
        self.draw_stretched(canvas, now, dims_flashes, numbers, Vec2::ONE);
    }

    /// Draws over a field that is stretched. Particles start further apart, but keep their own shapes.
    pub fn draw_stretched(
        &self,
        canvas: &mut Canvas,
        now: f32,
        dims_flashes: bool,
        numbers: &dyn NumberWriter,
        stretch: Vec2,
    ) {
        // Numbers go last, so that no spark hides them.
        for draws_points in [false, true] {
            for particle in self
                .particles
                .iter()
                .filter(|particle| matches!(particle.look, ParticleLook::Points(_)) == draws_points)
            {
                let age = now - particle.born;
                if age > 0.0 && age < particle.lifetime {
                    let opacity = if dims_flashes && matches!(particle.look, ParticleLook::Flash) { 0.25 } else { 1.0 };
                    let pen = canvas.pen.faded(opacity).moved(particle.from * (stretch - 1.0));
                    canvas.with(pen, |canvas| particle.draw(canvas, age, numbers));
                }
            }
        }
    }

    fn shake_strength(&self, now: f32) -> f32 {
        (self.shake.1 - (now - self.shake.0).max(0.0) * SHAKE_DECAY_A_SECOND).max(0.0)
    }
}
