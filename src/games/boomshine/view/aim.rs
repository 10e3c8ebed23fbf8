//! The cursor: how large its blast will be, the clicks that the chain has left, and the magnet.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{PALE, shown};
use crate::base::Colour;
use crate::engine::canvas::{Canvas, Shape, Sprite};
use crate::game_api::DrawContext;
use crate::games::boomshine::rules::{Boomshine, Pond};
use crate::sim::physics::heading;

const MAGNET: Colour = Colour::hex(0xff8fa8);
const CHARGE_BEADS: u32 = 24;
const REACH_DOTS: u32 = 48;

pub fn draw(rules: &Boomshine, canvas: &mut Canvas, context: &DrawContext) {
    let (pond, cursor) = (rules.pond(), rules.cursor());
    let is_shown = cursor.is_steered || !context.is_person || pond.magnet.is_some();
    let Some(at) = context.pointer.or(is_shown.then_some(cursor.at)) else { return };
    let (stage, unit) = (&pond.stage, pond.stage.field.max_element() / 640.0 / context.lens.zoom());
    let at = at.clamp(Vec2::ZERO, stage.field);
    let (radius, at) = (stage.confined(at, stage.blast_radius * stage.click_scale), shown(at, context));
    canvas.shape(Shape::circle(at, radius, PALE.faded(0.3)).outline(unit));
    if pond.charge > 0 {
        draw_magnet(pond, at, canvas, context);
    }
    if pond.pulling_magnet().is_none() {
        canvas.crosshair(at, 11.0 * unit, PALE);
    }
    if stage.chain_clicks > 1 {
        for click in 0..stage.chain_clicks {
            let pip = at + vec2(click as f32 - (stage.chain_clicks - 1) as f32 / 2.0, 2.2) * 9.0 * unit;
            let pip = Shape::circle(pip, 3.2 * unit, PALE);
            canvas.shape(if click + pond.chain.clicks < stage.chain_clicks { pip } else { pip.outline(0.8 * unit) });
        }
    }
}

/// Dots show its reach. While it pulls, rings run inwards and beads show its charge, outside where a finger would be.
fn draw_magnet(pond: &Pond, at: Vec2, canvas: &mut Canvas, context: &DrawContext) {
    let unit = (pond.stage.special_radius() / 12.0).max(pond.stage.field.max_element() / 1000.0) / context.lens.zoom();
    let reach = pond.stage.herd_reach;
    let is_pulling = pond.pulling_magnet().is_some();
    for dot in 0..REACH_DOTS {
        let place = at + heading(dot as f32 / REACH_DOTS as f32 * TAU) * reach;
        canvas.shape(Shape::circle(place, 1.2 * unit, MAGNET.faded(if is_pulling { 0.9 } else { 0.35 })));
    }
    if !is_pulling {
        return;
    }
    canvas.shape(Shape::glow(at, 1.2 * reach, MAGNET.faded(0.16)));
    for ring in 0..4 {
        let inwards = (ring as f32 / 4.0 + context.decoration_seconds() * 0.8).fract();
        let light = MAGNET.faded(1.3 * inwards * (1.0 - inwards)).as_light();
        canvas.shape(Shape::circle(at, reach * (1.0 - inwards), light).outline(2.0 * unit).blurred(unit));
    }
    let charged = CHARGE_BEADS as f32 * pond.charge as f32 / pond.stage.full_charge() as f32;
    for bead in 0..CHARGE_BEADS {
        let place = at + heading(bead as f32 / CHARGE_BEADS as f32 * TAU) * 0.42 * reach;
        canvas.shape(Shape::circle(place, 2.6 * unit * (charged - bead as f32).clamp(0.0, 1.0), PALE));
    }
    canvas.sprite(Sprite::square("boomshine/magnet", at, 24.0 * unit));
}
