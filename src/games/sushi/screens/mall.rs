//! The Mall: supplies, upgrades for props, and pets.

use std::time::Duration;

use glam::vec2;

use super::widgets::{draw_header, draw_ware};
use crate::base::Rect;
use crate::game_api::{GameDef, Screen, Services};
use crate::games::sushi::rules::{Pet, Prop};
use crate::games::sushi::view::{Label, draw_place};
use crate::games::sushi::wallet::{TOP_LEVEL, WalletAccess, Ware};
use crate::ui::{Act, Button, Id, Ui, short_text};

const SHELVES: [(&str, &[Ware]); 3] = [
    (
        "Supplies",
        &[
            Ware::Prop(Prop::Slice),
            Ware::Prop(Prop::Picky),
            Ware::Prop(Prop::Bang),
            Ware::Prop(Prop::GoldFinger),
            Ware::Resurrection,
            Ware::Strength,
        ],
    ),
    (
        "Upgrades",
        &[
            Ware::PropUpgrade(Prop::Slice),
            Ware::PropUpgrade(Prop::Picky),
            Ware::PropUpgrade(Prop::Bang),
            Ware::PropUpgrade(Prop::GoldFinger),
        ],
    ),
    ("Pets", &[Ware::Pet(Pet::Miso), Ware::Pet(Pet::Yuzu), Ware::Pet(Pet::Fugu)]),
];

pub struct Mall {
    game: &'static GameDef,
    purse: WalletAccess,
    shelf: usize,
}

impl Mall {
    pub fn new(game: &'static GameDef, purse: WalletAccess) -> Self {
        Self { game, purse, shelf: 0 }
    }

    fn draw_row(&self, index: usize, ware: Ware, area: Rect, ui: &mut Ui) {
        let WalletAccess { wallet, shop, .. } = &self.purse;
        let (owned, level) =
            (|count| short_text(format_args!("× {count}")), |level| short_text(format_args!("Level {level}")));
        let cooling;
        let (label, note) = match ware {
            Ware::Prop(prop) => (prop.label(), owned(wallet.stock(prop))),
            Ware::Resurrection => {
                let label = Label {
                    sprite: "sushi/resurrection",
                    title: "Resurrection",
                    effect: "Five more steps, when you fall short",
                };
                (label, owned(wallet.resurrections))
            }
            Ware::Strength => (
                Label { sprite: "sushi/strength", title: "Strength", effect: "Pays for one new game" },
                owned(wallet.strength),
            ),
            Ware::Skill(skill) => (skill.label(), Default::default()),
            Ware::PropUpgrade(prop) => {
                let (now, seconds) = (wallet.prop_level(prop), shop.props[&prop].cooldown_seconds);
                cooling = match now {
                    TOP_LEVEL => short_text(format_args!("Cools down in {} seconds", seconds[now - 1])),
                    _ => short_text(format_args!("Cools down in {} seconds, not {}", seconds[now], seconds[now - 1])),
                };
                (Label { effect: &cooling, ..prop.label() }, level(now))
            }
            Ware::Pet(pet) if wallet.pet_level(pet) == 0 => (pet.label(), short_text(format_args!("Adopt"))),
            Ware::Pet(pet) => (pet.label(), level(wallet.pet_level(pet))),
        };
        draw_ware(Id::nth("ware", index), ware, (label, &note), &self.purse, area, ui);
    }
}

impl Screen for Mall {
    fn name(&self) -> &'static str {
        "sushi-mall"
    }

    fn game(&self) -> Option<&'static GameDef> {
        Some(self.game)
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        self.purse.refresh(cx);
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        draw_place("sushi/market", ui);
        let (space, room) = (ui.theme.space, draw_header("Mall", &self.purse, ui, cx));
        let mut column =
            Rect::around(room.centre(), vec2(room.size.x.min(1020.0), ui.view.pick(500.0, room.size.y.min(760.0))));
        let tabs =
            Rect::around(column.cut_top(space.control, 20.0).centre(), vec2(column.size.x.min(620.0), space.control));
        for (index, (title, _)) in SHELVES.into_iter().enumerate() {
            let tab = Button::new(Id::nth("tab", index), title);
            ui.button(
                tabs.cell(SHELVES.len(), 1, space.gap, index),
                if index == self.shelf { tab.primary() } else { tab },
            );
        }
        let (columns, rows) = ui.view.pick((2, 3), (1, 6));
        for (index, &ware) in SHELVES[self.shelf].1.iter().enumerate() {
            self.draw_row(index, ware, column.cell(columns, rows, space.gap, index), ui);
        }
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        match act {
            Act::Press(Id { name: "tab", index: Some(shelf) }) => self.shelf = shelf,
            Act::Press(Id { index: Some(index), .. }) => {
                SHELVES[self.shelf].1.get(index).into_iter().for_each(|&ware| _ = self.purse.buy(ware, cx));
            }
            _ if act.pressed() == Some("back") => cx.close(),
            _ => {}
        }
    }
}
