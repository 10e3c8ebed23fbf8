//! The small parts that several of the game's screens use.

use crate::base::Colour;
use crate::engine::canvas::Shape;
use crate::games::sushi::rules::Pet;
use crate::games::sushi::view::{GOLD, PetPose, draw_tray};
use crate::ui::{Builder, Node, Text};

/// A dialog in the game's own lacquer.
pub fn dialog<'a>(ui: &Builder<'a>, title: Text, content: Node<'a>) -> Node<'a> {
    let board = ui.scene(|painter, area| {
        draw_tray(painter.canvas, area.grown(6.0), 4.5);
        painter.canvas.shape(Shape::rounded(area.grown(-5.0), 22.0, GOLD[1].faded(0.45)).outline(1.5));
    });
    ui.dialog_on(board.width(500.0), title, content)
}

/// Puts `node` in a hollow in the lacquer.
pub fn in_hollow(node: Node) -> Node {
    node.paint(|painter, area| {
        painter.canvas.shape(Shape::rounded(area, 14.0, Colour::BLACK.faded(0.42)).down_to(Colour::BLACK.faded(0.2)));
    })
}

/// Paints `pet` in the area of `node`, over whatever that paints already.
pub fn with_pet(node: Node, pet: Pet, pose: PetPose) -> Node {
    node.paint(move |painter, area| pet.draw(pose, area, painter.seconds, painter.canvas))
}
