//! What holds for every shot on every board.

use proptest::prelude::*;

use super::*;
use crate::sim::physics::{overlap, sweep};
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

/// Fires at each angle in turn, and calls `check` with the game before and after each shot, and the shot's path.
fn play_out(mut table: HeroHarness, angles: &[f32], check: impl Fn(&Hero, &HeroHarness, &[Vec2])) {
    for &angle in angles {
        if table.state() != RoundState::Playing {
            return;
        }
        let (before, mut path) = (table.rules.clone(), vec![CANNON]);
        table.events.clear();
        table.rules.cannon.angle = angle;
        let mut inputs = vec![Control::Action { action: Action::Fire, down: true }.by(0)];
        while !inputs.is_empty() || (table.rules.flying.is_some() && path.len() <= 2000) {
            table.rules.tick(&std::mem::take(&mut inputs), &mut table.events);
            path.extend(table.rules.flying().map(|(_, at)| at));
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
            assert!(groups::hanging(after.rules.board.positions(), |_| true).is_empty());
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
            let landing = before.foresee(before.waiting()[0], after.rules.cannon.angle, |point| foreseen.push(point));
            assert_eq!(foreseen[..foreseen.len() - 1], *path);
            assert!(landing.is_none_or(|bubble| bubble == after.landed()));
        });
    }
}
