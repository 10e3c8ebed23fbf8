//! The pond that is painted round the field.

use glam::vec2;

use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::Sprite;
use crate::ui::Painter;

/// Each sprite, the share of the window across and down at which it floats, its side and its turn.
type FloatingSprite = (&'static str, f32, f32, f32, f32);

const WIDE: [FloatingSprite; 7] = [
    ("boomshine/lilies-1", 0.045, 0.88, 380.0, 0.0),
    ("boomshine/lilies-3", 0.975, 0.62, 250.0, 0.6),
    ("boomshine/lilies-2", 0.95, 0.93, 330.0, -0.2),
    ("boomshine/lilies-3", -0.01, 0.56, 220.0, 2.4),
    ("boomshine/lilies-3", 0.2, 1.07, 250.0, -0.7),
    ("boomshine/lantern", 0.1, 0.585, 84.0, 0.3),
    ("boomshine/lantern", 0.9, 0.725, 68.0, 1.0),
];
/// These keep to the corners, clear of the figures above and below the field.
const TALL: [FloatingSprite; 7] = [
    ("boomshine/lilies-1", 0.04, 0.965, 280.0, 0.0),
    ("boomshine/lilies-3", 1.08, 0.84, 170.0, 0.6),
    ("boomshine/lilies-2", 0.99, 0.96, 250.0, -0.2),
    ("boomshine/lilies-3", -0.07, 0.02, 220.0, 2.4),
    ("boomshine/lilies-3", 1.0, 0.0, 230.0, -0.7),
    ("boomshine/lantern", 0.76, 0.885, 68.0, 0.3),
    ("boomshine/lantern", 0.435, 0.02, 52.0, 1.0),
];

pub fn backdrop(painter: &mut Painter) {
    let area = painter.viewport.area;
    painter.canvas.background(area);
    // A fish goes slowly round, deep down.
    let lap = painter.seconds * 0.012 + 0.56;
    let place = |lap: f32| area.at(0.5 + 0.43 * ease::wave(lap + 0.25), 0.5 + 0.42 * ease::wave(lap));
    let heading = crate::sim::physics::bearing(place(lap + 0.002) - place(lap)) - std::f32::consts::FRAC_PI_2;
    let koi = Sprite::new("boomshine/koi", Rect::around(place(lap), vec2(150.0, 60.0)));
    painter
        .canvas
        .sprite(koi.turned(heading + 0.06 * ease::wave(painter.seconds * 0.5)).tinted(Colour::WHITE.faded(0.5)));
    for (sprite, across, down, side, turn) in painter.viewport.pick(WIDE, TALL) {
        let bob = ease::wave(painter.seconds * 0.07 + turn);
        painter
            .canvas
            .sprite(Sprite::square(sprite, area.at(across, down) + 3.0 * bob, side).turned(turn + 0.03 * bob));
    }
}
