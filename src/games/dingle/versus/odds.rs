//! How the computer's strengths compare with each other.

use super::bot::{LADDER, VersusBot};
use super::rules::Versus;
use crate::game_api::{AnyLevel, design_of};
use crate::games::dingle::rules::Dingle;
use crate::sim::round::{Bot, RoundState, Rules};

/// Of matches on seeds 1 to `rounds`, how many the second of two rivals wins.
pub(super) fn wins_over_the_weaker(level: &dyn AnyLevel, rivals: [u8; 2], rounds: u64) -> usize {
    let design = design_of::<Dingle>(level);
    let wins = |&seed: &u64| {
        // They change sides from match to match.
        let seat = (seed % 2) as u8;
        let mut bots = [0, 1].map(|player| VersusBot::of_strength(seed, player, rivals[usize::from(player == seat)]));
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
    LADDER.into_iter().zip(LADDER.into_iter().skip(1)).map(move |(weaker, stronger)| {
        let wins = wins_over_the_weaker(level, [weaker, stronger], rounds);
        format!("strength {stronger} beat strength {weaker} in {wins} of {rounds} matches")
    })
}
