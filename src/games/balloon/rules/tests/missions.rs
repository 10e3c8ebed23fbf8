//! Goals, limits, the finale and the boss.

use super::*;

fn mission(keys: &str) -> String {
    format!("chains = true\nmission = {{ {keys} }}")
}

/// The formation's top row is level with the Baron, who is at (6, 3.5).
fn facing_baron(health: u32, phases: &str, drawing: &str) -> RulesHarness<Sky> {
    let keys = mission(&format!("goal = 'boss', health = {health}, seconds = 30"));
    drawn_at(3.5, &format!("{keys}\nphase = [{phases}]"), drawing, "")
}

impl RulesHarness<Sky> {
    fn done(&self) -> u32 {
        self.rules.progress().unwrap().quotas()[0].done
    }
}

#[test]
fn the_last_click_can_win_and_a_lost_mission_does_not_rank() {
    let table = drawn(&mission("goal = 'collect', items = { red = 2 }, clicks = 1, seconds = 9"), "R R G");
    let [won, lost] = [0, 2].map(|number| table.clone().pop(number).until(|_| false).rules.status(0));
    assert_eq!(
        [(won.state, won.may_rank), (lost.state, lost.may_rank)],
        [(RoundState::Won, true), (RoundState::Lost, false)]
    );
}

#[test]
fn a_passenger_that_is_sinking_after_the_last_click_still_lands() {
    let keys = mission("goal = 'rescue', items = { teddy = 1 }, clicks = 1, seconds = 9");
    let table = drawn_at(6.0, &keys, "R R G", "carries = 'teddy'").pop(0).pop(2);
    assert_eq!(table.until(|_| false).state(), RoundState::Won);
}

#[test]
fn survival_is_won_by_the_clock_and_lost_by_the_misses() {
    let table = drawn(&mission("goal = 'survive', seconds = 9, misses = 2"), "R G");
    assert_eq!(
        [table.clone().pop(0), table].map(|table| table.until(|_| false).state()),
        [RoundState::Won, RoundState::Lost]
    );
}

#[test]
fn the_finale_pays_for_what_is_left_within_three_seconds_and_takes_no_tap() {
    let keys = mission("goal = 'score', points = 10, seconds = 9, clicks = 3, misses = 1");
    let table = drawn(&keys, "R G $ X").pop(0).pop(3);
    assert_eq!((table.state(), table.score()), (RoundState::Playing, 10));
    let paid = (RoundState::Won, 10 + 9 * 30 + 2 * 100 + 100 + 10 + 50);
    for steps in ["wait 3", "command quit"] {
        let table = table.clone().play(steps);
        assert_eq!(((table.state(), table.score()), table.letters()), (paid, "X".into()), "{steps}");
    }
}

#[test]
fn quitting_loses_a_mission() {
    let table = drawn(&mission("goal = 'survive', seconds = 9"), "R");
    assert_eq!(table.play("command quit").state(), RoundState::Lost);
}

#[test]
fn only_pops_inside_the_barons_ring_hurt_him_and_a_bomb_counts_five() {
    assert_eq!(facing_baron(50, "{}", "R / R / R / R / R / R").pop(5).done(), 4);
    assert_eq!(facing_baron(50, "{}", "B X").pop(0).done(), 5);
    assert_eq!(facing_baron(50, "{}", "R+ . . . R").pop(0).tap(vec2(6.0, 3.5)).done(), 0);
}

#[test]
fn the_baron_makes_the_move_that_he_shows() {
    let after = |name: &str| {
        let table = facing_baron(50, &format!("{{ moves = ['{name}'], seconds = 1.5 }}"), "R R");
        assert_eq!(table.detail("boss")["next_move"], name);
        table.play("wait 2.5")
    };
    assert_eq!([after("armour").letters(), after("drop").letters()], ["R+ R+", "R R X X X"]);
    assert_eq!(after("gust").pop(0).letters(), "R");
    let shown = facing_baron(50, "{}", "R").rules.baron.unwrap().next_perch(vec2(12.0, 14.0));
    assert_eq!(after("swoop").rules.baron.unwrap().at, shown);
}

#[test]
fn the_baron_enters_a_phase_with_each_share_of_his_health() {
    let table = facing_baron(4, "{ moves = ['swoop'] }, { moves = ['gust'] }", "R G Y Y").pop(0);
    assert_eq!(table.detail("boss")["phase"], 1);
    let table = table.pop(1);
    assert_eq!((&table.detail("boss")["phase"], &table.detail("boss")["next_move"]), (&json!(2), &json!("gust")));
    assert_eq!(table.pop(2).until(|_| false).state(), RoundState::Won);
}
