//! The sliders on their rails, and the Grumble.

use glam::{Vec2, vec2};

use super::DingleView;
use super::art::PLUM;
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Canvas, Shape, Sprite, TextStyle};
use crate::game_api::DrawContext;
use crate::games::dingle::rules::{Field, GRUMBLE_REACH, SlidingBumper};
use crate::sim::level::GoalKind;

/// The size of the Grumble's picture, whose cloud is about as large as his body.
pub const GRUMBLE_SHAPE: Vec2 = vec2(2.55, 1.7);
const SNEEZE_SECONDS: f32 = 0.7;
const TARGET_LIGHT: Colour = Colour::hex(0xfff3b8);
/// His colour darkens with each phase.
const TEMPERS: [Colour; 3] = [Colour::WHITE, Colour::hex(0xb4b8ff), Colour::hex(0xff9c9c)];

pub fn slider_sprite(centre: Vec2) -> Sprite {
    Sprite::square("dingle/slider", centre, 1.03)
}

fn centre_now(slider: &SlidingBumper, field: &Field, context: &DrawContext) -> Vec2 {
    slider.centre().lerp(slider.centre_after(1), if field.is_in_play() { context.blend } else { 0.0 })
}

/// Draws what lies under the balls: the rails, and the strip in which removed balls hit the Grumble.
pub fn draw_beneath(field: &Field, canvas: &mut Canvas, context: &DrawContext) {
    for slider in field.sliders.all() {
        let [left, right] = slider.turning_points();
        if !slider.is_grumble {
            let (left, right) = (left - vec2(0.25, 0.0), right + vec2(0.25, 0.0));
            canvas.shape(Shape::line(left, right, 0.24, PLUM));
            canvas.shape(Shape::line(left, right, 0.13, Colour::hex(0xaab3d0)));
            for end in [left, right] {
                canvas.shape(Shape::circle(end, 0.2, PLUM));
                canvas.shape(Shape::circle(end, 0.14, Colour::hex(0xfff3b8)).down_to(Colour::hex(0xc9821f)));
            }
        } else if field.is_in_play() {
            let centre = centre_now(slider, field, context);
            let strip = Rect::xywh(centre.x - GRUMBLE_REACH, 0.0, 2.0 * GRUMBLE_REACH, centre.y);
            let strip = strip.intersection(Rect::new(Vec2::ZERO, field.size()));
            canvas.shape(Shape::rounded(strip, 0.3, TARGET_LIGHT.faded(0.34)).down_to(TARGET_LIGHT.faded(0.08)));
            canvas.shape(
                Shape::rounded(strip, 0.3, TARGET_LIGHT.faded(0.8)).down_to(TARGET_LIGHT.faded(0.15)).outline(0.05),
            );
        }
    }
}

pub fn draw(view: &DingleView, field: &Field, canvas: &mut Canvas, context: &DrawContext) {
    for slider in field.sliders.all() {
        let centre = centre_now(slider, field, context);
        let (bumped, bumped_at) = view.bump;
        let is_bumped = (centre.y - bumped.y).abs() < 0.1 && (centre.x - bumped.x).abs() < 1.5;
        let swell = 1.0 + if is_bumped { 0.2 * (1.0 - ease::out((context.seconds - bumped_at) / 0.3)) } else { 0.0 };
        if slider.is_grumble {
            draw_grumble(view, field, slider, (centre, swell), canvas, context);
        } else {
            canvas.sprite(slider_sprite(centre).scaled(swell));
        }
    }
}

