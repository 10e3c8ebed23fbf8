//! Two cannons on one field.

use super::*;

#[test]
fn popping_what_the_partner_has_just_left_doubles_the_points() {
    let after = |first, second| {
        let table = table("players = 2", "R........BG").place_by(first, BubbleKind::Red, at(0, 1));
        let rules = table.place_by(second, BubbleKind::Red, at(0, 2)).rules;
        (rules.set_ups(), rules.status(0).score)
    };
    let (set_ups, alone) = after(0, 0);
    assert!(set_ups == 0 && alone > 0);
    assert_eq!([after(0, 1), after(1, 0)], [(1, 2 * alone); 2]);
}

#[test]
fn both_shots_fly_at_once_and_each_player_keeps_their_own_colours() {
    let table = table("players = 2\nsplit_colours = true", "RGBYRGBYRGBY").play("press fire\nplayer 1\npress fire");
    let [first, second] = [0, 1].map(|seat| table.rules.guns[seat].flying().unwrap().1);
    assert_eq!((first.x, second.x), (3.0, 9.0));
    let [first, second] = [0, 1].map(|seat| table.rules.guns[seat].waiting());
    assert!(first.iter().all(|shot| !second.contains(shot)));
}
