//! The lit sign-board that dialogs stand on.

use glam::{Vec2, vec2};

use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::ui::{Builder, ByShape, Node, Painter, Text};

const BULB_PITCH: f32 = 34.0;
const RIBBON: Vec2 = vec2(466.0, 100.0);
/// The share of the ribbon's width that lies between its folds.
const RIBBON_FACE: f32 = 0.66;

impl<'a> Builder<'a> {
    /// Dims the window, and hangs a board of this width in its middle. The board is as high as `content` needs.
    pub fn dialog(&self, title: Text, width: impl ByShape<f32>, content: Node<'a>) -> Node<'a> {
        self.dialog_on(self.scene(paint_sign_board).width(width), title, content)
    }

    /// A dialog on a `board` that has another look. The board needs a width.
    pub fn dialog_on(&self, board: Node<'a>, title: Text, content: Node<'a>) -> Node<'a> {
        let (space, shade) = (self.theme.space, self.theme.colours.well.faded(0.66));
        let top = space.margin + space.control + space.gap;
        let board = board.padding_edges([space.margin, top, space.margin, space.margin]).margin(14.0).inside(0.5, 0.5);
        self.scene(move |painter, window| painter.canvas.shape(Shape::rounded(window.grown(40.0), 0.0, shade)))
            .child(board.child(self.ribbon(title)).child(content.grow()))
    }

    /// A ribbon with `title`, across the top of its parent. It grows longer for a long title.
    pub fn ribbon(&self, title: Text) -> Node<'a> {
        let (words, style) = (title, self.theme.gilded(self.theme.sizes.title * 0.85).centred());
        let title = self.resolve(title);
        let ribbon = self.scene(move |painter, band| {
            let wanted = painter.canvas.text_width(title, style) / RIBBON_FACE;
            let ribbon = Rect::around(band.centre(), RIBBON.with_x(wanted.min(band.size.x).max(RIBBON.x)));
            painter.canvas.sprite(Sprite::new("arcade/ribbon", ribbon));
            painter.canvas.text(title, ribbon.at(0.5, 0.44), style.within(ribbon.size.x * RIBBON_FACE));
        });
        self.spoken_as(ribbon, words)
            .heading()
            .place(|board| Rect::around(board.at(0.5, 0.0) + vec2(0.0, 36.0), vec2(board.size.x + 20.0, 72.0)))
    }
}

fn paint_sign_board(painter: &mut Painter, area: Rect) {
    let (colours, corner, canvas) = (&painter.theme.colours, painter.theme.space.corner, &mut *painter.canvas);
    let brass = Shape::rounded(area.grown(7.0), corner + 12.0, colours.primary[0]);
    canvas.shape(Shape::rounded(area.grown(10.0), corner + 15.0, colours.ink).outline(6.0));
    canvas.shape(Shape::rounded(area, corner + 5.0, colours.panel[0]).down_to(colours.panel[1]));
    canvas.shape(brass.down_to(colours.primary[1].mix(colours.ink, 0.3)).outline(8.0));
    let bulbs = ((area.size.x - 60.0) / BULB_PITCH) as usize;
    for (down, index) in [0.0, 1.0].into_iter().flat_map(|down| (0..=bulbs).map(move |index| (down, index))) {
        let at = area.grown(3.0).at(0.5, down) + vec2((index as f32 - bulbs as f32 / 2.0) * BULB_PITCH, 0.0);
        let lit = 0.7 + 0.3 * ease::wave(painter.seconds * 0.5 - index as f32 / 5.0);
        canvas.shape(Shape::glow(at, 19.0, colours.primary[1].faded(lit * 0.7)));
        canvas.shape(Shape::circle(at, 6.5, colours.primary[1].mix(colours.ink, 0.5)));
        canvas.shape(Shape::circle(at, 5.0, colours.accent.mix(Colour::WHITE, lit)));
    }
}
