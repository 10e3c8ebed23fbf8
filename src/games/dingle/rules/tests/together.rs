//! Two barrels on one field.

use super::*;

#[test]
fn popping_what_the_partner_has_just_left_doubles_the_points() {
    let after = |seats: [usize; 2]| {
        let mut table = table("players = 2\ncolumns = 12", "1 . . . . . . . 2 3");
        for (seat, column) in seats.into_iter().zip(1..) {
            table.rules.field.land(seat, DingleShot { colour: 1, item: None }, at(0, column), false, &mut table.events);
        }
        (table.count(|event| matches!(event, DingleEvent::SetUp)), table.field().score)
    };
    let (set_ups, alone) = after([1, 1]);
    assert!(set_ups == 0 && alone > 0);
    assert_eq!([after([0, 1]), after([1, 0])], [(1, 2 * alone); 2]);
}

#[test]
fn a_player_fires_only_their_own_barrel() {
    let table = table("players = 2\ncolumns = 12", "1 2 3").play("player 1\npress fire");
    assert_eq!([0, 1].map(|seat| table.field().barrels[seat].flying().map(|(_, at)| at.x)), [None, Some(9.0)]);
}
