//! Chains, points, items and the dealer.

use std::collections::BTreeSet;

use super::*;

fn with_item(item: Item, colour: u8) -> DingleShot {
    DingleShot { colour, item: Some(item) }
}

#[test]
fn rule_3_a_chain_of_three_pops_and_what_it_held_drops_but_two_stay() {
    let grid = "1 1 . . 2\n3";
    assert_eq!(table("", grid).place(2, at(0, 5)).left(), "11232");
    assert_eq!(table("", grid).place(1, at(0, 2)).left(), "2");
}

#[test]
fn rule_3_what_a_map_leaves_hanging_drops_before_play_for_nothing() {
    let table = table("", "1\n.\n. . 2 2");
    assert_eq!((&*table.left(), table.score(), table.events.len()), ("1", 0, 2));
}

#[test]
fn rule_7_popping_shots_win_items_at_the_difficultys_rate() {
    for (difficulty, percent) in [("easy", 25), ("medium", 20), ("hard", 15), ("insane", 10)] {
        let wins = (0..1500)
            .filter(|&seed| on(difficulty, "", "1 1 . 2", seed).place(1, at(0, 2)).field().items.slots[0].is_some());
        assert!(wins.count().abs_diff(15 * percent) < 35, "{difficulty}");
    }
}

#[test]
fn rule_9_balls_are_dealt_from_the_colours_in_the_grid_and_at_last_from_those_still_there() {
    let dealt = |rest: &str| {
        let round = |seed| on("easy", "shots = '8'", &format!("2 2 2 2 8 8 5 5 5 5\n{rest}"), seed).fire_up();
        BTreeSet::from_iter((0..40).flat_map(|seed| round(seed).field().barrels[0].waiting()))
    };
    assert_eq!(dealt("2 2 . . . . . . 5"), [2, 5, 8].into(), "with 11 left");
    assert_eq!(dealt("2 . . . . . . . 5"), [2, 5].into(), "with 10 left");
}

#[test]
fn rule_9_a_waiting_ball_changes_only_if_its_colour_has_vanished() {
    let table = table("shots = '1 1 7'", "2 . . . 1 1");
    assert_eq!((table.field().barrels[0].waiting(), table.fire_up().field().barrels[0].waiting()), ([1, 1], [2, 7]));
}

#[test]
fn rule_10_three_on_easy_with_55_left_give_135() {
    let grid =
        format!("{}2 2 2 2 2 2 2 1 1", "2 2 2 2 2 2 2 2 2 2\n2 2 2 2 2 2 2 2 2\n".repeat(2) + "2 2 2 2 2 2 2 2 2 2\n");
    let table = table("", &grid).place(1, at(6, 8));
    assert_eq!((table.left().len(), table.score()), (55, 135));
}

#[test]
fn rule_10_chain_and_drop_count_squared_times_streak_and_difficulty() {
    let table = on("hard", "", "1 1 . 4 4 4 . 2\n. . . 3 3", 1).place(1, at(0, 2));
    assert_eq!(table.score(), 90 * 3 + 94);
    assert_eq!(table.place(4, at(0, 6)).score(), 364 + (160 + 80) * 2 * 3 + 99);
}

#[test]
fn rule_10_the_streak_multiplies_up_to_8_and_ends_with_a_shot_that_removes_nothing() {
    let mut table = table("", ". . . . . . . . . 2");
    for streak in 1..=10 {
        table.rules.field.board.land(DingleShot { colour: 1, item: None }, at(0, 0));
        table.rules.field.board.land(DingleShot { colour: 1, item: None }, at(0, 1));
        let before = table.score();
        table = table.place(1, at(0, 2));
        assert_eq!((table.score() - before, table.field().streak), (90 * i64::from(streak).min(8) + 99, streak));
    }
    assert_eq!(table.place(1, at(0, 0)).field().streak, 0);
}

#[test]
fn rule_12_a_key_arms_an_item_for_the_next_shot_only_and_the_others_keep_their_slots() {
    let table = table("items = ['burst', 'flame']", "1 2").play("press item3; press item2; press item2");
    assert_eq!((table.events[0], table.detail("armed")), (DingleEvent::EmptySlot, json!(null)));
    let table = table.play("press item1; press up");
    assert_eq!(table.field().barrels[0].flying().unwrap().0.item, Some(Item::Burst));
    assert_eq!(
        (table.detail("slots"), table.detail("items")),
        (json!([null, "flame", null, null, null]), json!(["flame"]))
    );
}

#[test]
fn rule_12_no_more_than_five_items_are_held() {
    let full = "items = ['burst', 'burst', 'burst', 'burst', 'burst']";
    let mut rounds = (0..40).map(|seed| on("easy", full, "1 1 . 2", seed).place(1, at(0, 2)));
    assert!(rounds.all(|table| table.count(|event| matches!(event, DingleEvent::ItemWon(_))) == 0));
}

#[test]
fn rule_12_a_chameleon_takes_the_neighbouring_colour_that_pops_the_most() {
    let table = table("", "1 1 . 2 2 2 . 3 3 3").place_shot(with_item(Item::Chameleon, 3), at(0, 2));
    assert_eq!((&*table.left(), table.score(), table.field().streak), ("11333", 160 + 95, 1));
}

#[test]
fn rule_12_a_burst_takes_the_shot_and_its_neighbours_for_25_each_and_leaves_the_streak() {
    let mut table = on("medium", "", "1 2 3 4 5\n1 . # 4\n. 6 7\n. 8", 1);
    table.rules.field.streak = 3;
    let table = table.place_shot(with_item(Item::Burst, 1), at(1, 1));
    assert_eq!((&*table.left(), table.field().board.bumpers().len()), ("1454", 1));
    assert_eq!((table.score(), table.field().streak), (25 * 2 * (6 + 1), 3));
}

#[test]
fn rule_12_a_flame_takes_the_row_that_the_shot_lands_in() {
    let table = table("", "1 2 3 4 5 6 7 8 1 2\n1 . 3 # . . . . 5\n6").place_shot(with_item(Item::Flame, 2), at(1, 1));
    assert_eq!((&*table.left(), table.score(), table.field().streak), ("1234567812", 25 * 5, 0));
}
