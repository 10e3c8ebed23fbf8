//! A player's barrel, with its fuse, its waiting balls and its ball in the air.

use glam::{Vec2, vec2};

use super::art::{PLUM, badge, gumball};
use super::field::WARNING;
use super::{DingleView, FIRE, HURRY_TICKS, LONG_AGO, TICKS_A_FLASH};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Canvas, Shape, Sprite};
use crate::game_api::DrawContext;
use crate::game_api::prizes::CannonArt;
use crate::game_api::shooting::draw_player_badge;
use crate::games::dingle::rules::{Barrel, FUSE_TICKS, Field};
use crate::sim::physics::heading;

/// From the barrel's pivot.
pub const BOMB_OFFSET: Vec2 = vec2(2.25, 0.42);
pub const NEXT_OFFSET: Vec2 = vec2(-2.25, 0.42);
const FUSE_PIECES: usize = 14;

pub struct BarrelMotion {
    /// After the tick before last and after the last, for drawing between them.
    angles: [f32; 2],
    pub flight: [Vec2; 2],
    pub fired_at: f32,
    pub blew_at: f32,
}

impl BarrelMotion {
    pub fn of(barrel: &Barrel, ceiling: Vec2) -> Self {
        let flight = [barrel.flying().map_or(barrel.cannon.pivot, |(_, at)| at + ceiling); 2];
        Self { angles: [barrel.cannon.angle; 2], flight, fired_at: LONG_AGO, blew_at: LONG_AGO }
    }

    pub fn follow(&mut self, barrel: &Barrel, ceiling: Vec2) {
        self.angles = [self.angles[1], barrel.cannon.angle];
        self.flight = [self.flight[1], barrel.flying().map_or(self.flight[1], |(_, at)| at + ceiling)];
    }
}

/// Where the barrel in `seat` is shown to point. It follows the pointer at once, if that steers it.
pub fn shown_angle(view: &DingleView, field: &Field, seat: usize, context: &DrawContext) -> f32 {
    let ([before, after], pointer) =
        (view.barrels[seat].angles, context.pointer.filter(|_| seat == usize::from(context.pointer_seat)));
    pointer
        .map_or(before + (after - before) * context.blend, |pointer| field.barrels[seat].cannon.angle_towards(pointer))
}

pub fn draw(view: &DingleView, field: &Field, seat: usize, canvas: &mut Canvas, context: &DrawContext) {
    let (motion, barrel, now) = (&view.barrels[seat], &field.barrels[seat], context.seconds);
    let (pivot, angle) = (barrel.cannon.pivot, shown_angle(view, field, seat, context));
    let flying = barrel.flying().map(|(shot, _)| (shot, motion.flight[0].lerp(motion.flight[1], context.blend)));
    if let Some((shot, at)) = flying {
        canvas.bubble(at, 0.5, gumball(shot.colour, context.settings));
    }
    let porthole = draw_barrel(canvas, pivot, angle, now - motion.fired_at);
    draw_fuse(motion, barrel, field, canvas, context);

    // The next ball hops into the barrel as soon as it is empty.
    let (hop, swap) =
        (ease::out((now - motion.fired_at) / 0.25), ease::out((now - view.piece_effects.swapped_at) / 0.2));
    let hop = hop.min(swap);
    let [current, next] = barrel.waiting().map(|colour| gumball(colour, context.settings));
    let loading = (pivot + NEXT_OFFSET).lerp(porthole, hop) - vec2(0.0, 0.7 * ease::wave(hop / 2.0));
    if field.can_swap {
        let arrows = Sprite::square("dingle/swap", pivot + NEXT_OFFSET, 1.0).scaled(1.42);
        canvas.sprite(arrows.turned(std::f32::consts::PI * swap));
    }
    canvas.bubble(
        porthole.lerp(pivot + NEXT_OFFSET, swap),
        0.42 * ease::overshoot((now - motion.fired_at - 0.1) / 0.25),
        next,
    );
    canvas.bubble(loading, 0.42 + 0.05 * hop, current);
    let carried = flying.and_then(|(shot, at)| Some((shot.item?, at)));
    for (item, at) in field
        .items
        .armed_item()
        .filter(|_| field.items.armed_by == seat)
        .map(|item| (item, loading))
        .into_iter()
        .chain(carried)
    {
        canvas
            .sprite(Sprite::square(badge(item), at, 1.0).turned(0.15 * ease::wave(context.decoration_seconds() * 1.5)));
    }
    if field.barrels.len() > 1 {
        draw_player_badge(canvas, pivot + vec2(-1.15, 0.72), seat);
    }
}

