//! The moving meadow behind the menus.

use glam::vec2;

use crate::base::{Rect, ease};
use crate::engine::canvas::Sprite;
use crate::ui::Painter;

/// From the level that the brothers walk on to the bottom of the window.
pub const GROUND_DEPTH: f32 = 92.0;

pub fn meadow(painter: &mut Painter) {
    let (area, seconds) = (painter.viewport.area, painter.seconds);
    let ground = area.max().y - GROUND_DEPTH;
    painter.canvas.background(area);
    let sun = area.at(painter.viewport.pick(0.1, 0.12), painter.viewport.pick(0.27, 0.33));
    painter.canvas.sprite(
        Sprite::square("dingle/sun", sun, painter.viewport.pick(190.0, 140.0))
            .turned(0.12 * ease::wave(seconds * 0.15)),
    );
    for (cloud, start, down, width) in [("arcade/cloud-2", 0.25, 0.36, 220.0), ("arcade/cloud-1", 0.68, 0.14, 300.0)] {
        let x = (start * (area.size.x + width) + seconds * width * 0.04).rem_euclid(area.size.x + width) - width / 2.0;
        painter
            .canvas
            .sprite(Sprite::new(cloud, Rect::around(vec2(x, area.size.y * down), vec2(width, width * 0.433))));
    }
    // Each strip, its size, its top's height above the ground, and its speed.
    let strips = [
        ("dingle/far-hills", vec2(1280.0, 320.0), painter.viewport.pick(330.0, 400.0), 5.0),
        ("dingle/near-hills", vec2(1440.0, 270.0), painter.viewport.pick(185.0, 255.0), 13.0),
        ("dingle/meadow", vec2(800.0, 160.0), 62.0, 0.0),
    ];
    for (sprite, size, rise, speed) in strips {
        // Copies overlap a little, so that no seam shows.
        let pitch = size.x - 2.0;
        for copy in 0..=(area.size.x / pitch).ceil() as u32 {
            let corner = vec2(copy as f32 * pitch - (seconds * speed) % pitch - 1.0, ground - rise);
            painter.canvas.sprite(Sprite::new(sprite, Rect::new(corner, size)));
        }
    }
}
