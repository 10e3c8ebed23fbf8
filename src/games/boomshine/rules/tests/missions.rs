//! Goals, limits, waves, points and the finale.

use super::pieces::drawn;
use super::*;

pub fn mission(table: &str, stages: &str) -> String {
    format!("speed = 0\nmission = {{ {table} }}\nstage = [{stages}]")
}

fn done(table: &RulesHarness<Boomshine>) -> Vec<u32> {
    Vec::from_iter(table.rules.progress().unwrap().quotas().iter().map(|quota| quota.done))
}

#[test]
fn every_fifth_catch_raises_the_multiplier_and_the_pond_then_refills() {
    let table =
        drawn(&mission("goal = 'score', points = 900, clicks = 2", "{ circles = 11 }"), ".ooooooooooo").chain_in(0, 0);
    assert_eq!(table.score(), 4 * 10 + 5 * 20 + 2 * 30);
    assert_eq!(table.count(BoomshineEvent::Multiplied(2, pieces::cell(5, 0))), 1);
    assert_eq!((table.rules.phase, table.rules.pond.crowd.positions().len()), (BoomshinePhase::Aiming, 0));
    let table = table.play("wait 0.7");
    assert_eq!((table.rules.pond.crowd.positions().len(), table.detail("multiplier")), (11, json!(1)));
}

#[test]
fn the_last_click_can_still_win_and_a_lost_mission_does_not_rank() {
    let keys =
        mission("goal = 'collect', items = { circle = 2, pearl = 1 }, clicks = 1", "{ circles = 2, pearls = 1 }");
    let [won, lost] = [".ooP", ".oo.P"].map(|drawing| drawn(&keys, drawing).chain_in(0, 0).until(|_| false));
    assert_eq!((won.state(), won.rules.status(0).may_rank), (RoundState::Won, true));
    assert_eq!((lost.state(), lost.rules.status(0).may_rank, done(&lost)), (RoundState::Lost, false, vec![2, 0]));
}

#[test]
fn the_clock_ends_an_idle_mission_but_lets_a_chain_play_out_without_more_clicks() {
    let keys = mission("goal = 'collect', items = { circle = 4 }, seconds = 1", "{ circles = 4, chain_clicks = 3 }");
    assert_eq!(drawn(&keys, ".oooo").until(|_| false).state(), RoundState::Lost);
    let table = drawn(&keys, ".oooo").play("wait 0.5; tap 25 25; wait 1; tap 300 300");
    assert_eq!((table.rules.pond.chain.clicks, table.until(|_| false).state()), (1, RoundState::Won));
}

#[test]
fn a_miss_counts_once_a_chain_and_resets_the_multiplier_and_the_last_one_loses_at_once() {
    let keys =
        |misses| mission(&format!("goal = 'score', points = 900, clicks = 5, misses = {misses}"), "{ circles = 9 }");
    let pond = ".oooooooo/.....D.D";
    let table = drawn(&keys(2), pond).chain_in(0, 0);
    assert_eq!((table.rules.progress().unwrap().left(Limit::Misses), table.score()), (Some(1), 4 * 10 + 20 + 3 * 10));
    let table = drawn(&keys(1), pond).chain_in(0, 0);
    assert_eq!((table.state(), table.rules.pond.caught()), (RoundState::Lost, 5));
}

#[test]
fn a_pond_that_must_be_cleared_does_not_refill_and_the_next_wave_comes_when_it_is_empty() {
    let keys = mission("goal = 'clear', clicks = 5", "{ circles = 2 }, { circles = 1, novas = 1 }");
    let table = drawn(&keys, "o.o").chain_in(0, 0).play("wait 1");
    assert_eq!((table.detail("stage"), table.rules.pond.items_left(), done(&table)), (json!(1), 1, vec![1]));
    let table = table.chain_in(2, 0);
    assert_eq!((table.detail("stage"), table.rules.progress().unwrap().quotas()[0].left()), (json!(2), 2));
}

#[test]
fn waves_share_the_goal_equally() {
    let keys = mission("goal = 'collect', items = { circle = 6 }, clicks = 5", "{ circles = 3 }, { circles = 5 }");
    assert_eq!([".oo", ".ooo"].map(|drawing| drawn(&keys, drawing).chain_in(0, 0).detail("stage")), [1, 2]);
}

