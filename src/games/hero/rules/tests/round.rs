//! The clock, the cannon, the shots that are dealt, and how a round ends.

use super::*;

const GREENS: &str = "G G G G G G G G G G G G";

#[test]
fn rule_1_a_round_lasts_90_seconds() {
    let table = table("", GREENS).play("wait 89.99");
    assert_eq!((table.state(), table.rules.ticks_left()), (RoundState::Playing, Some(1)));
    assert_eq!(table.play("wait 0.01").state(), RoundState::Over);
}

#[test]
fn rule_1_at_zero_no_shot_leaves_but_one_in_flight_counts() {
    let table = table("seconds = 1\nshots = 'R'", "G G G G G R R G G G G G").play("wait 0.9; press fire; wait 0.85");
    assert_eq!((table.state(), table.rules.ticks_left()), (RoundState::Playing, Some(0)));
    let table = table.play("wait 0.05; press fire; wait 1");
    assert_eq!((table.state(), table.score(), table.rules.shots_fired), (RoundState::Over, 15, 1));
}

#[test]
fn rule_2_the_cannon_faces_the_pointer_up_to_80_degrees() {
    let facing = |steps| table("", GREENS).play(steps).degrees();
    assert_eq!(
        [facing("move 9 12"), facing("move 0 15"), facing("move 7 20"), facing("move 6 15")],
        [45.0, -80.0, 80.0, 0.0]
    );
}

#[test]
fn rule_2_a_drag_fires_toward_its_release() {
    let table = table("", GREENS).play("drag 1 1 3 3 9 12");
    let flight = table.rules.guns[0].flying.unwrap().flight;
    assert!(flight.velocity.normalize().abs_diff_eq(vec2(1.0, -1.0).normalize(), 1e-5));
}

#[test]
fn rule_2_a_bare_click_only_shows_a_hint_unless_click_to_fire_is_set() {
    let clicked = table("", GREENS).play("tap 6 5");
    assert_eq!((clicked.rules.shots_fired, &clicked.events[..]), (0, &[HeroEvent::BareClick][..]));
    assert_eq!(clicked.play("command click-to-fire; tap 6 5").rules.shots_fired, 1);
}

#[test]
fn rule_2_a_cancelled_press_and_a_second_finger_do_not_fire() {
    let fired = |steps| table("", GREENS).play(steps).rules.shots_fired;
    assert_eq!(fired("move 6 9; pointer-down; move 6 5; pointer-cancel; pointer-up"), 0);
    assert_eq!(fired("move 6 9; pointer-down; finger 1; drag 2 2 4 4"), 0);
}

#[test]
fn rule_2_keys_and_stick_turn_and_fire() {
    let facing = |steps| table("", GREENS).play(steps).degrees();
    assert_eq!([facing("hold left; wait 2"), facing("axis x 0.5; wait 0.492")], [-80.0, 30.0]);
    assert!((0.1..0.5).contains(&facing("press right")));
    assert_eq!(facing("command turn-speed 50; axis x 0.5; wait 0.492"), 15.0);
    assert_eq!(table("", GREENS).play("press fire").rules.shots_fired, 1);
}

#[test]
fn rule_2_a_key_that_is_down_and_up_within_one_tick_still_turns() {
    let mut table = table("", GREENS);
    table
        .rules
        .tick(&[true, false].map(|down| Control::Action { action: Action::Left, down }.by(0)), &mut table.events);
    assert!(table.degrees() < 0.0);
}

#[test]
fn rule_3_swap_exchanges_the_two_waiting_shots() {
    let table = table("shots = 'R B* Y'", GREENS).play("press swap");
    assert_eq!(
        table.rules.waiting(),
        [HeroShot { colour: BubbleKind::Blue, snaps: false }, HeroShot { colour: BubbleKind::Red, snaps: true }]
    );
    let table = table.fire_up();
    assert_eq!(
        (table.landed().kind, table.rules.waiting().map(|shot| shot.colour)),
        (BubbleKind::Blue, [BubbleKind::Red, BubbleKind::Yellow])
    );
}

fn dealt(grid: &str, count: usize) -> Vec<HeroShot> {
    let Hero { mut guns, board, .. } = table("", grid).rules;
    (0..count).map(|_| guns[0].dealer.take(&useful_colours(&board, None))).collect()
}

#[test]
fn rule_4_shots_have_the_boards_colours_or_all_four() {
    let colours = |grid| BubbleKind::COLOURS.map(|colour| dealt(grid, 100).iter().any(|shot| shot.colour == colour));
    assert_eq!(colours("B X O R\n.\nY"), [true, false, false, true]);
    assert_eq!(colours("X O M"), [true; 4]);
}

#[test]
fn rule_4_one_shot_in_twenty_is_non_snapping() {
    assert!((450..550).contains(&dealt(GREENS, 10_000).iter().filter(|shot| !shot.snaps).count()));
}

#[test]
fn rule_4_a_waiting_shot_never_changes_colour() {
    let table = table("shots = 'R R'", "G G G G G R R G G G G G").fire_up();
    assert!(!table.left().contains('R'));
    assert_eq!(table.rules.waiting()[0].colour, BubbleKind::Red);
}

#[test]
fn rule_4_the_next_shot_waits_for_the_last_and_a_slightly_early_press_is_kept() {
    // The first shot stops in its 119th tick.
    let fired = |wait| {
        table("shots = 'R B'", GREENS).play(&format!("press fire; wait {wait}; press fire; wait 1")).rules.shots_fired
    };
    assert_eq!([fired(0.5), fired(0.86), fired(0.89), fired(1.5)], [1, 1, 2, 2]);
}

#[test]
fn rule_14_clearing_all_but_fixtures_wins_with_two_points_for_each_whole_second() {
    let table = table("shots = 'R'\nmagnet_strength = 0", "X . . . . R R . . . . M").play("wait 10.5").fire_up();
    assert_eq!((table.state(), table.rules.bonus(), table.score()), (RoundState::Won, 2 * 78, 15 + 2 * 78));
}

#[test]
fn rule_14_a_special_that_is_left_keeps_the_round_going() {
    assert_eq!(table("shots = 'R'", "O . . . . R R").fire_up().state(), RoundState::Playing);
}

#[test]
fn rule_14_a_bubble_left_below_the_line_loses_and_the_score_stands() {
    let column = |bottom: &[BubbleKind]| {
        let mut table = table("", "R R . . . G").place(BubbleKind::Red, at(0, 2));
        for row in 1..16 {
            let kind = bottom.get(15 - row).copied().unwrap_or(BubbleKind::Indestructible);
            table.rules.board.add(Bubble::new(kind, at(row, 5)));
        }
        table.place(BubbleKind::Blue, at(16, 5))
    };
    assert_eq!((column(&[]).state(), column(&[]).score()), (RoundState::Lost, 15));
    assert_eq!(column(&[BubbleKind::Blue, BubbleKind::Blue]).state(), RoundState::Playing);
}

#[test]
fn quitting_ends_the_round() {
    assert_eq!(table("", GREENS).play("wait 1; command quit").state(), RoundState::Over);
}
