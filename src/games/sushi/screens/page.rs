//! The frame that the game's full screens share: the way back, a title, and the wallet.

use glam::vec2;

use super::mall::Mall;
use crate::base::Colour;
use crate::game_api::{GameDef, Services};
use crate::games::sushi::view::{GOLD, draw_place, on_tray};
use crate::games::sushi::wallet::WalletAccess;
use crate::ui::{Align, Node, Text, Ui, msg};

const BACK_WIDTH: (f32, f32) = (140.0, 64.0);

pub enum PageAction {
    Back,
    OpenMall,
}

impl PageAction {
    pub fn carry_out(self, game: &'static GameDef, wallet: &WalletAccess, cx: &mut Services) {
        match self {
            Self::Back => cx.close(),
            Self::OpenMall => cx.open(Mall::new(game, wallet.clone())),
        }
    }
}

/// Fills the window with the picture `place`, and lays `body` out below the header.
pub fn page<'a>(
    ui: Ui<'a, PageAction>,
    (place, title): (&'static str, Text),
    wallet: &WalletAccess,
    body: Node<'a>,
    cx: &Services,
) -> Node<'a> {
    let theme = ui.theme;
    let back = ui.back_button(PageAction::Back, msg!("sushi-back")).icon("icons/back").compact_when_tall();
    let title = ui.readout(title, theme.gilded(theme.sizes.heading * 1.15).centred()).padding_xy(14.0, 0.0);
    let heading = ui
        .row()
        .justify(Align::Fill)
        .share((1.0, 0.0))
        .child(back.min_width(BACK_WIDTH))
        .child(on_tray(title, 2.5).size(vec2(300.0, 58.0)).heading())
        .child(ui.column().width((1.0, BACK_WIDTH.1)));
    let header = ui.along().child(heading).child(wallet_bar(ui, PageAction::OpenMall, wallet, cx).width((470.0, 0.0)));
    let column = ui.column().up_to_width((1080.0, 512.0)).max_height((680.0, 952.0)).grow();
    ui.scene(move |painter, _| draw_place(place, painter))
        .padding(14.0)
        .justify(Align::Centre)
        .child(column.child(header).child(body.share(1.0)))
}

/// The player's strength, gold and diamonds. A press of the pointer on them gives `action`.
pub fn wallet_bar<'a, A: 'a>(ui: Ui<'a, A>, action: A, wallet: &WalletAccess, cx: &Services) -> Node<'a> {
    let balance = |sprite, count: u32| {
        on_tray(ui.row().gap(4.0).height(44.0).centred().padding_edges([4.0, 0.0, 10.0, 0.0]), 2.0)
            .child(ui.icon(sprite, 40.0, Colour::WHITE))
            .child(ui.readout(count, ui.theme.label()).grow())
    };
    let wait = wallet.seconds_to_strength(&wallet.shop, cx.host.unix_time as i64).map(|seconds| {
        let time = Text::Verbatim(ui.clock(seconds));
        ui.readout(time, ui.theme.small().coloured(GOLD[0]).right()).width(46.0)
    });
    let bar = ui
        .grid(3)
        .gap(10.0)
        .min_height(48.0)
        .child(balance("sushi/strength", wallet.strength).children(wait))
        .child(balance("sushi/coin", wallet.gold))
        .child(balance("sushi/diamond", wallet.diamonds));
    let label = msg!("sushi-wallet", strength = wallet.strength, gold = wallet.gold, diamonds = wallet.diamonds);
    ui.pressable(bar, "wallet", action, label).pointer_only()
}
