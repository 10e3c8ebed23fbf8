//! The pets: to choose one, adopt one, or raise its level.

use std::time::Duration;

use glam::vec2;

use super::mall::Mall;
use super::widgets::{draw_header, draw_level, price_button};
use crate::base::{Colour, Rect};
use crate::engine::canvas::Shape;
use crate::game_api::{GameDef, Screen, Services};
use crate::games::sushi::rules::{Block, Pet};
use crate::games::sushi::view::{Face, GOLD, PetPose, backdrop, draw_tray};
use crate::games::sushi::wallet::{WalletAccess, Ware};
use crate::ui::{Act, Button, Id, Ui};

pub struct Pets {
    pub game: &'static GameDef,
    pub purse: WalletAccess,
}

impl Pets {
    fn draw_card(&self, pet: Pet, card: Rect, ui: &mut Ui) {
        let (theme, WalletAccess { wallet, shop, .. }) = (ui.theme, &self.purse);
        let (level, terms, is_chosen) = (wallet.pet_level(pet), &shop.pets[&pet], wallet.pet == pet);
        draw_tray(ui.canvas, card, if is_chosen { 4.0 } else { 2.0 });
        let mut inside = card.grown(-16.0);
        let seat = if ui.view.is_wide { inside.cut_top(230.0, 8.0) } else { inside.cut_left(180.0, 10.0) };
        ui.canvas.shape(Shape::glow(seat.centre(), 130.0, GOLD[1].faded(if is_chosen { 0.6 } else { 0.2 })));
        pet.draw(if is_chosen { PetPose::Happy } else { PetPose::Idle }, seat, ui.seconds, ui.canvas);

        let mut buttons = inside.cut_bottom(theme.space.control, 8.0);
        let heading = inside.cut_top(40.0, 2.0);
        ui.canvas.text(pet.label().title, heading.at(0.0, 0.5), theme.gilded(theme.sizes.heading));
        draw_level(level, heading.at(1.0, 0.5) - vec2(70.0, 0.0), ui);
        let (now, line) = (level.max(1) - 1, |index| inside.cell(1, 3, 0.0, index).at(0.0, 0.5));
        let (body, small) = (theme.body().within(inside.size.x), theme.small().coloured(GOLD[0]));
        ui.canvas.text(pet.label().effect, line(0), body);
        let what = if pet == Pet::Miso { "Rows" } else { "Blocks" };
        let next = |values: [u16; 5]| values.get(level).filter(|_| level > 0).copied();
        for (index, (name, values)) in [(what, terms.power), ("Ready after", terms.appetite)].into_iter().enumerate() {
            match next(values).filter(|&next| next != values[now]) {
                Some(next) => {
                    ui.canvas.text(format_args!("{name}: {}, next {next}", values[now]), line(index + 1), small)
                }
                None => ui.canvas.text(format_args!("{name}: {}", values[now]), line(index + 1), small),
            }
        }
        ui.icon(Block::Sushi(terms.favourite).sprite(Face::Happy), inside.at(0.9, 0.7), 50.0, Colour::WHITE);

        let price = buttons.cut_right(124.0, theme.space.gap);
        let choose = |words| Button::new(Id::nth("choose", pet as usize), words);
        match level {
            0 => ui.canvas.text("Adopt for", buttons.at(1.0, 0.47), theme.label().coloured(GOLD[0]).right()),
            _ if is_chosen => ui.button(buttons, choose("Chosen").icon("icons/check")),
            _ => ui.button(buttons, choose("Choose")),
        }
        price_button(Id::nth("raise", pet as usize), Ware::Pet(pet), &self.purse, price, ui);
    }
}

impl Screen for Pets {
    fn name(&self) -> &'static str {
        "sushi-pets"
    }

    fn game(&self) -> Option<&'static GameDef> {
        Some(self.game)
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        self.purse.refresh(cx);
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        backdrop(ui);
        let room = draw_header("Pets", &self.purse, ui, cx);
        let cards = Rect::around(room.centre(), vec2(room.size.x, ui.view.pick(490.0, room.size.y.min(750.0))));
        for pet in Pet::ALL {
            self.draw_card(pet, cards.cell(ui.view.pick(3, 1), ui.view.pick(1, 3), 16.0, pet as usize), ui);
        }
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        match (act, act.pressed()) {
            (Act::Press(Id { name, index: Some(index) }), _) => {
                let pet = Pet::ALL[index];
                if name == "choose" || self.purse.buy(Ware::Pet(pet), cx) {
                    self.purse.change(cx, move |wallet, _| wallet.pet = pet);
                }
            }
            (_, Some("wallet")) => cx.open(Mall::new(self.game, self.purse.clone())),
            (_, Some("back")) => cx.close(),
            _ => {}
        }
    }
}
