//! One stall: the game at play in its window, its best score, and a way straight in.

use glam::{Vec2, vec2};

use crate::app::miniature::Miniature;
use crate::base::Rect;
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::Services;
use crate::ui::{Behaviour, Button, Grouped, Id, Ui};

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

pub fn draw(miniature: &Miniature, index: usize, is_favourite: bool, place: Rect, ui: &mut Ui, cx: &Services) {
    let (game, theme, scale) = (miniature.game, ui.theme, place.size.x / STALL.x);
    let placed = |part: Rect| Rect::new(place.min + part.min * scale, part.size * scale);
    let mood = ui.control(game.name(), placed(FRONT), Behaviour::Button);
    let is_lit = mood.hovered || mood.focused;
    if is_lit {
        ui.canvas.shape(Shape::glow(placed(SIGN).centre(), place.size.x * 0.6, theme.colours.accent.faded(0.7)));
    }
    miniature.draw(placed(WINDOW), ui, cx);
    ui.canvas.sprite(Sprite::new("arcade/stall", place));
    let title = Sprite::new(game.title_sprite, placed(SIGN).fit(vec2(20.0, 9.0)));
    ui.canvas.sprite(title.swollen(if is_lit { 1.14 } else { 1.0 }));
    ui.focus_ring(placed(SIGN), 12.0, mood);
    if is_lit {
        ui.tag("Open the menu", placed(WINDOW).at(0.5, 0.18));
    } else {
        // A finger cannot hover, and must see that there is more here.
        let badge = placed(WINDOW).at(1.0, 0.0) + vec2(-14.0, 20.0);
        ui.canvas.shape(Shape::circle(badge, 15.0, theme.colours.accent));
        ui.canvas.shape(Shape::circle(badge, 13.0, theme.colours.button[0]).down_to(theme.colours.button[1]));
        ui.icon("icons/grid", badge, 14.0, theme.colours.text);
    }

    let best = cx.profile.best_in(game.name());
    if let Some(best) = best {
        let style = theme.body().coloured(theme.colours.accent).within(place.size.x * 0.5);
        let width = ui.canvas.text_width(Grouped(best), style);
        let plaque = Rect::around(placed(WINDOW).at(0.5, 1.0) - vec2(0.0, 7.0), vec2(width + 52.0, 30.0));
        ui.panel(plaque);
        ui.icon("icons/trophy", plaque.at(0.0, 0.5) + vec2(21.0, 0.0), 19.0, theme.colours.accent);
        ui.canvas.text(Grouped(best), plaque.at(0.0, 0.5) + vec2(37.0, 0.0), style);
    }
    let has_played = cx.profile.games.get(game.name()).is_some_and(|record| !record.last_level.is_empty());
    let button = Button::new(Id::nth("continue", index), if has_played { "Continue" } else { "Play" });
    let button = if ui.view.is_wide || !has_played { button.icon("icons/play") } else { button };
    ui.button(placed(COUNTER), if is_favourite { button.primary() } else { button.chosen(true) });
}
