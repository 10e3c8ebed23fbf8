//! The display of a level with a mission or pieces. It stands beside the field or above it, and never over it. The
//! field keeps its shape, so that balloons which look as if they touch do.

use glam::{Vec2, vec2};

use super::hud::timer;
use super::piece::symbol_sprite;
use super::{MISSED, SkyView};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::shooting::PLAYER_COLOURS;
use crate::game_api::{DrawContext, RoundParts};
use crate::games::balloon::rules::{MAX_MULTIPLIER, Quiver, Sky};
use crate::sim::level::GoalKind;
use crate::sim::round::Rules;
use crate::ui::{Align, Builder, Node, Text, Viewport, msg};

const MARGIN: f32 = 12.0;
/// The width of each column beside the field in a wide window, and the gap between it and the field.
const COLUMN_WIDTH: f32 = 250.0;
const COLUMN_GAP: f32 = 26.0;
/// The height that the display takes from a tall window.
const TOP_HEIGHT: f32 = 250.0;

/// The field stands on the window's bottom edge, from which its balloons come.
fn field_area(window: Rect, field: Vec2, viewport: Viewport) -> Rect {
    let beside = viewport.side_width(COLUMN_WIDTH) + COLUMN_GAP + MARGIN;
    let taken = viewport.pick(vec2(2.0 * beside, 0.0), vec2(8.0, TOP_HEIGHT));
    let size = Rect::new(Vec2::ZERO, (window.size - taken).max(Vec2::ONE)).fit(field).size;
    Rect::new(window.at(0.5, 1.0) - size * vec2(0.5, 1.0), size)
}

pub fn view<'a>(
    view: &'a SkyView,
    sky: &'a Sky,
    ui: &Builder<'a>,
    context: DrawContext<'a>,
    parts: RoundParts<'a>,
) -> Node<'a> {
    let (viewport, is_wide) = (ui.viewport, ui.viewport.is_wide);
    let field = parts.field.place(move |window| field_area(window, sky.field(), viewport));
    let clock =
        sky.progress().is_none().then(|| escapes(sky, ui).unwrap_or_else(|| ui.row().child(timer(sky, ui, context))));
    let goal = parts.mission.or(clock);
    let tip = (!context.level.tip.is_empty()).then(|| {
        let style = if is_wide { ui.theme.body() } else { ui.theme.small().centred() };
        let words = ui.paragraph(Text::Authored(&context.level.tip), style).max_height((220.0, 52.0));
        ui.column().panel().padding_xy(14.0, (14.0, 8.0)).child(words)
    });
    let figures = figures(view, sky, ui, context);
    if !is_wide {
        let top = ui.row().gap(8.0).justify(Align::End).child(figures.grow()).child(parts.pause_button.centred());
        let display =
            ui.column().gap(8.0).child(top).children(goal).child(players(sky, ui).or(tip).unwrap_or(ui.column()));
        return ui.column().padding(MARGIN).child(field.child(parts.tag)).child(display);
    }
    let gap = field_area(viewport.area, sky.field(), viewport).size.x + 2.0 * COLUMN_GAP;
    let column = || ui.column().width(viewport.side_width(COLUMN_WIDTH)).gap(14.0);
    let left = column().children(goal).children(tip).child(ui.spacer()).child(parts.tag);
    let right = column()
        .child(ui.row().justify(Align::End).child(parts.pause_button))
        .child(figures)
        .children(players(sky, ui));
    ui.row().padding(MARGIN).gap(gap).justify(Align::Centre).child(field).child(left).child(right)
}

/// In an endless round: how many more balloons may get away, and how far the waves have come.
fn escapes<'a>(sky: &Sky, ui: &Builder<'a>) -> Option<Node<'a>> {
    let (theme, left) = (ui.theme, sky.escapes_left()?);
    let share = left as f32 / sky.design().endless? as f32;
    let count = ui.readout(
        left,
        theme
            .gilded(theme.sizes.title)
            .down_to(if share < 0.3 { theme.colours.warning } else { theme.colours.accent })
            .centred(),
    );
    let count =
        ui.row().gap(6.0).share((0.0, 1.0)).child(ui.icon("balloon/missed", 44.0, Colour::WHITE)).child(count.grow());
    let words = ui
        .column()
        .gap(4.0)
        .share((0.0, 2.0))
        .justify(Align::Centre)
        .child(ui.label(msg!("endless-lives"), theme.small().centred()))
        .child(ui.scene(move |painter, area| painter.meter(area, share)).height(10.0))
        .child(ui.readout(msg!("endless-wave", wave = sky.pass()), theme.body().centred()));
    Some(ui.status(
        ui.across().panel().gap(6.0).padding((14.0, 6.0)).child(count).child(words),
        "escapes-left",
        msg!("endless-lives"),
        left.into(),
    ))
}

