//! The shelves, with each ware standing over its price tag.

use std::ops::Range;

use glam::{Vec2, vec2};

use super::wares::{BoothShelf, BoothWare, WareStanding};
use super::{Booth, BoothAction, stage};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Outfit, Shape, Sprite};
use crate::game_api::Services;
use crate::game_api::prizes::{BACKDROP_SHAPE, PrizeLook};
use crate::ui::{Align, Builder, Node, Painter, Ui, msg};

pub const CONTROL: &str = "prize";
const COLUMNS: usize = 4;
const PAGE: usize = 12;
/// The part of a row that its board and the tags on it take.
const BOARD_HEIGHT: f32 = 30.0;
const TAG: Colour = Colour::hex(0xfff1cf);

/// The places that show together with `index`. Only a mod's prizes make a second page.
pub fn page_of(index: usize) -> Range<usize> {
    index / PAGE * PAGE..(index / PAGE + 1) * PAGE
}

impl Booth {
    pub(super) fn shelves<'a>(&'a self, ui: Ui<'a, BoothAction>, cx: &'a Services) -> Node<'a> {
        ui.on_focus(|id| id.index.filter(|_| id.name == CONTROL).map(BoothAction::LookAt));
        ui.sized(move |area| {
            let wares = self.shelf.wares(cx).enumerate().skip(page_of(self.chosen).start).take(PAGE);
            let count = wares.clone().count();
            let rows = count.div_ceil(COLUMNS).max(2);
            let cell = area.size / vec2(COLUMNS as f32, rows as f32);
            let tiles = wares.map(|(index, ware)| {
                let (row, column) = (index % PAGE / COLUMNS, index % COLUMNS);
                let indent = (COLUMNS - COLUMNS.min(count - row * COLUMNS)) as f32 / 2.0;
                let place = Rect::new(area.min + cell * vec2(column as f32 + indent, row as f32), cell);
                tile(ui, index, ware, index == self.chosen, cx).place(move |_| place)
            });
            ui.scene(move |painter, area| paint_boards(painter, area, rows)).children(tiles)
        })
    }
}

fn paint_boards(painter: &mut Painter, area: Rect, rows: usize) {
    for row in 1..=rows {
        let top = area.at(0.0, row as f32 / rows as f32) - vec2(8.0, BOARD_HEIGHT + 10.0);
        painter.canvas.sprite(Sprite::new("booth/shelf", Rect::new(top, vec2(area.size.x + 16.0, 56.0))));
    }
}

fn tile<'a>(ui: Ui<'a, BoothAction>, index: usize, ware: BoothWare<'a>, is_chosen: bool, cx: &'a Services) -> Node<'a> {
    let picture = ui.scene(move |painter, area| {
        let room = Rect::new(area.min + vec2(6.0, 8.0), area.size - vec2(12.0, BOARD_HEIGHT + 10.0));
        let light = if is_chosen { 0.85 } else { 0.2 + 0.25 * f32::from(painter.state.is_lit()) };
        let (centre, reach) = (room.at(0.5, 1.0) - vec2(0.0, room.size.min_element() * 0.45), room.size.min_element());
        painter.canvas.shape(Shape::glow(centre, reach * 0.8, painter.theme.colours.accent.faded(light * 0.7)));
        if is_chosen {
            painter.rays(centre, reach * 1.35, painter.theme.colours.accent.faded(0.6));
        }
        paint_ware(painter, room, ware, if is_chosen { painter.seconds } else { 0.0 }, cx);
        painter.focus_ring(area.grown(-6.0), 12.0);
    });
    let tile = picture.child(tag(&ui, ware.standing(cx), is_chosen).inside(0.5, 1.0));
    ui.pressable(tile, (CONTROL, index), BoothAction::Pick(index), ware.name()).focused_first(is_chosen)
}

