//! The fairground pieces that the player has bought. They keep to the sides, and lie behind every control.

use glam::{Vec2, vec2};

use crate::base::Rect;
use crate::engine::canvas::Sprite;
use crate::game_api::Services;
use crate::game_api::prizes::FairPiece;
use crate::ui::{Builder, Node, Painter};

/// The share of a wide window's width that each of the two terraces takes.
const TERRACE_SHARE: f32 = 0.29;
/// The size of `booth/terrace`, and how far down it the pieces stand.
const TERRACE: Vec2 = vec2(400.0, 160.0);
const TERRACE_FLOOR: f32 = 0.2;
const PROMENADE_HEIGHT: f32 = 88.0;
/// The size of a flying piece in a tall window, where the stalls leave only margins.
const MARGIN_SIDE: f32 = 88.0;
/// Pieces keep one size and place until there are more than this on a side.
const STANDING_A_SIDE: usize = 3;
const FLYING_A_SIDE: usize = 2;

fn owned(cx: &Services, flies: bool) -> impl Iterator<Item = &FairPiece> + Clone {
    cx.prizes.owned_pieces(&cx.profile.tickets).filter(move |piece| piece.flies == flies)
}

/// The sky, and in a wide window the terraces behind the stalls. `roofs` is the height of the stalls' tops.
pub fn behind_stalls<'a>(ui: &Builder<'a>, fair: Rect, roofs: f32, cx: &'a Services) -> Node<'a> {
    let sky = Rect::new(fair.min, fair.size.with_y(roofs - fair.min.y));
    let paint = move |painter: &mut Painter, _| {
        paint_flying(painter, fair, sky, cx);
        if painter.viewport.is_wide {
            paint_terraces(painter, sky, cx);
        }
    };
    ui.scene(paint).cover()
}

/// A tall window has no room beside the name, so the pieces stand in a row of their own in front of the stalls.
pub fn promenade<'a>(ui: &Builder<'a>, cx: &'a Services) -> Node<'a> {
    let count = owned(cx, false).count();
    let row = ui.scene(move |painter, area| {
        let pitch = area.size.x / count.max(STANDING_A_SIDE) as f32;
        let side = (pitch * 1.06).min(area.size.y + 6.0);
        for (index, piece) in owned(cx, false).enumerate() {
            let foot = area.at(0.5, 1.0) + vec2((index as f32 - (count - 1) as f32 / 2.0) * pitch, 7.0);
            piece.draw(painter.canvas, standing_on(foot, side), painter.seconds);
        }
    });
    row.height(PROMENADE_HEIGHT).tall_only().shown(count > 0)
}

fn standing_on(foot: Vec2, side: f32) -> Rect {
    Rect::new(foot - vec2(side / 2.0, side), Vec2::splat(side))
}

/// The point that lies `inwards` from the left edge for an even `index`, and from the right edge for an odd one.
fn from_edge(area: Rect, index: usize, inwards: f32) -> f32 {
    if index.is_multiple_of(2) { area.min.x + inwards } else { area.max().x - inwards }
}

fn paint_terraces(painter: &mut Painter, sky: Rect, cx: &Services) {
    let (count, width, floor) = (owned(cx, false).count(), sky.size.x * TERRACE_SHARE, sky.max().y - 8.0);
    let size = TERRACE * (width + 12.0) / TERRACE.x;
    for side in 0..count.min(2) {
        let centre = vec2(from_edge(sky, side, size.x / 2.0 - 6.0), floor + size.y * (0.5 - TERRACE_FLOOR));
        painter.canvas.sprite(Sprite::new("booth/terrace", Rect::around(centre, size)).mirrored(side == 1));
    }
    let pitch = width / count.div_ceil(2).max(STANDING_A_SIDE) as f32;
    for (index, piece) in owned(cx, false).enumerate() {
        let foot = vec2(from_edge(sky, index, ((index / 2) as f32 + 0.54) * pitch), floor + 2.0);
        piece.draw(painter.canvas, standing_on(foot, (pitch * 1.1).min(sky.size.y * 0.6)), painter.seconds);
    }
}

fn paint_flying(painter: &mut Painter, fair: Rect, sky: Rect, cx: &Services) {
    let places = owned(cx, true).count().div_ceil(2).max(FLYING_A_SIDE);
    for (index, piece) in owned(cx, true).enumerate() {
        let place = (index / 2) as f32;
        let (inwards, y, side) = if painter.viewport.is_wide {
            let pitch = sky.size.x * TERRACE_SHARE * 0.86 / places as f32;
            ((place + 0.55) * pitch, sky.min.y + sky.size.y * 0.4, (pitch * 0.8).min(sky.size.y * 0.4))
        } else {
            // They fly beside the bottom row of stalls, which is never full.
            let side = MARGIN_SIDE * FLYING_A_SIDE as f32 / places as f32;
            (MARGIN_SIDE * 0.55, fair.max().y - side * (place + 0.75), side)
        };
        let square = Rect::around(vec2(from_edge(fair, index, inwards), y), Vec2::splat(side));
        piece.draw(painter.canvas, square, painter.seconds * (1.0 + 0.07 * index as f32));
    }
}