#[test]
fn a_wave_with_nothing_that_is_still_wanted_gives_way() {
    let waves = "{ circles = 1, pearls = 1 }, { circles = 1, novas = 1 }";
    let table = drawn(&mission("goal = 'collect', items = { pearl = 1, nova = 9 }, clicks = 5", waves), ".oP");
    assert_eq!(table.chain_in(0, 0).detail("stage"), 2);
}

#[test]
fn an_opened_bud_frees_its_firefly_and_does_not_grow_again() {
    let keys =
        mission("goal = 'rescue', items = { firefly = 2 }, clicks = 5", "{ circles = 1, buds = [[9, 9], [99, 9]] }");
    let table = drawn(&keys, ".oB..B").chain_in(0, 0).play("wait 1");
    assert_eq!((done(&table), table.rules.pond.specials.len()), (vec![1], 1));
}

#[test]
fn the_finale_pays_for_what_is_left_sets_off_the_specials_and_is_short() {
    let keys = mission("goal = 'collect', items = { circle = 1 }, clicks = 21, seconds = 31", "{ circles = 1 }");
    let won = drawn(&keys, ".o///...D////////N").chain_in(0, 0);
    assert_eq!((won.rules.phase, won.score()), (BoomshinePhase::Finale, 10));
    let (began, table) = (won.rules.pond.ticks, won.play("tap 9 9").until(|_| false));
    assert_eq!((table.state(), table.score()), (RoundState::Won, 10 + 20 * 1000 + 31 * 20 + 10));
    assert!((table.rules.pond.ticks - began) as f32 * TICK_SECONDS <= 3.0 && table.rules.pond.specials.is_empty());
}

#[test]
fn quitting_a_mission_neither_wins_nor_ranks() {
    let status =
        drawn(&mission("goal = 'clear', clicks = 5", "{ circles = 1 }"), "o").play("command quit").rules.status(0);
    assert_eq!((status.state, status.may_rank), (RoundState::Over, false));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn with_all_pieces_together_a_mission_ends_and_nothing_leaves_the_field_or_multiplies(
        seed: u64, goal in 0..4_usize, speed in prop::sample::select(vec![0, 60, 2000]), collide: bool,
        clicks in prop::collection::vec((0..640, 0..480, 0..20), 5),
    ) {
        let goal = ["'clear'", "'score', points = 3000", "'rescue', items = { firefly = 3 }", "'boss', health = 30"][goal];
        let boss = if goal.contains("boss") { "boss_moves = ['gulp', 'charge', 'splash', 'dive']\nboss_seconds = 1" } else { "" };
        let keys = format!(
            "speed = {speed}\ncollide = {collide}\nhold_seconds = 0.5\nherd_seconds = 1\nchain_clicks = 2\n{boss}
            pearls = 2\nnovas = 2\nsplitters = 3\nshells = 2\nducklings = 3\nbuds = [[0, 0], [300, 200]]
            walls = [[320, 0, 320, 200], [100, 100, 200, 400]]\ncurrents = [[0, 100, 640, 100]]
            mission = {{ goal = {goal}, clicks = 5, seconds = 14 }}\nstage = [{{ circles = 25 }}, {{ circles = 25 }}]"
        );
        let mut table = RulesHarness::<Boomshine>::new(&keys, seed);
        for (x, y, tenths) in clicks {
            table = table.play(&format!("move {x} {y}; pointer-down; wait {}; pointer-up; wait 1", tenths as f32 / 10.0));
            let pond = &table.rules.pond;
            let mut places = pond.crowd.positions().iter().chain(pond.specials.iter().map(|special| &special.at));
            prop_assert!(places.all(|at| at.min_element() >= 0.0 && at.cmple(pond.stage.field).all()));
            prop_assert!(pond.items_left() <= pond.stage.item_count() && pond.specials.len() <= pond.stage.most_specials());
        }
        let table = table.until(|_| false);
        let paid = table.events.iter().map(|event| if let BoomshineEvent::Paid(points, _) = event { *points } else { 0 });
        let unannounced = table.rules.mission().unwrap().finale.as_ref().map_or(0, |finale| finale.catch_points());
        prop_assert_eq!(paid.sum::<i64>() + unannounced, table.score());
        prop_assert_eq!(table.state() == RoundState::Won, table.rules.progress().unwrap().is_met());
    }
}
