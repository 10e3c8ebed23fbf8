//! One test for each rule of a piece.

use super::*;

const CHAINS: &str = "chains = true";

#[test]
fn a_chain_takes_the_touching_balloons_of_one_colour_but_no_diagonal_and_each_pays_more() {
    let table = drawn(CHAINS, "R R G R / . R G . / R . . .").pop(0);
    assert_eq!((table.letters(), table.score()), ("G R G R".into(), 10 + 15 + 20));
    assert_eq!(drawn("", "R R R").pop(0).letters(), "R R");
}

#[test]
fn staggered_rows_touch_and_spaced_columns_do_not() {
    assert_eq!(drawn_at(6.0, CHAINS, "R . / . R / R .", "").pop(0).letters(), "R R");
    assert_eq!(drawn_at(6.0, CHAINS, ". R / R .", "staggered = true").pop(0).letters(), "");
    assert_eq!(drawn_at(6.0, CHAINS, "R R", "spacing = [1.3, 1]").pop(0).letters(), "R");
}

#[test]
fn a_chain_does_not_reach_balloons_that_are_still_below_the_field() {
    assert_eq!(drawn_at(13.0, CHAINS, "R / R / R / R", "").pop(0).letters(), "R R");
}

#[test]
fn a_streak_multiplies_up_to_five_times_and_another_colour_or_the_bare_sky_ends_it() {
    let table = (0..6).fold(drawn("streaks = true", "R R R R R R R G"), RulesHarness::pop);
    assert_eq!(table.score(), 10 + 20 + 30 + 40 + 50 + 50);
    assert_eq!(table.clone().pop(7).detail("streak"), json!({ "colour": "green", "multiplier": 1 }));
    assert_eq!(table.tap(vec2(1.0, 12.0)).pop(6).score(), 210);
}

#[test]
fn a_balloon_without_a_colour_is_multiplied_by_the_streak_and_keeps_it() {
    let table = drawn("streaks = true", "R R $ G+ R").pop(0).pop(1).pop(2).pop(3).pop(4);
    assert_eq!(table.score(), 10 + 20 + 2 * 100 + 30);
}

#[test]
fn each_tap_takes_a_dart_and_darts_come_back_one_at_a_time() {
    let table = drawn("darts = 2\nreload_seconds = 1", "R G Y V").tap(vec2(1.0, 12.0)).pop(0).pop(1);
    assert!(table.letters() == "G Y V" && matches!(table.events.last(), Some(BalloonEvent::NoDart(_))));
    assert_eq!(table.clone().play("wait 1").pop(1).pop(2).letters(), "Y V");
    assert_eq!(table.play("wait 5").detail("darts"), 2);
}

#[test]
fn a_tap_a_tenth_of_a_second_early_is_kept_and_a_press_beside_the_field_is_free() {
    let table = drawn("darts = 1\nreload_seconds = 1", "R G").tap(vec2(-1.0, 5.0)).pop(0);
    assert_eq!(table.clone().play("wait 0.85").pop(1).letters(), "G");
    assert_eq!(table.play("wait 0.9").pop(1).letters(), "");
}

#[test]
fn armour_takes_one_dart_or_one_chain_and_stops_that_chain() {
    assert_eq!(drawn(CHAINS, "R R+ R").pop(1).letters(), "R R R");
    let table = drawn(CHAINS, "R R+ R+ / R R . / R R+ .").pop(0);
    assert_eq!(table.letters(), "R R+ R");
}

#[test]
fn a_tapped_splitting_balloon_frees_three_that_fly_apart_and_a_chained_one_pops_with_them() {
    assert_eq!(drawn(CHAINS, "G*").pop(0).play("wait 0.5").pop(2).letters(), "G G");
    let table = drawn(CHAINS, "G* G").pop(1);
    assert_eq!((table.letters(), table.detail("popped")), (String::new(), json!(5)));
}

#[test]
fn a_golden_balloon_is_worth_more_the_higher_it_is() {
    assert_eq!([13.0, 10.0, 7.0, 4.0, 1.0].map(|y| drawn_at(y, "", "$", "").pop(0).score()), [20, 50, 100, 200, 300]);
}