fn tag<'a>(ui: &Builder<'a>, standing: WareStanding, is_chosen: bool) -> Node<'a> {
    let colours = &ui.theme.colours;
    let (words, icon, ground, ink) = match standing {
        WareStanding::TooDear(price) => (price.into(), "booth/ticket", colours.well, colours.muted),
        WareStanding::ForSale(price) => (price.into(), "booth/ticket", TAG, colours.ink),
        WareStanding::Owned => (msg!("booth-tag-owned"), "icons/check", colours.button[1], colours.text),
        WareStanding::InUse => (msg!("booth-tag-in-use"), "icons/check", colours.focus, colours.ink),
    };
    let is_price = matches!(standing, WareStanding::TooDear(_) | WareStanding::ForSale(_));
    let icon = if is_price { ui.icon(icon, 26.0, Colour::WHITE) } else { ui.icon(icon, 14.0, ink) };
    let style = if is_price { ui.theme.body() } else { ui.theme.small() };
    let edge = if is_chosen { colours.accent } else { colours.ink };
    let tag = ui.row().gap(4.0).height(26.0).padding_xy(9.0, 0.0).margin(1.0).align(Align::Centre);
    tag.child(icon).child(ui.label(words, style.coloured(ink))).paint(move |painter, area| {
        painter.canvas.shape(Shape::rounded(area.grown(2.0), 9.0, edge));
        painter.canvas.shape(Shape::rounded(area, 7.0, ground));
    })
}

/// The ware stands on the bottom edge of `room`.
fn paint_ware(painter: &mut Painter, room: Rect, ware: BoothWare, seconds: f32, cx: &Services) {
    let (foot, side, outfit) = (room.at(0.5, 1.0), room.size.min_element(), ware.tried_with(Outfit::default()));
    let pen = painter.canvas.pen.moved(foot);
    match (ware.shelf, ware.prize.map(|prize| &prize.look), ware.game.look.dressing.cannon) {
        (_, Some(PrizeLook::Piece(piece)), _) => {
            let side = side * 1.06;
            piece.draw(painter.canvas, Rect::new(foot - vec2(side / 2.0, side), Vec2::splat(side)), seconds);
        }
        (BoothShelf::Cannons, _, Some(art)) => {
            let (pivot, angle) = (vec2(0.0, -art.base.max().y), 0.4 + 0.25 * ease::wave(seconds * 0.3));
            let unit = (room.size / vec2(art.base.size.x, art.base.max().y - art.barrel.min.y * 0.92)).min_element();
            painter.with(pen.scaled(unit), |painter| {
                painter.canvas.wearing(ware.game.scene, outfit, |canvas| art.draw(canvas, pivot, pivot, angle));
            });
        }
        (BoothShelf::Skins, ..) => painter.with(pen.scaled(side / 2.05), |painter| {
            let hop = 0.06 * ease::wave(seconds * 0.8).abs();
            for (kind, at) in [(0, vec2(-0.5, -0.5)), (3, vec2(0.5, -0.5)), (2, vec2(0.0, -1.37 - hop))] {
                let look = stage::bubble_look(ware.game, kind, cx);
                painter.canvas.wearing(ware.game.scene, outfit, |canvas| canvas.bubble(at, 0.5, look));
            }
        }),
        _ => {
            let size = room.grown(-7.0).fit(BACKDROP_SHAPE * vec2(0.8, 1.0)).size;
            let picture = Rect::new(foot - size * vec2(0.5, 1.0) - vec2(0.0, 7.0), size);
            let colours = &painter.theme.colours;
            painter.canvas.shape(Shape::rounded(picture.grown(7.5), 6.0, colours.ink));
            painter
                .canvas
                .shape(Shape::rounded(picture.grown(5.5), 4.0, colours.primary[0]).down_to(colours.primary[1]));
            painter.canvas.shape(Shape::rounded(picture.grown(1.5), 1.0, colours.ink));
            stage::paint_backdrop(painter, picture, ware.game, outfit);
        }
    }
}
