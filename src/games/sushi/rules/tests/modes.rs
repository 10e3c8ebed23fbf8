//! Leisure's steps and targets, and Challenge's clock, combos and skills.

use super::*;

/// Two stages of one step each. A link of three scores 90.
fn run(keys: &str, targets: [i64; 2]) -> SushiHarness {
    let stages = targets.map(|target| format!("[[stage]]\nsteps = 1\ntarget = {target}\n"));
    SushiHarness::new(&format!("mode = 'leisure'\n{keys}\n{}", stages.concat()), 1)
}

#[test]
fn rule_6_a_link_a_run_and_a_special_each_cost_a_step_and_a_failed_try_none() {
    let steps = |moves| leisure("", "AAA.*").play(moves).rules.steps_left;
    let moves = ["drag 0.5 0.5 2.5 0.5", "tap 0.5 0.5; tap 0.5 0.5", "tap 4.5 0.5", "drag 0.5 0.5 1.5 0.5"];
    assert_eq!(moves.map(steps), [98, 98, 98, 99]);
}

#[test]
fn rule_6_at_the_target_the_next_stage_begins_after_a_banner_with_the_score_carried_and_the_last_wins() {
    let table = run("", [90, 180]).link_three();
    assert_eq!(
        (table.rules.phase, table.detail("stage"), table.detail("target")),
        (SushiPhase::Banner, json!(2), json!(180))
    );
    let table = table.link_three().play("wait 2");
    assert_eq!((table.rules.phase, table.score()), (SushiPhase::Playing, 90));
    let table = table.link_three();
    assert_eq!((table.state(), table.score()), (RoundState::Won, 180));
}

#[test]
fn rule_6_a_surplus_never_wins_a_stage_that_asks_for_a_least_gain() {
    let keys = "mode = 'leisure'\n[[stage]]\nsteps = 1\ntarget = 0\n[[stage]]\nsteps = 1\ntarget = 50\nleast_gain = 40";
    assert_eq!(SushiHarness::new(keys, 1).link_three().rules.target, 130);
}

#[test]
fn rule_7_resurrection_gives_five_steps_as_often_as_there_is_one() {
    let mut table = run("resurrections = 2", [9999, 9999]).link_three();
    for left in [1, 0] {
        table = table.play("press confirm");
        assert_eq!((table.rules.steps_left, table.detail("resurrections")), (5, json!(left)));
        table = (0..5).fold(table, |table, _| table.link_three());
    }
    assert_eq!(table.play("press confirm").rules.phase, SushiPhase::Offer);
}

#[test]
fn rules_7_and_8_the_offer_is_declined_or_closes_after_5_seconds_unless_kept_open_and_the_game_is_lost() {
    let after = |steps| run("resurrections = 1", [91, 999]).link_three().play(steps);
    let steps = ["wait 4.9", "wait 5", "press back", "command keep-offers 1; wait 60"];
    assert_eq!(
        steps.map(|steps| after(steps).state()),
        [RoundState::Playing, RoundState::Lost, RoundState::Lost, RoundState::Playing]
    );
    assert_eq!(after("press back").score(), 90);
}

#[test]
fn rule_9_quitting_leaves_the_score_and_gold_of_the_last_completed_stage() {
    let table = run("points_a_gold = 10", [90, 999]).link_three().play("wait 2").link_three();
    assert_eq!((table.score(), table.rules.gold()), (180, 18));
    let table = table.play("command quit");
    assert_eq!((table.state(), table.score(), table.rules.gold()), (RoundState::Over, 90, 9));
}

#[test]
fn rule_11_a_challenge_is_over_after_60_seconds_and_quitting_it_pays_nothing() {
    let table = challenge("points_a_gold = 30", "AAA").link_three().play("wait 59.9");
    let (quit, over) = (table.clone().play("command quit"), table.play("wait 0.1"));
    assert_eq!((over.state(), over.score(), over.rules.gold()), (RoundState::Over, 90, 3));
    assert_eq!((quit.rules.gold(), quit.rules.status(0).may_rank), (0, false));
}

#[test]
fn rule_11_each_clear_within_2_seconds_is_worth_a_tenth_more_up_to_double() {
    let mut table = challenge("", "AAA");
    for step in 0..13 {
        table = table.link_three().play("wait 1.9");
        assert_eq!(table.last_points(), 90 + 9 * step.min(10));
    }
    assert_eq!(table.play("wait 0.1").link_three().last_points(), 90);
}

#[test]
fn rule_12_score_up_adds_a_tenth_and_easy_combo_waits_3_5_seconds() {
    assert_eq!(challenge("skills = ['score-up']", "AAA").link_three().score(), 99);
    let after = |wait| challenge("skills = ['easy-combo']", "AAA").link_three().play(wait).link_three().last_points();
    assert_eq!(["wait 3.4", "wait 3.5"].map(after), [99, 90]);
}

#[test]
fn rule_12_time_reverse_drops_clocks_in_and_each_gives_back_6_seconds() {
    let clocks = |table: &SushiHarness| table.detail("clocks").as_array().unwrap().len();
    assert_eq!(clocks(&challenge("", "AAA").play("wait 20").link_three()), 0);
    let table = challenge("skills = ['time-reverse']\nprops = { gold-finger = 1 }", "AAA").play("wait 20").link_three();
    let (before, count) = (table.rules.ticks_left.unwrap(), clocks(&table));
    assert_eq!((count, table.play("hold item4").rules.ticks_left), (1, Some(before - 1 + 6 * TICKS_PER_SECOND)));
}

#[test]
fn rule_12_the_death_bomb_clears_the_middle_column_and_the_bottom_row_outside_any_combo() {
    let mut table = challenge("skills = ['death-bomb']\nseconds = 1", "AAA").link_three().link_three();
    table.events.clear();
    let table = table.until(|_| false);
    assert_eq!(table.removed(), CellSet::matching(|cell| cell.row() == 6 || cell.column() == 4));
    assert_eq!((table.last_points(), table.state()), (15 * 30, RoundState::Over));
}

#[test]
fn rule_18_a_lesson_ends_with_its_own_deed_and_any_other_lays_the_board_out_again() {
    let table = SushiHarness::new(&format!("mode = 'leisure'\n[[stage]]\nlesson = 'run'\n{}", grid("AAA")), 1);
    let (board, table) = (table.rules.board.clone(), table.link_three());
    assert_eq!((table.state(), &table.rules.board), (RoundState::Playing, &board));
    assert_eq!(table.play("tap 0.5 0.5; tap 0.5 0.5").state(), RoundState::Won);
}
