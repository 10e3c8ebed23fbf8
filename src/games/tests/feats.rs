//! Every achievement for a feat is within reach.

use std::collections::BTreeMap;

use super::*;
use crate::game_api::Measure;

/// These ask for more than the bot does on one seed. Each has a test in its game's own `honours.rs`.
const BEYOND_THESE_ROUNDS: [&str; 0] = [];

#[test]
fn the_bot_does_each_feat_that_an_achievement_asks_for_in_some_shipped_level() {
    let mut short = Vec::new();
    for game in ALL {
        let mut best = BTreeMap::new();
        let in_pier =
            pier::THE_PIER.levels.iter().filter_map(|entry| entry.level()).filter(|(of, _)| of.name() == game.name());
        let own = Vec::from_iter(shipped(game).into_iter().map(|listed| listed.level.unwrap()));
        for level in own.iter().map(|level| &**level).chain(in_pier.map(|(_, level)| level)) {
            for (feat, count) in played(level, SEED, Driver::Bot).take_feats().iter() {
                best.insert(feat, count.best.max(best.get(feat).copied().unwrap_or(0)));
            }
        }
        println!("{} {best:?}", game.title);
        for achievement in game.honours.achievements.iter().filter(|it| !BEYOND_THESE_ROUNDS.contains(&it.id)) {
            let (feat, least) = match achievement.measure {
                Measure::Best(feat) => (feat, achievement.goal),
                Measure::Total(feat) => (feat, 1),
                _ => continue,
            };
            short.extend(best.get(feat).is_none_or(|&best| best < least).then_some(achievement.id));
        }
    }
    assert_eq!(short, [""; 0]);
}
