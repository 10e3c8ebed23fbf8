//! Goals, limits, a mission's points, and the finale.

use std::collections::BTreeSet;

use super::*;
use crate::sim::level::{Level, Limit};
use crate::sim::round::TICKS_PER_SECOND;

/// A red shot that is fired straight up pops the two reds, and drops the blue ball and the chick.
const TARGET: &str = "2 . . . 1 1 . . . 4\n. . . 3\n. . . @";

/// `goal` is the inside of the mission's table.
fn mission(goal: &str, keys: &str, grid: &str) -> DingleHarness {
    DingleHarness::new(&format!("mission = {{ {goal} }}\n{keys}\ngrid = '''\n{grid}'''"), 1)
}

impl DingleHarness {
    fn done(&self) -> Vec<u32> {
        self.rules.progress().unwrap().quotas().iter().map(|quota| quota.done).collect()
    }

    fn hit_target(self) -> Self {
        self.fire_at(at(1, 5).with_x(5.7))
    }

    fn finish(self) -> Self {
        self.until(|_| false)
    }
}

#[test]
fn popped_and_dropped_balls_are_collected_by_colour_with_the_shot() {
    let table = mission("goal = 'collect', items = { red = 9, blue = 9, green = 9 }", "shots = '1'", TARGET);
    assert_eq!(table.hit_target().done(), [3, 1, 0]);
}

#[test]
fn each_cloud_counts_once_whether_it_clears_pops_or_drops() {
    let covers = "shots = '1'\ncovers = '''\nC . . . C C\n. . . C\n. . . C'''";
    let table = mission("goal = 'collect', items = { cloud = 5 }", covers, &TARGET.replace('@', "3"));
    assert_eq!(table.hit_target().done(), [4]);
}

#[test]
fn the_last_shot_can_still_win_and_a_lost_mission_does_not_rank() {
    let end = |colour| {
        let keys = format!("shots = '{colour}'");
        let status = mission("goal = 'rescue', items = { chick = 1 }, shots = 1", &keys, TARGET).hit_target();
        let status = status.finish().rules.status(0);
        (status.state, status.may_rank, status.turns)
    };
    assert_eq!([1, 2].map(end), [(RoundState::Won, true, None), (RoundState::Lost, false, None)]);
}

#[test]
fn a_shot_that_is_in_the_air_when_time_runs_out_still_counts() {
    let timed = || mission("goal = 'score', points = 10, seconds = 2", "shots = '1'", TARGET).play("wait 1.9");
    assert_eq!([timed().hit_target().finish().state(), timed().finish().state()], [RoundState::Won, RoundState::Lost]);
}

#[test]
fn only_a_shot_that_removes_nothing_is_a_miss() {
    let table = mission("goal = 'clear', misses = 2", "shots = '1 5 6'", TARGET).hit_target().fire_up();
    assert_eq!(table.rules.progress().unwrap().left(Limit::Misses), Some(1));
    assert_eq!(table.fire_up().state(), RoundState::Lost);
}

#[test]
fn surviving_needs_the_last_ball_above_the_line_and_brings_no_last_row() {
    let end = |rows| {
        let table =
            mission("goal = 'survive', shots = 1", "shots = '2'\nnew_row_shots = 1", &". . . . 1\n".repeat(rows));
        table.fire_up().finish().state()
    };
    assert_eq!([11, 12].map(end), [RoundState::Won, RoundState::Lost]);
}

#[test]
fn the_grumble_is_hurt_only_by_the_balls_above_him_and_then_stands_still() {
    let hit = |row: &str| {
        let grid = format!("1 1 . . 2\n3\n.\n.\n{row}");
        mission("goal = 'boss', health = 9", "", &grid).place(1, at(0, 2))
    };
    assert_eq!([". G", ". . . G", ". . . . . . G"].map(|row| hit(row).done()[0]), [4, 1, 0]);
    let x_after = |steps| hit(". G").play(steps).field().sliders.grumble().unwrap().centre().x;
    assert_eq!(["wait 1", "wait 1.5"].map(x_after), [1.5, 2.5]);
}

