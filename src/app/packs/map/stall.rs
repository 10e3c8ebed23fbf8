//! What stands along the trail: a stall for each level, a big top for a boss, and the gate to the next stretch.

use glam::{Vec2, vec2};

use super::{PackMap, PackMapAction};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::Services;
use crate::game_api::mission::BOSS;
use crate::sim::level::GoalKind;
use crate::ui::{Node, Painter, Text, Ui, msg};

const LOCKED_TINT: Colour = Colour::hex(0x55527e);
const UNLIT_TINT: Colour = Colour::hex(0xb9b4dc);
const FLARE_SECONDS: f32 = 0.7;
/// A big top is this many times as large as a stall.
const BOSS_SCALE: f32 = 1.35;

/// The square part of a stall's `area` that its picture fills.
fn picture_area(area: Rect, scale: f32) -> Rect {
    let side = area.size.x * scale;
    Rect::new(area.min + vec2(area.size.x - side, 2.0 * (area.size.x - side)) / 2.0, Vec2::splat(side))
}

/// The middle of the strip beneath a stall's picture.
fn foot(area: Rect) -> Vec2 {
    area.min + area.size.x * vec2(0.5, 1.03)
}

pub fn level<'a>(map: &'a PackMap, index: usize, ui: Ui<'a, PackMapAction>, cx: &'a Services) -> Node<'a> {
    let (entry, stars) = (&map.pack.levels[index], map.progress.stars[index]);
    let stall = ui.scene(move |painter, area| paint_level(map, index, area, painter, cx));
    let label = msg!("map-level", number = index + 1, name = Text::Authored(entry.name()));
    let stall = ui.pressable(stall, ("level", index), PackMapAction::Play(index), label);
    let standing = if map.progress.is_open(index) { msg!("map-stars", stars = stars) } else { msg!("map-locked") };
    let name = ui.tag(Text::Authored(entry.name())).max_width(240.0).pin(0.5, -0.12).on_top().only_when_lit();
    ui.with_value(stall, standing)
        .focused_first(index == map.selected.level)
        .child(name.shown(index != map.selected.level))
}

fn paint_level(map: &PackMap, index: usize, area: Rect, painter: &mut Painter, cx: &Services) {
    let (theme, colours, side) = (painter.theme, &painter.theme.colours, area.size.x);
    let (is_open, seconds_lit) = (map.progress.is_open(index), map.seconds - map.lit_at[index]);
    let Some((game, level)) = map.pack.levels[index].level() else {
        painter.focus_ring(area, 14.0);
        painter.canvas.shape(Shape::circle(area.centre(), side * 0.36, colours.well));
        return painter.icon("icons/warning", area.centre(), side * 0.45, colours.warning);
    };
    let is_boss = level.goal_kind() == GoalKind::Boss;
    let (picture, light) = (picture_area(area, if is_boss { BOSS_SCALE } else { 1.0 }), ease::out(seconds_lit / 0.2));
    let tint = if is_open { UNLIT_TINT.mix(Colour::WHITE, light) } else { LOCKED_TINT };

    let deck = Rect::around(area.min + side * vec2(0.5, 0.9), vec2(picture.size.x * 0.98, side * 0.3));
    painter.canvas.shape(Shape::rounded(deck.grown(2.5), side, colours.ink));
    painter.canvas.shape(Shape::rounded(deck, side, Colour::hex(0xb87a48).mix(LOCKED_TINT, 0.8 * (1.0 - light))));
    if light > 0.0 {
        painter.canvas.shape(Shape::glow(picture.centre(), picture.size.x * 0.95, colours.accent.faded(0.55 * light)));
    } else if is_open {
        let beckoning = 0.55 + 0.25 * ease::wave(painter.seconds * 0.6);
        painter.canvas.shape(Shape::glow(picture.centre(), picture.size.x * 0.85, colours.focus.faded(beckoning)));
    }
    painter.focus_ring(area, 14.0);
    let flare =
        Some(seconds_lit / FLARE_SECONDS).filter(|share| (0.0..1.0).contains(share) && !cx.settings.reduced_motion);
    if let Some(share) = flare {
        painter.rays(picture.centre(), side * (1.5 + 2.0 * ease::out(share)), colours.accent.faded(1.0 - share));
    }
    let bounce = flare.map_or(0.0, |share| 0.25 * ease::wave(share / 2.0) * (1.0 - share));
    let swell = 1.0 + bounce + if painter.state.is_lit() { 0.08 } else { 0.0 };
    let sprite = Sprite::new(if is_boss { "pier/tent" } else { game.look.map_stall }, picture);
    painter.canvas.sprite(sprite.about(picture.at(0.5, 1.0)).scaled(swell).tinted(tint));
    if is_boss {
        let doorway = Rect::around(picture.at(0.5, 0.63), picture.size * 0.6);
        let pen = painter.canvas.pen.faded(if is_open { 1.0 } else { 0.45 });
        painter.with(pen, |painter| level.item_art().draw(BOSS, painter.canvas, doorway, &cx.settings));
    }

    let plaque = Rect::around(foot(area), side * vec2(if light > 0.0 { 0.84 } else { 0.52 }, 0.0) + vec2(0.0, 22.0));
    painter.canvas.shape(Shape::rounded(plaque, 11.0, colours.well));
    if light > 0.0 {
        painter.stars(plaque.centre(), (side * 0.26).min(24.0), map.progress.stars[index].into());
    } else if is_open {
        painter.canvas.shape(Shape::rounded(plaque, 11.0, colours.focus).outline(2.0));
        painter.text(index + 1, plaque.centre(), theme.small().coloured(colours.text).centred().within(plaque.size.x));
    } else {
        painter.icon("icons/lock", plaque.centre(), 15.0, colours.muted);
    }
}

/// It shows the stars that the stretch at `index` asks for, until the player has them.
pub fn gate<'a>(map: &'a PackMap, index: usize, ui: Ui<'a, PackMapAction>) -> Node<'a> {
    let (stretch, lacking) = (&map.pack.stretches[index], map.progress.stars_lacking[index]);
    let is_open = map.is_stretch_open(stretch);
    let gate = ui.scene(move |painter, area| {
        let (colours, picture) = (&painter.theme.colours, picture_area(area, 1.1));
        painter.focus_ring(area, 14.0);
        if is_open {
            painter.canvas.shape(Shape::glow(picture.centre(), picture.size.x, colours.accent.faded(0.5)));
        }
        let sprite = Sprite::new(if is_open { "pier/gate-open" } else { "pier/gate" }, picture);
        painter.canvas.sprite(sprite.about(picture.at(0.5, 1.0)).scaled(if painter.state.is_lit() {
            1.08
        } else {
            1.0
        }));
        if lacking > 0 {
            let plaque = Rect::around(foot(area), vec2(66.0, 22.0));
            let style = painter.theme.small().coloured(colours.accent).centred().within(38.0);
            painter.canvas.shape(Shape::rounded(plaque, 11.0, colours.well));
            painter.icon("icons/star", plaque.at(0.2, 0.5), 20.0, Colour::WHITE);
            painter.text(map.progress.total_stars + lacking, plaque.at(0.65, 0.5), style);
        }
    });
    let gate = ui.pressable(gate, "gate", PackMapAction::ShowStretch(index), msg!("map-later"));
    if lacking > 0 { ui.with_value(gate, msg!("map-stars-lacking", stars = lacking)) } else { gate }
}
