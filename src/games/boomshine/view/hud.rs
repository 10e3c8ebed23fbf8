//! The level, the total and the way to the goal: beside the field in a wide window, above and below it in a tall one.
//! A crowd's field fills the window, and they lie over it.

use glam::{Vec2, Vec2Swizzles};

use super::{BoomshineView, FADE_SECONDS, INK, MINT, PALE, SHINE, lettering, messages, mission_hud};
use crate::base::{Colour, Rect};
use crate::engine::canvas::Shape;
use crate::game_api::{DrawContext, RoundParts};
use crate::games::boomshine::rules::{Boomshine, Pond};
use crate::sim::round::Rules;
use crate::ui::{Align, Builder, Node, Text, msg};

pub const MARGIN: f32 = 18.0;
const SIDE_WIDTH: f32 = 140.0;
const FLARE_SECONDS: f32 = 1.4;

pub fn view<'a>(
    view: &'a BoomshineView,
    rules: &'a Boomshine,
    ui: &Builder<'a>,
    context: DrawContext<'a>,
    parts: RoundParts<'a>,
) -> Node<'a> {
    let size = rules.field();
    let field = parts.field.children(flare(view, ui, context)).child(messages::view(view, rules, ui, context));
    let field = ui.column().grow().child(field.child(parts.tag).place(move |area| place_field(area, size)));
    if rules.mission().is_some() {
        return mission_hud::view(view, rules, ui, context, field, parts.mission, parts.pause_button);
    }

    let opacity = 1.0 - view.since_the_end(rules, context.seconds).unwrap_or(0.0) / FADE_SECONDS;
    let level = msg!("boomshine-level-of", level = rules.stage_index() + 1, levels = rules.stages().len());
    let level = figure(msg!("boomshine-level-heading"), level, PALE, ui).faded(opacity);
    let total = figure(msg!("boomshine-total-heading"), (view.shown_total as i64).into(), PALE, ui).faded(opacity);
    let progress = progress(rules.pond(), ui).faded(opacity);
    if view.is_starlit {
        let figures = shaded(ui, opacity).gap(2.0).child(level).child(total).width(200.0).scaled(0.8);
        return field
            .child(figures.inside(0.0, 0.0).on_top())
            .child(shaded(ui, opacity).child(progress).width(200.0).scaled(0.85).inside(0.5, 0.0).on_top())
            .child(parts.pause_button.margin(14.0).inside(1.0, 0.0).on_top());
    }
    if ui.viewport.is_wide {
        let side = || ui.column().gap(32.0).width(SIDE_WIDTH).on_top();
        // The figures stay beside the field however wide the window is.
        let field = field.max_width((ui.viewport.area.size.y - 2.0 * MARGIN) * size.x / size.y);
        return ui
            .row()
            .gap(16.0)
            .padding_xy(9.0, MARGIN)
            .justify(Align::Centre)
            .child(side().margin_top(20.0).child(level).child(total))
            .child(field)
            .child(side().margin_top(128.0).child(progress))
            .child(parts.pause_button.margin(MARGIN).inside(1.0, 0.0).on_top());
    }
    let top = ui.row().padding_xy(8.0, 0.0).on_top().child(level.share(1.0)).child(total.share(1.0));
    ui.column()
        .gap(10.0)
        .padding_xy(10.0, 14.0)
        .child(top.child(parts.pause_button.centred()))
        .child(field)
        .child(progress.up_to_width(260.0).on_top())
}

/// A column on a soft shadow, which keeps figures legible over a bright stream.
fn shaded<'a>(ui: &Builder<'a>, opacity: f32) -> Node<'a> {
    ui.scene(move |painter, area| {
        painter.canvas.shape(Shape::rounded(area, 40.0, INK.faded(0.6 * opacity)).blurred(34.0));
    })
}

/// A wide field lies on its side in a tall area, where it is larger that way.
fn place_field(area: Rect, size: Vec2) -> Rect {
    area.fit(if area.size.y > area.size.x && size.x > size.y { size.yx() } else { size })
}

/// The light that fills the window when the goal is reached.
fn flare<'a>(view: &BoomshineView, ui: &Builder<'a>, context: DrawContext) -> Option<Node<'a>> {
    let left = view.flared_at.map(|at| 1.0 - (context.seconds - at) / FLARE_SECONDS).filter(|&left| left > 0.0)?;
    let strength = if context.settings.reduced_flashing { 0.1 } else { 0.42 };
    let light = SHINE.mix(Colour::WHITE, 0.6).faded(strength * left * left * ((1.0 - left) * 16.0).min(1.0));
    let flare = ui.scene(move |painter, _| {
        painter.canvas.shape(Shape::rounded(painter.viewport.area.grown(4.0), 0.0, light.covering(0.5)));
    });
    Some(flare.cover())
}

pub fn figure<'a>(heading: Text, value: Text, colour: Colour, ui: &Builder<'a>) -> Node<'a> {
    let sizes = &ui.theme.sizes;
    let heading = ui.readout(heading, lettering(sizes.small).coloured(SHINE));
    ui.column().gap(0.0).child(heading).child(ui.readout(value, lettering(sizes.title * 0.9).coloured(colour)))
}

fn progress<'a>(pond: &Pond, ui: &Builder<'a>) -> Node<'a> {
    let (caught, goal) = (pond.caught(), pond.stage.goal);
    let (colour, words) = match pond.has_passed() {
        true => (MINT, msg!("boomshine-goal-reached")),
        false => (PALE, msg!("boomshine-goal", goal = goal)),
    };
    let bar = ui.scene(move |painter, area| {
        let (from, to) = (area.at(0.08, 0.5), area.at(0.92, 0.5));
        painter.canvas.shape(Shape::line(from, to, 6.0, SHINE.faded(0.2)));
        if caught > 0 {
            painter.canvas.shape(Shape::line(from, from.lerp(to, (caught as f32 / goal as f32).min(1.0)), 6.0, colour));
        }
    });
    figure(msg!("boomshine-caught-heading"), caught.into(), colour, ui)
        .child(bar.height(18.0))
        .child(ui.readout(words, lettering(ui.theme.sizes.body).coloured(colour)))
}
