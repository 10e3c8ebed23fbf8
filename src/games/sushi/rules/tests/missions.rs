//! Goals, limits, the streak and the finale.

use super::*;

const TOP_THREE: &str = "drag 0.5 0.5 2.5 0.5";

impl SushiHarness {
    fn done(&self) -> Vec<u32> {
        self.rules.progress.iter().flat_map(|progress| progress.quotas()).map(|quota| quota.done).collect()
    }

    fn finish(self) -> Self {
        self.until(|_| false)
    }
}

#[test]
fn an_order_counts_what_is_removed_in_any_way() {
    let goal = "goal = 'collect'\nitems = { salmon = 9, special = 2, ice = 2, crate = 2 }\nsteps = 9";
    let table = mission("covers = 'IJ'", "AAAX\n.\n.\n.\n.\n.......AY\n.......A*", goal);
    assert_eq!(table.play(TOP_THREE).play("tap 8.5 6.5").done(), [5, 1, 1, 1]);
}

#[test]
fn the_last_step_can_win_and_otherwise_loses_with_no_offer_and_no_rank() {
    let after = |points| mission("", "AAA", &format!("goal = 'score'\npoints = {points}\nsteps = 1")).play(TOP_THREE);
    let (won, lost) = (after(90).finish().rules.status(0), after(91).rules.status(0));
    assert_eq!(
        [(won.state, won.may_rank), (lost.state, lost.may_rank)],
        [(RoundState::Won, true), (RoundState::Lost, false)]
    );
}

#[test]
fn a_mission_with_a_clock_ends_by_itself() {
    let table = mission("", "AAA", "goal = 'score'\npoints = 9\nseconds = 2").play("wait 1.9");
    assert_eq!((table.state(), table.play("wait 0.2").state()), (RoundState::Playing, RoundState::Lost));
}

#[test]
fn a_board_is_clear_once_it_has_no_ice_crate_or_wasabi() {
    let phase = |covers, drawing| mission(covers, drawing, "goal = 'clear'\nsteps = 9").play(TOP_THREE).rules.phase;
    assert_eq!(phase("covers = 'I'", "AAAX\nW"), SushiPhase::Finale);
    for (covers, drawing) in [("covers = 'J'", "AAA"), ("", "AAAY"), ("", "AAA.W")] {
        assert_eq!(phase(covers, drawing), SushiPhase::Playing);
    }
}

#[test]
fn dishes_keep_coming_until_the_goal_has_enough() {
    for (wanted, to_come) in [(1, 0), (5, 1)] {
        let goal = format!("goal = 'rescue'\nitems = {{ dish = {wanted} }}\nsteps = 9");
        let table =
            mission("", "....BBB\n.\n.\n.\n.\nO\nAAA", &goal).play("drag 0.5 6.5 2.5 6.5; drag 4.5 0.5 6.5 0.5");
        assert_eq!((table.done(), table.rules.board.all(Block::Dish).size()), (vec![1], to_come));
    }
}

#[test]
fn each_link_of_five_in_a_row_adds_a_fifth_a_special_block_keeps_that_and_a_short_link_ends_it() {
    let mut table = mission("", "AAAAA\nBBBBB\nAAA\n.\n.\n.\n........*", "goal = 'score'\npoints = 9999\nsteps = 9");
    let mut points = Vec::new();
    for step in ["drag 0.5 0.5 4.5 0.5", "drag 0.5 1.5 4.5 1.5", "tap 8.5 6.5", "drag 0.5 2.5 2.5 2.5"] {
        table = table.play(step);
        points.push(table.last_points());
    }
    assert_eq!(points, [300, 350, 168, 90]);
}

#[test]
fn the_finale_pays_for_what_is_spare_and_sets_off_every_special_block_within_three_seconds() {
    for (limit, bonus) in [("steps = 4", 3 * 1000), ("steps = 100", 99 * 1000), ("seconds = 20", 20 * 300)] {
        let table =
            mission("", "AAA\n.\n.\n*...@...+", &format!("goal = 'score'\npoints = 9\n{limit}")).play(TOP_THREE);
        assert!(table.rules.is_winning_moment());
        let table = table.play("wait 3");
        let paid =
            table.events.iter().map(|event| if let SushiEvent::SparePaid(points, _) = event { *points } else { 0 });
        assert_eq!((table.state(), paid.sum::<i64>()), (RoundState::Won, bonus));
        assert!(table.rules.board.specials().is_empty() && table.score() > bonus + 90);
    }
}

#[test]
fn nothing_can_be_brought_to_a_mission_and_it_pays_no_gold_but_its_level_can_give_props() {
    let goal = "goal = 'score'\npoints = 99999\nsteps = 9";
    assert_eq!(mission("", "AAA", goal).play("command gold-finger 1; press item4").score(), 0);
    let table = mission("props = { gold-finger = 1 }", "AAA", goal).play("press item4");
    assert_eq!((table.score(), table.rules.gold(), table.detail("steps_left")), (63 * 30, 0, json!(9)));
}
