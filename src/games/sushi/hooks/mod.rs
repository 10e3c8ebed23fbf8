//! Sushi Gone's part in a person's round: the loadout, the fee, the pay, and the answer to the offer of a Resurrection.

mod offer;
mod questions;
mod with_wallet;
mod without_wallet;

use with_wallet::WalletHooks;
use without_wallet::WalletlessHooks;

use super::rules::Sushi;
use crate::game_api::{Launch, RoundHooks, Services, Session, design_of};
use crate::sim::round::Control;

pub fn new(launch: &Launch, session: &mut dyn Session, cx: &mut Services) -> Box<dyn RoundHooks> {
    // A mission costs nothing, uses nothing that was bought, and pays nothing.
    match launch.has_stakes() && launch.level.mission().is_none() {
        true => Box::new(WalletHooks::new(launch, session, cx)),
        false => Box::new(WalletlessHooks::new(launch, session)),
    }
}

/// Whether `launch` is the built-in Leisure or Challenge, which are the only levels that cost strength and pay.
pub fn is_built_in_mode(launch: &Launch, cx: &Services) -> bool {
    let name = if design_of::<Sushi>(&*launch.level).seconds.is_none() { "leisure" } else { "challenge" };
    // A copy that plays alike shares the built-in level's unfinished run, so it must cost and pay the same.
    let is_alike = |built_in: Launch| built_in.level.rules_hash() == launch.level.rules_hash();
    launch.ranked_as.is_some() && Launch::built_in(launch.game, name, &cx.content).is_ok_and(is_alike)
}

/// The round takes the commands at once, so that the props and the pet already show during the intro.
fn send_loadout(commands: Vec<Control>, session: &mut dyn Session) {
    if !commands.is_empty() {
        commands.into_iter().for_each(|command| session.send(command.by(0)));
        session.tick_now();
    }
}
