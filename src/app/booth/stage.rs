//! The little theatre in which the chosen ware is shown at work.

use glam::{Vec2, vec2};

use super::wares::{BoothShelf, BoothWare};
use crate::app::arcade::draw_fairground;
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{BubbleLook, Canvas, Outfit, Shape, Sprite};
use crate::game_api::prizes::{BACKDROP_SHAPE, CannonArt, FairPiece, PrizeLook};
use crate::game_api::{GameDef, Services};
use crate::games;
use crate::sim::physics::heading;
use crate::ui::Painter;

const SECONDS_A_SHOT: f32 = 1.4;
/// In a bubble's diameters a second.
const SHOT_SPEED: f32 = 7.0;
const SHADE: Colour = Colour::hex(0x0d0a2a);

/// `swell` is the ware's size, which is 1 at rest.
pub fn paint(painter: &mut Painter, area: Rect, ware: BoothWare, swell: f32, cx: &Services) {
    let (seconds, outfit) = (painter.seconds, ware.tried_with(painter.canvas.outfits.of(ware.game.scene)));
    painter.with(painter.canvas.pen.clipped(area), |painter| {
        if let Some(PrizeLook::Piece(piece)) = ware.prize.map(|prize| &prize.look) {
            return paint_piece(painter, area, piece, swell);
        }
        paint_backdrop(painter, area, ware.game, outfit);
        let canvas = &mut *painter.canvas;
        if ware.shelf != BoothShelf::Backdrops {
            canvas.shape(Shape::rounded(area.grown(2.0), 0.0, SHADE.faded(0.55)).down_to(SHADE.faded(0.3)));
        }
        match (ware.shelf, ware.game.look.dressing.cannon) {
            (BoothShelf::Cannons, Some(art)) => {
                let unit = area.size.y / (art.base.max().y - art.barrel.min.y + 1.3);
                canvas.with(canvas.pen.moved(area.at(0.5, 0.985)).scaled(unit), |canvas| {
                    let range = FiringRange { art, size: area.size / unit, swell, seconds };
                    canvas.wearing(ware.game.scene, outfit, |canvas| range.draw(canvas, ware.game, cx));
                });
            }
            (BoothShelf::Skins, _) => {
                let unit = (area.size / vec2(5.9, 3.5)).min_element();
                let pen = canvas.pen.moved(area.centre()).scaled(unit);
                canvas.with(pen, |canvas| draw_every_colour(canvas, outfit, swell, seconds, cx));
            }
            _ => {}
        }
    });
}

/// Fills `area` with the backdrop that `game` has in `outfit`.
pub fn paint_backdrop(painter: &mut Painter, area: Rect, game: &GameDef, outfit: Outfit) {
    painter.with(painter.canvas.pen.clipped(area).in_scene(game.scene), |painter| {
        painter.in_window(area, |painter| match outfit.backdrop {
            Some(picture) => painter.scenery(picture, BACKDROP_SHAPE, painter.viewport.area.size.y + 6.0),
            None => (game.look.backdrop)(painter),
        });
    });
}

pub fn bubble_look(game: &GameDef, kind: usize, cx: &Services) -> BubbleLook {
    let kind = kind % game.scene.bubbles.symbols.len().max(1);
    let colour = game.scene.bubbles.kinds.get(kind).map_or(Colour::WHITE, |(_, colour)| *colour);
    BubbleLook { symbol: cx.settings.symbol_strength(), ..BubbleLook::plain(colour, kind as u8) }
}

