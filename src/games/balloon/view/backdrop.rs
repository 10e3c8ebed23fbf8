//! The sky and the coast behind every screen of the game, and the balloons that drift past its menu.

use glam::{Vec2, vec2};

use super::BUBBLES;
use super::piece::ShownBalloon;
use crate::base::{Colour, Rect};
use crate::engine::canvas::{BubbleLook, Sprite};
use crate::games::balloon::level::{BalloonKind, BalloonPiece};
use crate::games::balloon::rules::Balloon;
use crate::ui::Painter;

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

/// For the menu: they rise along both sides, the far ones small and slow.
pub fn draw_drifting_balloons(painter: &mut Painter) {
    const UNIT: f32 = 60.0;
    const COUNT: u32 = 18;
    let (sky, band) = (Rect::new(Vec2::ZERO, painter.viewport.area.size / UNIT), painter.viewport.pick(0.24, 0.14));
    let balloons: [_; COUNT as usize] = std::array::from_fn(|index| {
        let number = index as u32;
        let (nearness, scatter) = (number as f32 / COUNT as f32, |step: f32| (number as f32 * step).fract());
        let (across, speed, height) = (0.01 + band * scatter(0.618), 0.35 + 0.6 * nearness, sky.size.y + 6.0);
        let at = vec2(
            sky.size.x * if number.is_multiple_of(2) { across } else { 1.0 - across },
            (scatter(0.437) * height - painter.seconds * speed).rem_euclid(height) - 4.5,
        );
        let piece = BalloonPiece { kind: BalloonKind::Plain, colour: (number * 5 % 7 % 6) as u8 };
        let balloon = Balloon::new(piece, at, (0.4 + 0.75 * nearness) * painter.viewport.pick(1.0, 0.75), speed);
        Balloon { number, sway: 0.25, phase: scatter(0.29) + painter.seconds * 0.2, ..balloon }
    });
    painter.canvas.with(painter.canvas.pen.scaled(UNIT), |canvas| {
        for balloon in balloons {
            ShownBalloon { balloon, at: balloon.centre(), pop: 0.0, opacity: 1.0 }.draw_string(canvas, 1.0);
        }
        for balloon in balloons {
            let look = BubbleLook::plain(BUBBLES.kinds[usize::from(balloon.colour)].1, balloon.colour);
            canvas.bubble(balloon.centre(), balloon.radius, look);
        }
    });
}
