//! What holds for every shot on every board.

use proptest::prelude::*;

use super::*;
use crate::games::hero::level::MAX_ROWS;
use crate::sim::physics::{groups, overlap, sweep, touch, touches_ceiling};
use crate::testing::seeded;

fn any_table() -> impl Strategy<Value = HeroHarness> {
    let rows = prop::collection::vec("[BGYRBGYRXLOSM.......]{11}", 1..=12);
    let tuning = (prop_oneof![Just(14.0), 1.0..1000.0], prop_oneof![Just(80.0), 0.0..10_000.0], 0.0..0.7);
    (rows, tuning, any::<u64>()).prop_map(|(rows, (speed, strength, chance), seed)| {
        let keys = format!(
            "seconds = 3600\nshot_speed = {speed}\nmagnet_strength = {strength}\nnon_snapping_chance = {chance}"
        );
        seeded_table(&keys, &rows.join("\n"), seed)
    })
}

/// A level with any of the pieces together, and often a mission.
fn any_table_with_pieces() -> impl Strategy<Value = HeroHarness> {
    let rows = prop::collection::vec("[BGYRBGYRBGYRXLOSMNF.....]{11}", 1..=MAX_ROWS);
    let covers = prop::collection::vec("[IC........]{11}", MAX_ROWS);
    let placed = prop::collection::vec((0..MAX_ROWS, 0..11_usize, "[1122WZ]"), 0..=MAX_FLOATING);
    let goal = prop::sample::select(&["", "goal = 'clear'", "goal = 'score', points = 900, shots = 12"][..]);
    let tuning = (prop_oneof![Just(14.0), 1.0..1000.0], prop_oneof![Just(80.0), 0.0..10_000.0], 0.0..0.5);
    let hub = prop::option::weighted(0.3, (4..9_usize, 3..8_usize));
    (rows, covers, placed, hub, goal, tuning, any::<u64>()).prop_map(
        |(mut rows, covers, placed, hub, goal, tuning, seed)| {
            let count = rows.len();
            for (row, column, letter) in placed.into_iter().chain(hub.map(|(row, column)| (row, column, "H".into()))) {
                rows[row % count].replace_range(column..=column, &letter);
            }
            let (speed, strength, chance) = tuning;
            let mission = if goal.is_empty() { String::new() } else { format!("mission = {{ {goal} }}") };
            let keys = format!(
                "rows = {MAX_ROWS}\nseconds = 3600\nshot_speed = {speed}\nmagnet_strength = {strength}\n\
             non_snapping_chance = {chance}\n{mission}\ncovers = '''\n{}'''",
                covers.join("\n")
            );
            seeded_table(&keys, &rows.join("\n"), seed)
        },
    )
}

/// Fires at each angle in turn, and calls `check` with the game before and after each shot, and the shot's path.
fn play_out(mut table: HeroHarness, angles: &[f32], check: impl Fn(&Hero, &HeroHarness, &[Vec2])) {
    for &angle in angles {
        if !table.rules.takes_shots() {
            return;
        }
        let (before, mut path) = (table.rules.clone(), vec![CANNON]);
        table.events.clear();
        table.rules.guns[0].cannon.angle = angle;
        let mut inputs = vec![Control::Action { action: Action::Fire, down: true }.by(0)];
        while !inputs.is_empty() || (table.rules.guns[0].flying.is_some() && path.len() <= 2000) {
            table.rules.tick(&std::mem::take(&mut inputs), &mut table.events);
            path.extend(table.rules.guns[0].flying().map(|(_, at)| at));
        }
        check(&before, &table, &path);
    }
}