fn paint_piece(painter: &mut Painter, area: Rect, piece: &FairPiece, swell: f32) {
    painter.in_window(area, draw_fairground);
    let canvas = &mut *painter.canvas;
    canvas.shape(Shape::rounded(area.grown(2.0), 0.0, SHADE.faded(0.35)).down_to(SHADE.faded(0.62)));
    let (foot, side) = (area.at(0.5, 0.95), area.size.min_element() * 0.86);
    canvas.shape(Shape::glow(area.centre(), side * 0.7, painter.theme.colours.accent.faded(0.2)));
    if !piece.flies {
        canvas.sprite(Sprite::new("booth/shelf", Rect::around(foot + vec2(0.0, 20.0), vec2(area.size.x + 40.0, 56.0))));
    }
    // The pen would have each size painted anew, so the piece only hops.
    let foot = foot - vec2(0.0, (swell - 1.0).abs() * side * 0.4);
    piece.draw(canvas, Rect::new(foot - vec2(side / 2.0, side), Vec2::splat(side)), painter.seconds);
}

/// Every colour of every game that takes skins, in rows that ripple, and in which one bubble after another pops.
fn draw_every_colour(canvas: &mut Canvas, outfit: Outfit, swell: f32, seconds: f32, cx: &Services) {
    let colours =
        games::ALL.into_iter().flat_map(|game| (0..game.scene.bubbles.symbols.len()).map(move |kind| (game, kind)));
    let count = colours.clone().count();
    let (popping, age) = ((seconds / SECONDS_A_SHOT) as usize * 5 % count, seconds % SECONDS_A_SHOT - 0.6);
    for (index, (game, kind)) in colours.enumerate() {
        let (row, column) = (index / 4, index % 4);
        let at = vec2(column as f32 - 1.75 + 0.5 * (row % 2) as f32, (row as f32 - 1.0) * 0.89) * 1.04;
        let at = at + vec2(0.0, 0.035 * ease::wave(seconds * 0.5 - at.x * 0.16));
        let (pop, size) = match age {
            _ if index != popping || age < 0.0 => (0.0, 1.0),
            ..0.3 => (age / 0.3, 1.0),
            _ => (0.0, ease::overshoot((age - 0.45) / 0.3)),
        };
        let look = BubbleLook { pop, ..bubble_look(game, kind, cx) };
        canvas.wearing(game.scene, outfit, |canvas| canvas.bubble(at, 0.5 * size * swell.min(1.1), look));
    }
}

/// A cannon that sweeps from side to side and fires. Its foot is the origin, and the unit is a bubble's diameter.
struct FiringRange {
    art: &'static CannonArt,
    size: Vec2,
    swell: f32,
    seconds: f32,
}

impl FiringRange {
    fn draw(&self, canvas: &mut Canvas, game: &GameDef, cx: &Services) {
        let angle_at = |seconds: f32| 0.75 * ease::wave(seconds * 0.13 + 0.06);
        // The clock starts between two shots, which is how reduced motion shows it.
        let shots = self.seconds / SECONDS_A_SHOT + 0.9;
        let (fired, age) = (shots as usize, shots.fract() * SECONDS_A_SHOT);
        let pivot = vec2(0.0, -self.art.base.max().y - (self.swell - 1.0).abs() * 1.5);
        canvas.shape(Shape::glow(pivot - Vec2::Y, self.size.y * 0.65, Colour::hex(0xffe0a0).faded(0.3)));

        let (way, reach) = (heading(angle_at(self.seconds - age)), self.size.y - self.art.base.max().y - 0.7);
        let flown = 1.0 + age * SHOT_SPEED;
        let pop = ((flown - reach) / SHOT_SPEED / 0.3).clamp(0.0, 1.0);
        if pop < 1.0 {
            canvas.bubble(pivot + way * flown.min(reach), 0.45, BubbleLook { pop, ..bubble_look(game, fired, cx) });
        }
        let angle = angle_at(self.seconds);
        let recoiled = pivot - heading(angle) * 0.3 * (1.0 - ease::out(age / 0.35));
        self.art.draw(canvas, pivot, recoiled, angle);
        canvas.bubble(recoiled, 0.48 * ease::overshoot(age / 0.25), bubble_look(game, fired + 1, cx));
    }
}
