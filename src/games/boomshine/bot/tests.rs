use super::*;
use crate::sim::level::Level;
use crate::sim::round::{RoundState, Rules, RulesHarness, Trial, TrialPlayer};

const PACE: &str = "speed = 60\nblast_radius = 38\ngrow_speed = 90\nhold_seconds = 1.5\nshrink_speed = 110\n";

/// The total score of a few rounds.
fn total(keys: &str, skill: Option<BotSkill>) -> i64 {
    let level = Level::read(&format!("format = 1\ngame = 'boomshine'\nname = 'Test'\n{PACE}{keys}"), &mut Vec::new());
    let design = level.unwrap().design;
    (1..=4).map(|seed| Trial::play::<Boomshine>(&design, seed, TrialPlayer::Bot(skill), 60).status.score).sum()
}

/// Lets the usual bot play, and calls `watch` after each tick.
fn watched(keys: &str, seed: u64, mut watch: impl FnMut(&Boomshine)) -> Boomshine {
    let RulesHarness { mut rules, mut events } = RulesHarness::<Boomshine>::new(&format!("{PACE}{keys}"), seed);
    let (mut bot, mut inputs) = (BoomshineBot::new(seed, 0, None), Vec::with_capacity(8));
    events.reserve(64);
    let allocations = allocation_counter::measure(|| {
        while rules.status(0).state == RoundState::Playing {
            inputs.clear();
            events.clear();
            bot.act(&rules, &mut inputs);
            rules.tick(&inputs, &mut events);
            watch(&rules);
        }
    });
    assert_eq!(allocations.count_total, 0);
    rules
}

#[test]
fn the_better_skills_score_far_more_than_the_worse() {
    let keys = "mission = { goal = 'score', points = 100000, clicks = 3 }\nstage = [{ circles = 36 }]";
    let totals = [Some(BotSkill::Careless), Some(BotSkill::Ordinary), None, Some(BotSkill::Expert)];
    let totals = totals.map(|skill| total(keys, skill));
    assert!(totals[0] < totals[1] && 2 * totals[2].min(totals[3]) > 3 * totals[1], "{totals:?}");
}

#[test]
fn a_careless_bot_passes_fewer_stages_of_a_run_than_an_ordinary_one() {
    let keys = "[[stage]]\ncircles = 30\ngoal = 9\n".repeat(8);
    assert!(total(&keys, Some(BotSkill::Careless)) < total(&keys, Some(BotSkill::Ordinary)));
}

#[test]
fn the_bot_herds_with_the_magnet_and_clears_a_thin_pond_in_fewer_clicks_than_it_has_circles() {
    let keys = "mission = { goal = 'clear', clicks = 8 }\nstage = [{ circles = 14, herd_seconds = 3 }]";
    let mut herded_ticks = 0;
    let rules = watched(keys, 1, |rules| herded_ticks += u32::from(rules.pond().pulling_magnet().is_some()));
    assert!(rules.status(0).state == RoundState::Won && herded_ticks > 2 * TICKS_PER_SECOND, "{herded_ticks}");
}

#[test]
fn the_bot_clicks_again_in_a_chain_that_may_have_more_clicks() {
    let keys = "mission = { goal = 'score', points = 1500, clicks = 12 }\nstage = [{ circles = 36, chain_clicks = 3 }]";
    let mut most_clicks = 0;
    watched(keys, 1, |rules| most_clicks = rules.pond().chain.clicks.max(most_clicks));
    assert!(most_clicks > 1);
}

#[test]
fn the_bot_beats_the_boss_and_spares_the_ducklings() {
    let keys = "mission = { goal = 'boss', health = 14, clicks = 8, misses = 1 }
        stage = [{ circles = 26, ducklings = 3, splitters = 1, novas = 1, boss_moves = ['charge', 'gulp'] }]";
    let wins = (1..=4).filter(|&seed| watched(keys, seed, |_| {}).status(0).state == RoundState::Won).count();
    assert!(wins >= 3, "{wins}");
}

#[test]
fn the_bot_finishes_a_mission_in_a_crowd() {
    let keys = "mission = { goal = 'collect', items = { circle = 300 }, clicks = 4 }\nstage = [{ circles = 210 }]";
    assert_eq!(watched(keys, 1, |_| {}).status(0).state, RoundState::Won);
}
