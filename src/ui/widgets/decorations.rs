//! Pictures, panels and tags as nodes.

use glam::Vec2;

use crate::base::Colour;
use crate::engine::canvas::{Shape, Sprite};
use crate::ui::{Builder, Node, Text};

impl<'a> Builder<'a> {
    /// A sprite with the proportions of `shape`, as large as the node's area allows.
    pub fn picture(&self, sprite: &'static str, shape: Vec2) -> Node<'a> {
        self.scene(move |painter, area| painter.canvas.sprite(Sprite::new(sprite, area.fit(shape))))
    }

    /// A square sprite of a fixed size, in the middle of its row or column.
    pub fn icon(&self, sprite: &'static str, side: f32, tint: Colour) -> Node<'a> {
        let icon = self.scene(move |painter, area| painter.icon(sprite, area.centre(), side, tint));
        icon.size(Vec2::splat(side)).centred()
    }

    /// A few words on a dark pill, which can be read on anything.
    pub fn tag<'t>(&self, text: impl Into<Text<'t>>) -> Node<'a> {
        let colours = &self.theme.colours;
        let label = self.label(text, self.theme.small().coloured(colours.focus).centred());
        label.padding_xy(12.0, 3.0).paint(move |painter, area| {
            painter.canvas.shape(Shape::rounded(area, area.size.y / 2.0, colours.well.faded(0.92)));
        })
    }
}

impl Node<'_> {
    /// It stands on a board with a fine gold edge.
    pub fn panel(self) -> Self {
        self.paint(|painter, area| painter.panel(area))
    }

    /// It lies in a hollow.
    pub fn well(self) -> Self {
        self.paint(|painter, area| painter.well(area))
    }

    /// Beams turn slowly behind it.
    pub fn rays(self, side: f32, colour: Colour) -> Self {
        self.paint(move |painter, area| painter.rays(area.centre(), side, colour))
    }

    /// A soft light lies behind it.
    pub fn glow(self, radius: f32, colour: Colour) -> Self {
        self.paint(move |painter, area| painter.canvas.shape(Shape::glow(area.centre(), radius, colour)))
    }
}
