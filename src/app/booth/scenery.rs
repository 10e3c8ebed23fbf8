//! The booth itself: its wall, counter, posts and awning, and the frame of its stage.

use glam::{Vec2, vec2};

use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::ui::Painter;

const AWNING: Vec2 = vec2(180.0, 112.0);
const WALL: Vec2 = vec2(240.0, 720.0);
const COUNTER: Vec2 = vec2(240.0, 44.0);
const POST: Vec2 = vec2(30.0, 240.0);
const CURTAIN: Vec2 = vec2(90.0, 400.0);
const BULB_PITCH: f32 = 36.0;

/// Repeats `sprite` along `band`, from its middle outwards.
fn paint_strip(painter: &mut Painter, sprite: &'static str, band: Rect, width: f32) {
    let each_way = (band.size.x / width / 2.0).ceil() as i32;
    for index in -each_way..each_way {
        // Neighbours overlap a little, so that no seam shows between them.
        let corner = band.at(0.5, 0.0) + vec2(index as f32 * width - 0.75, 0.0);
        painter.canvas.sprite(Sprite::new(sprite, Rect::new(corner, vec2(width + 1.5, band.size.y))));
    }
}

pub fn paint_booth(painter: &mut Painter) {
    let window = painter.viewport.area.grown(2.0);
    painter.canvas.shape(Shape::rounded(window, 0.0, Colour::hex(0x2a1550)));
    paint_strip(painter, "booth/wall", window, WALL.x);
    for across in [0.0, 1.0].into_iter().filter(|_| painter.viewport.is_wide) {
        for length in 0..(window.size.y / POST.y).ceil() as u32 {
            let centre = window.grown(-11.0).at(across, 0.0).with_y((length as f32 + 0.5) * POST.y);
            painter.canvas.sprite(Sprite::new("booth/post", Rect::around(centre, POST + vec2(0.0, 1.5))));
        }
    }
    let counter = Rect::new(window.at(0.0, 1.0) - vec2(0.0, COUNTER.y), window.size.with_y(COUNTER.y));
    paint_strip(painter, "booth/counter", counter, COUNTER.x);
    paint_strip(painter, "booth/awning", Rect::new(window.min, window.size.with_y(AWNING.y)), AWNING.x);
}

/// Curtains at the sides of `stage`, and a frame of bulbs round it. They chase faster while a prize is cheered.
pub fn paint_proscenium(painter: &mut Painter, stage: Rect, is_cheering: bool) {
    let (colours, seconds, canvas) = (&painter.theme.colours, painter.seconds, &mut *painter.canvas);
    let size = CURTAIN * stage.size.y / CURTAIN.y;
    for across in [0.0, 1.0] {
        let corner = stage.at(across, 0.0) - vec2(size.x * across, 0.0);
        canvas.sprite(Sprite::new("booth/curtain", Rect::new(corner, size)).mirrored(across > 0.0));
    }
    canvas.shape(Shape::rounded(stage.grown(15.0), 20.0, colours.ink).outline(18.0));
    let brass = Shape::rounded(stage.grown(12.5), 18.0, colours.primary[0]);
    canvas.shape(brass.down_to(colours.primary[1].mix(colours.ink, 0.25)).outline(13.0));
    let (rim, mut index) = (stage.grown(6.0), 0.0);
    let corners = [rim.at(0.0, 0.0), rim.at(1.0, 0.0), rim.at(1.0, 1.0), rim.at(0.0, 1.0)];
    for (side, from) in corners.into_iter().enumerate() {
        let to = corners[(side + 1) % 4];
        let bulbs = (from.distance(to) / BULB_PITCH).round().max(1.0);
        for bulb in 0..bulbs as u32 {
            let at = from.lerp(to, bulb as f32 / bulbs);
            let lit = 0.65 + 0.35 * ease::wave(seconds * if is_cheering { 2.0 } else { 0.5 } - index / 4.0);
            canvas.shape(Shape::glow(at, 19.0, colours.primary[1].faded(lit * 0.7)));
            canvas.shape(Shape::circle(at, 6.5, colours.primary[1].mix(colours.ink, 0.5)));
            canvas.shape(Shape::circle(at, 5.0, colours.accent.mix(Colour::WHITE, lit)));
            index += 1.0;
        }
    }
}
