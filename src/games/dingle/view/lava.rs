//! The lava that rises behind the barrel.

use glam::{Vec2, vec2};

use crate::base::{Colour, Rect, ease};
use crate::engine::audio::{SoundCues, SoundEffect};
use crate::engine::canvas::{Canvas, Shape, Sprite};
use crate::game_api::DrawContext;
use crate::games::dingle::rules::Field;
use crate::sim::round::TICK_SECONDS;

/// The size of one piece of the crest, and how far below its top edge the surface lies.
const CREST: Vec2 = vec2(4.0, 1.0);
const CREST_RISE: f32 = 0.3;
const HOT: Colour = Colour::hex(0xf2541b);
const DEEP: Colour = Colour::hex(0x8e1630);
const GLOW: Colour = Colour::hex(0xffc23d);
/// With less room than this under the lowest ball, the lava bubbles aloud, once in so many seconds.
const WARNING_ROOM: f32 = 1.0;
const WARNING_SECONDS: f32 = 0.9;

pub struct LavaView {
    /// It follows the real surface down smoothly, and is never below it.
    pub surface_y: f32,
    warned_at: f32,
}

/// The surface touches a ball just as that ball's centre meets the losing line.
fn real_surface_y(field: &Field) -> f32 {
    field.losing_y() + 0.5
}

fn room(field: &Field) -> f32 {
    field.lowest_y().map_or(f32::MAX, |lowest| field.losing_y() - lowest)
}

impl LavaView {
    pub fn of(field: &Field) -> Option<Self> {
        field.lava.map(|_| Self { surface_y: real_surface_y(field), warned_at: super::LONG_AGO })
    }

    pub fn follow(&mut self, field: &Field, now: f32, cues: &mut SoundCues) {
        let target = if field.has_won() { field.size().y + CREST_RISE } else { real_surface_y(field) };
        self.surface_y = target.min(self.surface_y + (target - self.surface_y) * 3.0 * TICK_SECONDS);
        if field.is_in_play() && room(field) < WARNING_ROOM && now - self.warned_at > WARNING_SECONDS {
            self.warned_at = now;
            cues.play(SoundEffect::new("dingle/lava"));
        }
    }

    pub fn draw(&self, field: &Field, canvas: &mut Canvas, context: &DrawContext) {
        let (size, seconds, top) = (field.size(), context.decoration_seconds(), self.surface_y - CREST_RISE);
        let heat = 0.35 + if room(field) < WARNING_ROOM { 0.3 + 0.12 * ease::wave(seconds * 1.2) } else { 0.0 };
        canvas.with(canvas.pen.clipped(Rect::new(Vec2::ZERO, size)), |canvas| {
            canvas.shape(
                Shape::rounded(Rect::xywh(0.0, top - 1.3, size.x, 1.8), 0.0, HOT.faded(0.0)).down_to(HOT.faded(heat)),
            );
            let depth = (size.y - top).max(0.1);
            canvas.shape(Shape::rounded(Rect::xywh(0.0, top + 0.9, size.x, depth), 0.0, HOT).down_to(DEEP));
            // Copies overlap a little, so that no seam shows.
            let pitch = CREST.x - 0.02;
            for copy in 0..=(size.x / pitch).ceil() as u32 {
                let corner = vec2(copy as f32 * pitch - (seconds * 0.5) % pitch, top);
                canvas.sprite(Sprite::new("dingle/lava", Rect::new(corner, CREST)));
            }
            for bubble in 0..2 * size.x as u32 {
                let scatter = |step: f32| (bubble as f32 * step).fract();
                let risen = (scatter(0.383) + seconds * (0.1 + 0.12 * scatter(0.71))).fract();
                let at = vec2(size.x * scatter(0.618), size.y + (top + 0.7 - size.y) * risen);
                let colour = GLOW.faded(0.75 * ease::wave(risen / 2.0));
                canvas.shape(Shape::circle(at, 0.06 + 0.16 * risen * scatter(0.29), colour).outline(0.05));
            }
        });
    }
}
