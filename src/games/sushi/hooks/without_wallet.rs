//! The hooks of a round that has no stakes: a mission, a daily round, a race, or a replay that is taken over.

use super::offer::OfferInput;
use super::send_loadout;
use crate::game_api::{Launch, RoundHooks, Services, Session, rules_of};
use crate::games::sushi::rules::{Sushi, SushiPhase};
use crate::games::sushi::standard::loadout_at;
use crate::sim::round::Action;
use crate::ui::{Node, Ui};

pub struct WalletlessHooks {
    offer: OfferInput,
}

impl WalletlessHooks {
    /// The player of a race gets the loadout that the ghost began with, so that the race is even.
    pub fn new(launch: &Launch, session: &mut dyn Session) -> Self {
        let commands = launch.ghost.iter().flat_map(|replay| loadout_at(0, &replay.inputs));
        send_loadout(commands.map(|timed| timed.input.control).collect(), session);
        Self { offer: OfferInput::new(launch) }
    }
}

impl RoundHooks for WalletlessHooks {
    fn update(&mut self, session: &dyn Session, _cx: &mut Services) {
        self.offer.update(session);
    }

    fn intercept(&mut self, action: Action, session: &mut dyn Session, cx: &mut Services) -> bool {
        self.offer.answer(action, session, cx).map(|answer| session.press(answer)).is_some()
    }

    fn view<'a>(&'a self, ui: Ui<'a, Action>, session: &'a dyn Session) -> Option<Node<'a>> {
        let sushi: &Sushi = rules_of(session);
        (sushi.phase == SushiPhase::Offer).then(|| self.offer.view(ui, sushi, None))
    }
}
