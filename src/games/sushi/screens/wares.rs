//! How a ware and its price are shown, wherever it is sold.

use glam::Vec2;

use crate::base::Colour;
use crate::engine::canvas::Shape;
use crate::games::sushi::view::{GOLD, ItemLabel, LACQUER, on_tray};
use crate::games::sushi::wallet::{Price, TOP_LEVEL, WalletAccess, Ware};
use crate::ui::{Align, ControlId, Node, Text, Ui, msg};

const PRICE_WIDTH: f32 = 112.0;

fn label_of(ware: Ware, wallet: &WalletAccess) -> ItemLabel {
    match ware {
        Ware::Prop(prop) => prop.label(),
        Ware::Skill(skill) => skill.label(),
        Ware::Pet(pet) => pet.label(),
        Ware::Resurrection => ItemLabel {
            sprite: "sushi/resurrection",
            title: msg!("sushi-resurrection"),
            effect: msg!("sushi-resurrection-effect"),
        },
        Ware::Strength => {
            ItemLabel { sprite: "sushi/strength", title: msg!("sushi-strength"), effect: msg!("sushi-strength-effect") }
        }
        Ware::PropUpgrade(prop) => {
            let seconds = wallet.shop.props[&prop].cooldown_seconds;
            let effect = match wallet.prop_level(prop) {
                TOP_LEVEL => msg!("sushi-cooldown", seconds = seconds[TOP_LEVEL - 1]),
                level => msg!("sushi-cooldown-upgrade", seconds = seconds[level], now = seconds[level - 1]),
            };
            ItemLabel { effect, ..prop.label() }
        }
    }
}

/// How many of `ware` the player has, or at what level.
fn holding(ware: Ware, wallet: &WalletAccess) -> Option<Text<'static>> {
    Some(match ware {
        Ware::Prop(prop) => msg!("times", count = wallet.stock(prop)),
        Ware::Resurrection => msg!("times", count = wallet.resurrections),
        Ware::Strength => msg!("times", count = wallet.strength),
        Ware::Skill(_) => return None,
        Ware::PropUpgrade(prop) => msg!("sushi-level", level = wallet.prop_level(prop)),
        Ware::Pet(pet) if wallet.pet_level(pet) == 0 => msg!("sushi-adopt"),
        Ware::Pet(pet) => msg!("sushi-level", level = wallet.pet_level(pet)),
    })
}

/// The button that buys `ware`. It stays enabled when the price is too high, so that the focus never jumps.
pub fn price_button<'a, A: 'a>(
    ui: Ui<'a, A>,
    id: impl Into<ControlId>,
    action: A,
    ware: Ware,
    wallet: &WalletAccess,
) -> Node<'a> {
    let (theme, name) = (ui.theme, label_of(ware, wallet).title);
    let Some(Price { gold, diamonds }) = wallet.price(ware, &wallet.shop) else {
        let label = if matches!(ware, Ware::Skill(_)) { msg!("sushi-skill-ready") } else { msg!("sushi-top-level") };
        return ui.with_value(ui.button(id, action, label).icon("icons/check").width(PRICE_WIDTH), name);
    };
    let can_afford = wallet.can_afford(ware);
    let style = theme.label().coloured(if can_afford { theme.colours.ink } else { theme.colours.text });
    let amounts = [("sushi/coin", gold), ("sushi/diamond", diamonds)].into_iter().filter(|&(_, amount)| amount > 0);
    let amounts = amounts.map(|(sprite, amount)| {
        let coin = ui.scene(move |painter, area| {
            painter.canvas.shape(Shape::circle(area.centre(), 17.0, LACQUER[1]));
            painter.icon(sprite, area.centre(), 27.0, Colour::WHITE);
        });
        ui.row().gap(6.0).child(coin.size(Vec2::splat(34.0))).child(ui.label(amount, style))
    });
    let label = match (gold, diamonds) {
        (_, 0) => msg!("sushi-buy-for-gold", ware = name, gold = gold),
        (0, _) => msg!("sushi-buy-for-diamonds", ware = name, diamonds = diamonds),
        _ => msg!("sushi-buy-for-both", ware = name, gold = gold, diamonds = diamonds),
    };
    let button = ui.button(id, action, label).without_caption().chosen(can_afford).min_width(PRICE_WIDTH);
    let button = button.justify(Align::Centre).padding_edges([10.0, 0.0, 10.0, 5.0]);
    button.child(ui.row().gap(8.0).justify(Align::Centre).children(amounts))
}

/// A ware with its picture, its name, its effect and its price. The action is the ware that is to be bought.
pub fn ware_row<'a>(ui: Ui<'a, Ware>, id: impl Into<ControlId>, ware: Ware, wallet: &WalletAccess) -> Node<'a> {
    let (theme, ItemLabel { sprite, title, effect }) = (ui.theme, label_of(ware, wallet));
    let holding = holding(ware, wallet).map(|text| ui.label(text, theme.small().coloured(theme.colours.focus)));
    let words = ui
        .column()
        .gap(2.0)
        .share(1.0)
        .child(ui.row().gap(10.0).align(Align::Centre).child(ui.label(title, theme.label())).children(holding))
        .child(ui.paragraph(effect, theme.small().coloured(GOLD[0])).max_height(42.0));
    on_tray(ui.row().gap(8.0).padding_xy(10.0, 6.0).align(Align::Centre), 2.0)
        .child(ui.icon(sprite, 76.0, Colour::WHITE))
        .child(words)
        .child(price_button(ui, id, ware, ware, wallet))
}
