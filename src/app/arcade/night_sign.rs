//! The front door's sign that leads to the Night Run.

use glam::vec2;

use super::ArcadeAction;
use crate::base::{Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::games::night;
use crate::ui::{Align, Node, Painter, Ui, msg};

pub fn view<'a>(ui: Ui<'a, ArcadeAction>) -> Node<'a> {
    let name = ui.readout(msg!("door-night-run"), ui.theme.gilded(ui.theme.sizes.heading).centred());
    let sign = ui.scene(paint).padding_edges([76.0, 0.0, 8.0, 8.0]).justify(Align::Centre).child(name.wide_only());
    ui.pressable(sign, "night-run", ArcadeAction::OpenMenu(&night::GAME_DEF), msg!("door-night-run"))
}

fn paint(painter: &mut Painter, area: Rect) {
    let colours = &painter.theme.colours;
    painter.canvas.shape(Shape::rounded(area.grown(7.5), 25.0, colours.ink));
    painter.canvas.shape(Shape::rounded(area.grown(5.0), 22.5, colours.primary[0]).down_to(colours.primary[1]));
    let face = painter.raised_face(area, colours.button);
    let moon = Sprite::square("night/moon", face.at(0.0, 0.5) + vec2(area.size.y / 2.0, 0.0), face.size.y);
    painter.canvas.sprite(moon.turned(0.08 * ease::wave(painter.seconds * 0.3)));
}
