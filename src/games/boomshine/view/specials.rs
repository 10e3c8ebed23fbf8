//! The special circles, and the pictures and names of what a goal can ask for.

use glam::{Vec2, vec2};

use super::{PALE, SHINE, shown};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Canvas, Shape, Sprite};
use crate::game_api::DrawContext;
use crate::games::boomshine::level::PondItem;
use crate::games::boomshine::rules::{KNOCK_TICKS, Pond, SEED_TICKS, SURFACING_TICKS, SpecialCircle, SpecialKind};
use crate::ui::{Text, msg};

/// A special circle's sprite, the colour of its light, and the sprite's side in radii.
pub fn look_of(kind: SpecialKind) -> (&'static str, Colour, f32) {
    let (sprite, light, side) = match kind {
        SpecialKind::Pearl => ("boomshine/pearl", 0xffd0f0, 2.7),
        SpecialKind::Nova => ("boomshine/nova", 0xffc850, 3.1),
        SpecialKind::Splitter => ("boomshine/splitter", 0xb6f56a, 2.9),
        SpecialKind::Seed => ("boomshine/seed", 0xd8ff80, 1.6),
        SpecialKind::Shell => ("boomshine/shell", 0x93b2dc, 2.7),
        SpecialKind::CrackedShell => ("boomshine/shell-cracked", 0xffb23e, 2.7),
        SpecialKind::Duckling => ("boomshine/duckling", 0xffe04a, 2.7),
        SpecialKind::Bud => ("boomshine/bud", 0xf4ff9a, 3.4),
    };
    (sprite, Colour::hex(light), side)
}

/// `seconds_ahead` is how far the picture is ahead of the pond's tick.
pub fn draw(pond: &Pond, seconds_ahead: f32, canvas: &mut Canvas, context: &DrawContext) {
    for special in &pond.specials {
        let at = shown(special.at + special.velocity * seconds_ahead.min(0.0), context);
        draw_special(special, at, pond, canvas, context);
    }
}

fn draw_special(special: &SpecialCircle, at: Vec2, pond: &Pond, canvas: &mut Canvas, context: &DrawContext) {
    let ((name, light, side), radius) = (look_of(special.kind), pond.stage.special_radius());
    let (way, waiting) = (shown(special.velocity, context), special.ready_at.saturating_sub(pond.ticks) as f32);
    // Each sways to a beat of its own, which must not jump when it bounces.
    let beat = context.decoration_seconds()
        + (special.at.x + special.at.y) * 0.004 * f32::from(!context.settings.reduced_motion);
    let sprite = Sprite::square(name, at, side * radius);
    let grown = ease::overshoot(1.0 - waiting / SURFACING_TICKS as f32);
    let (sprite, glow) = match special.kind {
        SpecialKind::Pearl => (sprite.turned(0.14 * ease::wave(beat * 0.5)).scaled(grown), 0.3),
        SpecialKind::Nova => (sprite.turned(beat * 0.7).scaled(grown * (1.0 + 0.07 * ease::wave(beat))), 0.5),
        SpecialKind::Splitter => (sprite.turned(-beat * 1.3).scaled(grown), 0.25),
        SpecialKind::Shell => (sprite.turned(0.3 * ease::wave(beat * 0.2)).scaled(grown), 0.15),
        SpecialKind::Bud => (sprite.turned(0.05 * ease::wave(beat * 0.3)), 0.36 + 0.12 * ease::wave(beat * 0.6)),
        SpecialKind::Seed => {
            let tail = way * (0.12 * (2.0 - 2.0 * waiting / SEED_TICKS as f32).min(1.0));
            canvas.shape(Shape::line(at - tail, at, 0.4 * radius, light.faded(0.4).as_light()).blurred(0.2 * radius));
            (sprite.turned(way.to_angle()), 0.4)
        }
        SpecialKind::CrackedShell => {
            // A ring shrinks onto it for as long as it is safe.
            let left = waiting / KNOCK_TICKS as f32;
            let ring = Shape::circle(at, radius * (1.0 + 0.8 * left), PALE.faded(0.8 * left.sqrt()));
            canvas.shape(ring.outline(0.12 * radius));
            (sprite.turned(if context.settings.reduced_motion { 0.0 } else { 9.0 * left * left }), 0.4)
        }
        SpecialKind::Duckling => {
            let paddling = sprite.mirrored(way.x < 0.0).turned(0.1 * ease::wave(beat * 1.2));
            (paddling.tinted(if pond.chain.has_missed { SHINE.faded(0.22) } else { Colour::WHITE }), 0.0)
        }
    };
    canvas.shape(Shape::glow(at, 3.0 * radius, light.faded(glow)));
    canvas.sprite(sprite);
}

pub fn draw_item(item: &str, canvas: &mut Canvas, area: Rect) {
    let sprite = match PondItem::named(item) {
        Some(PondItem::Circle) => {
            for (place, radius, colour) in [
                (vec2(0.36, 0.6), 0.3, 0x7fd0ff),
                (vec2(0.68, 0.34), 0.22, 0xff8fb8),
                (vec2(0.76, 0.75), 0.15, 0xf7f08a),
            ] {
                let (centre, colour) = (area.at(place.x, place.y), Colour::hex(colour));
                canvas
                    .shape(Shape::circle(centre, radius * area.size.x, colour.mix(Colour::WHITE, 0.6)).down_to(colour));
            }
            return;
        }
        Some(PondItem::Pearl) => look_of(SpecialKind::Pearl).0,
        Some(PondItem::Nova) => look_of(SpecialKind::Nova).0,
        Some(PondItem::Splitter) => look_of(SpecialKind::Splitter).0,
        Some(PondItem::Shell) => look_of(SpecialKind::Shell).0,
        Some(PondItem::Firefly) => "boomshine/firefly",
        None => "boomshine/catfish",
    };
    canvas.sprite(Sprite::new(sprite, area));
}

pub fn item_name(item: &str) -> Text<'static> {
    match PondItem::named(item) {
        Some(PondItem::Circle) => msg!("boomshine-item-circle"),
        Some(PondItem::Pearl) => msg!("boomshine-item-pearl"),
        Some(PondItem::Nova) => msg!("boomshine-item-nova"),
        Some(PondItem::Splitter) => msg!("boomshine-item-splitter"),
        Some(PondItem::Shell) => msg!("boomshine-item-shell"),
        Some(PondItem::Firefly) => msg!("boomshine-item-firefly"),
        None => msg!("boomshine-item-boss"),
    }
}
