//! How the computer's strengths compare with each other.

use super::bot::VersusBot;
use super::rules::Versus;
use crate::game_api::{AnyLevel, design_of};
use crate::games::dingle::rules::Dingle;
use crate::sim::round::{Bot, RoundState, Rules, STRENGTHS};

/// Of matches on seeds 1 to `rounds`, how many the computer at `strength` wins against the strength below.
pub(super) fn wins_over_the_weaker(level: &dyn AnyLevel, strength: u8, rounds: u64) -> usize {
    let design = design_of::<Dingle>(level);
    let wins = |&seed: &u64| {
        // They change sides from match to match.
        let seat = (seed % 2) as u8;
        let mut bots = [0, 1].map(|player| VersusBot::of_strength(seed, player, strength - u8::from(player != seat)));
        let (mut inputs, mut events) = (Vec::new(), Vec::new());
        let mut versus = Versus::start(design, seed, &mut events);
        while versus.status(seat).state == RoundState::Playing {
            bots.iter_mut().for_each(|bot| bot.act(&versus, &mut inputs));
            versus.tick(&inputs, &mut events);
            inputs.clear();
            events.clear();
        }
        versus.status(seat).state == RoundState::Won
    };
    (1..=rounds).filter(wins).count()
}

pub fn report(level: &dyn AnyLevel, rounds: u64) -> impl Iterator<Item = String> {
    (2..=STRENGTHS).map(move |strength| {
        let wins = wins_over_the_weaker(level, strength, rounds);
        format!("strength {strength} beat strength {} in {wins} of {rounds} matches", strength - 1)
    })
}