#[test]
fn a_freeze_stops_balloons_and_clock_for_four_seconds_while_darts_come_back() {
    let before = drawn("darts = 3\nreload_seconds = 3", "F R");
    let table = before.clone().pop(0).play("wait 3.9");
    assert_eq!((table.rules.air.balloons[0].y, table.rules.ticks_left), (6.0, before.rules.ticks_left));
    assert_eq!(table.detail("darts"), 3);
    assert!(table.play("wait 0.2").rules.air.balloons[0].y < 6.0);
}

#[test]
fn a_forbidden_balloon_costs_a_miss_the_darts_and_the_streak_and_may_leave_freely() {
    let start = drawn("darts = 4\nstreaks = true\nescapes_miss = true", "R R X");
    let table = start.pop(0).pop(1);
    let stung = table.clone().pop(2);
    assert_eq!([stung.detail("missed"), stung.detail("darts")], [1, 0]);
    assert_eq!((stung.score(), stung.rules.streak), (30 - 100, ColourStreak::NONE));
    assert_eq!(table.play("wait 8").detail("missed"), 0);
}

#[test]
fn a_forbidden_balloon_shields_what_is_behind_it_but_has_no_margin() {
    let table = drawn_at(6.0, "", "X R", "spacing = [0.5, 1]");
    assert_eq!(table.clone().tap(vec2(6.0, 6.0)).letters(), "R");
    assert_eq!(table.tap(vec2(5.2, 6.0)).letters(), "X R");
}

#[test]
fn a_bomb_pops_all_in_its_ring_through_armour_and_sets_off_chains_and_other_bombs() {
    assert_eq!(drawn(CHAINS, "G G G Y+ B X V Y").pop(4).letters(), "Y");
    assert_eq!(drawn("", "B . B . R . G").pop(0).letters(), "G");
}

#[test]
fn a_bow_pops_its_whole_bunch_and_a_bunch_goes_with_its_last_balloon() {
    let table = drawn_at(6.0, "", "R G+ X", "tied = true");
    let pulled = table.clone().tap(table.rules.air.bunches[0].knot);
    assert_eq!((pulled.letters(), pulled.detail("missed")), ("G".into(), json!(1)));
    assert_eq!(pulled.pop(1).detail("bunches"), json!([]));
}

#[test]
fn a_passenger_rises_on_spare_balloons_is_rescued_on_just_enough_and_is_lost_on_fewer() {
    for (carries, pops, rescued) in
        [("teddy", 1, 0), ("teddy", 2, 1), ("teddy", 3, 0), ("elephant", 0, 0), ("elephant", 1, 1), ("elephant", 2, 0)]
    {
        let table = drawn_at(6.0, "", "R G Y", &format!("carries = '{carries}'"));
        let Sky { tally, air, .. } = (0..pops).fold(table, RulesHarness::pop).play("wait 9").rules;
        let counts = [PointSource::Rescues, PointSource::Misses].map(|source| tally.count(source));
        assert_eq!((counts, air.balloons.len()), ([rescued, 1 - rescued], 0), "{carries} after {pops}");
    }
}

#[test]
fn a_rescue_pays_more_the_further_the_passenger_floats_down() {
    let points = |y| drawn_at(y, "", "R G", "carries = 'teddy'").pop(0).play("wait 6").score() - 10;
    assert_eq!([11.0, 5.0, 1.0].map(points), [100, 200, 400]);
}

#[test]
fn a_chain_reaches_the_part_of_a_bunch_that_is_still_below_the_field() {
    assert_eq!(drawn_at(13.9, CHAINS, "R G / R G", "tied = true").pop(0).letters(), "G G");
}

#[test]
fn wind_brings_a_row_together_so_that_it_chains_or_parts_it_within_the_sides() {
    let keys = |spread| format!("chains = true\nwind = [{{ between = [3, 5], spread = {spread} }}]");
    let table = drawn_at(6.0, &keys(0.5), "R R R", "spacing = [2, 1]");
    assert_eq!([table.clone().pop(0).letters(), table.play("wait 3").pop(0).letters()], ["R R", ""]);
    let table = drawn(&keys(4.0), "R R R R R").play("wait 3");
    assert!(table.rules.air.balloons.iter().all(|balloon| (0.5..=11.5).contains(&balloon.lane)));
    assert_eq!(table.pop(2).letters(), "R R R R");
}

#[test]
fn an_escape_is_a_miss_only_where_the_level_says_so_and_a_splitting_balloon_is_three() {
    let missed = |keys| drawn(keys, "R G+ Y* $ F B").play("wait 8").detail("missed");
    assert_eq!([missed(""), missed("escapes_miss = true")], [0, 5]);
}

