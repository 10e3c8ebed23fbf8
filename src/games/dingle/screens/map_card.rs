//! The picture of one map in a list: a toy cabinet with the map in it, and the player's best on a label.

use glam::vec2;

use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{PieceLayer, Shape};
use crate::engine::profile::Settings;
use crate::game_api::library::ListedLevel;
use crate::game_api::{GameDef, Services};
use crate::games::dingle::level::Difficulty;
use crate::games::dingle::view::{PLUM, Place, draw_barrel};
use crate::ui::{Builder, Node, Painter, Text, msg};

#[derive(Clone, Copy)]
pub struct MapCard<'a> {
    pub game: &'static GameDef,
    pub listed: &'a ListedLevel,
    pub difficulty: Difficulty,
    pub is_locked: bool,
    pub is_won: bool,
}

impl<'a> MapCard<'a> {
    /// Says the best score on the map, or why there is none.
    pub fn standing(self, cx: &Services) -> Text<'static> {
        match cx.profile.level(self.game.name(), &self.listed.score_key).and_then(|record| record.scores.first()) {
            _ if self.is_locked => msg!("dingle-map-locked"),
            Some(best) => msg!("dingle-score-in-turns", score = best.score, turns = best.turns.unwrap_or(0)),
            None => msg!("dingle-map-not-cleared"),
        }
    }

    pub fn view(self, ui: &Builder<'a>, cx: &'a Services) -> Node<'a> {
        let (theme, place) = (ui.theme, Place::of(self.difficulty));
        let dullness = if self.is_locked { 0.55 } else { 0.0 };
        let [top, bottom] = place.frame.map(|colour| colour.mix(PLUM, dullness));
        let glass = ui.scene(move |painter, area| {
            let floor = place.tiles.mix(place.frame[1], 0.45 - dullness * 0.8);
            painter.canvas.shape(Shape::rounded(area.grown(2.0), 12.0, PLUM));
            painter.canvas.shape(Shape::rounded(area, 10.0, place.tiles).down_to(floor));
            if painter.viewport.is_wide && !self.is_locked {
                let (pen, angle) =
                    (painter.canvas.pen.moved(area.at(0.5, 1.0)), 0.3 * ease::wave(painter.seconds * 0.2));
                painter
                    .canvas
                    .with(pen.scaled(21.0), |canvas| _ = draw_barrel(canvas, vec2(0.0, -1.1), angle, f32::MAX));
            }
        });
        let glass = glass
            .paint_pieces(move |painter, area, layer| self.draw_map(painter, area.grown(-4.0), layer, &cx.settings));
        let colour = if self.is_won { theme.colours.accent } else { theme.colours.muted };
        let caption = ui
            .scene(|painter, area| painter.canvas.shape(Shape::rounded(area, 10.0, PLUM)))
            .gap(0.0)
            .padding(4.0)
            .child(ui.readout(Text::Authored(self.listed.name()), theme.body().centred()))
            .child(ui.readout(self.standing(cx), theme.small().coloured(colour).centred()));
        let cabinet = ui.scene(move |painter, area| {
            let edge = if painter.state.is_hovered { Colour::WHITE } else { PLUM };
            painter.focus_ring(area, 18.0);
            painter.canvas.shape(Shape::rounded(area.grown(3.0), 21.0, edge));
            painter.canvas.shape(Shape::rounded(area, 18.0, top).down_to(bottom));
        });
        cabinet.padding(8.0).gap(6.0).child(glass.grow()).child(caption)
    }

    fn draw_map(self, painter: &mut Painter, area: Rect, layer: PieceLayer, settings: &Settings) {
        let (Some(grid_editor), Ok(level)) = (self.game.grid_editor, &self.listed.level) else { return };
        let grid = grid_editor.grid(&**level);
        let fitted = area.fit(grid.size());
        let pen = painter.canvas.pen.inside(Rect::new(fitted.min.with_y(area.min.y), fitted.size), grid.size().x);
        let pen = pen.faded(if self.is_locked { 0.35 } else { 1.0 });
        painter.canvas.with(pen, |canvas| grid_editor.draw_level(canvas, layer, &**level, settings));
        if layer == PieceLayer::Emblems && self.is_locked {
            painter.icon("icons/lock", area.at(0.5, 0.76), 48.0, painter.theme.colours.text);
        } else if layer == PieceLayer::Emblems && self.is_won {
            painter.icon("icons/star", area.max() - 22.0, 44.0, Colour::WHITE);
        }
    }
}
