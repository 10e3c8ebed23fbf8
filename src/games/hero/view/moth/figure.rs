//! Luna herself: four beating wings, a face, and the lamp that she clings to.

use glam::{Vec2, vec2};

use super::{MothAnimation, is_beaten, mood};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Canvas, Shape, Sprite};
use crate::game_api::DrawContext;
use crate::games::hero::rules::{Hero, MOTH_REACH};
use crate::games::hero::view::BRASS;
use crate::games::hero::view::piece::glass;

/// Her sprites share one origin, and have so many pixels to a diameter. These are their boxes.
const PIXELS: f32 = 88.0;
const BODY: Rect = Rect::xywh(-120.0, -190.0, 240.0, 320.0);
const WINGS: [Rect; 2] = [Rect::xywh(0.0, -130.0, 200.0, 170.0), Rect::xywh(0.0, -4.0, 156.0, 202.0)];
pub const LAMP: Vec2 = vec2(0.0, 64.0 / PIXELS);
const HURT_FACE_SECONDS: f32 = 0.9;
const MOVE_FACE_SECONDS: f32 = 0.6;

impl MothAnimation {
    pub fn draw_figure(&self, hero: &Hero, canvas: &mut Canvas, context: &DrawContext) {
        let Some(moth) = hero.moth() else { return };
        let (now, seconds, moves) = (context.seconds, context.decoration_seconds(), !context.settings.reduced_motion);
        let (since_hurt, since_moved) = (now - self.hurt_at, now - self.moved_at);
        let is_calm = is_beaten(hero) && since_hurt > HURT_FACE_SECONDS;
        let mood = if is_calm { &super::MOODS[0] } else { mood(moth) };
        let face = match () {
            () if is_calm => "hero/moth-body-happy",
            () if since_hurt < HURT_FACE_SECONDS => "hero/moth-body-hurt",
            () if since_moved < MOVE_FACE_SECONDS => "hero/moth-body-puff",
            () => mood.body,
        };

        let (flinch, flight) = (1.0 - ease::out(since_hurt / 0.45), ease::wave(self.flown(now) / 2.0));
        let effort = flight.max(ease::wave((since_moved / MOVE_FACE_SECONDS).min(1.0) / 2.0));
        // A quick beat is blended over the slow one, since a change of rate would make the wings jump.
        let beat = |lag: f32| {
            let (slow, quick) = (ease::wave(seconds * mood.beats_a_second - lag), ease::wave(seconds * 6.0 - lag));
            slow + (1.6 * quick - slow) * effort
        };
        let trembles = moth.shots_to_move() == 1 && !is_beaten(hero);
        let shiver = if trembles { 0.025 * ease::wave(seconds * 8.0) } else { 0.0 };
        let lean = 0.06 * (moth.at().x - self.flight.0.x) * flight + 0.22 * flinch * ease::wave(seconds * 7.0);
        let turn = if moves { lean + shiver + 0.03 * ease::wave(seconds * 0.3) } else { 0.0 };
        let at = self.place(moth, now) + vec2(0.0, 0.05 * beat(0.25));
        let joy = if is_calm { 0.25 * ease::overshoot((since_hurt - HURT_FACE_SECONDS) / 0.5) } else { 0.0 };
        let swell = 1.0 + if moves { joy + 0.1 * effort - 0.12 * flinch } else { 0.0 };

        canvas.shape(Shape::glow(at, 3.4, mood.light.faded(0.4)));
        let part = |name, area: Rect, side: f32| {
            let area = Rect::around(at + area.centre() * vec2(side, 1.0) / PIXELS, area.size / PIXELS);
            Sprite::new(name, area).about(at).mirrored(side < 0.0).scaled(swell)
        };
        for (wing, lag) in [(1, 0.1), (0, 0.0)] {
            for side in [-1.0, 1.0] {
                let sprite = part(mood.wings[wing], WINGS[wing], side).narrowed((0.86 + 0.14 * beat(lag)).min(1.0));
                canvas.sprite(sprite.turned(turn + side * (0.07 * beat(lag + 0.2) + 0.25 * flinch)));
            }
        }
        if !is_beaten(hero) && !self.is_in_flight(now) {
            // A shot that touches this ring hits her.
            canvas.shape(Shape::circle(moth.at(), MOTH_REACH - 0.5, Colour::WHITE.faded(0.5)).blurred(0.25));
        }
        canvas.sprite(part(face, BODY, 1.0).turned(turn));
        let lamp = at + Vec2::from_angle(turn).rotate(LAMP) * swell;
        match moth.stolen().last().filter(|_| !is_beaten(hero)) {
            Some(bubble) => canvas.shape(Shape::glow(lamp, 0.75, glass(bubble.kind))),
            None => canvas.shape(Shape::glow(lamp, 0.7, BRASS[0].faded(0.3 + 0.1 * ease::wave(seconds)).as_light())),
        }
    }
}
