//! The barrel, the flight, the fuse and the ceiling.

use proptest::prelude::*;

use super::*;
use crate::sim::physics::{groups, overlap, touches_ceiling};
use crate::testing::seeded;

const MIXED: &str = "1 2 3 4 1 2 3 4 1 2";

#[test]
fn rule_1_left_and_right_tilt_the_barrel_up_to_80_degrees_and_up_fire_or_a_click_shoots() {
    let degrees = |steps| table("", MIXED).play(steps).detail("angle").as_f64().unwrap().round();
    assert_eq!(
        ["wait 1", "hold left; wait 2", "hold right; wait 2", "move 9 8.5"].map(degrees),
        [0.0, -80.0, 80.0, 45.0]
    );
    for steps in ["press up", "press fire", "tap 5 5"] {
        let fired = table("shots = '5 6 7'", MIXED).play(steps);
        assert_eq!(
            (fired.field().barrels[0].flying().unwrap().0.colour, fired.field().barrels[0].waiting()),
            (5, [6, 7])
        );
    }
}

#[test]
fn rule_1_the_barrel_stands_in_the_middle_of_a_field_of_any_width() {
    for columns in [6, 7, 16] {
        let table = table(&format!("columns = {columns}"), "1");
        assert_eq!(table.field().barrels[0].cannon.pivot, vec2(columns as f32 / 2.0, 12.5));
    }
}

#[test]
fn rule_2_a_ball_bounces_off_the_wall_and_snaps_at_the_ceiling() {
    let table = table("shots = '2'", "1").fire_at(vec2(11.5, 0.5));
    assert_eq!(table.count(|event| matches!(event, DingleEvent::Bounced(Bounce { bumper: None, .. }))), 1);
    assert_eq!(table.field().board.balls().last(), Some(Ball::plain(2, at(0, 7))));
}

#[test]
fn rule_2_a_bumper_is_met_at_distance_1_and_a_ball_that_leaves_by_the_bottom_is_lost() {
    let table = table("", "1\n.\n.\n. . . . #").fire_up();
    let bounce = Bounce { at: at(3, 4) + Vec2::Y, bumper: Some(at(3, 4)) };
    assert!(
        matches!(table.events[1], DingleEvent::Bounced(met) if met.bumper == bounce.bumper && met.at.distance(bounce.at) < 1e-3)
    );
    assert_eq!(
        (table.count(|event| matches!(event, DingleEvent::ShotLost(_))), &*table.left(), table.field().turns),
        (1, "1", 1)
    );
}

#[test]
fn rule_2_a_ball_that_flies_for_6_seconds_is_lost() {
    // It goes straight up and down between two bumpers, one of which has come down below the barrel.
    let mut table = table("", "1\n. . . . #\n.\n.\n.\n.\n.\n.\n.\n. . . . #");
    table.rules.field.ceiling_rows = 7;
    let table = table.play("press up; wait 5.9");
    assert!(table.field().barrels[0].flying().is_some());
    assert!(table.play("wait 0.1").field().barrels[0].flying().is_none());
}

#[test]
fn rule_2_bumpers_hold_nothing_up_and_need_not_be_cleared() {
    let table = table("shots = '1'", "# . . . 1 1\n2");
    assert_eq!(table.left(), "11");
    let table = table.fire_up();
    assert_eq!((table.state(), table.field().board.bumpers()), (RoundState::Won, &[at(0, 0)][..]));
}

#[test]
fn rule_3_a_turn_counts_on_firing_and_the_next_ball_waits_for_the_last_to_stop() {
    let table = table("", MIXED).play("press up; wait 0.2; press up");
    assert_eq!(table.field().turns, 1);
    assert_eq!(table.play("wait 1; press up").field().turns, 2);
}

#[test]
fn rule_4_the_barrel_fires_by_itself_seven_seconds_after_it_is_loaded() {
    let waited = table("", MIXED).play("wait 6.99");
    assert_eq!(waited.field().turns, 0);
    let blown = waited.play("wait 0.01");
    assert_eq!(blown.events, [DingleEvent::FuseBlew, DingleEvent::Fired]);
    let reloaded = blown.until(|rules| rules.field.barrels[0].flying().is_none()).play("wait 6.99");
    assert_eq!((reloaded.field().turns, reloaded.play("wait 0.01").field().turns), (1, 2));
}

#[test]
fn rule_6_an_empty_field_wins_and_only_a_ball_that_stays_below_the_twelfth_row_loses() {
    let column = |rows: usize| ". . . . 1\n".repeat(rows);
    let states = [(11, 2), (12, 2), (12, 1)]
        .map(|(rows, colour)| table(&format!("shots = '{colour}'"), &column(rows)).fire_up().state());
    assert_eq!(states, [RoundState::Playing, RoundState::Lost, RoundState::Won]);
}

#[test]
fn rule_13_the_ceiling_drops_a_row_every_so_many_shots_after_a_warning_with_the_bumpers() {
    let table = table("ceiling_drop_shots = 3\nshots = '5 6 7'", "1 2 3 4 1 2 3 4 1 #").fire_up();
    assert_eq!(table.count(|&event| event == DingleEvent::CeilingWarning), 0);
    let table = table.fire_up();
    assert_eq!((table.events.last(), table.field().ceiling_rows), (Some(&DingleEvent::CeilingWarning), 0));
    let table = table.fire_up();
    assert_eq!(table.detail("balls")[0], json!({ "colour": 1, "x": 0.5, "y": 1.36603 }));
    assert_eq!(table.field().foresee(0, 0.365, |_| {}), None, "the bumper is in this shot's way only once it is lower");
}

#[test]
fn rule_13_the_losing_line_stays_where_it_is() {
    let table = table("ceiling_drop_shots = 1\nshots = '2 3'", &"1\n".repeat(11)).fire_up();
    assert_eq!((table.state(), table.fire_up().state()), (RoundState::Playing, RoundState::Lost));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_shot_goes_where_it_was_foreseen_and_leaves_nothing_overlapping_or_hanging(
        seed: u64, rows in prop::collection::vec("[1234#.]{7}", 1..8), angles in prop::collection::vec(-1.39..1.39_f32, 25),
    ) {
        let mut table = on("hard", "columns = 8\nceiling_drop_shots = 6", &rows.join("\n"), seed).play("wait 0.1");
        for angle in angles {
            if table.state() != RoundState::Playing {
                break;
            }
            table.rules.field.barrels[0].cannon.angle = angle;
            table.events.clear();
            let foreseen = table.field().foresee(0, angle, |_| {});
            table = table.play("press up").until(|rules| rules.field.barrels[0].flying().is_none());
            let landed = table.events.iter().find_map(|event| if let DingleEvent::Landed(ball, _) = event { Some(ball.at) } else { None });
            prop_assert_eq!(landed, foreseen);

            let (board, balls) = (&table.field().board, Vec::from_iter(table.field().board.balls().map(|ball| ball.at)));
            prop_assert!(groups::hanging(&balls, |ball| touches_ceiling(balls[ball]), |_| true).is_empty());
            for (index, &ball) in balls.iter().enumerate() {
                prop_assert!(!balls[..index].iter().chain(board.bumpers()).any(|&other| overlap(ball, other)));
            }
        }
    }
}
