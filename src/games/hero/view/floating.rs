//! What lies behind the bubbles: portals, moving magnets and their rails, and the hub's ring.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{BRASS, NIGHT};
use crate::base::{Colour, ease};
use crate::engine::canvas::{Canvas, Shape, Sprite};
use crate::games::hero::rules::{FIELD, FieldMagnet, FloatingKind, MagnetRail, PORTAL_RADIUS, Portal, SpinningHub};
use crate::sim::physics::heading;

const PULL: Colour = Colour::hex(0x8fd8ff);
const PUSH: Colour = Colour::hex(0xffb45c);
const RING_DASHES: usize = 60;

pub fn portal_colour(kind: FloatingKind) -> Colour {
    Colour::hex(if kind == FloatingKind::RoundPortal { 0x5df2dc } else { 0xff9be8 })
}

/// A portal or a moving magnet that stands still and fills one cell, as in the designer.
pub fn draw_floating(canvas: &mut Canvas, kind: FloatingKind, at: Vec2) {
    if kind.is_portal() {
        draw_portal_at_size(canvas, Portal { kind, at, exit: at, is_open: true }, 1.05, 0.0);
    } else {
        draw_trolley(canvas, FieldMagnet { at, repels: kind == FloatingKind::MovingRepeller }, 1.1);
    }
}

/// An open portal glows and swirls, and a shut one is dim and empty.
pub fn draw_portal(canvas: &mut Canvas, portal: Portal, seconds: f32) {
    if portal.is_open {
        let glow = portal_colour(portal.kind).faded(0.4 + 0.1 * ease::wave(seconds * 0.6));
        canvas.shape(Shape::glow(portal.at, 1.5, glow));
    }
    draw_portal_at_size(canvas, portal, 2.0 * PORTAL_RADIUS + 0.1, seconds);
}

fn draw_portal_at_size(canvas: &mut Canvas, Portal { kind, at, is_open, .. }: Portal, size: f32, seconds: f32) {
    let frame = if kind == FloatingKind::RoundPortal { "hero/portal-round" } else { "hero/portal-square" };
    canvas.sprite(Sprite::square(frame, at, size).tinted(Colour::WHITE.faded(if is_open { 1.0 } else { 0.4 })));
    if is_open {
        canvas.sprite(Sprite::square("hero/swirl", at, size * 0.74).turned(seconds * 2.6).tinted(portal_colour(kind)));
    }
}

/// Motes drift from an open portal to its exit, to show which leads to which.
pub fn draw_portal_link(canvas: &mut Canvas, portal: Portal, seconds: f32) {
    let length = portal.at.distance(portal.exit);
    let aside = (portal.exit - portal.at).perp() * 0.06;
    for mote in (0..length as usize).filter(|_| portal.is_open) {
        let along = (mote as f32 + (seconds * 0.7).fract()) / length.floor();
        let at = portal.at.lerp(portal.exit, along) + aside * ease::wave(along / 2.0);
        canvas.shape(Shape::circle(at, 0.04, portal_colour(portal.kind).faded(0.4)));
    }
}

pub fn draw_rail(canvas: &mut Canvas, rail: &MagnetRail, ticks: f32, seconds: f32) {
    let [from, to] = rail.ends;
    for offset in [vec2(0.0, -0.1), vec2(0.0, 0.1)] {
        canvas.shape(Shape::line(from + offset, to + offset, 0.05, BRASS[1].faded(0.8)));
    }
    for end in rail.ends {
        canvas.shape(Shape::circle(end, 0.22, NIGHT));
        canvas.shape(Shape::circle(end, 0.17, BRASS[0]).down_to(BRASS[1]));
    }
    let magnet = rail.magnet(ticks);
    draw_field_lines(canvas, magnet, seconds);
    draw_trolley(canvas, magnet, 1.3);
}

fn draw_trolley(canvas: &mut Canvas, FieldMagnet { at, repels }: FieldMagnet, size: f32) {
    canvas.sprite(Sprite::square("hero/trolley", at, size));
    let (emblem, share) = if repels { ("hero/repeller", 0.56) } else { ("hero/magnet", 0.68) };
    canvas.sprite(Sprite::square(emblem, at, size * share));
}

/// A magnet has loops to either side, with a spark running round each. A repeller sends out rings.
pub fn draw_field_lines(canvas: &mut Canvas, FieldMagnet { at, repels }: FieldMagnet, seconds: f32) {
    if repels {
        for ring in [0.0, 1.0, 2.0] {
            let spread = (seconds * 0.7 + (ring + 0.4) / 3.0).fract();
            let radius = (0.5 + 1.1 * spread).min(at.x + 0.1).min(FIELD.x + 0.1 - at.x);
            canvas.shape(Shape::circle(at, radius, PUSH.faded(0.75 * (1.0 - spread))).outline(0.05));
        }
        return;
    }
    for (side, ring) in [-1.0, 1.0].into_iter().flat_map(|side| [0.0, 1.0, 2.0].map(|ring| (side, ring))) {
        let radius = 0.42 + 0.27 * ring;
        let centre = at + vec2(side * (radius + 0.16), 0.0);
        if centre.x - radius < -0.1 || centre.x + radius > FIELD.x + 0.1 {
            continue;
        }
        canvas.shape(Shape::circle(centre, radius, PULL.faded(0.5 - 0.12 * ring)).outline(0.035));
        let spark = centre + heading(side * (seconds * 2.4 + ring * 2.1)) * (radius - 0.017);
        canvas.shape(Shape::circle(spark, 0.055, PULL.mix(Colour::WHITE, 0.6)));
    }
}

/// A dial that turns with the cluster. A shot must rest inside it.
pub fn draw_hub_ring(canvas: &mut Canvas, hub: &SpinningHub, angle: f32) {
    let radius = hub.reach() + 0.45;
    canvas.shape(Shape::circle(hub.centre, radius, Colour::hex(0x4a58c8).faded(0.1)));
    canvas.shape(Shape::circle(hub.centre, radius, BRASS[0].faded(0.45)).outline(0.04));
    for dash in 0..RING_DASHES {
        let outward = heading(angle + TAU * dash as f32 / RING_DASHES as f32);
        let (length, width) = if dash % 10 == 0 { (0.55, 0.08) } else { (0.2, 0.04) };
        let [from, to] = [radius - 0.05, radius - length].map(|distance| hub.centre + outward * distance);
        canvas.shape(Shape::line(from, to, width, BRASS[0].faded(0.45)));
    }
}
