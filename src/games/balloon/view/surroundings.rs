//! What frames a field with pieces and blows through it: the poles and bunting, the wind, and the frost of a freeze.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{BUBBLES, ICE, INK, SkyView};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Canvas, Shape, Sprite};
use crate::game_api::DrawContext;
use crate::games::balloon::level::WindBand;
use crate::games::balloon::rules::{FREEZE_TICKS, Sky};
use crate::sim::round::{Rules, TICK_SECONDS};

const POLE_WIDTH: f32 = 0.17;
const POLE_RED: Colour = Colour::hex(0xf2546a);
const PENNANT_SIDE: f32 = 0.56;
/// How far the bunting hangs down between two of its ties, and about how far those are apart.
const SAG: f32 = 0.26;
const SWAG_WIDTH: f32 = 4.0;
const PENNANTS_A_SWAG: u32 = 7;
const WIND_STREAKS: u32 = 14;
const FLAKES: u32 = 26;

pub fn draw_behind(view: &SkyView, sky: &Sky, canvas: &mut Canvas, context: &DrawContext) {
    let size = sky.field() * vec2(1.0, context.stretch);
    let seconds = if context.settings.reduced_motion { 0.0 } else { view.wind_seconds };
    sky.design().winds().iter().for_each(|wind| draw_wind(canvas, wind, size.x, context.stretch, seconds));
    [0.0, size.x].into_iter().for_each(|x| draw_pole(canvas, x, size.y));
    draw_bunting(canvas, size.x, sky.design().escapes_miss, seconds);
}

fn draw_pole(canvas: &mut Canvas, x: f32, height: f32) {
    let (top, bottom) = (vec2(x, 0.14), vec2(x, height + 0.3));
    canvas.shape(Shape::line(top, bottom, POLE_WIDTH + 0.05, Colour::hex(0x3f74b8).faded(0.8)));
    canvas.shape(Shape::line(top, bottom, POLE_WIDTH, Colour::WHITE));
    for stripe in 0..height as u32 {
        let place = Rect::around(vec2(x, stripe as f32 + 0.75), vec2(POLE_WIDTH, 0.5));
        canvas.shape(Shape::rounded(place, 0.02, POLE_RED));
    }
    canvas.shape(Shape::circle(top, 0.19, INK.faded(0.7)));
    canvas.shape(Shape::circle(top, 0.16, Colour::hex(0xfff0a8)).down_to(Colour::hex(0xe79a16)));
}

/// Where escapes are misses, the pennants are the yellow and black of a warning.
fn draw_bunting(canvas: &mut Canvas, width: f32, warns: bool, seconds: f32) {
    let count = (width / SWAG_WIDTH).round().max(1.0) as u32 * PENNANTS_A_SWAG;
    let point = |place: f32| {
        let along = (place / PENNANTS_A_SWAG as f32).fract();
        vec2(width * place / count as f32, 0.08 + 4.0 * SAG * along * (1.0 - along))
    };
    for pennant in 0..count {
        let [from, to] = [point(pennant as f32), point(pennant as f32 + 1.0)];
        let colour = match warns {
            true => [Colour::hex(0xffd21f), Colour::hex(0x3a3262)][pennant as usize % 2],
            false => BUBBLES.kinds[pennant as usize % BUBBLES.kinds.len()].1.mix(Colour::WHITE, 0.45),
        };
        let (tie, slope) = (from.midpoint(to), (to.y - from.y) / (to.x - from.x));
        let sprite = Sprite::square("balloon/pennant", tie + vec2(0.0, 0.46 * PENNANT_SIDE), PENNANT_SIDE).about(tie);
        canvas.sprite(sprite.turned(slope + 0.07 * ease::wave(0.6 * seconds + 0.23 * pennant as f32)).tinted(colour));
        canvas.shape(Shape::line(from, to, 0.045, Colour::WHITE));
    }
}

/// A pale band, in which curls run the way that the wind blows.
fn draw_wind(canvas: &mut Canvas, wind: &WindBand, width: f32, stretch: f32, seconds: f32) {
    let [top, bottom] = wind.between.map(|y| y * stretch);
    let band = Rect::xywh(0.0, top, width, bottom - top);
    canvas.shape(Shape::rounded(band.grown(-0.1), 0.5, Colour::hex(0x2f6fe0).faded(0.17)).blurred(0.22));
    let line = wind.line * width;
    for streak in 0..WIND_STREAKS {
        let edge = if streak % 2 == 0 { 0.0 } else { width };
        let along = (streak as f32 * 0.618 + 0.35 * seconds).fract();
        let (from, to) = if wind.spread < 1.0 { (edge, line) } else { (line, edge) };
        if (to - from).abs() > 2.0 {
            let x = from + (to - from) * (0.12 + 0.76 * along);
            let y = band.at(0.0, 0.14 + 0.72 * streak as f32 / (WIND_STREAKS - 1) as f32).y;
            let curl = Sprite::square("balloon/wind", vec2(x, y), 1.05).mirrored(to < from);
            canvas.sprite(curl.tinted(Colour::WHITE.faded(0.8 * ease::wave(along / 2.0))));
        }
    }
}

/// While the sky is frozen, its edges are frosted and a bar shows how long that will last.
pub fn draw_frost(sky: &Sky, canvas: &mut Canvas, context: &DrawContext) {
    let (left, whole) = (sky.frozen_ticks() as f32 * TICK_SECONDS, FREEZE_TICKS as f32 * TICK_SECONDS);
    if left == 0.0 {
        return;
    }
    let area = Rect::new(Vec2::ZERO, sky.field() * vec2(1.0, context.stretch));
    canvas.with(canvas.pen.faded(((whole - left) / 0.2).min(left / 0.5).min(1.0)), |canvas| {
        canvas.shape(Shape::rounded(area, 0.1, ICE.faded(0.22)));
        canvas.shape(Shape::rounded(area, 0.3, Colour::WHITE.faded(0.85)).outline(0.5).blurred(0.35));
        for flake in 0..FLAKES {
            let [across, down] = [0.618, 0.271].map(|step| flake as f32 * step);
            let at = area.at(across.fract(), (down + 0.03 * context.decoration_seconds()).fract());
            canvas.sprite(Sprite::square("icons/sparkle", at, 0.5).scaled(0.5 + (across * 3.0).fract() * 0.6));
        }
        let bar = Rect::around(vec2(area.centre().x, 0.3), vec2(0.6 * area.size.x, 0.26));
        canvas.shape(Shape::rounded(bar.grown(0.06), 1.0, Colour::hex(0x1c4f96)));
        let filled = Rect::around(bar.centre(), bar.size * vec2(left / whole, 1.0));
        canvas.shape(Shape::rounded(filled, 1.0, Colour::WHITE).down_to(ICE));
    });
}

/// Marks the reach of a bomb or of the Baron.
pub fn draw_dashed_ring(canvas: &mut Canvas, centre: Vec2, radius: f32, turn: f32, colour: Colour) {
    const DASHES: u32 = 28;
    for dash in 0..DASHES {
        let point = |along: f32| centre + radius * Vec2::from_angle(turn + TAU * (dash as f32 + along) / DASHES as f32);
        canvas.shape(Shape::line(point(0.0), point(0.5), 0.075, colour));
    }
}
