//! Every achievement for a feat is within reach.

use super::*;
use crate::game_api::{BotSeat, Measure};
use crate::sim::round::BotSkill;

/// The strongest computer of Dingle Pop's Versus.
const STRONGEST: u8 = 3;

#[test]
fn the_expert_does_each_feat_that_an_achievement_asks_for_in_some_shipped_level() {
    for game in ALL {
        let mut wanted = Vec::from_iter(game.honours.achievements.iter().filter_map(|it| match it.measure {
            Measure::Best(feat) => Some((feat, it.goal)),
            Measure::Total(feat) => Some((feat, 1)),
            _ => None,
        }));
        let levels = shipped(game);
        for (seed, listed) in (1..=10).flat_map(|seed| levels.iter().rev().map(move |listed| (seed, listed))) {
            // Crowds are slow, and one round of Swarm is all that is needed of them.
            let is_spare_crowd = matches!(&*listed.id, "million" | "swarm-pond") || (listed.id == "swarm" && seed > 1);
            if wanted.is_empty() || is_spare_crowd {
                continue;
            }
            let level = listed.level.as_ref().unwrap();
            let mut session = level.start(seed, Driver::SkilledBot(BotSkill::Expert));
            for player in (0..level.players()).filter(|_| level.players() > 1) {
                session.seat_bot(BotSeat { player, strength: STRONGEST });
            }
            session.run_to_end();
            let feats = session.take_feats();
            wanted.retain(|&(feat, goal)| !feats.iter().any(|(name, count)| name == feat && count.best >= goal));
        }
        assert_eq!(wanted, [], "{}", game.title);
    }
}
