//! The playing field, from back to front, in field units.

use glam::{Vec2, vec2};

use super::piece::{Piece, glass};
use super::{BRASS, HeroView, MUZZLE_DISTANCE};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Canvas, PieceLayer, Shape, Sprite};
use crate::game_api::DrawContext;
use crate::game_api::shooting::{AimLine, draw_losing_line, wobble};
use crate::games::hero::rules::{Bubble, CANNON, FIELD, Hero, LOSING_Y};
use crate::sim::physics::heading;

const NIGHT: Colour = Colour::hex(0x070a24);
const FIELD_LINE: Colour = Colour::hex(0x8fd8ff);

pub fn draw(view: &HeroView, hero: &Hero, canvas: &mut Canvas, context: &DrawContext) {
    let now = context.seconds;
    let decoration_seconds = context.decoration_seconds();
    let angle = context.pointer.map_or(view.angles[0] + (view.angles[1] - view.angles[0]) * context.blend, |pointer| {
        hero.cannon.angle_towards(pointer)
    });

    draw_case(canvas);
    let lowest = hero.board().positions().iter().map(|at| at.y).fold(0.0, f32::max);
    // It lies under the lowest bubble that is still safe.
    draw_losing_line(canvas, FIELD.with_y(LOSING_Y + 0.5), LOSING_Y - lowest, context);
    if hero.takes_shots() {
        let [shot, _] = hero.waiting();
        let guide = AimLine { pivot: CANNON, muzzle_distance: MUZZLE_DISTANCE, colour: glass(shot.colour) };
        guide.draw(canvas, context, |visit| {
            hero.foresee(shot, angle, 0, |at, _| visit(at)).map(|landing| landing.bubble.at)
        });
    }
    let resting = hero.board().bubbles().map(|bubble| resting_piece(view, bubble, context));
    let flying = hero.flying().map(|(shot, _)| Piece::shot(shot, view.flight[0].lerp(view.flight[1], context.blend)));
    for layer in PieceLayer::ALL {
        if layer == PieceLayer::Emblems {
            hero.board().magnets().for_each(|magnet| draw_field_lines(canvas, magnet.at, decoration_seconds));
        }
        for piece in resting.clone().chain(view.aftermath.pieces(now)).chain(flying) {
            piece.draw(canvas, layer, context.settings);
        }
    }
    draw_cannon(view, hero, angle, canvas, context);
    view.aftermath.draw_bolts(canvas, now, context.settings.reduced_flashing);
    view.effects.draw(canvas, now, context.settings.reduced_flashing, context.catalogue);
}

/// Dark glass in a brass frame.
fn draw_case(canvas: &mut Canvas) {
    let case = Rect::new(Vec2::ZERO, FIELD + vec2(0.0, 0.08));
    canvas.shape(Shape::rounded(case.grown(0.2), 0.5, NIGHT.faded(0.66)).down_to(NIGHT.faded(0.8)));
    let rail = |across: f32, down: f32, length: Vec2| Rect::around(case.grown(0.11).at(across, down), length + 0.17);
    let (upright, level) = (vec2(0.0, case.size.y + 0.22), vec2(case.size.x + 0.22, 0.0));
    for rail in [rail(0.0, 0.5, upright), rail(1.0, 0.5, upright), rail(0.5, 0.0, level), rail(0.5, 1.0, level)] {
        canvas.shape(Shape::rounded(rail.grown(0.04), 0.2, NIGHT));
        canvas.shape(Shape::rounded(rail, 0.1, BRASS[0]).down_to(BRASS[1]));
    }
    for (across, down) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
        let corner = case.grown(0.11).at(across, down);
        canvas.shape(Shape::circle(corner, 0.24, NIGHT));
        canvas.shape(Shape::circle(corner, 0.2, BRASS[0]).down_to(BRASS[1]));
        canvas.shape(Shape::circle(corner - 0.06, 0.06, Colour::WHITE.faded(0.8)));
    }
}

/// Loops to either side, with a spark running round each.
fn draw_field_lines(canvas: &mut Canvas, magnet: Vec2, seconds: f32) {
    for (side, ring) in [-1.0, 1.0].into_iter().flat_map(|side| [0.0, 1.0, 2.0].map(|ring| (side, ring))) {
        let radius = 0.42 + 0.27 * ring;
        let centre = magnet + vec2(side * (radius + 0.16), 0.0);
        if centre.x - radius < -0.1 || centre.x + radius > FIELD.x + 0.1 {
            continue;
        }
        canvas.shape(Shape::circle(centre, radius, FIELD_LINE.faded(0.5 - 0.12 * ring)).outline(0.035));
        let spark = centre + heading(side * (seconds * 2.4 + ring * 2.1)) * (radius - 0.017);
        canvas.shape(Shape::circle(spark, 0.055, FIELD_LINE.mix(Colour::WHITE, 0.6)));
    }
}

fn resting_piece(view: &HeroView, bubble: Bubble, context: &DrawContext) -> Piece {
    let (centre, swell) = wobble(bubble.at, view.landing, context);
    Piece { centre, swell, ..Piece::resting(bubble) }
}

fn draw_cannon(view: &HeroView, hero: &Hero, angle: f32, canvas: &mut Canvas, context: &DrawContext) {
    let since_fired = context.seconds - view.fired_at;
    let pivot = CANNON - heading(angle) * 0.3 * (1.0 - ease::out(since_fired / 0.35));
    canvas.sprite(Sprite::new("hero/carriage", Rect::new(CANNON - vec2(2.2, 0.9), vec2(4.4, 2.0))));
    canvas.sprite(
        Sprite::new("hero/barrel", Rect::new(pivot - vec2(1.0, 2.8), vec2(2.0, 4.0))).about(pivot).turned(angle),
    );
    let swell = ease::overshoot((context.seconds - view.fired_at.max(view.swapped_at)) / 0.22);
    Piece { swell, ..Piece::shot(hero.waiting()[0], pivot) }.draw(canvas, PieceLayer::Bubbles, context.settings);
}
