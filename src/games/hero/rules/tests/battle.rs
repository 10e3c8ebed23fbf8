use super::*;

/// It has enough bubbles that no new row comes, and a red shot straight up pops six.
fn battle() -> HeroHarness {
    let grid = "G G G G G G G G G G G G\n G G G G G G G G G G G\nB B B B B B B B B B B B\n Y Y Y Y Y Y Y Y Y Y Y\n. . . R R R R R . . . .";
    table("endless = true\nbattle = true\nshots = 'R'", grid)
}

fn counts(harness: &HeroHarness) -> (u32, u32) {
    let counts = harness.rules.status(0).battle;
    (counts.sent, counts.incoming)
}

#[test]
fn a_shot_sends_what_it_removes_less_three_and_first_cancels_what_waits() {
    assert_eq!(counts(&battle().fire_up()), (3, 0));
    assert_eq!(counts(&battle().play("command attack 2").fire_up()), (1, 0));
    assert_eq!(counts(&battle().play("command attack 5").fire_up()), (0, 2));
}

#[test]
fn a_rivals_bubbles_wait_and_then_stick_eight_at_a_time_without_popping() {
    let added = |harness: &HeroHarness| harness.rules.board.bubbles().count() - battle().rules.board.bubbles().count();
    let waiting = battle().play("command attack 11; wait 2.4");
    assert_eq!((added(&waiting), counts(&waiting)), (0, (0, 11)));
    let arrived = waiting.play("wait 0.2");
    assert_eq!((added(&arrived), counts(&arrived), arrived.score()), (8, (0, 3), 0));
}

#[test]
fn a_level_that_is_no_battle_ignores_an_attack() {
    assert_eq!(counts(&table("", "RR").play("command attack 9; wait 1")), (0, 0));
}