pub static CANNON_ART: CannonArt = CannonArt {
    slot: "dingle-cannon",
    sprites: ["dingle/barrel", "dingle/stand"],
    barrel: Rect::xywh(-0.94, -2.068, 1.88, 3.008),
    base: Rect::xywh(-1.504, -0.376, 3.008, 1.504),
};

/// In a ball's diameters. Gives the place of its porthole.
pub fn draw_barrel(canvas: &mut Canvas, pivot: Vec2, angle: f32, since_fired: f32) -> Vec2 {
    let recoiled = pivot - heading(angle) * 0.25 * (1.0 - ease::out(since_fired / 0.3));
    CANNON_ART.draw(canvas, pivot, recoiled, angle);
    recoiled
}

fn draw_fuse(motion: &BarrelMotion, barrel: &Barrel, field: &Field, canvas: &mut Canvas, context: &DrawContext) {
    let (centre, since_blast) = (barrel.cannon.pivot + BOMB_OFFSET, context.seconds - motion.blew_at);
    if since_blast < 0.4 {
        let boom = Sprite::square("dingle/boom", centre, 2.6).scaled(ease::overshoot(since_blast / 0.15));
        return canvas.sprite(boom.tinted(Colour::WHITE.faded((4.0 - since_blast * 10.0).min(1.0))));
    }
    let is_burning = field.is_in_play() && barrel.flying().is_none() && context.intro_seconds_left < 0.0;
    let hurries = is_burning && barrel.fuse_ticks <= HURRY_TICKS;
    let flash = if hurries { ((barrel.fuse_ticks - 1) % TICKS_A_FLASH) as f32 / TICKS_A_FLASH as f32 } else { 0.0 };
    let flash = if context.settings.reduced_flashing { 0.5 * f32::from(hurries) } else { flash };
    let pen = canvas.pen.faded(((since_blast - 0.4) * 5.0).min(1.0));
    let spark_seconds = is_burning.then_some(context.decoration_seconds());
    canvas.with(pen, |canvas| {
        draw_bomb(canvas, centre, barrel.fuse_ticks as f32 / FUSE_TICKS as f32, flash, spark_seconds)
    });
}

/// In a ball's diameters, with this share of its fuse left. It is given the time while it burns.
pub fn draw_bomb(canvas: &mut Canvas, centre: Vec2, fuse: f32, flash: f32, burning_seconds: Option<f32>) {
    const SCALE: f32 = 0.0086;
    let cap = centre + vec2(30.0, -58.0) * SCALE;
    let point = |along: f32| cap + vec2(0.2 * ease::wave(along * 1.4) - 0.12 * along, -1.25 * along);
    let pieces =
        (0..FUSE_PIECES).map(|piece| [piece, piece + 1].map(|end| point(fuse.min(end as f32 / FUSE_PIECES as f32))));
    for (width, colour) in [(0.17, PLUM), (0.09, Colour::hex(0xf5dfae))] {
        pieces.clone().for_each(|[from, to]| canvas.shape(Shape::line(from, to, width, colour)));
    }
    let body = Rect::new(centre - vec2(80.0, 92.0) * SCALE, Vec2::splat(160.0 * SCALE));
    canvas.shape(Shape::glow(centre, 1.0, Colour::WHITE.faded(0.3).mix(WARNING, flash)));
    canvas.sprite(Sprite::new("dingle/bomb", body).about(centre).scaled(1.0 + 0.14 * flash));
    canvas.shape(Shape::circle(centre, 0.46 * (1.0 + 0.14 * flash), WARNING.faded(0.85 * flash).covering(0.6)));
    if let Some(seconds) = burning_seconds {
        canvas.shape(Shape::glow(point(fuse), 0.55, FIRE));
        let spark = Sprite::square("icons/sparkle", point(fuse), 0.6).scaled(0.9 + 0.25 * ease::wave(seconds * 6.0));
        canvas.sprite(spark.turned(seconds * 9.0).tinted(Colour::hex(0xffee99)));
    }
}
