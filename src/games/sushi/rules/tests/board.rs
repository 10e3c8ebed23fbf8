//! Links, runs, special blocks and falling.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

#[test]
fn rules_1_and_4_a_link_of_three_or_more_with_diagonals_scores_10_n_squared_and_two_nothing() {
    let board = "AA.\n..A\n.A";
    let scores = ["0.5 0.5 1.5 0.5", "0.5 0.5 1.5 0.5 2.5 1.5", "0.5 0.5 1.5 0.5 2.5 1.5 1.5 2.5"]
        .map(|path| leisure("", board).play(&format!("drag {path}")).score());
    assert_eq!(scores, [0, 90, 160]);
}

#[test]
fn rule_1_sliding_back_undoes_and_another_kind_is_passed_over() {
    assert_eq!(leisure("", "AAAAB").play("drag 0.5 0.5 4.5 0.5 2.5 0.5").score(), 90);
}

#[test]
fn rule_1_a_block_is_entered_only_within_0_45_and_a_fast_slide_skips_none() {
    let slide_to = |x: f32| leisure("", "AAAAAA").play(&format!("drag 0.5 0.5 {x} 0.5")).removed().size();
    assert_eq!([5.04, 5.06, 900.0].map(slide_to), [5, 6, 6]);
    assert_eq!(leisure("", "AA\nAAA\n.AA").play("drag 0.5 0.5 2.5 2.5").removed().size(), 3);
}

#[test]
fn rule_1_keys_link_by_two_presses_or_while_fire_is_held_and_reach_diagonals() {
    let (board, way) = (".\n.\n.\n....AA\n......A", "press right; press right; press down");
    for steps in [format!("press fire; {way}; press fire"), format!("hold fire; {way}; release fire")] {
        assert_eq!(leisure("", board).play(&steps).score(), 90, "{steps}");
    }
    assert_eq!(leisure("", board).play("axis x -1; wait 1; axis x 0; wait 1").rules.hand.cursor, BoardCell::new(3, 0));
}

#[test]
fn rule_2_a_double_click_within_0_4_seconds_takes_the_run_and_both_where_two_cross() {
    let after = |steps| leisure("", ".A\nAAAA\n.A..B\n....B").play(steps).score();
    assert_eq!(after("tap 3.5 1.5; wait 0.35; tap 3.5 1.5"), 160);
    assert_eq!(after("tap 3.5 1.5; wait 0.41; tap 3.5 1.5"), 0);
    assert_eq!(after("tap 1.5 1.5; tap 1.5 1.5"), 360);
    assert_eq!(after("tap 4.5 2.5; tap 4.5 2.5"), 0);
    assert_eq!(leisure("", ".\n.\n.\n...AAA").play("press fire; press fire").score(), 90);
}

#[test]
fn rule_3_blocks_fall_new_ones_drop_in_and_nothing_clears_by_itself() {
    let table = leisure("", "B\nB\nB\nA\nA\nA\nB").play("drag 0.5 3.5 0.5 5.5; wait 3");
    assert_eq!((&table.column(0)[3..], table.score()), ("BBBB", 90));
}

#[test]
fn rule_3_a_board_with_no_move_is_shuffled_and_an_idle_player_gets_a_hint_that_works() {
    let table = leisure("", "");
    assert!(table.events.contains(&SushiEvent::Shuffled) && table.rules.board.has_move());
    let table = table.play("wait 5.9");
    assert!(table.rules.hint.is_empty());
    let table = table.play("wait 0.2");
    let table = table.clone().link(table.rules.hint);
    assert!(table.score() >= 90 && table.rules.hint.is_empty());
}

