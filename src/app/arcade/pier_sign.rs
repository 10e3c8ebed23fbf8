//! The front door's main button: a lit sign that leads to the Pier, and says how far the player has come.

use glam::vec2;

use super::ArcadeAction;
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::Services;
use crate::game_api::pack::PIER;
use crate::ui::{Align, Node, Painter, Ui, msg};

const BULB_PITCH: f32 = 26.0;

pub fn view<'a>(ui: Ui<'a, ArcadeAction>, has_first_focus: bool, cx: &Services) -> Node<'a> {
    let (theme, ink) = (ui.theme, ui.theme.colours.ink);
    let progress = match cx.profile.packs.get(PIER).filter(|record| !record.stars.is_empty()) {
        Some(record) => msg!("door-pier-progress", stalls = record.stars.len(), stars = record.total_stars()),
        None => msg!("door-pier-invitation"),
    };
    let name = theme.label().scaled(theme.sizes.heading * 1.1 / theme.sizes.label).coloured(ink).centred();
    let sign = ui
        .scene(paint)
        .gap(0.0)
        .padding_edges([84.0, 4.0, 64.0, 10.0])
        .justify(Align::Centre)
        .child(ui.readout(msg!("door-pier"), name))
        .child(ui.readout(progress, theme.small().coloured(ink).centred()).moved(vec2(0.0, -4.0)));
    let button = ui.pressable(sign, "pier", ArcadeAction::OpenPier, msg!("door-pier"));
    ui.with_value(button, progress).focused_first(has_first_focus)
}

fn paint(painter: &mut Painter, area: Rect) {
    let (colours, frame) = (&painter.theme.colours, area.grown(9.0));
    painter.canvas.shape(Shape::rounded(frame, 30.0, colours.accent.faded(0.4).as_light()).blurred(26.0));
    painter.canvas.shape(Shape::rounded(frame.grown(2.5), 29.0, colours.ink));
    painter.canvas.shape(Shape::rounded(frame, 26.5, colours.danger[0]).down_to(colours.danger[1]));
    let bulbs = ((area.size.x - 30.0) / BULB_PITCH) as usize;
    for (down, index) in [0.0, 1.0].into_iter().flat_map(|down| (0..=bulbs).map(move |index| (down, index))) {
        let at = area.grown(5.5).at(0.5, down) + vec2((index as f32 - bulbs as f32 / 2.0) * BULB_PITCH, 0.0);
        let lit = 0.7 + 0.3 * ease::wave(painter.seconds * 0.7 - index as f32 / 4.0);
        painter.canvas.shape(Shape::glow(at, 12.0, colours.accent.faded(lit * 0.8)));
        painter.canvas.shape(Shape::circle(at, 2.8, colours.accent.mix(Colour::WHITE, lit)));
    }
    let face = painter.raised_face(area, colours.primary);
    let hover = vec2(44.0, 3.0 * ease::wave(painter.seconds * 0.5) - 6.0);
    painter.canvas.sprite(Sprite::square("pier/glim", face.at(0.0, 0.5) + hover, face.size.y * 1.25));
    painter.icon("icons/play", face.at(1.0, 0.5) - vec2(38.0, 0.0), 32.0, colours.ink);
}
