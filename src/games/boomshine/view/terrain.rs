//! What stays in place: currents, walls and the flowers that have opened.

use glam::{Vec2, vec2};

use super::{BoomshineView, INK, SHINE, shown};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Canvas, Shape, Sprite};
use crate::game_api::DrawContext;
use crate::games::boomshine::level::BoomshineStage;
use crate::games::boomshine::rules::{Pond, SpecialKind};
use crate::sim::physics::crowd::LineSegment;

const STONES: [&str; 3] = ["boomshine/stone-1", "boomshine/stone-2", "boomshine/stone-3"];
/// However thin and long a wall or a current is, it is drawn with no more sprites than this.
const MAX_SPRITES: f32 = 80.0;
/// The area that each of a current's streaks has to itself, in the stage's units.
const STREAK_AREA: f32 = 1500.0;

fn shown_line(line: &LineSegment, context: &DrawContext) -> [Vec2; 2] {
    [line.from, line.to].map(|end| shown(end, context))
}

/// A number from 0 to 1 that looks unrelated to those of neighbouring indices.
fn scatter(index: usize, step: f32) -> f32 {
    (index as f32 * step).fract()
}

/// Streaks run along each current at its real speed, and point its way even when they stand still.
pub fn draw_currents(stage: &BoomshineStage, canvas: &mut Canvas, context: &DrawContext) {
    let (unit, width) = (stage.special_radius() / 12.0, stage.current_width);
    for [from, to] in stage.currents.iter().map(|current| shown_line(current, context)) {
        let (way, length) = (to - from).normalize_and_length();
        let inset = way * (0.3 * width).min(0.45 * length);
        canvas.shape(Shape::line(from + inset, to - inset, width, SHINE.faded(0.075).as_light()).blurred(0.12 * width));
        let streaks = (length * width / (STREAK_AREA * unit * unit)).clamp(3.0, MAX_SPRITES) as usize;
        for streak in 0..streaks {
            let along =
                (streak as f32 / streaks as f32 + context.decoration_seconds() * stage.current_speed / length).fract();
            let across = scatter(streak, 0.618) - 0.5;
            let at = from + way * along * length + way.perp() * across * 0.84 * width;
            let opacity = (along.min(1.0 - along) * length / (30.0 * unit)).min(1.0) * (0.5 - 0.55 * across.abs());
            let sprite = Sprite::square("boomshine/current", at, 32.0 * unit).scaled(0.7 + 0.4 * scatter(streak, 0.27));
            canvas.sprite(sprite.turned(way.to_angle()).tinted(Colour::WHITE.faded(opacity)));
        }
    }
}

/// Each wall is a row of stones, with the water lapping round it.
pub fn draw_walls(stage: &BoomshineStage, canvas: &mut Canvas, context: &DrawContext) {
    let width = stage.wall_width;
    let walls = stage.walls.iter().map(|wall| shown_line(wall, context));
    let lap = ease::wave(context.decoration_seconds() * 0.35);
    for [from, to] in walls.clone() {
        let shadow = vec2(0.12, 0.22) * width;
        canvas.shape(Shape::line(from + shadow, to + shadow, 1.2 * width, INK.faded(0.7)).blurred(0.3 * width));
        let ripple = Shape::line(from, to, (1.6 + 0.1 * lap) * width, SHINE.faded(0.16 - 0.05 * lap).as_light());
        canvas.shape(ripple.outline(0.06 * width));
    }
    for (wall, [from, to]) in walls.enumerate() {
        let gaps = (from.distance(to) / (0.85 * width)).round().clamp(1.0, MAX_SPRITES) as usize;
        // Every other stone lies over its two neighbours.
        for stone in (0..=gaps).step_by(2).chain((1..=gaps).step_by(2)) {
            let (at, index) = (from.lerp(to, stone as f32 / gaps as f32), stone + 5 * wall);
            let sprite = Sprite::square(STONES[(scatter(index, 0.618) * 3.0) as usize], at, 1.3 * width);
            canvas.sprite(sprite.scaled(0.86 + 0.22 * scatter(index, 0.41)).turned(scatter(index, 0.73) - 0.5));
        }
    }
}

pub fn draw_flowers(view: &BoomshineView, pond: &Pond, canvas: &mut Canvas, context: &DrawContext) {
    let is_shut = |at: Vec2| pond.specials.iter().any(|special| special.kind == SpecialKind::Bud && special.at == at);
    for &at in pond.stage.buds.iter().filter(|&&at| !is_shut(at)) {
        let (age, side) = (context.seconds - view.feedback.opened_at(at), 3.4 * pond.stage.special_radius());
        let area = Rect::around(shown(at, context), Vec2::splat(side));
        // It dims, so that the buds that are still shut stand out.
        let tint = Colour::WHITE.faded(1.0 - 0.55 * ease::out((age - 0.8) / 1.5));
        let size = if context.settings.reduced_motion { 1.0 } else { 0.6 + 0.4 * ease::overshoot(age / 0.4) };
        canvas.sprite(Sprite::new("boomshine/lotus", area).about(area.at(0.5, 0.75)).scaled(size).tinted(tint));
    }
}
