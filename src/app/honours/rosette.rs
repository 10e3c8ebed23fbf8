//! An achievement's picture, on a rosette once it is earned and in a dim ring until then.

use glam::Vec2;

use crate::base::{Colour, Rect};
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::Achievement;
use crate::ui::Painter;

const UNEARNED_TINT: Colour = Colour::hex(0x8f8bb5);
const BEADS: usize = 20;

/// `share` is how much of it has been done, and is 1 only if it is earned.
pub fn paint(achievement: &Achievement, share: f32, area: Rect, painter: &mut Painter) {
    let (colours, centre, side) = (&painter.theme.colours, area.centre(), area.size.min_element());
    if share >= 1.0 {
        painter.canvas.shape(Shape::glow(centre, side * 0.8, colours.accent.faded(0.45)));
        painter.canvas.sprite(Sprite::square("arcade/rosette", centre, side * 1.14));
    } else {
        painter.canvas.shape(Shape::circle(centre, side * 0.46, colours.well));
        for bead in 0..BEADS {
            let turn = bead as f32 / BEADS as f32;
            let (across, up) = libm::sincosf(turn * std::f32::consts::TAU);
            let colour = if turn < share { colours.accent } else { colours.button[1] };
            painter.canvas.shape(Shape::circle(centre + Vec2::new(across, -up) * side * 0.41, side * 0.028, colour));
        }
    }
    let tint = if share >= 1.0 { Colour::WHITE } else { UNEARNED_TINT };
    painter.canvas.sprite(Sprite::square(achievement.picture, centre, side * 0.62).tinted(tint));
}
