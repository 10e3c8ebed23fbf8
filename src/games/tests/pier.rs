//! What the Pier must have. `popcade rate --pack pier` measures its difficulty, which takes too long for a test.

use super::*;
use crate::game_api::pack::{self, PIER, Pack, PackLevel};
use crate::game_api::rating;
use crate::sim::level::GoalKind;
use crate::sim::pack::TrailLane;
use crate::sim::round::BotSkill;

pub(super) static THE_PIER: LazyLock<Arc<Pack>> =
    LazyLock::new(|| pack::load(PIER, &Content::built_in(), &ALL).unwrap());

fn levels() -> impl Iterator<Item = (&'static GameDef, &'static dyn AnyLevel)> {
    THE_PIER.levels.iter().map(|entry| entry.level().unwrap_or_else(|| panic!("{} cannot be read", entry.id)))
}

#[test]
fn it_has_thirty_missions_and_two_bosses_of_each_game_in_ten_stretches() {
    for game in ALL {
        let goals =
            Vec::from_iter(levels().filter(|(of, _)| of.name() == game.name()).map(|(_, level)| level.goal_kind()));
        assert_eq!((goals.len(), goals.iter().filter(|&&goal| goal == GoalKind::Boss).count()), (30, 2));
    }
    let sceneries = Vec::from_iter(THE_PIER.stretches.iter().map(|stretch| stretch.scenery.unwrap()));
    assert!((0..10).all(|index| !sceneries[..index].contains(&sceneries[index])) && sceneries.len() == 10);
}

#[test]
fn every_level_is_clean_and_has_a_tip_and_a_name_and_rules_of_its_own() {
    let (mut names, mut rules) = (BTreeSet::new(), BTreeSet::new());
    for listed in ALL.into_iter().flat_map(shipped) {
        names.insert(listed.name().to_owned());
        rules.insert(listed.score_key);
    }
    for PackLevel { id, loaded } in &THE_PIER.levels {
        let (game, listed) = loaded.as_ref().unwrap();
        let level = listed.level.as_deref().unwrap();
        assert!(listed.warnings.is_empty() && level.mission().is_some() && !level.about().tip.is_empty(), "{id}");
        assert!(names.insert(listed.name().to_owned()) && rules.insert(listed.score_key.clone()), "{id}");
        assert!(game.grid_editor.is_none_or(|editor| editor.deals() || editor.hanging(level).is_empty()), "{id}");
    }
}

#[test]
fn every_piece_is_met_and_something_new_comes_at_least_every_eight_levels_into_the_last_fifth() {
    let (mut met, mut latest) = (BTreeSet::new(), 0);
    for (index, (game, level)) in levels().enumerate() {
        let new = level.features().into_iter().filter(|&feature| met.insert((game.name(), feature))).count();
        if new > 0 {
            assert!(index - latest <= 8, "nothing is new before level {}", index + 1);
            // In the first stretch everything is new, so its forks teach too.
            assert!(
                THE_PIER.trail.stops[index].lane == TrailLane::Main || index < 15,
                "level {} can be missed",
                index + 1
            );
            latest = index;
        }
    }
    assert!(latest >= 120);
    assert_eq!(met.len(), ALL.iter().map(|game| game.help.pieces.len()).sum::<usize>());
}

#[test]
fn the_expert_can_earn_three_stars_in_every_level_with_a_standard_replay_and_doing_nothing_wins_none() {
    for (index, (game, level)) in levels().enumerate() {
        let name = &level.about().name;
        let mut rounds = (1..=rating::ROUNDS).map(|seed| played(level, seed, Driver::SkilledBot(BotSkill::Expert)));
        let has_three_stars = |status: RoundStatus| level.stars_for(status.score, status.state == RoundState::Won) == 3;
        let replay = rounds.find(|round| has_three_stars(round.status())).expect(name).replay();
        assert_ne!(rating::do_nothing(level, SEED).status.state, RoundState::Won, "{name}");
        if index % 15 == 14 {
            assert!(check_standard(&Launch::of_replay(game, &replay).unwrap(), &replay).is_ok(), "{name}");
        }
    }
}