fn draw_grumble(
    view: &DingleView,
    field: &Field,
    grumble: &SlidingBumper,
    (centre, swell): (Vec2, f32),
    canvas: &mut Canvas,
    context: &DrawContext,
) {
    let (now, seconds, times) = (context.seconds, context.decoration_seconds(), &view.piece_effects);
    let is_boss = field.progress.as_ref().is_some_and(|progress| progress.mission().goal.kind() == GoalKind::Boss);
    // Once he is beaten he blows away, up and out of sight.
    let gone = if is_boss && field.has_won() { ((now - times.goal_met_at - 0.5) / 1.2).clamp(0.0, 1.0) } else { 0.0 };
    let is_wincing = grumble.is_dazed() || now - times.sneezed_at < SNEEZE_SECONDS;
    let holds_a_sneeze = field.is_in_play() && field.shots_to_sneeze() == Some(1);
    let turn = match (is_wincing, holds_a_sneeze) {
        (true, _) => 0.07 * ease::wave(seconds * 5.0),
        (false, true) => 0.025 * ease::wave(seconds * 9.0),
        (false, false) => 0.04 * ease::wave(seconds * 0.5),
    };
    let (centre, size) =
        (centre - vec2(0.0, 5.0 * gone * gone), swell * (1.0 - gone) * if holds_a_sneeze { 1.08 } else { 1.0 });
    let sprite = Sprite::new(
        if is_wincing { "dingle/grumble-sneeze" } else { "dingle/grumble" },
        Rect::around(centre, GRUMBLE_SHAPE),
    );
    let phase = field.grumble_phase();
    for bolt in 0..2 * phase {
        let (side, rank) = (if bolt % 2 == 0 { -1.0 } else { 1.0 }, (bolt / 2) as f32);
        let place = centre + vec2(side * (1.3 - 0.75 * rank), 0.45 + 0.45 * rank) * size;
        let flicker = 1.0 + 0.12 * ease::wave(seconds * 2.0 + bolt as f32 * 0.3);
        canvas.sprite(
            Sprite::square("dingle/bolt", place, 0.8).scaled(size * flicker).turned(-side * (0.7 - 0.5 * rank)),
        );
    }
    canvas.sprite(
        sprite
            .tinted(TEMPERS[phase as usize])
            .scaled(size)
            .turned(turn + if context.settings.reduced_motion { 0.0 } else { 9.0 * gone * gone }),
    );
    for star in (0..3).filter(|_| grumble.is_dazed()) {
        let orbit = Vec2::from_angle(seconds * 6.0 + star as f32 * 2.1) * vec2(0.9, 0.2);
        let star = Sprite::square("icons/sparkle", centre + (orbit - vec2(0.0, 0.8)) * size, 0.6);
        canvas.sprite(star.scaled(0.8 * size).tinted(Colour::hex(0xffe14d)));
    }
    if field.is_in_play() {
        draw_next_sneeze(field, centre, canvas, context);
    }
}

/// He wears a cloud with the count of shots to his sneeze. Before the last, each ball in his range wears one too.
fn draw_next_sneeze(field: &Field, centre: Vec2, canvas: &mut Canvas, context: &DrawContext) {
    let Some(shots) = field.shots_to_sneeze() else { return };
    let pulse = if shots == 1 { 1.12 + 0.08 * ease::wave(context.decoration_seconds() * 2.0) } else { 1.0 };
    for at in field.sneeze_targets().filter(|_| shots == 1).map(|at| at + field.ceiling()) {
        canvas.shape(Shape::circle(at, 0.53, PLUM).outline(0.13));
        canvas.shape(Shape::circle(at, 0.5, Colour::WHITE).outline(0.07));
        canvas.sprite(Sprite::square("dingle/cloud", at + 0.26, 0.5).scaled(pulse));
    }
    let badge = vec2((centre.x + 0.75).min(field.size().x - 0.7), centre.y - 0.8);
    let plate = Rect::around(badge, vec2(1.15, 0.6));
    canvas.shape(Shape::rounded(plate.grown(0.05), 0.35, Colour::WHITE));
    canvas.shape(Shape::rounded(plate, 0.3, PLUM));
    canvas.sprite(Sprite::square("dingle/cloud", plate.at(0.3, 0.5), 0.5).scaled(pulse));
    canvas.text(shots, plate.at(0.74, 0.5), TextStyle::new(0.48, Colour::WHITE).centred());
}
