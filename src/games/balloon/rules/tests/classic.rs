//! Names start with the number of the rule in `docs/balloon.md`.

use super::*;

/// Balloons of radius 1 that rise straight from these places, at 3 a second, the last foremost.
fn holding(places: &[Vec2]) -> RulesHarness<Sky> {
    let mut table = RulesHarness::<Sky>::new("", 1);
    let piece = BalloonPiece { kind: BalloonKind::Plain, colour: 0 };
    places.iter().for_each(|&at| table.rules.air.add(Balloon::new(piece, at, 1.0, 3.0)));
    table.rules.random.ticks_to_next = u32::MAX;
    table
}

impl RulesHarness<Sky> {
    fn left(&self) -> Vec<u32> {
        self.rules.air.balloons.iter().map(|balloon| balloon.number).collect()
    }
}

#[test]
fn rule_2_the_timer_counts_two_minutes_down_a_second_at_a_time() {
    let mut table = RulesHarness::<Sky>::new("", 1);
    for second in (1..=120).rev() {
        assert_eq!((table.rules.seconds_left(), table.state()), (second, RoundState::Playing));
        table = table.play("wait 1");
    }
    assert_eq!((table.detail("seconds_left"), table.state()), (json!(0.0), RoundState::Over));
}

#[test]
fn rule_3_balloons_come_from_below_at_varying_places_and_times_and_sway_within_the_sides() {
    for (keys, field) in [("", vec2(16.0, 12.0)), ("field = [9, 16]", vec2(9.0, 16.0))] {
        let (mut table, mut arrivals, mut widest_swing) = (RulesHarness::<Sky>::new(keys, 2), Vec::new(), 0.0_f32);
        while table.state() == RoundState::Playing {
            table.rules.tick(&[], &mut table.events);
            for balloon in &table.rules.air.balloons {
                let at = balloon.centre();
                assert!(at.x - balloon.radius >= 0.0 && at.x + balloon.radius <= field.x);
                widest_swing = widest_swing.max((at.x - balloon.lane).abs());
                if balloon.number as usize == arrivals.len() {
                    assert!(at.y - balloon.radius > field.y);
                    arrivals.push((table.rules.ticks_left, at.x / field.x));
                }
            }
        }
        let gaps =
            std::collections::BTreeSet::from_iter(arrivals.windows(2).take(20).map(|pair| pair[0].0 - pair[1].0));
        assert!(gaps.len() > 10 && widest_swing > 0.3);
        assert!(arrivals.iter().any(|&(_, x)| x < 0.2) && arrivals.iter().any(|&(_, x)| x > 0.8));
    }
}

#[test]
fn rule_4_crossing_takes_about_6_seconds_at_first_and_3_at_last_and_they_come_more_often() {
    let crossing = |table: &RulesHarness<Sky>| {
        table.rules.air.balloons.iter().map(|balloon| 13.0 / balloon.speed).sum::<f32>() / table.left().len() as f32
    };
    let early = RulesHarness::<Sky>::new("", 1).play("wait 5");
    let nearly = early.clone().play("wait 110");
    let late = nearly.clone().play("wait 5");
    assert!((crossing(&early) - 6.0).abs() < 0.4 && (crossing(&late) - 3.0).abs() < 0.3);
    assert!(late.rules.air.spawned - nearly.rules.air.spawned > 2 * early.rules.air.spawned);
}

#[test]
fn rule_5_the_press_pops_in_its_own_tick_and_the_release_does_not() {
    let table = holding(&[vec2(4.0, 6.0), vec2(10.0, 6.0)]).play("move 4 6; pointer-down");
    assert!(matches!(table.events[..], [BalloonEvent::Hit { .. }]) && table.score() == 2);
    assert_eq!(table.play("move 10 6; pointer-up").left(), [1]);
}

#[test]
fn rule_5_one_tap_pops_the_foremost_of_those_that_show_under_it() {
    let pair = [vec2(4.0, 6.0), vec2(5.0, 6.0)];
    assert_eq!(holding(&pair).play("tap 4.5 6").left(), [0]);
    assert_eq!(holding(&pair).play("tap 3.9 6").left(), [1]);
}

#[test]
fn rule_5_the_target_is_a_little_larger_and_covers_where_the_balloon_just_was() {
    for (tap, pops) in [("5.15 6", true), ("5.25 6", false), ("4 7.45", true), ("4 7.55", false), ("4 4.75", false)] {
        assert_eq!(holding(&[vec2(4.0, 6.0)]).play(&format!("tap {tap}")).left().is_empty(), pops, "{tap}");
    }
}

#[test]
fn rule_5_a_balloon_that_is_not_yet_visible_cannot_be_popped() {
    assert_eq!(holding(&[vec2(4.0, 13.1)]).play("tap 4 12").score(), 0);
}

#[test]
fn rule_5_several_fingers_pop_in_one_tick_and_keys_move_a_cursor_and_fire() {
    let mut table = holding(&[vec2(2.0, 6.0), vec2(5.0, 6.0), vec2(15.5, 9.0)]);
    let press =
        |finger, x| Control::Pointer { finger, phase: crate::sim::round::Phase::Down, at: vec2(x, 6.0).into() }.by(0);
    table.rules.tick(&[press(1, 2.0), press(2, 5.0)], &mut table.events);
    assert_eq!(table.left(), [2]);
    assert_eq!(table.play("hold right; wait 1; press fire").score(), 6);
}

#[test]
fn rule_6_a_balloon_that_leaves_costs_1_and_a_tap_on_nothing_nothing() {
    let table = holding(&[vec2(4.0, 0.0)]).play("tap 12 6; wait 0.3");
    assert_eq!(table.score(), 0);
    let table = table.play("wait 0.2");
    assert_eq!((table.score(), table.detail("missed")), (-1, json!(1)));
}

#[test]
fn each_fault_in_a_level_is_named_with_its_key_and_line() {
    let faults = [
        "seconds = -1",
        "seconds = 1e9",
        "field = [0, 12]",
        "crossing_seconds = 6",
        "interval_seconds = [0, 0]",
        "radius = [1, 0.5]",
        "radius = [1, 9]",
        "sway = 8",
        "colours = ['#12']",
    ];
    for line in faults {
        let text = format!("format = 1\ngame = 'balloon'\nname = 'Test'\n{line}");
        let problem = Level::<BalloonDesign>::read(&text, &mut Vec::new()).unwrap_err();
        let key = line.split(' ').next().unwrap();
        assert!(problem.line == Some(4) && problem.message.contains(&format!("`{key}`")), "{problem}");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn rule_6_the_score_is_twice_the_popped_less_the_missed_and_those_in_the_air_count_neither_way(
        seed: u64, taps in prop::collection::vec((0.0..16_f32, 0.0..12_f32), 0..60),
    ) {
        let steps: String = taps.iter().map(|(x, y)| format!("tap {x} {y}; wait 0.2;")).collect();
        let table = RulesHarness::<Sky>::new("seconds = 14", seed).play(&steps).until(|_| false);
        let count = |is_wanted: fn(&BalloonEvent) -> bool| table.events.iter().filter(|event| is_wanted(event)).count() as i64;
        let (popped, missed) = (count(|event| matches!(event, BalloonEvent::Hit { .. })), count(|event| matches!(event, BalloonEvent::Missed { .. })));
        prop_assert_eq!(table.score(), 2 * popped - missed);
        prop_assert!(!table.left().is_empty());
        prop_assert_eq!(table.detail("spawned"), popped + missed + table.left().len() as i64);
    }
}