#[test]
fn rule_5_a_long_link_leaves_a_special_block_in_its_last_cell() {
    let path =
        || (0..9).map(|column| BoardCell::new(5, column)).chain((0..9).rev().map(|column| BoardCell::new(6, column)));
    for (length, special) in
        [(6, None), (7, Some('*')), (8, Some('*')), (9, Some('+')), (11, Some('+')), (12, Some('@'))]
    {
        let table = leisure("", ".\n.\n.\n.\n.\nAAAAAAAAA\nAAAAAAAAA").link(path().take(length));
        let made = table.rules.board.specials().next().map(|cell| (cell.column(), table.rules.board[cell].letter()));
        assert_eq!(made, special.map(|letter| (path().nth(length - 1).unwrap().column(), letter)));
    }
}

#[test]
fn rules_4_and_5_a_click_sets_off_a_special_block_for_30_a_block() {
    let scores = ["\n.*", "\n.+", "*"].map(|board| leisure("", board).play("tap 1.5 1.5; tap 0.5 0.5").events);
    let first_points = |events: &Vec<SushiEvent>| {
        events.iter().find_map(|event| if let SushiEvent::Scored(points, _) = event { Some(*points) } else { None })
    };
    assert_eq!(scores.each_ref().map(first_points), [Some(9 * 30), Some(15 * 30), Some(4 * 30)]);
}

#[test]
fn rule_5_a_plate_takes_the_commonest_kind_with_ties_to_the_earliest() {
    // Four of the twenty Cs are covered, which leaves as many as there are Ds.
    let table = leisure("", "@.A.A.A").play("tap 0.5 0.5");
    assert!(table.removed().skip(1).all(|cell| cell.row() % 2 == 0 && cell.column() % 2 == 0));
    assert_eq!(table.score(), 17 * 30);
}

#[test]
fn rule_5_a_blast_sets_off_another_and_special_blocks_cannot_be_linked() {
    assert_eq!(leisure("", "*+").play("tap 0.5 0.5").removed().size(), 16);
    assert_eq!(leisure("", "AA*A").play("drag 0.5 0.5 3.5 0.5").score(), 0);
}

#[test]
fn a_cells_neighbours_do_not_reach_round_the_boards_edge() {
    for cell in BoardCell::all() {
        let within =
            |reach: f32| CellSet::matching(|other| other != cell && other.centre().distance(cell.centre()) < reach);
        assert_eq!((cell.neighbours(), CellSet::only(cell).beside()), (within(1.5), within(1.1)));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn after_any_move_the_board_is_full_and_playable_and_what_stayed_kept_its_order(
        seed: u64, kinds in 3..=6_u8, moves in prop::collection::vec((0..63_u8, 3..15_usize, 0..12_usize), 40),
    ) {
        let mut table = SushiHarness::new(&format!("mode = 'leisure'\n[[stage]]\nsteps = 999\ntarget = 0\nkinds = {kinds}"), seed);
        for (from, longest, helper) in moves {
            let (before, link) = (table.rules.board.clone(), table.rules.board.best_link(BoardCell(from), longest));
            table.events.clear();
            table = match (Prop::ALL.get(helper), before.specials().next()) {
                (Some(&Prop::Slice), _) => table.play(&format!("command pet {}; command pet-appetite 1; press item5", 1 + from % 3)),
                (Some(prop), _) => table.play(&format!("command {0} 1; command {0}-cooldown 0; press {1}; wait 1.1", prop.name(), prop.key().name())),
                (None, Some(special)) => table.link([special; 2]),
                (None, None) => table.link(link),
            };
            let board = &table.rules.board;
            prop_assert!(board.0.iter().all(|block| block.kind().is_none_or(|kind| kind < kinds)));
            prop_assert!(board.specials().size() > 0 || board.best_link(BoardCell(0), 3).len() == 3);
            if helper >= 4 && !table.events.iter().any(|event| matches!(event, SushiEvent::Shuffled | SushiEvent::Made(_))) {
                prop_assert!(table.removed().size() >= 3);
                for column in 0..COLUMNS {
                    let stayed = (0..ROWS).map(|row| BoardCell::new(row, column)).filter(|&cell| !table.removed().has(cell));
                    prop_assert!(table.column(column).ends_with(&String::from_iter(stayed.map(|cell| before[cell].letter()))));
                }
            }
        }
    }
}
