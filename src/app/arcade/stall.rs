//! One stall: the game at play in its window, its best score, and a way straight in.

use glam::{Vec2, vec2};

use super::ArcadeAction;
use crate::app::miniature::Miniature;
use crate::base::Rect;
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::Services;
use crate::game_api::menu::TITLE_SHAPE;
use crate::ui::{Node, Painter, Ui, msg};

/// The size of `arcade/stall`, and the places that it leaves free.
const STALL: Vec2 = vec2(480.0, 600.0);
const SIGN: Rect = Rect::xywh(116.0, 16.0, 248.0, 100.0);
const WINDOW: Rect = Rect::xywh(66.0, 166.0, 348.0, 308.0);
const FRONT: Rect = Rect::xywh(30.0, 6.0, 420.0, 474.0);
const COUNTER: Rect = Rect::xywh(76.0, 500.0, 328.0, 94.0);

/// The places of `count` stalls: in the rows that let them be largest, each centred, and standing low in `area`.
pub fn pitches(count: usize, area: Rect) -> impl Iterator<Item = Rect> + Clone {
    let scale =
        |columns: usize| (area.size / STALL / vec2(columns as f32, count.div_ceil(columns) as f32)).min_element();
    let columns = (1..=count).max_by(|&a, &b| scale(a).total_cmp(&scale(b))).unwrap_or(1);
    let (size, rows) = (STALL * scale(columns), count.div_ceil(columns));
    (0..count).map(move |index| {
        let (row, column) = (index / columns, index % columns);
        let in_row = columns.min(count - row * columns);
        Rect::new(area.at(0.5, 1.0) + size * vec2(column as f32 - in_row as f32 / 2.0, row as f32 - rows as f32), size)
    })
}

pub fn view<'a>(
    ui: Ui<'a, ArcadeAction>,
    miniature: &'a Miniature,
    index: usize,
    is_favourite: bool,
    cx: &'a Services,
) -> Node<'a> {
    let (game, theme) = (miniature.game, ui.theme);
    let window = ui.column().part(WINDOW.moved(-FRONT.min), FRONT.size);
    let window = window.child(ui.tag(msg!("stall-open-menu")).pin(0.5, 0.18).only_when_lit());
    let best = cx.profile.best_in(game.name()).map(|best| {
        let plaque = ui.row().panel().gap(6.0).height(30.0).padding_xy(13.0, 0.0).max_width(160.0);
        plaque
            .child(ui.icon("icons/trophy", 19.0, theme.colours.accent))
            .child(ui.label(best, theme.body().coloured(theme.colours.accent)))
            .pin(0.5, 1.0)
            .moved(vec2(0.0, -7.0))
    });
    let front = ui.scene(|painter, front| paint_front(miniature, front, painter, cx)).child(window.children(best));
    let front = ui.pressable(front, game.name(), ArcadeAction::OpenMenu(game), game.shown_title);

    let has_played = cx.profile.games.get(game.name()).is_some_and(|record| !record.last_level.is_empty());
    let label = if has_played { msg!("continue") } else { msg!("stall-play") };
    let counter = ui.button(("continue", index), ArcadeAction::Continue(game), label).icon("icons/play");
    let counter = ui.with_label(counter, msg!("list-of-notes", first = label, second = game.shown_title));
    let counter = counter.focused_first(is_favourite);
    ui.column().child(front.part(FRONT, STALL)).child(counter.part(COUNTER, STALL))
}

/// Paints the whole stall, which reaches beyond the `front` that can be pressed.
fn paint_front(miniature: &Miniature, front: Rect, painter: &mut Painter, cx: &Services) {
    let (colours, scale, is_lit) = (&painter.theme.colours, front.size.x / FRONT.size.x, painter.state.is_lit());
    let placed = |part: Rect| Rect::new(front.min + (part.min - FRONT.min) * scale, part.size * scale);
    if is_lit {
        painter.canvas.shape(Shape::glow(placed(SIGN).centre(), STALL.x * scale * 0.6, colours.accent.faded(0.7)));
    }
    miniature.draw(placed(WINDOW), painter, cx);
    painter.canvas.sprite(Sprite::new("arcade/stall", placed(Rect::new(Vec2::ZERO, STALL))));
    let title = Sprite::new(miniature.game.look.title_sprite, placed(SIGN).fit(TITLE_SHAPE));
    painter.canvas.sprite(title.scaled(if is_lit { 1.14 } else { 1.0 }));
    painter.focus_ring(placed(SIGN), 12.0);
    if !is_lit {
        // A finger cannot hover, and must see that there is more here.
        let badge = placed(WINDOW).at(1.0, 0.0) + vec2(-14.0, 20.0);
        painter.canvas.shape(Shape::circle(badge, 15.0, colours.accent));
        painter.canvas.shape(Shape::circle(badge, 13.0, colours.button[0]).down_to(colours.button[1]));
        painter.icon("icons/grid", badge, 14.0, colours.text);
    }
}
