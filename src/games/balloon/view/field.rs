//! The balloons, their strings, and what is left of those that popped.

use glam::{Vec2, vec2};

use super::BUBBLES;
use super::{GONE_SECONDS, GoneBalloon, SkyView};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{BubbleLook, Canvas, Shape};
use crate::game_api::DrawContext;
use crate::games::balloon::rules::{Balloon, LENGTH, Sky};
use crate::sim::round::TICK_SECONDS;
use crate::ui::Painter;

const BURST_SECONDS: f32 = 0.16;
const STRING_RADII: f32 = 2.1;
const STRING_PIECES: usize = 10;

pub fn draw(view: &SkyView, sky: &Sky, canvas: &mut Canvas, context: &DrawContext) {
    // When time is up, those still in the air float away in the picture alone.
    let ahead = view.ended_at.map_or((context.blend - 1.0) * TICK_SECONDS, |ended_at| context.seconds - ended_at);
    let flying = sky.balloons().iter().map(|balloon| balloon.after(ahead));
    let stretch = vec2(1.0, context.stretch);

    for balloon in flying.clone() {
        draw_string(&balloon, balloon.centre() * stretch, canvas);
    }
    for &GoneBalloon { balloon, at, was_popped } in &view.gone {
        let (age, later) = (context.seconds - at, balloon.after(context.seconds - at));
        let centre = if was_popped { balloon.centre() + vec2(0.0, 7.0 * age * age) } else { later.centre() };
        let pen = canvas.pen.faded((1.0 - 2.0 * age / GONE_SECONDS).max(if was_popped { 0.0 } else { 1.0 }));
        canvas.with(pen, |canvas| draw_string(&later, centre * stretch, canvas));
    }
    let bursting = view.gone.iter().filter(|gone| gone.was_popped && context.seconds - gone.at < BURST_SECONDS);
    // The very first frame of a pop must already show it.
    let bursting = bursting.map(|gone| (gone.balloon, 0.15 + 0.85 * (context.seconds - gone.at) / BURST_SECONDS));
    for (balloon, pop) in flying.map(|balloon| (balloon, 0.0)).chain(bursting) {
        let look = BubbleLook::plain(sky.design().colours[usize::from(balloon.colour)], balloon.colour);
        let seed = balloon.number.wrapping_mul(157) as u8;
        canvas.bubble(balloon.centre() * stretch, balloon.radius, BubbleLook { seed, pop, ..look });
    }
    view.effects.draw_stretched(canvas, context.seconds, context.settings.reduced_flashing, context.catalogue, stretch);

    let cursor = sky.cursor();
    if (cursor.is_steered || !context.is_person) && context.pointer.is_none() && view.ended_at.is_none() {
        canvas.crosshair(cursor.at * stretch, 0.5, Colour::WHITE);
    }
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
        Balloon {
            number,
            lane: sky.size.x * if number.is_multiple_of(2) { across } else { 1.0 - across },
            y: (scatter(0.437) * height - painter.seconds * speed).rem_euclid(height) - 4.5,
            radius: (0.4 + 0.75 * nearness) * painter.viewport.pick(1.0, 0.75),
            speed,
            sway: 0.25,
            phase: scatter(0.29) + painter.seconds * 0.2,
            colour: (number * 5 % 7 % 6) as u8,
        }
    });
    painter.canvas.with(painter.canvas.pen.scaled(UNIT), |canvas| {
        balloons.iter().for_each(|balloon| draw_string(balloon, balloon.centre(), canvas));
        for balloon in balloons {
            let look = BubbleLook::plain(BUBBLES.kinds[usize::from(balloon.colour)].1, balloon.colour);
            canvas.bubble(balloon.centre(), balloon.radius, look);
        }
    });
}

/// It trails the sway, and a ripple runs down it.
fn draw_string(balloon: &Balloon, centre: Vec2, canvas: &mut Canvas) {
    let point = |piece: usize| {
        let along = piece as f32 / STRING_PIECES as f32;
        let trail = balloon.after(-0.45 * along).centre().x - balloon.centre().x;
        let ripple = 0.11 * along * ease::wave(along * 1.3 - balloon.phase * 2.6);
        centre + vec2(trail, 0.0) + vec2(ripple, LENGTH - 0.06 + STRING_RADII * along) * balloon.radius
    };
    let points: [Vec2; STRING_PIECES + 1] = std::array::from_fn(point);
    for (width, colour) in [(0.062, Colour::hex(0x3f74b8)), (0.034, Colour::WHITE)] {
        points.windows(2).for_each(|ends| canvas.shape(Shape::line(ends[0], ends[1], width * balloon.radius, colour)));
    }
}