fn angles() -> impl Strategy<Value = Vec<f32>> {
    prop::collection::vec(-80_f32.to_radians()..=80_f32.to_radians(), 30)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_shot_tunnels(table in any_table(), angles in angles()) {
        play_out(table, &angles, |before, after, path| {
            let mut bounces = after.events.iter().filter_map(|event| match event { HeroEvent::Bounced(at) => Some(*at), _ => None }).peekable();
            let step = before.shot_speed / 120.0;
            for pair in path.windows(2) {
                // A step that met a wall is two straight legs, whose lengths add up to a whole step.
                let corner = bounces.next_if(|at| (pair[0].distance(*at) + at.distance(pair[1]) - step).abs() < 1e-3);
                for [from, to] in [[pair[0], corner.unwrap_or(pair[0])], [corner.unwrap_or(pair[0]), pair[1]]] {
                    assert!(before.board.positions().iter().all(|&body| sweep::circle(from, to - from, body, 0.84).is_none()));
                    assert!((0.499..=11.501).contains(&to.x) && to.y >= 0.499, "{to}");
                }
            }
        });
    }

    #[test]
    fn no_shot_comes_to_rest_overlapping_or_in_mid_air(table in any_table(), angles in angles()) {
        play_out(table, &angles, |before, after, _| {
            if after.events.iter().any(|event| matches!(event, HeroEvent::Landed(_))) {
                assert!(before.board.positions().iter().all(|&body| !overlap(body, after.landed().at)));
            }
            let places = after.rules.board.positions();
assert!(groups::hanging(places, |body| touches_ceiling(places[body]), |_| true).is_empty());
        });
    }

    #[test]
    fn no_shot_flies_for_ever(table in any_table(), angles in angles()) {
        play_out(table, &angles, |_, after, path| {
            assert!(path.len() <= 6 * TICKS_PER_SECOND as usize);
            let endings = after.events.iter().filter(|event| matches!(event, HeroEvent::Landed(_) | HeroEvent::ShotLost(_)));
            assert_eq!(endings.count(), 1);
        });
    }

    #[test]
    fn no_bubble_is_scored_twice_or_goes_unscored(table in any_table(), angles in angles()) {
        play_out(table, &angles, |before, after, _| {
            let (mut board, mut points): (Vec<_>, _) = (before.board.bubbles().collect(), 0);
            for event in &after.events {
                match *event {
                    HeroEvent::Landed(bubble) => board.push(bubble),
                    HeroEvent::Removed(bubble, cause) => {
                        board.remove(board.iter().position(|&other| other == bubble).expect("it is still on the board"));
                        points += cause.points();
                    }
                    _ => {}
                }
            }
            assert_eq!(board, after.rules.board.bubbles().collect::<Vec<_>>());
            assert_eq!(after.score() - after.rules.bonus, before.status(0).score + points);
        });
    }

    #[test]
    fn the_aim_guide_foresees_the_real_flight(table in any_table(), angles in angles()) {
        play_out(table, &angles, |before, after, path| {
            let mut foreseen = vec![CANNON];
            let landing = before.foresee(0, before.waiting()[0], after.rules.guns[0].cannon.angle, 0, |point, _| foreseen.push(point));
            assert_eq!(foreseen[..foreseen.len() - 1], *path);
            assert!(landing.is_none_or(|landing| landing.bubble == after.landed()));
        });
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn with_all_pieces_the_guide_is_the_flight_and_a_shot_does_what_was_foreseen(
        table in any_table_with_pieces(),
        angles in angles(),
    ) {
        play_out(table, &angles, |before, after, path| {
            let mut foreseen = vec![CANNON];
            let landing = before.foresee(0, before.waiting()[0], after.rules.guns[0].cannon.angle, 0, |point, _| foreseen.push(point));
            assert_eq!(foreseen[..foreseen.len() - 1], *path);
            assert!(path.len() <= 6 * TICKS_PER_SECOND as usize);
            let Some(landing) = landing else { return assert_eq!(after.score(), before.score()) };
            let outcome = before.outcome(landing);
            assert_eq!(landing.bubble, after.landed());
            assert_eq!(before.score() + outcome.points, after.score() - after.rules.bonus);
            assert_eq!(outcome.wins, after.rules.finale.is_some() || after.state() == RoundState::Won);
        });
    }

    #[test]
    fn with_all_pieces_bubbles_stay_apart_held_up_and_in_the_field(table in any_table_with_pieces(), angles in angles()) {
        play_out(table, &angles, |before, after, _| {
            let board = &after.rules.board;
            if after.events.iter().any(|event| matches!(event, HeroEvent::Landed(_))) {
                assert!(before.board.positions().iter().all(|&body| !overlap(body, after.landed().at)));
            }
            assert!(board.hanging(|_| true).is_empty() && board.scroll() <= before.board.scroll());
            assert!(board.positions().iter().all(|at| (0.499..=11.501).contains(&at.x) && at.y >= 0.499));
            if let Some((&newest, others)) = board.positions().split_last() {
                assert!(board.touching(others.len()).all(|other| newest.distance(others[other]) < 1.02));
                assert!(board.hub().is_some() || board.touching(others.len()).count() == others.iter().filter(|&&other| touch(other, newest)).count());
            }
        });
    }
}
