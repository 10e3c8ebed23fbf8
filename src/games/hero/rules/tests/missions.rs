//! Goals, limits, bonuses and the finale.

use super::*;
use BubbleKind::{Blue, Green, Red, Yellow};

const PAIRS: &str = "R R . B B . G G . Y Y .";

fn mission(keys: &str, grid: &str) -> HeroHarness {
    table(&format!("non_snapping_chance = 0\nmission = {{ {keys} }}"), grid)
}

fn finished(table: HeroHarness) -> HeroHarness {
    table.until(|_| false)
}

#[test]
fn each_goal_is_met_by_what_it_asks_for() {
    let grid = "R R . B B . G G\n F";
    for (goal, shots) in [
        ("goal = 'rescue', items = { firefly = 1 }", 1),
        ("goal = 'collect', items = { red = 3, blue = 3 }", 2),
        ("goal = 'score', points = 103", 2),
        ("goal = 'clear'", 3),
    ] {
        let mut table = mission(goal, grid);
        for (colour, column) in [(Red, 2), (Blue, 5), (Green, 8)].into_iter().take(shots) {
            assert!(table.rules.takes_shots(), "{goal}");
            table = table.place(colour, at(0, column));
        }
        assert_eq!(finished(table).state(), RoundState::Won, "{goal}");
    }
}

#[test]
fn ice_is_collected_when_it_breaks() {
    let keys = "mission = { goal = 'collect', items = { ice = 1 } }\ncovers = 'I'";
    let cracked = table(keys, "G").place(Red, at(0, 1));
    assert_eq!(cracked.rules.progress().unwrap().still_wanted(ICE), 1);
    assert_eq!(finished(cracked.place(Blue, at(1, 0))).state(), RoundState::Won);
}

#[test]
fn a_limit_loses_the_mission_but_the_last_shot_can_still_win() {
    let last = |colour| {
        let keys = format!("shots = '{colour}'\nmission = {{ goal = 'clear', shots = 1 }}");
        finished(table(&keys, ". . . . . R R").fire_up()).rules.status(0)
    };
    assert_eq!((last('R').state, last('R').may_rank), (RoundState::Won, true));
    assert_eq!((last('B').state, last('B').may_rank), (RoundState::Lost, false));
}

#[test]
fn a_mission_that_limits_neither_shots_nor_time_has_the_levels_seconds() {
    assert_eq!(finished(mission("goal = 'clear', seconds = 2", PAIRS)).rules.ticks, 240);
    assert_eq!(finished(mission("goal = 'clear', misses = 2", PAIRS)).rules.ticks, 90 * 120);
    assert_eq!(mission("goal = 'clear', shots = 2", PAIRS).play("wait 91").state(), RoundState::Playing);
}

#[test]
fn a_miss_is_a_shot_that_neither_removes_a_bubble_nor_hits_ice() {
    let table = table("mission = { goal = 'clear', misses = 1 }\ncovers = '. . . I'", PAIRS);
    let table = table.place(Green, at(0, 8)).place(Yellow, at(1, 3)).play("wait 0.1");
    assert_eq!((table.state(), table.detail("streak")), (RoundState::Playing, 1.into()));
    assert_eq!(table.place(Red, at(0, 11)).play("wait 0.1").state(), RoundState::Lost);
}

#[test]
fn a_streak_multiplies_a_shots_points_up_to_four_times_until_a_miss() {
    let mut table = mission("goal = 'clear'", PAIRS);
    table = table.with_loose(Blue, vec2(11.5, 0.5));
    let mut gains = Vec::new();
    for (colour, cell) in [(Red, (0, 2)), (Blue, (0, 5)), (Green, (0, 8)), (Yellow, (1, 9))] {
        let before = table.score();
        table = table.place(colour, at(cell.0, cell.1));
        gains.push(table.score() - before);
    }
    assert_eq!(gains, [15, 30, 45, 60]);
    let fifth = table.clone().with_loose(Red, at(0, 0)).with_loose(Red, at(0, 1)).place(Red, at(0, 2));
    assert_eq!(fifth.score() - table.score(), 60);
    assert_eq!(table.place(Red, at(0, 0)).detail("streak"), 0);
}

#[test]
fn a_bank_shot_and_a_portal_each_pay_the_shots_points_again_but_only_in_a_mission() {
    let keys = "shots = 'R'\nmission = { goal = 'clear' }";
    let banked = |keys| table(keys, "G . . R R").fire_at(vec2(20.5, 0.5)).score();
    assert_eq!([banked(keys), banked("shots = 'R'")], [30, 15]);
    assert_eq!(table(keys, ". R R . G\n.\n.\n . 1\n.\n.\n.\n . . . . . 1").fire_up().detail("bonuses")["portal"], 15);
}

#[test]
fn specials_shots_and_seconds_that_are_left_go_off_within_three_seconds() {
    let keys = "goal = 'collect', items = { red = 3 }, shots = 500, seconds = 100";
    let won = mission(keys, "R R . . O G . . O G . G").place(Red, at(0, 2));
    assert_eq!((won.state(), won.score()), (RoundState::Playing, 15));
    let (watched, left_early) = (finished(won.clone().play("press fire")), won.play("command quit"));
    assert!(watched.rules.ticks <= 3 * TICKS_PER_SECOND && watched.rules.shots_fired == 0);
    for table in [watched, left_early] {
        assert_eq!((table.state(), table.score()), (RoundState::Won, 15 + 4 * 15 + 500 * 150 + 100 * 20));
    }
}

#[test]
fn the_winning_shot_is_foreseen() {
    let flying = table("shots = 'R'", ". . . . . R R").play("press fire");
    let (at, ticks) = flying.rules.foresee_win(0).unwrap();
    let won = finished(flying.clone());
    assert_eq!((won.landed().at, won.rules.ticks), (at, flying.rules.ticks + ticks));
    assert_eq!(table("shots = 'B'", ". . . . . R R").play("press fire").rules.foresee_win(0), None);
}

#[test]
fn a_puzzle_shows_all_its_shots_and_the_last_cannot_be_swapped() {
    let known = |table: &HeroHarness| String::from_iter(table.rules.known_shots().map(|shot| shot.colour.letter()));
    let table = table("shots = 'R B Y'\nmission = { goal = 'clear', shots = 3 }", "G").play("press swap");
    assert_eq!(known(&table), "BRY");
    assert_eq!(known(&table.fire_up().fire_up().play("press swap")), "Y");
}

#[test]
fn a_dealt_shot_whose_colour_has_gone_gets_another() {
    let mut table = mission("goal = 'clear'", "R R . G");
    table.rules.guns[0].dealer.waiting = [HeroShot { colour: Red, snaps: true }; 2];
    assert_eq!(table.place(Red, at(0, 2)).rules.waiting().map(|shot| shot.colour), [Green; 2]);
}

#[test]
fn a_colour_that_the_goal_still_asks_for_is_dealt_after_it_has_left_the_field() {
    let hero = mission("goal = 'collect', items = { red = 6 }", "R R . G").place(Red, at(0, 2)).rules;
    assert_eq!(useful_colours(&hero.board, hero.mission()).as_slice(), [Green, Red]);
}
