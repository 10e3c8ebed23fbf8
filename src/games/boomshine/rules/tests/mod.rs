//! Names start with the number of the rule in `docs/boomshine.md`.

mod boss;
mod crowds;
mod missions;
mod pieces;

use std::collections::BTreeSet;

use glam::vec2;
use proptest::prelude::*;

use super::*;
use crate::sim::round::{RulesHarness, TICK_SECONDS};
use crate::testing::seeded;

fn stage(circles: u32, goal: u32) -> String {
    format!("[[stage]]\ncircles = {circles}\ngoal = {goal}\n")
}

/// Circles that stand still at these places.
fn still(keys: &str, places: &[Vec2]) -> RulesHarness<Boomshine> {
    RulesHarness::new(keys, 1).with_circles(places)
}

impl RulesHarness<Boomshine> {
    fn with_circles(mut self, places: &[Vec2]) -> Self {
        let circles = places.iter().zip(0..).map(|(&at, colour)| (at, Vec2::ZERO, colour));
        self.rules.pond.crowd.fill(self.rules.pond.stage.field, 8.0, circles);
        self
    }

    fn chain_from(self, x: f32, y: f32) -> Self {
        self.play(&format!("tap {x} {y}")).until(|rules| rules.phase != BoomshinePhase::Chain)
    }

    fn count(&self, wanted: BoomshineEvent) -> usize {
        self.events.iter().filter(|&&event| event == wanted).count()
    }
}

#[test]
fn rule_1_circles_drift_straight_in_any_direction_and_bounce_off_the_walls() {
    let table = RulesHarness::<Boomshine>::new(&stage(60, 1), 1);
    let (first, later) = (table.rules.pond.crowd.clone(), table.play("wait 20").rules.pond.crowd);
    let ways = first.velocities().iter().map(|velocity| (velocity.x > 0.0, velocity.y > 0.0, velocity.x.abs() > 56.0));
    assert_eq!(ways.collect::<BTreeSet<_>>().len(), 8);
    for ((from, velocity), at) in first.positions().iter().zip(first.velocities()).zip(later.positions()) {
        // A path between mirrors is a straight line, folded.
        let room = vec2(624.0, 464.0);
        let folded = 8.0 + room - ((from - 8.0 + velocity * 20.0).rem_euclid(2.0 * room) - room).abs();
        assert!(at.distance(folded) < 0.2 && (velocity.length() - 80.0).abs() < 0.01, "{at} and {folded}");
    }
}

#[test]
fn rule_2_there_is_one_click_a_stage() {
    let table = still(&stage(1, 1), &[vec2(500.0, 400.0)]).play("tap 50 50; tap 500 400; press fire; wait 2");
    assert_eq!((table.rules.pond.blasts().len(), table.rules.pond.blasts()[0].centre), (1, vec2(50.0, 50.0)));
}

#[test]
fn rule_2_keys_and_stick_move_a_cursor_that_stays_in_the_field_and_fires() {
    for steps in ["hold left; hold down", "axis x -1; axis y 1"] {
        let table = still(&stage(1, 1), &[]).play(steps).play("wait 3; press fire");
        assert_eq!(table.rules.pond.blasts()[0].centre, vec2(0.0, 480.0));
    }
}

#[test]
fn rule_3_a_blast_grows_holds_and_shrinks_and_the_stage_ends_with_it() {
    let stage_of = |seconds| BoomshineStage::default().blast_radius_at(seconds);
    assert_eq!([0.0, 0.5, 0.75, 3.25, 3.5].map(stage_of), [0.0, 30.0, 45.0, 45.0, 24.0]);
    let seconds = still(&stage(1, 1), &[]).chain_from(9.0, 9.0).rules.pond.ticks as f32 * TICK_SECONDS;
    assert!((seconds - (0.75 + 2.5 + 45.0 / 84.0)).abs() <= TICK_SECONDS);
}

#[test]
fn rule_3_a_touched_circle_stops_becomes_a_blast_of_its_colour_and_scores_1() {
    // A blast reaches 45, and a circle 8.
    let table =
        still(&stage(3, 1), &[vec2(153.0, 100.0), vec2(206.0, 100.0), vec2(259.5, 100.0)]).chain_from(100.0, 100.0);
    let blasts =
        Vec::from_iter(table.rules.pond.blasts().iter().map(|blast| (blast.centre.x, blast.source, blast.colour)));
    assert_eq!(
        blasts,
        [(100.0, BlastSource::Click, 0), (153.0, BlastSource::Circle, 0), (206.0, BlastSource::Circle, 1)]
    );
    assert_eq!((table.score(), table.rules.pond.crowd.positions()), (2, &[vec2(259.5, 100.0)][..]));
}

