//! How a person answers the offer of a Resurrection.

use crate::base::Colour;
use crate::engine::controls::Key;
use crate::game_api::{Launch, Services, Session, rules_of};
use crate::games::sushi::rules::{Sushi, SushiPhase};
use crate::games::sushi::screens::price_button;
use crate::games::sushi::view::GOLD;
use crate::games::sushi::wallet::{WalletAccess, Ware};
use crate::sim::round::{Action, TICKS_PER_SECOND};
use crate::ui::{Align, Node, Ui, msg};

/// For this long after the offer opens, a press of Fire was still meant for the board.
const LATE_FIRE_TICKS: u32 = TICKS_PER_SECOND / 2;

pub struct OfferInput {
    /// The last tick before the offer opened.
    opened_at: u32,
    /// Whether the end screen will let the player try the lost level again.
    can_restart_level: bool,
}

impl OfferInput {
    pub fn new(launch: &Launch) -> Self {
        Self { opened_at: 0, can_restart_level: launch.ranked_as.is_some() }
    }

    pub fn update(&mut self, session: &dyn Session) {
        if rules_of::<Sushi>(session).phase != SushiPhase::Offer {
            self.opened_at = session.ticks();
        }
    }

    /// The answer that a press of `action` gives to the offer, if one is open.
    pub fn answer(&self, action: Action, session: &dyn Session, cx: &Services) -> Option<Action> {
        let answer = match action {
            // In a round, a pad has no Confirm of its own.
            Action::Fire if cx.prompts().is_pad() && session.ticks() > self.opened_at + LATE_FIRE_TICKS => {
                Action::Confirm
            }
            Action::Confirm | Action::Back => action,
            _ => return None,
        };
        (rules_of::<Sushi>(session).phase == SushiPhase::Offer).then_some(answer)
    }

    /// The foot of the offer. A player who has no Resurrection can buy one if `wallet` is given.
    pub fn view<'a>(&self, ui: Ui<'a, Action>, sushi: &Sushi, wallet: Option<&WalletAccess>) -> Node<'a> {
        let (theme, stock) = (ui.theme, sushi.loadout.resurrections.stock);
        let wallet = wallet.filter(|_| stock == 0);
        let accept = match wallet {
            Some(wallet) => price_button(ui, "confirm", Action::Confirm, Ware::Resurrection, wallet),
            None => {
                let label = if stock > 0 { msg!("sushi-offer-use", stock = stock) } else { msg!("sushi-offer-none") };
                ui.button("confirm", Action::Confirm, label).primary().enabled(stock > 0)
            }
        };
        let buttons = ui
            .grid(2)
            .child(ui.back_button(Action::Back, msg!("sushi-offer-decline")).pointer_only())
            .child(accept.shortcut(Key::Action(Action::Confirm)).pointer_only());
        let balance = wallet.map(|wallet| {
            let row = ui.row().gap(6.0).justify(Align::Centre).align(Align::Centre);
            row.child(ui.icon("sushi/coin", 22.0, Colour::WHITE))
                .child(ui.label(msg!("sushi-offer-balance", gold = wallet.gold), theme.small()))
        });
        let restart = ui.paragraph(msg!("sushi-offer-free-restart"), theme.body().coloured(GOLD[0]).centred());
        ui.column().gap(8.0).child(restart.shown(self.can_restart_level)).child(buttons).children(balance)
    }
}
