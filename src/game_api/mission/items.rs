//! The pictures and names of the things that a goal asks for.

use glam::Vec2;

use crate::base::Rect;
use crate::engine::canvas::{Canvas, PieceLayer};
use crate::engine::profile::Settings;
use crate::game_api::{Game, GameView};
use crate::ui::{Builder, Node, Text, msg};

/// The item that stands for the boss of any game.
pub const BOSS: &str = "boss";

/// A game's [`GameView::draw_item`] and [`GameView::item_name`], with the game's types erased.
#[derive(Clone, Copy)]
pub struct ItemArt {
    draw: fn(&str, &mut Canvas, Rect, &Settings),
    pub name: fn(&str) -> Text<'static>,
}

impl ItemArt {
    /// For levels that have no missions.
    pub const NONE: Self = Self { draw: |_, _, _, _| {}, name: |_| Text::Verbatim("") };

    pub fn of<G: Game>() -> Self {
        Self { draw: G::View::draw_item, name: G::View::item_name }
    }

    pub fn draw(self, item: &str, canvas: &mut Canvas, area: Rect, settings: &Settings) {
        (self.draw)(item, canvas, area, settings);
    }

    /// Every item is painted with the screen's bubbles, so that those which are bubbles share a draw call.
    pub fn paint(self, item: &str, canvas: &mut Canvas, area: Rect, layer: PieceLayer, settings: &Settings) {
        if layer == PieceLayer::Bubbles {
            self.draw(item, canvas, area, settings);
        }
    }

    /// A square picture of `item`, in the middle of its row or column.
    pub fn picture<'a>(self, ui: &Builder<'a>, item: &'static str, side: f32, settings: &'a Settings) -> Node<'a> {
        let picture = ui
            .column()
            .paint_pieces(move |painter, area, layer| self.paint(item, painter.canvas, area, layer, settings));
        picture.size(Vec2::splat(side)).centred()
    }

    /// The picture of `item` over its name, with a count unless it is the only one of its kind.
    pub fn card<'a>(
        self,
        ui: &Builder<'a>,
        item: &'static str,
        count: Option<u32>,
        settings: &'a Settings,
    ) -> Node<'a> {
        let (theme, figures) = (ui.theme, ui.theme.gilded(ui.theme.sizes.heading).centred());
        let name = ui.paragraph((self.name)(item), theme.small().coloured(theme.colours.text).centred());
        ui.column()
            .gap(0.0)
            .share(1.0)
            .max_width(if count.is_some() { 150.0 } else { 0.0 })
            .child(self.picture(ui, item, if count.is_some() { 64.0 } else { 104.0 }, settings))
            .children(count.map(|count| ui.readout(msg!("times", count = count), figures)))
            .child(name)
    }
}
