//! The two signs that flank the Pier's at the front door: Together and the Night Run.

use glam::vec2;

use super::ArcadeAction;
use crate::base::{Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::Route;
use crate::games::night;
use crate::ui::{Align, Node, Painter, Text, Ui, msg};

pub fn together<'a>(ui: Ui<'a, ArcadeAction>) -> Node<'a> {
    sign(ui, "together", ArcadeAction::Go(|| Route::Rooms), msg!("together"), "rooms/friends")
}

pub fn night_run<'a>(ui: Ui<'a, ArcadeAction>) -> Node<'a> {
    sign(ui, "night-run", ArcadeAction::OpenMenu(&night::GAME_DEF), msg!("door-night-run"), "night/moon")
}

fn sign<'a>(
    ui: Ui<'a, ArcadeAction>,
    id: &'static str,
    action: ArcadeAction,
    name: Text,
    emblem: &'static str,
) -> Node<'a> {
    let lettering = ui.readout(name, ui.theme.gilded(ui.theme.sizes.heading).centred());
    let sign = ui.scene(move |painter, area| paint(painter, area, emblem));
    let sign =
        sign.padding_edges([ui.viewport.pick(76.0, 60.0), 0.0, 8.0, 8.0]).justify(Align::Centre).child(lettering);
    ui.pressable(sign, id, action, name)
}

fn paint(painter: &mut Painter, area: Rect, emblem: &'static str) {
    let colours = &painter.theme.colours;
    painter.canvas.shape(Shape::rounded(area.grown(7.5), 25.0, colours.ink));
    painter.canvas.shape(Shape::rounded(area.grown(5.0), 22.5, colours.primary[0]).down_to(colours.primary[1]));
    let face = painter.raised_face(area, colours.button);
    let emblem = Sprite::square(emblem, face.at(0.0, 0.5) + vec2(area.size.y / 2.0, 0.0), face.size.y);
    painter.canvas.sprite(emblem.turned(0.08 * ease::wave(painter.seconds * 0.3)));
}
