//! The screen on which the player chooses a pet, adopts one, or raises its level.

use std::time::Duration;

use glam::vec2;

use super::page::{PageAction, page};
use super::wares::price_button;
use super::widgets::with_pet;
use crate::base::Colour;
use crate::game_api::{GameDef, Screen, ScreenInfo, Services};
use crate::games::sushi::rules::{Block, Pet};
use crate::games::sushi::view::{COUNTER, Face, GOLD, PetPose, on_tray};
use crate::games::sushi::wallet::{TOP_LEVEL, WalletAccess, Ware};
use crate::ui::{Align, Builder, Node, Ui, msg};

pub struct Pets {
    pub game: &'static GameDef,
    pub wallet: WalletAccess,
}

pub enum PetsAction {
    Page(PageAction),
    Choose(Pet),
    /// Adopts the pet or buys its next level, and then chooses it.
    Raise(Pet),
}

impl Pets {
    /// The pet's power and appetite, with what its next level would make of them, beside its favourite sushi.
    fn figures<'a>(&self, ui: &Builder<'a>, pet: Pet) -> Node<'a> {
        let (level, terms) = (self.wallet.pet_level(pet), &self.wallet.shop.pets[&pet]);
        let power = if pet == Pet::Miso { msg!("sushi-pet-rows") } else { msg!("sushi-pet-blocks") };
        let lines = [(power, terms.power), (msg!("sushi-pet-appetite"), terms.appetite)].map(|(name, values)| {
            let now = values[level.max(1) - 1];
            let line = match values.get(level).filter(|&&next| next != now) {
                Some(&next) => msg!("sushi-pet-figure-next", name = name, now = now, next = next),
                None => msg!("sushi-pet-figure", name = name, now = now),
            };
            ui.readout(line, ui.theme.small().coloured(GOLD[0]))
        });
        let favourite = ui.icon(Block::Sushi(terms.favourite).sprite(Face::Happy), 50.0, Colour::WHITE);
        ui.row().gap(4.0).child(ui.column().gap(6.0).grow().justify(Align::Centre).children(lines)).child(favourite)
    }

    fn card<'a>(&self, ui: Ui<'a, PetsAction>, pet: Pet) -> Node<'a> {
        let (theme, level, is_chosen) = (ui.theme, self.wallet.pet_level(pet), self.wallet.pet == pet);
        let picture = ui.column().size((vec2(0.0, 230.0), vec2(170.0, 0.0)));
        let picture = picture.glow(130.0, GOLD[1].faded(if is_chosen { 0.6 } else { 0.2 }));
        let stars = (0..TOP_LEVEL)
            .map(|index| ui.icon(if index < level { "icons/star" } else { "icons/star-empty" }, 28.0, Colour::WHITE));
        let name = ui.readout(pet.label().title, theme.gilded(theme.sizes.heading)).grow();
        let choose = |label| ui.button(("choose", pet as usize), PetsAction::Choose(pet), label);
        let choice = match level {
            0 => ui.readout(msg!("sushi-adopt-for"), theme.label().coloured(GOLD[0]).right()),
            _ if is_chosen => choose(msg!("sushi-pet-chosen")).icon("icons/check").focused_first(true),
            _ => choose(msg!("sushi-pet-choose")),
        };
        let price = price_button(ui, ("raise", pet as usize), PetsAction::Raise(pet), Ware::Pet(pet), &self.wallet);
        let details = ui
            .column()
            .gap(2.0)
            .share((0.0, 1.0))
            .grow()
            .justify(Align::Fill)
            .child(ui.row().gap(0.0).child(name).children(stars))
            .child(ui.paragraph(pet.label().effect, theme.body()).max_height((52.0, 42.0)))
            .child(self.figures(&ui, pet))
            .child(ui.row().margin_top(4.0).child(choice.share(1.0)).child(price));
        on_tray(ui.across().gap(8.0).padding((16.0, 14.0)), if is_chosen { 4.0 } else { 2.0 })
            .child(with_pet(picture, pet, if is_chosen { PetPose::Happy } else { PetPose::Idle }))
            .child(details)
    }
}

impl Screen for Pets {
    type Action = PetsAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::of_game("sushi-pets", self.game)
    }

    fn view<'a>(&'a self, ui: Ui<'a, PetsAction>, cx: &'a Services) -> Node<'a> {
        let cards = ui.grid((3, 1)).gap(16.0).min_height((490.0, 740.0));
        let body = ui.column().justify(Align::Centre).child(cards.children(Pet::ALL.map(|pet| self.card(ui, pet))));
        page(ui.map(PetsAction::Page), (COUNTER, msg!("sushi-pets")), &self.wallet, body, cx)
    }

    fn act(&mut self, action: PetsAction, cx: &mut Services) {
        match action {
            PetsAction::Page(action) => action.carry_out(self.game, &self.wallet, cx),
            PetsAction::Choose(pet) => self.wallet.change(cx, move |wallet, _| wallet.pet = pet),
            PetsAction::Raise(pet) => {
                if self.wallet.buy(Ware::Pet(pet), cx) {
                    self.act(PetsAction::Choose(pet), cx);
                }
            }
        }
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        self.wallet.refresh(cx);
    }
}