/// In a party: each player's share of the score, and how to join while a seat is free.
fn players<'a>(sky: &Sky, ui: &Builder<'a>) -> Option<Node<'a>> {
    let (theme, throwers) = (ui.theme, sky.throwers());
    let seats = throwers.iter().zip(PLAYER_COLOURS).enumerate().map(|(seat, (thrower, colour))| {
        let name = ui.label(msg!("together-player", player = seat + 1), theme.small().coloured(colour).centred());
        let points = if thrower.has_joined { thrower.points.into() } else { Text::Verbatim("–") };
        ui.column().well().gap(0.0).padding(2.0).child(name).child(ui.readout(points, theme.body().centred()))
    });
    let invitation = ui.paragraph(msg!("together-join"), theme.small().centred()).wide_only();
    let panel = ui.column().panel().gap(6.0).padding((8.0, 4.0)).child(ui.grid((2, 4)).gap(4.0).children(seats));
    sky.design().party.then(|| panel.child(invitation.faded(f32::from(!throwers.iter().all(|it| it.has_joined)))))
}

/// The score unless the goal shows it, and the streak and the darts where the level has them.
fn figures<'a>(view: &'a SkyView, sky: &'a Sky, ui: &Builder<'a>, context: DrawContext<'a>) -> Node<'a> {
    let theme = ui.theme;
    let well = |title, content: Node<'a>| {
        let title = ui.label(title, theme.small().centred());
        ui.column()
            .well()
            .gap(0.0)
            .padding_xy(6.0, (8.0, 2.0))
            .share((0.0, 1.0))
            .child(title)
            .child(content.height((62.0, 40.0)))
    };
    let style = theme.gilded(ui.viewport.pick(theme.sizes.title, theme.sizes.heading)).centred();
    let goal_shows_score = sky.progress().is_some_and(|progress| progress.mission().goal.kind() == GoalKind::Score);
    let score =
        (!goal_shows_score).then(|| well(msg!("balloon-score"), ui.readout(view.shown_score.round() as i64, style)));
    let streak = sky.design().streaks.then(|| well(msg!("balloon-streak"), streak(view, sky, ui, context)));
    let is_party = sky.design().party;
    let darts = sky.throwers()[0]
        .quiver
        .filter(|_| !is_party)
        .map(|quiver| well(msg!("balloon-darts"), darts(view, quiver, ui, context)));
    let is_empty = score.is_none() && streak.is_none() && darts.is_none();
    ui.across().panel().gap(6.0).padding(8.0).children(score).children(streak).children(darts).shown(!is_empty)
}

/// The streak's colour with its symbol, its multiplier, and a bar that fills towards the greatest.
fn streak<'a>(view: &SkyView, sky: &'a Sky, ui: &Builder<'a>, context: DrawContext) -> Node<'a> {
    let (streak, theme) = (sky.streak(), ui.theme);
    let settled =
        if context.settings.reduced_motion { 1.0 } else { ease::out((context.seconds - view.streak_changed_at) / 0.3) };
    let colour =
        streak.colour.map_or(theme.colours.muted.faded(0.3), |colour| sky.design().colours[usize::from(colour)]);
    let badge = ui.scene(move |painter, area| {
        let radius = 0.4 * area.size.y;
        let at = area.at(1.0, 0.46) - vec2(radius, 0.0);
        painter.canvas.shape(Shape::circle(at, radius, colour.mix(Colour::WHITE, 0.15)).down_to(colour));
        if let Some(colour) = streak.colour {
            painter.icon(symbol_sprite(colour), at, 1.25 * radius, Colour::WHITE);
        }
    });
    let style = theme.gilded(ui.viewport.pick(theme.sizes.title, theme.sizes.heading));
    let multiplier = ui.readout(msg!("balloon-multiplier", multiplier = streak.multiplier), style);
    let row = ui.row().gap(8.0).child(badge.share(0.85)).child(multiplier.share(1.0).scaled(1.25 - 0.25 * settled));
    row.paint(move |painter, area| {
        let step = (area.size.x - 24.0) / MAX_MULTIPLIER as f32;
        for place in 0..MAX_MULTIPLIER {
            let from = area.at(0.0, 1.0) + vec2(16.0 + step * place as f32, 0.0);
            let lit = if place < streak.multiplier { colour } else { theme.colours.muted.faded(0.2) };
            painter.canvas.shape(Shape::line(from, from + vec2(step - 8.0, 0.0), 3.5, lit));
        }
    })
}

/// A dart that is coming back grows from a small shadow.
fn darts<'a>(view: &SkyView, quiver: Quiver, ui: &Builder<'a>, context: DrawContext) -> Node<'a> {
    let is_refused = context.seconds - view.refused_at < 0.3;
    ui.scene(move |painter, area| {
        let (side, step) = (area.size.y, ((area.size.x - area.size.y) / quiver.size as f32).min(0.8 * area.size.y));
        let shadow = if is_refused { MISSED.faded(0.6) } else { Colour::hex(0x9d96d8).faded(0.45) };
        for dart in 0..quiver.size {
            let at = area.centre() + vec2(step * (dart as f32 - (quiver.size - 1) as f32 / 2.0), 0.0);
            let share = (quiver.darts() - dart as f32).clamp(0.0, 1.0);
            let tint = if share < 1.0 { shadow.mix(Colour::WHITE, 0.3 * share) } else { Colour::WHITE };
            painter.canvas.sprite(Sprite::square("balloon/dart", at, side).scaled(0.6 + 0.4 * share).tinted(tint));
        }
    })
}
