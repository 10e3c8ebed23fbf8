use super::*;

/// A shot straight up pops six.
fn battle() -> DingleHarness {
    table("endless = true\nbattle = true\nshots = '1 2'", "2 2 2 2 2 2 2 2 2 2\n . . 1 1 1 1 1 . .")
}

fn counts(harness: &DingleHarness) -> (u32, u32) {
    let counts = harness.rules.status(0).battle;
    (counts.sent, counts.incoming)
}

#[test]
fn a_shot_in_a_battle_sends_what_it_removes_less_three_and_first_cancels_what_waits() {
    assert_eq!(counts(&battle().fire_up()), (3, 0));
    assert_eq!(counts(&battle().play("command attack 2").fire_up()), (1, 0));
}

#[test]
fn a_rivals_balls_arrive_when_the_next_shot_stops() {
    let after = battle().play("command attack 12; wait 1").fire_up();
    assert_eq!((after.count(|event| matches!(event, DingleEvent::Arrived(_))), counts(&after)), (4, (0, 5)));
}