#[test]
fn rule_5_a_try_below_the_goal_adds_nothing_and_repeats_as_often_as_it_takes() {
    let (mut table, pair) = (RulesHarness::new(&(stage(3, 2) + &stage(7, 1)), 1), [vec2(50.0, 50.0), vec2(60.0, 50.0)]);
    for (tries, moving_on) in (1..).zip(["tap 1 1", "press confirm", "press fire"]) {
        table = table.with_circles(&pair[..1]).chain_from(50.0, 50.0).play("wait 5");
        assert_eq!(
            [table.detail("phase"), table.detail("caught"), table.detail("tries")],
            [json!("repeat"), json!(1), json!(tries)]
        );
        table = table.play(moving_on);
        assert_eq!(
            (table.rules.phase, table.score(), table.rules.pond.crowd.positions().len()),
            (BoomshinePhase::Aiming, 0, 3)
        );
    }
    table = table.with_circles(&pair).chain_from(50.0, 50.0);
    assert_eq!((table.rules.phase, table.score()), (BoomshinePhase::Passed, 2));
    let expected = json!({ "stage": 2, "circles": 7, "goal": 1, "caught": 0, "tries": 1, "phase": "aiming" });
    assert_eq!(table.play("press confirm").rules.detail(), expected);
}

#[test]
fn rule_6_passing_the_last_stage_wins_with_the_total_and_quitting_does_not() {
    let places = [vec2(50.0, 50.0), vec2(60.0, 50.0)];
    let table = still(&stage(2, 1).repeat(2), &places).chain_from(50.0, 50.0).play("press confirm");
    let quit = table.clone().play("command quit");
    let won = table.with_circles(&places[..1]).chain_from(50.0, 50.0);
    assert_eq!((won.state(), won.score(), won.detail("phase")), (RoundState::Won, 3, json!("end")));
    assert_eq!((quit.state(), quit.score()), (RoundState::Over, 2));
}

#[test]
fn rule_7_the_goal_is_announced_once_when_it_is_reached() {
    let row = [100.0, 150.0, 200.0, 250.0].map(|x| vec2(x, 100.0));
    let table = still(&stage(4, 2), &row).play("tap 100 100").until(|rules| rules.pond.caught() == 1);
    assert_eq!(table.count(BoomshineEvent::GoalReached), 0);
    let table = table.until(|rules| rules.pond.caught() == 2);
    assert_eq!(table.count(BoomshineEvent::GoalReached), 1);
    assert_eq!(table.until(|_| false).count(BoomshineEvent::GoalReached), 1);
}

#[test]
fn rule_11_a_magnet_keeps_circles_going_round_it_at_their_own_speed() {
    let table =
        RulesHarness::<Boomshine>::new(&format!("magnets = [[200, 240]]\nmagnet_speed = 0\n{}", stage(200, 1)), 1);
    let (first, later) = (table.rules.pond.crowd.clone(), table.play("wait 10").rules.pond.crowd);
    for ((at, velocity), before) in later.positions().iter().zip(later.velocities()).zip(first.velocities()) {
        let out = at - vec2(200.0, 240.0);
        assert!(out.length() < 160.0 && out.perp_dot(*velocity) < 0.0, "{out} {velocity}");
        assert!((velocity.length() / before.length() - 1.0).abs() < 1e-3);
    }
}

#[test]
fn rule_11_circles_bounce_off_one_another_only_where_the_stage_says() {
    for (collide, expected) in [(true, -50.0), (false, 50.0)] {
        let mut table = RulesHarness::<Boomshine>::new(&format!("collide = {collide}\n{}", stage(2, 1)), 1);
        let pair = [(vec2(300.0, 99.0), vec2(50.0, 0.0), 0), (vec2(340.0, 99.0), vec2(-50.0, 0.0), 1)];
        table.rules.pond.crowd.fill(vec2(640.0, 480.0), 8.0, pair.into_iter());
        assert_eq!(table.play("wait 1").rules.pond.crowd.velocities()[0].x, expected);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_circle_is_either_caught_or_in_the_field_and_every_chain_ends(
        seed: u64, circles in 1..150_u32, magnets in 0..4, collide: bool, radius in 0.1..8_f32,
        speed in prop::sample::select(vec![0, 80, 2000]), strength in prop::sample::select(vec![0, 200, 10_000]),
    ) {
        let keys = format!(
            "magnets = {magnets}\ncollide = {collide}\nspeed = {speed}\nradius = {radius}\nmagnet_strength = {strength}\n"
        );
        let table = RulesHarness::<Boomshine>::new(&(keys + &stage(circles, circles)), seed).play("wait 1").chain_from(320.0, 240.0);
        let pond = &table.rules.pond;
        prop_assert_eq!(pond.caught() as usize + pond.crowd.positions().len(), circles as usize);
        prop_assert!(pond.crowd.positions().iter().all(|at| at.min_element() >= radius && at.cmplt(pond.stage.field).all()));
        prop_assert!(pond.crowd.velocities().iter().all(|velocity| velocity.is_finite()));
    }
}
