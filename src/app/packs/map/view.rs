//! The map's layout: the scenery, the trail across it, and the header and the card over both.

use glam::vec2;

use super::boardwalk::{self, Span};
use super::layout::{TrailLayout, Waypoint};
use super::{PackMap, PackMapAction, card, header, stall};
use crate::app::arcade::draw_fairground;
use crate::base::{Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::Services;
use crate::sim::pack::TrailLane;
use crate::ui::{Node, Painter, Ui};

/// The trail begins this far down the window, in a wide one and in a tall one. Above it stands the scenery's skyline.
const HORIZON: (f32, f32) = (0.445, 0.32);
/// For the firefly, and for the boardwalk where it turns back.
const SIDE_ROOM: f32 = 18.0;
const FADE_SECONDS: f32 = 0.22;
const FLIGHT_SECONDS: f32 = 0.45;
/// The time that light takes to run from a stall that has been won to the next.
const LIGHT_RUN_SECONDS: f32 = 0.6;
/// How many steps the boardwalk runs on at each end, to leave the window.
const RUN_OUT: f32 = 3.0;

pub fn map<'a>(map: &'a PackMap, ui: Ui<'a, PackMapAction>, cx: &'a Services) -> Node<'a> {
    ui.on_focus(|id| id.index.filter(|_| id.name == "level").map(PackMapAction::Select));
    let horizon = ui.viewport.area.size.y * ui.viewport.pick(HORIZON.0, HORIZON.1);
    let trail = ui.sized(move |area| {
        let top = horizon.max(area.min.y);
        let ground =
            Rect::new(vec2(area.min.x + SIDE_ROOM, top), vec2(area.size.x - 2.0 * SIDE_ROOM, area.max().y - top));
        trail(map, TrailLayout::new(ground, steps(map)), ui, cx).faded(arrival(map))
    });
    ui.scene(move |painter, _| paint_scenery(map, painter))
        .padding(12.0)
        .gap(6.0)
        .child(header::view(map, ui))
        .child(trail.grow().up_to_width((1500.0, 500.0)))
        .child(card::view(map, ui, cx))
}

/// How far the stretch has faded in over the one that showed before.
fn arrival(map: &PackMap) -> f32 {
    let has_turned = !map.stretch().levels.contains(&map.selected.previous);
    if has_turned { ease::out((map.seconds - map.selected.since) / FADE_SECONDS) } else { 1.0 }
}

fn paint_scenery(map: &PackMap, painter: &mut Painter) {
    let paint = |stretch: usize, light: f32, painter: &mut Painter| match map.pack.stretches[stretch].scenery {
        Some(scenery) => scenery.lit(light).draw(painter),
        None => {
            draw_fairground(painter);
            let shade = painter.theme.colours.well.faded(0.55 - 0.35 * light);
            painter.canvas.shape(Shape::rounded(painter.viewport.area.grown(2.0), 0.0, shade));
        }
    };
    let (arrival, previous) = (arrival(map), map.pack.trail.stops[map.selected.previous].stretch);
    if arrival < 1.0 {
        paint(previous, map.progress.share_won(&map.pack.stretches[previous]), painter);
    }
    painter.with(painter.canvas.pen.faded(arrival), |painter| paint(map.stretch_index(), map.light, painter));
}

fn has_gate(map: &PackMap) -> bool {
    map.stretch_index() + 1 < map.pack.stretches.len()
}

/// The length of the stretch's trail, with its gate.
fn steps(map: &PackMap) -> usize {
    let stops = &map.pack.trail.stops[map.stretch().levels.clone()];
    let last = stops.iter().map(|stop| stop.step.ceil() as usize).max().unwrap_or(0);
    last + 1 + usize::from(has_gate(map))
}

fn trail<'a>(map: &'a PackMap, layout: TrailLayout, ui: Ui<'a, PackMapAction>, cx: &'a Services) -> Node<'a> {
    let place = move |level: usize| layout.waypoint(map.pack.trail.stops[level].step, map.pack.trail.stops[level].lane);
    let gate = has_gate(map).then(|| layout.waypoint(steps(map) as f32 - 1.0, TrailLane::Main));
    let standing_at = |waypoint: Waypoint, node: Node<'a>| node.place(move |_| layout.stall_area(waypoint));
    let stalls = map.stretch().levels.clone().map(|level| standing_at(place(level), stall::level(map, level, ui, cx)));
    let firefly = ui.scene(move |painter, _| paint_firefly(map, layout, place, painter, cx)).cover();
    ui.scene(move |painter, _| boardwalk::draw(spans(map, layout, place, gate), layout.stall_side, painter))
        .children(stalls)
        .children(gate.map(|waypoint| standing_at(waypoint, stall::gate(map, map.stretch_index() + 1, ui))))
        .child(firefly)
}

/// The boardwalk into the stretch, between its stalls, and on through its gate.
fn spans(
    map: &PackMap,
    layout: TrailLayout,
    place: impl Fn(usize) -> Waypoint + Copy,
    gate: Option<Waypoint>,
) -> impl Iterator<Item = Span> + Clone {
    let (levels, stops) = (map.stretch().levels.clone(), &map.pack.trail.stops);
    let (first, end) = (levels.start, levels.end);
    let lit_from = move |level: usize| (map.seconds - map.lit_at[level]) / LIGHT_RUN_SECONDS;
    let beyond = move |from: Waypoint, steps: f32| Waypoint {
        at: from.at + vec2(from.heading * steps * layout.stall_side, 0.0),
        ..from
    };
    let entrance = beyond(layout.waypoint(0.0, TrailLane::Main), -RUN_OUT);
    let opening = levels.clone().filter(move |&level| stops[level].follows.iter().all(|&earlier| earlier < first));
    let opening =
        opening.map(move |level| Span { from: entrance, to: place(level), lit: map.progress.is_open(level).into() });
    let between = levels.clone().flat_map(move |level| {
        let earlier = stops[level].follows.iter().filter(move |&&earlier| earlier >= first);
        earlier.map(move |&earlier| Span { from: place(earlier), to: place(level), lit: lit_from(earlier) })
    });
    let closing = gate.into_iter().flat_map(move |gate| {
        let to_gate =
            stops[end].follows.iter().map(move |&last| Span { from: place(last), to: gate, lit: lit_from(last) });
        to_gate.chain([Span { from: gate, to: beyond(gate, RUN_OUT), lit: map.progress.is_open(end).into() }])
    });
    opening.chain(between).chain(closing)
}

/// The firefly hovers by the selected stall, and flies when another is selected.
fn paint_firefly(
    map: &PackMap,
    layout: TrailLayout,
    place: impl Fn(usize) -> Waypoint,
    painter: &mut Painter,
    cx: &Services,
) {
    let (side, to) = (layout.stall_side, place(map.selected.level).at);
    let flies = map.stretch().levels.contains(&map.selected.previous) && !cx.settings.reduced_motion;
    let from = if flies { place(map.selected.previous).at } else { to };
    let hover = vec2(0.04 * ease::wave(painter.seconds * 0.31) - 0.3, 0.06 * ease::wave(painter.seconds * 0.7) - 1.08);
    let centre = from.lerp(to, ease::out((map.seconds - map.selected.since) / FLIGHT_SECONDS)) + hover * side;
    painter.canvas.shape(Shape::glow(centre, side * 0.7, painter.theme.colours.accent.faded(0.6)));
    painter.canvas.sprite(Sprite::square("pier/glim", centre, side * 0.72));
}