#[test]
fn waves_come_in_order_and_then_again_faster_and_with_those_of_later_passes() {
    let keys = "quicken = 1\nwave = [
        { after = 2, balloons = 'R' }, { after = 1, balloons = 'G', from_pass = 2 }, { after = 0, balloons = 'V' },
    ]";
    let table = RulesHarness::<Sky>::new(keys, 1).play("wait 0.9");
    assert_eq!(table.letters(), "R V");
    let table = table.play("wait 0.7");
    assert_eq!(table.letters(), "R V R G V");
    assert_eq!(table.rules.air.balloons[2].speed, 2.0 * table.rules.air.balloons[0].speed);
}

#[test]
fn a_varied_wave_keeps_its_pattern_in_the_waves_own_colours() {
    let table =
        RulesHarness::<Sky>::new("wave = [{ after = 0.5, varied = true, balloons = 'G G V' }]", 1).play("wait 5");
    let letters = table.letters().replace(' ', "");
    let waves = std::collections::BTreeSet::from_iter(letters.as_bytes().chunks(3));
    assert_eq!(Vec::from_iter(waves), [b"GGV", b"VVG"]);
}

#[test]
fn random_balloons_are_drawn_from_the_mix() {
    let letters = RulesHarness::<Sky>::new("mix = 'R+ $'\ninterval_seconds = [0.1, 0.1]", 1).play("wait 3").letters();
    assert_eq!(Vec::from_iter(std::collections::BTreeSet::from_iter(letters.split(' '))), ["$", "R+"]);
}

const EVERY_PIECE: &str = "
    chains = true
    streaks = true
    escapes_miss = true
    darts = 6
    reload_seconds = 0.2
    quicken = 0.5
    mix = 'R G R+ G* $ X B'
    interval_seconds = [0.1, 0.05]
    mission = { goal = 'boss', health = 60, seconds = 8, clicks = 60 }
    phase = [{ moves = ['drop', 'gust'], seconds = 1.5 }, { moves = ['armour', 'swoop'], seconds = 1.5 }]
    wind = [{ between = [8, 12], line = 0, spread = 0.3 }, { between = [2, 6], spread = 3 }]
    wave = [
        { after = 0.5, crossing_seconds = 4, balloons = 'R* R* R* R* R* R* / R R+ B F G* G / G G G G G G' },
        { after = 0, crossing_seconds = 4, tied = true, balloons = 'R* X B' },
        { after = 0.3, crossing_seconds = 4, carries = 'elephant', varied = true, balloons = 'R G* G+ B' },
    ]";

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn with_every_piece_the_round_ends_strings_stay_tied_and_the_events_add_up_to_the_score(
        seed: u64, taps in prop::collection::vec((0.0..12_f32, 0.0..14_f32), 0..70),
    ) {
        let mut table = RulesHarness::<Sky>::new(EVERY_PIECE, seed).play("wait 2");
        for (x, y) in taps {
            table = table.play(&format!("tap {x} {y}; wait 0.1"));
            let air = &table.rules.air;
            prop_assert!(air.balloons.len() <= MAX_PIECES);
            for balloon in &air.balloons {
                prop_assert!((0.0..=12.0).contains(&balloon.centre().x));
                prop_assert_eq!(balloon.bunch.is_some(), air.bunch(balloon.bunch).is_some());
            }
            for bunch in &air.bunches {
                let tied = air.balloons.iter().filter(|balloon| balloon.bunch == Some(bunch.number));
                prop_assert_eq!(tied.count() as i32, bunch.balloons);
            }
        }
        let table = table.until(|_| false);
        let paid = table.events.iter().map(|event| match *event {
            BalloonEvent::Hit { points, .. }
            | BalloonEvent::Missed { points, .. }
            | BalloonEvent::Rescued { points, .. }
            | BalloonEvent::PassengerLost { points, .. }
            | BalloonEvent::Firework { points, .. } => points,
            BalloonEvent::BaronHurt { damage, .. } => 20 * i64::from(damage),
            _ => 0,
        });
        prop_assert_eq!(table.score(), paid.sum::<i64>());
        prop_assert!(matches!(table.state(), RoundState::Won | RoundState::Lost));
    }
}
