//! How shots fly and come to rest.

use super::*;

#[test]
fn rule_5_a_shot_flies_at_14_a_second() {
    let table = table("", "G").play("hold fire; wait 0.492");
    assert!(table.rules.guns[0].flying().unwrap().1.abs_diff_eq(vec2(6.0, 8.0), 1e-3));
}

#[test]
fn rule_5_a_shot_bounces_off_the_wall_and_snaps_at_the_ceiling() {
    // Its mirror image would reach the ceiling at x = 20.5, which is 9 beyond where its centre turns.
    let table = table("shots = 'R'", "G").fire_at(vec2(20.5, 0.5));
    assert_eq!(table.landed(), Bubble::new(BubbleKind::Red, at(0, 2)));
    assert!(table.events.iter().any(|event| matches!(event, HeroEvent::Bounced(at) if (at.x - 11.5).abs() < 1e-4)));
}

#[test]
fn rule_5_a_shot_stops_within_085_of_a_bubble_and_passes_farther_off() {
    let passing =
        |x| table("shots = 'R'", "G").with_loose(BubbleKind::Blue, vec2(x, 8.0)).fire_up().landed().at.y < 1.0;
    assert_eq!([passing(6.84), passing(6.86)], [false, true]);
}

#[test]
fn rule_5_a_shot_snaps_to_the_nearest_free_cell() {
    let landing = |x| table("shots = 'R'", "G G G G G G G G G G G G").fire_at(vec2(x, 1.3)).landed().at;
    assert_eq!([landing(6.0), landing(6.4), landing(6.6)], [at(1, 5), at(1, 5), at(1, 6)]);
}

#[test]
fn rule_5_the_lattice_goes_on_below_the_twelfth_row() {
    let table = table("shots = 'R'", &". . . . . X X\n. . . . . X\n".repeat(6)).fire_at(vec2(6.1, 10.0));
    assert_eq!(table.landed().at, at(12, 6));
}

#[test]
fn rule_5_with_no_cell_within_1_a_shot_rests_off_the_lattice() {
    let crowded = table("shots = 'R'", ". . . . . G G").with_loose(BubbleKind::Blue, vec2(6.93, 1.45));
    let table = crowded.with_loose(BubbleKind::Blue, vec2(5.07, 1.45)).fire_up();
    let rest = table.landed();
    assert!(!rest.snapped && (rest.at.distance(vec2(6.93, 1.45)) - 1.0).abs() < 1e-3, "{rest:?}");
}

#[test]
fn rule_6_a_non_snapping_shot_stops_at_first_contact() {
    let rest = table("shots = 'R*'", ". . . . . G").fire_at(vec2(5.8, 0.5)).landed();
    assert!(!rest.snapped && (rest.at.distance(at(0, 5)) - 1.0).abs() < 1e-4);
    assert!(LATTICE.cells(0..3).all(|cell| cell.centre().distance(rest.at) > 0.05));
    let on_ceiling = table("shots = 'R*'", "G").fire_up().landed();
    assert!(!on_ceiling.snapped && on_ceiling.at.abs_diff_eq(vec2(6.0, 0.5), 1e-4));
}

#[test]
fn rule_6_a_shot_that_hits_a_non_snapping_bubble_becomes_one_and_backs_off() {
    let rest = table("shots = 'B* R'", "G").fire_up().fire_up().landed();
    assert!(!rest.snapped && rest.at.abs_diff_eq(vec2(6.0, 1.5), 1e-4), "{rest:?}");
}

#[test]
fn rule_6_backing_off_follows_the_path_round_a_bounce() {
    let towards = vec2(11.5, 9.5);
    let rest = table("shots = 'R'", "G").with_loose(BubbleKind::Blue, vec2(10.6, 9.3)).fire_at(towards).landed();
    assert!((rest.at - CANNON).perp_dot(towards - CANNON).abs() < 1e-2, "{rest:?}");
    assert!((rest.at.distance(vec2(10.6, 9.3)) - 1.0).abs() < 1e-3);
}

#[test]
fn rule_6_non_snapping_bubbles_match_like_any_other() {
    assert_eq!(table("shots = 'R* R R'", "G").fire_up().fire_up().fire_up().removed(), [3, 0, 0, 0, 0]);
}

/// A magnet in row 7, 3 to the right of the cannon, held from the wall so that nothing is in the shot's way.
const LONE_MAGNET: &str = "
    G . . . . . . . . . . X
     . . . . . . . . . . X
    . . . . . . . . . . . X
     . . . . . . . . . . X
    . . . . . . . . . . . X
     . . . . . . . . . . X
    . . . . . . . . . . . X
     . . . . . . . . M X X";

#[test]
fn rule_7_a_lone_magnet_moves_a_landing_by_a_cell_or_more() {
    let landing = |keys: &str| table(&format!("shots = 'R*'\n{keys}"), LONE_MAGNET).fire_up().landed().at.x;
    assert!((landing("magnet_strength = 0") - 6.0).abs() < 1e-4);
    assert!((7.0..9.0).contains(&landing("")), "{}", landing(""));
}

#[test]
fn rule_7_a_magnet_turns_a_shot_and_leaves_its_speed() {
    let velocity = table("", LONE_MAGNET).play("press fire; wait 0.8").rules.guns[0].flying.unwrap().flight.velocity;
    assert!(velocity.x > 1.0 && (velocity.length() - 14.0).abs() < 1e-3);
}

#[test]
fn rule_7_a_shot_is_lost_after_six_seconds_or_by_the_bottom() {
    let slow = table("shot_speed = 1", "G").play("hold fire; wait 5.98");
    assert!(slow.rules.guns[0].flying().is_some());
    assert!(matches!(slow.play("wait 0.01").events.last(), Some(HeroEvent::ShotLost(_))));

    let mut turned_back = table("", "G").play("press fire");
    turned_back.rules.guns[0].flying.as_mut().unwrap().flight.velocity = vec2(0.0, 14.0);
    let turned_back = turned_back.play("wait 0.2");
    assert!(matches!(turned_back.events.last(), Some(HeroEvent::ShotLost(at)) if at.y > FIELD.y));
    assert_eq!(turned_back.left(), "G");
}
