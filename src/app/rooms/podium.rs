//! The first three of a match or a cup, on their drums.

use glam::{Vec2, vec2};

use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::games::matches::{Entrant, face};
use crate::ui::{Painter, Text};

const STAGE: Vec2 = vec2(620.0, 470.0);
/// Each drum's sprite and height, by place.
const DRUMS: [(&str, f32); 3] = [("rooms/podium-1", 170.0), ("rooms/podium-2", 130.0), ("rooms/podium-3", 100.0)];
const CONFETTI: [u32; 5] = [0xff6b81, 0x5cb8ff, 0x5fe08a, 0xffd24d, 0xc79bff];

/// `leaders` are up to three, each with their place. `seconds` is how long the podium has shown.
pub fn paint<'a>(
    leaders: impl Iterator<Item = (&'a Entrant, usize)>,
    has_cup: bool,
    seconds: f32,
    area: Rect,
    painter: &mut Painter,
) {
    let (theme, pen) = (painter.theme, painter.canvas.pen.inside(area.fit(STAGE), STAGE.x));
    painter.with(pen, |painter| {
        painter.rays(vec2(STAGE.x / 2.0, 200.0), 560.0, theme.colours.accent.faded(0.35));
        for (index, (entrant, place)) in leaders.enumerate() {
            let (x, (drum, height)) = (STAGE.x / 2.0 + [0.0, -205.0, 205.0][index], DRUMS[place.min(3) - 1]);
            let top = STAGE.y - 46.0 - height;
            painter.canvas.sprite(Sprite::new(drum, Rect::xywh(x - 100.0, top, 200.0, height)));
            // The third lands first, and the winner last.
            let arrived = ease::overshoot((seconds - 0.25 * (2 - index) as f32) / 0.35);
            let hop = if place == 1 { 14.0 * ease::wave(painter.seconds * 0.6).abs() } else { 0.0 };
            let centre = vec2(x, top - 52.0 - hop);
            if has_cup && index == 0 {
                painter.canvas.sprite(Sprite::square("rooms/cup", centre - Vec2::Y * 122.0, 150.0).scaled(arrived));
            }
            painter.canvas.sprite(Sprite::square(face(entrant), centre, 150.0).scaled(arrived));
            let style = theme.gilded(theme.sizes.heading).centred().within(196.0);
            painter.text(Text::Verbatim(entrant.name.as_str()), vec2(x, STAGE.y - 22.0), style);
        }
        paint_confetti(painter);
    });
}

fn paint_confetti(painter: &mut Painter) {
    for index in 0..36 {
        let (across, offset) = ((index as f32 * 0.618).fract(), ((index * index) as f32 * 0.137).fract());
        let fallen = (painter.seconds * (0.14 + 0.1 * across) + offset).fract();
        let at = vec2(STAGE.x * across + 14.0 * ease::wave(fallen * 2.0 + offset), fallen * STAGE.y * 0.6);
        let half = Vec2::new(ease::wave(fallen * 3.0 + offset), ease::wave(fallen * 3.0 + offset + 0.25)) * 4.0;
        let colour = Colour::hex(CONFETTI[index % CONFETTI.len()]).faded((4.0 * fallen.min(1.0 - fallen)).min(1.0));
        painter.canvas.shape(Shape::line(at - half, at + half, 6.0, colour));
    }
}
