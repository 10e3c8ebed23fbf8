//! The Baron: his face, his ring, and the sign that shows his next move.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::INK;
use super::surroundings::draw_dashed_ring;
use crate::base::{Colour, ease};
use crate::engine::canvas::{Canvas, Shape, Sprite};
use crate::game_api::DrawContext;
use crate::games::balloon::level::BaronMove;
use crate::games::balloon::rules::{Baron, RING_RADIUS, Sky};
use crate::sim::round::{Rules, TICK_SECONDS};

const SIDE: f32 = 3.7;
const RING: Colour = Colour::hex(0xd81b60);
/// He draws breath for this long before a move.
const WIND_UP_SECONDS: f32 = 0.9;
const HURT_SECONDS: f32 = 0.45;
/// Where he wears a plaster for each phase that he has lost.
const PLASTERS: [Vec2; 3] = [vec2(-0.88, -0.36), vec2(0.72, 0.98), vec2(-0.6, 1.05)];
const SIGN_RADIUS: f32 = 0.62;
const SIGN_DOTS: u32 = 20;

pub struct BaronView {
    pub hurt_at: f32,
    pub moved_at: f32,
    pub beaten_at: Option<f32>,
}

impl Default for BaronView {
    fn default() -> Self {
        Self { hurt_at: f32::MIN, moved_at: f32::MIN, beaten_at: None }
    }
}

impl BaronView {
    pub fn draw(&self, baron: &Baron, sky: &Sky, canvas: &mut Canvas, context: &DrawContext) {
        let (stretch, seconds) = (vec2(1.0, context.stretch), context.decoration_seconds());
        let (at, moves) = (baron.at * stretch, f32::from(!context.settings.reduced_motion));
        if sky.is_won() {
            // He loses his air, and spirals off as a balloon does.
            let age = self.beaten_at.map_or(f32::MAX, |beaten_at| context.seconds - beaten_at);
            let flown = ((age - 0.5) / 1.9).clamp(0.0, 1.0);
            let loops = (Vec2::from_angle(flown * 2.5 * TAU) * 2.4 - vec2(0.0, 2.0)) * flown * moves;
            let sprite = Sprite::square("balloon/baron-hurt", at + loops, SIDE).turned(flown * 3.0 * TAU * moves);
            return canvas.sprite(sprite.scaled(1.0 - flown));
        }
        canvas.shape(Shape::circle(at, RING_RADIUS, Colour::hex(0xffd9e6).faded(0.36)));
        draw_dashed_ring(canvas, at, RING_RADIUS, -0.2 * seconds, RING);
        let to_move = baron.ticks_to_move as f32 * TICK_SECONDS;
        if baron.next_move == BaronMove::Swoop && to_move < 3.0 {
            let (target, strength) = (baron.next_perch(sky.field()) * stretch, (3.0 - to_move).min(1.0));
            draw_dashed_ring(canvas, target, RING_RADIUS, 0.0, Colour::WHITE.faded(0.9 * strength));
            canvas.sprite(Sprite::square("balloon/baron", target, SIDE).scaled(0.6).tinted(INK.faded(0.25 * strength)));
        }
        let hurt = (1.0 - (context.seconds - self.hurt_at) / HURT_SECONDS).max(0.0);
        let breath = (1.0 - to_move / WIND_UP_SECONDS).max(1.0 - (context.seconds - self.moved_at) / 0.2).max(0.0);
        let face = match baron.phase {
            _ if hurt > 0.0 => "balloon/baron-hurt",
            _ if breath > 0.0 => "balloon/baron-puff",
            0 => "balloon/baron",
            _ => "balloon/baron-cross",
        };
        let lean = 0.08 * (baron.perch(sky.field()).x - baron.at.x).clamp(-3.0, 3.0);
        let turn = (lean + 0.2 * hurt * ease::wave(hurt * 3.0) + 0.04 * ease::wave(seconds * 0.3)) * moves;
        let (at, swell) =
            (at + vec2(0.0, 0.08 * ease::wave(seconds * 0.5)), 1.0 + (0.14 * breath - 0.1 * hurt) * moves);
        canvas.sprite(Sprite::square(face, at, SIDE).turned(turn).scaled(swell));
        for place in PLASTERS.iter().take(baron.phase) {
            canvas.sprite(Sprite::square("balloon/plaster", at + *place, 0.62).about(at).turned(turn).scaled(swell));
        }
    }

    /// A thought bubble beside his hat. The dots round it go out as the move comes nearer.
    pub fn draw_next_move(&self, baron: &Baron, sky: &Sky, canvas: &mut Canvas, context: &DrawContext) {
        if sky.is_won() {
            return;
        }
        let head = baron.at * vec2(1.0, context.stretch);
        let swell = ease::overshoot((context.seconds - self.moved_at) / 0.3).max(0.01);
        canvas.with(canvas.pen.moved(head + vec2(1.85, -1.6)).scaled(swell), |canvas| {
            for (at, radius) in [(vec2(-0.82, 0.72), 0.1), (vec2(-0.62, 0.54), 0.15), (Vec2::ZERO, SIGN_RADIUS + 0.16)]
            {
                canvas.shape(Shape::circle(at, radius + 0.05, INK));
                canvas.shape(Shape::circle(at, radius, Colour::WHITE).down_to(Colour::hex(0xdfe8ff)));
            }
            let share = baron.ticks_to_move as f32 * TICK_SECONDS / sky.design().phases()[baron.phase].seconds;
            for dot in 0..(share * SIGN_DOTS as f32).ceil() as u32 {
                let way = Vec2::from_angle(TAU * (dot as f32 / SIGN_DOTS as f32 - 0.25));
                canvas.shape(Shape::circle(way * (SIGN_RADIUS + 0.04), 0.065, RING));
            }
            let sign = match baron.next_move {
                BaronMove::Swoop => "balloon/swoop",
                BaronMove::Gust => "balloon/wind",
                BaronMove::Armour => "balloon/armour",
                BaronMove::Drop => "balloon/forbidden",
            };
            let goes_left = baron.next_move == BaronMove::Swoop && baron.next_perch(sky.field()).x < baron.at.x;
            // The picture keeps one size in the atlas while the bubble swells.
            canvas.sprite(Sprite::square(sign, vec2(0.0, 0.04), 1.0 / swell).scaled(0.96 * swell).mirrored(goes_left));
        });
    }
}
