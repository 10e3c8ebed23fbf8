//! A classic round's timer and scorecard, which lie over the sky.

use glam::vec2;

use super::{HURRY_SECONDS, MISSED, POPPED, SkyView};
use crate::base::{Colour, ease};
use crate::engine::canvas::TextStyle;
use crate::game_api::{DrawContext, GameView, RoundParts};
use crate::games::balloon::rules::Sky;
use crate::sim::round::{Rules, TICK_SECONDS, TICKS_PER_SECOND};
use crate::ui::{Align, Builder, Node, Text, msg};

const TOP_HEIGHT: f32 = 84.0;

pub fn view<'a>(
    view: &'a SkyView,
    sky: &'a Sky,
    ui: &Builder<'a>,
    context: DrawContext<'a>,
    parts: RoundParts<'a>,
) -> Node<'a> {
    let field = parts.field.place(|window| SkyView::frame(window, sky.field())).child(parts.tag);
    // The pause button's side is as wide as the scorecard where there is room, which keeps the timer in the middle.
    let corner = ui.column().width((140.0, 0.0)).align(Align::End).child(parts.pause_button);
    let top = ui.row().gap(10.0).align(Align::Start).child(scorecard(view, sky, ui, context));
    ui.column().padding(12.0).child(field).child(top.child(timer(sky, ui, context)).child(corner))
}

pub fn timer<'a>(sky: &Sky, ui: &Builder<'a>, context: DrawContext) -> Node<'a> {
    let (theme, seconds) = (ui.theme, sky.seconds_left());
    let hurries = seconds <= HURRY_SECONDS;
    let beats = hurries && !context.settings.reduced_motion;
    let beat = if beats { (sky.ticks_left() % TICKS_PER_SECOND) as f32 * TICK_SECONDS } else { 0.0 };
    let style = TextStyle::new(theme.sizes.huge * ui.viewport.pick(1.25, 1.05), Colour::WHITE);
    let style = style.down_to(if hurries { MISSED } else { Colour::WHITE }).outlined(theme.colours.ink).centred();
    let time = Text::Verbatim(ui.format(format_args!("{:02}:{:02}", seconds / 60, seconds % 60)));
    ui.readout(time, style).height(TOP_HEIGHT).grow().scaled(1.0 + 0.1 * beat * beat * beat)
}

fn scorecard<'a>(view: &SkyView, sky: &Sky, ui: &Builder<'a>, context: DrawContext) -> Node<'a> {
    let theme = ui.theme;
    let score = ui
        .column()
        .well()
        .gap(0.0)
        .size((vec2(0.0, 92.0), vec2(118.0, 0.0)))
        .padding_xy(4.0, 0.0)
        .justify(Align::Centre)
        .child(ui.label(msg!("balloon-score"), theme.small().centred()))
        .child(ui.readout(sky.status(0).score, theme.gilded(theme.sizes.title).centred()).height((56.0, 44.0)));
    let counts = [
        ("balloon/popped", msg!("balloon-popped"), sky.popped(), POPPED),
        ("balloon/missed", msg!("balloon-missed"), sky.missed(), MISSED),
    ];
    let counts = counts.into_iter().zip(view.counted_at).map(|((icon, label, count, colour), counted_at)| {
        let settled =
            if context.settings.reduced_motion { 1.0 } else { ease::out((context.seconds - counted_at) / 0.3) };
        let number = TextStyle::new(ui.viewport.pick(theme.sizes.heading, theme.sizes.label * 1.1), colour).centred();
        let figures = ui.column().gap(0.0).grow().justify(Align::Centre).child(ui.readout(count, number).height(32.0));
        ui.row()
            .gap(2.0)
            .grow()
            .child(ui.icon(icon, ui.viewport.pick(46.0, 32.0), Colour::WHITE).scaled(1.3 - 0.3 * settled))
            .child(figures.child(ui.label(label, theme.small().coloured(colour).centred()).wide_only()))
    });
    let card = ui.across().panel().gap(6.0).padding(8.0).size((vec2(140.0, 262.0), vec2(236.0, TOP_HEIGHT)));
    card.child(score).child(ui.column().gap(0.0).grow().children(counts))
}
