//! What the screens share: the wallet's bar, prices, and rows of wares.

use glam::{Vec2, vec2};

use crate::base::{Colour, Rect};
use crate::engine::canvas::Shape;
use crate::game_api::Services;
use crate::games::sushi::view::{GOLD, LACQUER, Label, draw_tray};
use crate::games::sushi::wallet::{TOP_LEVEL, WalletAccess, Ware};
use crate::ui::{Behaviour, Button, Id, Ui, short_text};

/// The way back, a title and the wallet. Gives the room below them.
pub fn draw_header(title: &str, purse: &WalletAccess, ui: &mut Ui, cx: &Services) -> Rect {
    let (theme, space) = (ui.theme, ui.theme.space);
    let mut column = ui.view.centred(vec2(1080.0, 680.0), vec2(512.0, ui.view.area.size.y.min(980.0) - 28.0));
    let mut header = column.cut_top(space.control, space.gap);
    let wallet = if ui.view.is_wide { header.cut_right(470.0, space.gap) } else { column.cut_top(48.0, space.gap) };
    let back = header.cut_left(ui.view.pick(140.0, 64.0), space.gap);
    let plaque =
        Rect::around(ui.view.pick(header.centre(), header.centre().with_x(column.centre().x)), vec2(300.0, 58.0));
    draw_tray(ui.canvas, plaque, 2.5);
    ui.canvas.text(title, plaque.centre(), theme.gilded(theme.sizes.heading * 1.15).centred());
    ui.button(back, Button::new("back", ui.view.pick("Back", "")).icon("icons/back"));
    draw_wallet(purse, wallet, ui, cx);
    column
}

/// A dialog in this game's own lacquer. Gives the room inside.
pub fn draw_board(area: Rect, title: impl std::fmt::Display, ui: &mut Ui) -> Rect {
    ui.canvas.shape(Shape::rounded(ui.view.area.grown(40.0), 0.0, LACQUER[1].faded(0.7)));
    draw_tray(ui.canvas, area.grown(6.0), 4.5);
    ui.canvas.shape(Shape::rounded(area.grown(-5.0), 22.0, GOLD[1].faded(0.45)).outline(1.5));
    ui.entitle(area, title)
}

/// A hollow in the lacquer.
pub fn draw_dish(area: Rect, ui: &mut Ui) {
    ui.canvas.shape(Shape::rounded(area, 14.0, Colour::BLACK.faded(0.42)).down_to(Colour::BLACK.faded(0.2)));
}

/// A click on it leads to the Mall.
pub fn draw_wallet(WalletAccess { wallet, shop, .. }: &WalletAccess, area: Rect, ui: &mut Ui, cx: &Services) {
    ui.control("wallet", area, Behaviour::PointerButton);
    let figures =
        [("sushi/strength", wallet.strength), ("sushi/coin", wallet.gold), ("sushi/diamond", wallet.diamonds)];
    for (index, (whole, (sprite, count))) in area.columns::<3>(10.0).into_iter().zip(figures).enumerate() {
        let mut pill = Rect::around(whole.centre(), vec2(whole.size.x, 44.0));
        draw_tray(ui.canvas, pill, 2.0);
        ui.icon(sprite, pill.cut_left(48.0, 0.0).centre(), 40.0, Colour::WHITE);
        ui.canvas.text(count, pill.at(0.04, 0.5), ui.theme.label().within(pill.size.x - 12.0));
        if let Some(seconds) = wallet.seconds_to_strength(shop, cx.host.unix_time as i64).filter(|_| index == 0) {
            let wait = format_args!("{}:{:02}", seconds / 60, seconds % 60);
            ui.canvas.text(wait, pill.at(0.9, 0.5), ui.theme.small().coloured(GOLD[0]).right());
        }
    }
}

/// It shows the price, and stays in reach when that is too much, so that the focus never jumps.
pub fn price_button(id: Id, ware: Ware, purse: &WalletAccess, area: Rect, ui: &mut Ui) {
    let Some(price) = purse.wallet.price(ware, &purse.shop) else {
        let is_skill = matches!(ware, Ware::Skill(_));
        return ui.button(area, Button::new(id, if is_skill { "Ready" } else { "Top" }).icon("icons/check"));
    };
    let can_buy = purse.wallet.can_buy(ware, &purse.shop);
    ui.button(area, Button::new(id, "").chosen(can_buy));
    let parts = [("sushi/coin", price.gold), ("sushi/diamond", price.diamonds)];
    let parts = parts.into_iter().filter(|&(_, amount)| amount > 0);
    let style = ui.theme.label().coloured(if can_buy { ui.theme.colours.ink } else { ui.theme.colours.text });
    for (index, (sprite, amount)) in parts.clone().enumerate() {
        let (room, digits) = (area.cell(parts.clone().count(), 1, 0.0, index), short_text(format_args!("{amount}")));
        let start = room.centre() - vec2((ui.canvas.text_width(digits, style) + 38.0) / 2.0, 2.5);
        ui.canvas.shape(Shape::circle(start + vec2(15.0, 0.0), 17.0, LACQUER[1]));
        ui.icon(sprite, start + vec2(15.0, 0.0), 27.0, Colour::WHITE);
        ui.canvas.text(digits, start + vec2(38.0, 0.0), style);
    }
}

/// A ware with its picture, a `note` after its name, and its price.
pub fn draw_ware(id: Id, ware: Ware, (label, note): (Label, &str), purse: &WalletAccess, area: Rect, ui: &mut Ui) {
    let theme = ui.theme;
    draw_tray(ui.canvas, area, 2.0);
    let mut row = area.grown(-10.0);
    let picture = row.cut_left(row.size.y.min(84.0), 10.0);
    ui.icon(label.sprite, picture.centre(), picture.size.x, Colour::WHITE);
    price_button(id, ware, purse, Rect::around(row.cut_right(112.0, 8.0).centre(), vec2(112.0, 56.0)), ui);
    let (first, title) = (row.at(0.0, 0.5) - vec2(0.0, 13.0), theme.label().within(row.size.x * 0.7));
    ui.canvas.text(label.title, first, title);
    let after = first + vec2(ui.canvas.text_width(label.title, title) + 10.0, 1.0);
    ui.canvas.text(note, after, theme.small().coloured(theme.colours.focus));
    ui.canvas.text(label.effect, first + vec2(0.0, 28.0), theme.small().coloured(GOLD[0]).within(row.size.x));
}

/// A star for each level.
pub fn draw_level(level: usize, centre: Vec2, ui: &mut Ui) {
    for index in 0..TOP_LEVEL {
        let sprite = if index < level { "icons/star" } else { "icons/star-empty" };
        ui.icon(sprite, centre + vec2(28.0 * (index as f32 - 2.0), 0.0), 28.0, Colour::WHITE);
    }
}
