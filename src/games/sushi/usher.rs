//! The steward of a round that has no stakes: a daily one, a race, or one that is taken over. It has no wallet.

use super::rules::{Sushi, SushiPhase};
use super::standard::loadout_at;
use super::view::offer_buttons;
use crate::game_api::{Launch, RoundHooks, Services, Session, rules_of};
use crate::sim::round::{Action, Control, TICKS_PER_SECOND};
use crate::ui::{Button, Ui, short_text};

const HAMMERING_TICKS: u32 = TICKS_PER_SECOND / 2;

/// How a person answers the offer of a Resurrection.
#[derive(Default)]
pub struct Offer {
    /// The last tick before the one that is open.
    opened_at: u32,
}

impl Offer {
    pub fn watch(&mut self, session: &dyn Session) {
        if rules_of::<Sushi>(session).phase != SushiPhase::Offer {
            self.opened_at = session.ticks();
        }
    }

    /// What a press of `name` says to the offer, if one is open.
    pub fn answer(&self, name: &str, session: &dyn Session, cx: &Services) -> Option<Action> {
        let answer = match name {
            // A pad has no Confirm of its own. The wait keeps a late press of Fire from buying anything.
            "fire" if cx.prompts().is_pad() && session.ticks() > self.opened_at + HAMMERING_TICKS => Action::Confirm,
            "confirm" => Action::Confirm,
            "back" => Action::Back,
            _ => return None,
        };
        (rules_of::<Sushi>(session).phase == SushiPhase::Offer).then_some(answer)
    }

    /// Where one `can_be_bought` and there is none in stock, the second button is left to the caller.
    pub fn draw(sushi: &Sushi, can_be_bought: bool, ui: &mut Ui) {
        if sushi.phase != SushiPhase::Offer {
            return;
        }
        let ([decline, accept], stock) = (offer_buttons(&ui.view), sushi.loadout.resurrections.stock);
        ui.button(decline, Button::new("back", "No thanks").also("back").pointer_only());
        if stock > 0 || !can_be_bought {
            let label = short_text(format_args!("Use 1 of {stock}"));
            ui.button(
                accept,
                Button::new("confirm", &label).primary().also("confirm").pointer_only().enabled(stock > 0),
            );
        }
    }
}

pub struct Usher {
    loadout: Vec<Control>,
    offer: Offer,
}

impl Usher {
    /// A race is even: the player borrows what the ghost began with.
    pub fn new(launch: &Launch) -> Self {
        let commands = launch.ghost.iter().flat_map(|replay| loadout_at(0, &replay.inputs));
        Self { loadout: commands.map(|stamped| stamped.input.control).collect(), offer: Offer::default() }
    }
}

impl RoundHooks for Usher {
    fn loadout(&self) -> Vec<Control> {
        self.loadout.clone()
    }

    fn watch(&mut self, session: &dyn Session, _cx: &mut Services) {
        self.offer.watch(session);
    }

    fn press(&mut self, name: &str, session: &mut dyn Session, cx: &mut Services) -> bool {
        self.offer.answer(name, session, cx).map(|answer| session.press(answer)).is_some()
    }

    fn draw(&self, session: &dyn Session, ui: &mut Ui) {
        Offer::draw(rules_of(session), false, ui);
    }
}