#[test]
fn a_grumble_with_phases_goes_faster_and_sneezes_over_more_of_the_marked_balls() {
    let hit = |keys| {
        let grid = "1 1 . . 2 4 2 4 2 4\n3 . . . 5 6 5 6 5\n.\n.\n. G";
        mission("goal = 'boss', health = 9", keys, grid).place(1, at(0, 2)).play("wait 2")
    };
    let [calm, mut cross] = ["", "grumble_phases = 3"].map(hit);
    let figures = |field: &Field| {
        (field.grumble_phase(), field.sliders.grumble().unwrap().centre().x, field.sneeze_targets().count())
    };
    assert_eq!([calm.field(), cross.field()].map(figures), [(0, 3.5, 5), (1, 4.0, 7)]);
    let (marked, mut events) = (Vec::from_iter(cross.field().sneeze_targets()), Vec::new());
    cross.rules.field.sneeze(&mut events);
    assert_eq!(events[1..], Vec::from_iter(marked.into_iter().map(DingleEvent::CloudedOver)));
}

#[test]
fn a_mission_pays_10_a_pop_and_20_a_drop_times_the_streak_and_double_for_a_bank_shot() {
    let mut table =
        mission("goal = 'collect', items = { bank-shot = 5 }", "shots = '1 4'", "2 . . . 1 1 . . 4 4\n. . . 3");
    table = table.hit_target();
    assert_eq!((table.score(), table.done()), (30 + 20, vec![0]));
    let table = table.fire_at(vec2(10.2, 1.2));
    assert_eq!((table.score(), table.done()), (50 + 30 * 2 * 2, vec![1]));
}

#[test]
fn every_fourth_pop_of_a_streak_wins_an_item_and_no_other_does() {
    let held = |streak: u32| {
        let mut table = mission("goal = 'clear'", "", "1 1 . 2");
        table.rules.field.streak = streak - 1;
        table.place(1, at(0, 2)).field().items.slots[0].is_some()
    };
    assert_eq!(Vec::from_iter((1..=12).filter(|&streak| held(streak))), [4, 8, 12]);
}

#[test]
fn a_mission_deals_only_the_colours_that_can_be_used() {
    let dealt = |goal: &str| {
        let keys = format!("mission = {{ {goal} }}\nshots = '8'\ncovers = 'L K'");
        let round = |seed| on("easy", &keys, "3 2 2 2 8 8 5 5 5 5\n2 2 2 . . . 5 5 5", seed).fire_up();
        BTreeSet::from_iter((0..40).flat_map(|seed| round(seed).field().barrels[0].waiting()))
    };
    assert_eq!(dealt("goal = 'clear'"), [2, 5].into());
    assert_eq!(dealt("goal = 'collect', items = { pink = 9 }"), [2, 5, 8].into());
}

#[test]
fn an_empty_field_pays_drains_the_lava_and_fills_again_until_the_goal_is_met() {
    let table = mission("goal = 'score', points = 9000", "shots = '1'\nlava_seconds = 9", ". . . . 1 1");
    let table = table.play("wait 5").fire_up();
    assert_eq!((table.score(), table.left().len(), table.state()), (30 + 1000, 38, RoundState::Playing));
    assert!(table.field().lava.unwrap().rows() < 0.01);
}

#[test]
fn the_finale_pays_for_what_is_left_within_three_seconds_even_if_the_player_leaves() {
    let items = "shots = '1'\nitems = ['burst', 'burst', 'flame', 'flame', 'chameleon']";
    let won = mission("goal = 'score', points = 10, shots = 100", items, TARGET).hit_target();
    let total = won.score() + (99 + 5) * 500;
    assert!(won.field().has_won() && won.state() == RoundState::Playing);
    let mut waited = won.clone();
    (0..3 * TICKS_PER_SECOND).for_each(|_| waited.rules.tick(&[], &mut waited.events));
    for table in [waited, won.play("command quit 0; wait 0.01")] {
        assert_eq!((table.state(), table.score(), table.field().turns), (RoundState::Won, total, 1));
    }
}

#[test]
fn a_mission_without_limits_ends_even_if_every_shot_is_lost() {
    let mut table = mission("goal = 'clear'", "", "1\n.\n.\n. . . . #");
    table.rules.field.turns = 498;
    let table = table.fire_up();
    assert_eq!((table.state(), table.fire_up().state()), (RoundState::Playing, RoundState::Lost));
}

#[test]
fn a_missions_difficulty_is_only_its_scenery() {
    let hash = |keys: &str| {
        let text =
            format!("format = 1\ngame = 'dingle'\nname = 'Test'\nmission = {{ goal = 'clear' }}\n{keys}\ngrid = '1'");
        Level::<DingleDesign>::read(&text, &mut Vec::new()).unwrap().rules_hash()
    };
    assert_eq!(hash(""), hash("difficulty = 'insane'"));
    assert_ne!(hash(""), hash("swap = true"));
}
