//! What a stopped shot removes, and what that scores.

use super::*;
use BubbleKind::{Blue, Green, Red};

#[test]
fn rule_8_three_of_a_colour_go() {
    let table = table("shots = 'R'", "G G G G G R R G G G G G").fire_up();
    assert_eq!((table.landed().at, table.score(), table.left().as_str()), (at(1, 5), 15, "GGGGGGGGGG"));
}

#[test]
fn rule_8_two_of_a_colour_stay_and_so_does_a_group_that_is_not_touched() {
    let table = table("shots = 'R'", "R R R G G R G G G G G G").fire_up();
    assert_eq!((table.score(), table.left().len()), (0, 13));
}

#[test]
fn rule_9_a_bomb_removes_itself_and_all_that_touch_it() {
    let table = table("shots = 'R'", "G G G G G O X G G G G G").fire_up();
    assert_eq!((table.removed(), table.score(), table.left().as_str()), ([0, 0, 0, 0, 4], 60, "GGGGGGGGG"));
}

#[test]
fn rule_9_beside_a_special_the_colour_group_goes_whatever_its_size() {
    let table = table("", "G G L G G\n. . . R").place(Red, at(1, 2));
    assert_eq!(table.removed(), [2, 0, 0, 5, 0]);
}

#[test]
fn rule_9_lightning_removes_its_height_and_misses_a_non_snapping_bubble() {
    let board = table("", "G G G G G G G G G G G G\nB L B . . Y").with_loose(Blue, vec2(9.3, 1.48));
    let table = board.with_loose(Blue, vec2(11.0, 1.372)).place(Red, at(2, 1));
    assert_eq!((table.removed(), table.left().as_str()), ([1, 0, 0, 5, 0], "GGGGGGGGGGGGB"));
}

#[test]
fn rule_9_a_star_removes_every_bubble_of_the_shots_colour() {
    let table = table("", "R G B S B G R G R").place(Red, at(1, 3));
    assert_eq!((table.removed(), table.left().as_str()), ([0, 0, 5, 0, 0], "GBBGG"));
}

#[test]
fn rule_9_every_special_that_the_shot_touches_is_triggered() {
    assert_eq!(table("", "R G G S O G G").place(Red, at(1, 3)).removed(), [0, 0, 1, 0, 4]);
}

#[test]
fn rule_10_a_special_removed_by_another_is_triggered() {
    let table = table("", "G G G G G G G G G G G G\nL . . . . O . . . S\n. . . . . . . . . Y Y").place(Green, at(2, 0));
    assert_eq!(table.removed(), [0, 2, 11, 2, 3]);
}

#[test]
fn rule_10_a_special_that_touches_a_triggered_one_of_its_kind_is_triggered() {
    let lightning = table("", "B B B B\nG L G\n. L Y").place(Red, at(3, 0));
    assert_eq!((lightning.removed(), lightning.left().as_str()), ([1, 0, 0, 5, 0], "BBBB"));
    assert_eq!(table("", "G S S S G").place(Red, at(1, 0)).left(), "GG");
}

#[test]
fn rule_10_a_special_of_another_kind_is_not_triggered_by_touch() {
    assert_eq!(table("", "G S O G").place(Red, at(1, 0)).left(), "GOG");
}

#[test]
fn rule_10_a_chained_star_uses_the_shots_colour() {
    assert_eq!(table("", "G O S G B R B").place(Blue, at(1, 0)).left(), "GR");
}

#[test]
fn rule_10_a_special_that_merely_falls_is_not_triggered() {
    let table = table("", "G R R . . . R\n. . X\n. . . S").place(Red, at(1, 0));
    assert_eq!((table.removed(), table.left().as_str()), ([3, 2, 0, 0, 0], "GR"));
}

#[test]
fn rule_11_fixtures_go_only_by_a_special_or_by_falling() {
    assert_eq!(table("", "X X M M G").place(Red, at(1, 1)).removed(), [0; 5]);
    assert_eq!(table("", "X O M G").place(Red, at(1, 0)).left(), "G");
    assert_eq!(table("", "G R R\n. . M\n. . X").place(Red, at(1, 0)).left(), "G");
}

#[test]
fn rule_12_what_has_no_path_to_the_ceiling_falls_and_walls_hold_nothing() {
    let table = table("", "R R . G\nB . Y\nB").place(Red, at(1, 1));
    assert_eq!((table.removed(), table.left().as_str()), ([3, 2, 0, 0, 0], "GY"));
}

#[test]
fn rule_12_what_a_level_leaves_hanging_falls_before_the_clock_for_nothing() {
    let table = table("", "G\n.\nR R O");
    assert_eq!((table.left().as_str(), table.score(), table.rules.ticks_left()), ("G", 0, Some(90 * 120)));
    assert_eq!(table.events.iter().filter(|event| matches!(event, HeroEvent::Shed(_))).count(), 3);
}

#[test]
fn rule_13_each_cause_has_its_points() {
    assert_eq!(
        RemovalCause::ALL.map(|cause| (cause.name(), cause.points())),
        [("match", 5), ("fall", 8), ("star", 10), ("lightning", 12), ("bomb", 15)]
    );
}

#[test]
fn rule_13_a_bubble_that_several_effects_remove_scores_once_at_the_highest() {
    // The red in row 1 is matched, starred, struck and bombed.
    let table = table("", "G G G G G G G G G G G G\n. . R O L . S").place(Red, at(2, 3));
    assert_eq!((table.removed(), table.score()), ([0, 0, 0, 1, 6], 12 + 6 * 15));
}

#[test]
fn rule_13_effects_see_the_board_as_it_was_and_only_survivors_fall() {
    // The star's red hangs from the matched pair, but goes by the star and not by falling.
    let table = table("", "G S R R\n. . . B\n. . . R Y").place(Red, at(1, 1));
    assert_eq!(table.removed(), [0, 2, 5, 0, 0]);
}
