//! The Mall, which sells supplies, upgrades for props, and pets.

use std::time::Duration;

use super::page::{PageAction, page};
use super::wares::ware_row;
use crate::game_api::{GameDef, Screen, ScreenInfo, Services};
use crate::games::sushi::rules::{Pet, Prop};
use crate::games::sushi::wallet::{WalletAccess, Ware};
use crate::ui::{Align, Node, Text, Ui, msg};

const TABS: [(Text, &[Ware]); 3] = [
    (
        msg!("sushi-supplies"),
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
        msg!("sushi-upgrades"),
        &[
            Ware::PropUpgrade(Prop::Slice),
            Ware::PropUpgrade(Prop::Picky),
            Ware::PropUpgrade(Prop::Bang),
            Ware::PropUpgrade(Prop::GoldFinger),
        ],
    ),
    (msg!("sushi-pets"), &[Ware::Pet(Pet::Miso), Ware::Pet(Pet::Yuzu), Ware::Pet(Pet::Fugu)]),
];

pub struct Mall {
    game: &'static GameDef,
    wallet: WalletAccess,
    tab: usize,
}

pub enum MallAction {
    Page(PageAction),
    ShowTab(usize),
    Buy(Ware),
}

impl Mall {
    pub fn new(game: &'static GameDef, wallet: WalletAccess) -> Self {
        Self { game, wallet, tab: 0 }
    }
}

impl Screen for Mall {
    type Action = MallAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::of_game("sushi-mall", self.game)
    }

    fn view<'a>(&'a self, ui: Ui<'a, MallAction>, cx: &'a Services) -> Node<'a> {
        let tabs = TABS.into_iter().enumerate().map(|(index, (title, _))| {
            let is_chosen = index == self.tab;
            ui.tab(("tab", index), MallAction::ShowTab(index), title, is_chosen).focused_first(is_chosen)
        });
        let wares = TABS[self.tab].1.iter().enumerate().map(|(index, &ware)| {
            ware_row(ui.map(MallAction::Buy), ("ware", index), ware, &self.wallet).min_height((133.0, 102.0))
        });
        // The height is that of the fullest tab, so that the tabs stay where they are.
        let stock = ui
            .column()
            .gap((20.0, 12.0))
            .up_to_width(1020.0)
            .min_height((500.0, 740.0))
            .child(ui.grid(TABS.len()).up_to_width(620.0).children(tabs))
            .child(ui.grid((2, 1)).children(wares));
        let body = ui.column().justify(Align::Centre).child(stock);
        page(ui.map(MallAction::Page), ("sushi/market", msg!("sushi-mall")), &self.wallet, body, cx)
    }

    fn act(&mut self, action: MallAction, cx: &mut Services) {
        match action {
            MallAction::Page(PageAction::Back) => cx.close(),
            MallAction::Page(PageAction::OpenMall) => self.tab = 0,
            MallAction::ShowTab(tab) => self.tab = tab,
            MallAction::Buy(ware) => _ = self.wallet.buy(ware, cx),
        }
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        self.wallet.refresh(cx);
    }
}
