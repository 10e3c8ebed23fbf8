//! Ice, fireflies, portals, magnets that repel or move, the hub, and tall fields.

use super::*;
use BubbleKind::{Blue, Red};

fn iced(grid: &str, covers: &str) -> HeroHarness {
    table(&format!("covers = '''\n{covers}'''"), grid)
}

fn ice(table: &HeroHarness) -> Vec<u8> {
    table.rules.board.bubbles().map(|bubble| bubble.ice).collect()
}

#[test]
fn ice_takes_two_hits_and_only_then_can_its_bubble_match() {
    let cracked = iced("R R . . . G", ". I").place(Red, at(0, 2));
    assert_eq!((ice(&cracked), cracked.score()), (vec![0, 1, 0, 0], 10));
    let thawed = cracked.place(Blue, at(1, 1));
    assert_eq!((ice(&thawed), thawed.left().as_str()), (vec![0; 5], "RRGRB"));
    assert_eq!(thawed.place(Red, at(0, 3)).left(), "G");
}

#[test]
fn a_match_hits_the_ice_beside_it_once_however_many_of_it_touch() {
    let table = iced("G B R . . G\n . R R", "C I").place(Red, at(1, 3));
    assert_eq!((table.left().as_str(), ice(&table)), ("GBG", vec![1, 1, 0]));
}

#[test]
fn ice_shields_its_bubble_from_a_special_and_keeps_a_special_from_going_off() {
    let table = iced("G O O B B", ". C . I").place(Red, at(1, 1));
    assert_eq!((table.left().as_str(), ice(&table)), ("GOBB", vec![0, 0, 1, 0]));
}

#[test]
fn ice_that_falls_is_broken_and_ice_over_nothing_is_nothing() {
    let table = iced("R R . . . G\n B", ". . . I\n I").place(Red, at(0, 2));
    assert_eq!((table.left().as_str(), table.rules.counts.ice_broken, table.score()), ("G", 1, 15 + 8));
}

#[test]
fn a_firefly_is_freed_by_falling_or_by_a_special_and_lights_one_shot() {
    assert_eq!(table("", "F F . . . G").place(Red, at(0, 2)).left(), "FFGR");
    assert_eq!(table("", "F O . . . G").place(Red, at(0, 2)).detail("fireflies"), 1);
    let table = table("", "R R . . . G\n F").place(Red, at(0, 2));
    assert_eq!((table.score(), table.rules.guiding_fireflies()), (15 + 8 + 50, 1));
    assert_eq!(table.fire_up().rules.guiding_fireflies(), 0);
}

/// One portal is straight above the cannon, and the other is 4 to the left and higher.
const PORTALS: &str = "G\n.\n.\n . 1\n.\n.\n.\n . . . . . 1";

#[test]
fn a_portal_sends_a_shot_on_from_its_twin_in_the_same_direction() {
    let table = table("shots = 'R*'", PORTALS).fire_up();
    assert!(table.landed().at.abs_diff_eq(vec2(2.0, 0.5), 1e-4), "{:?}", table.landed());
    assert_eq!(table.events.iter().filter(|event| matches!(event, HeroEvent::Entered(_))).count(), 1);
}

#[test]
fn no_shot_is_too_fast_for_a_portal() {
    assert!((table("shots = 'R*'\nshot_speed = 1000", PORTALS).fire_up().landed().at.x - 2.0).abs() < 1e-4);
}

#[test]
fn a_portal_is_shut_while_it_has_no_twin_or_a_bubble_lies_over_either() {
    assert_eq!(table("shots = 'R*'", &PORTALS.replacen('1', "2", 1)).fire_up().landed().at.x, 6.0);
    let blocked = table("shots = 'R*'", "G B\n B\n. Y\n . 1\n.\n.\n.\n . . . . . 1").place(Red, at(3, 1));
    assert_eq!(blocked.clone().fire_up().landed().at.x, 6.0);
    assert!(blocked.place(Blue, at(0, 2)).rules.floating.portals.iter().all(|portal| portal.is_open));
}

#[test]
fn a_repeller_bends_a_shot_away_where_a_magnet_draws_it_in() {
    let landing =
        |letter| table("shots = 'R*'", &format!("G . . . . . . . X\n . . . . . . . {letter}")).fire_up().landed().at.x;
    assert!(landing('N') < 5.8 && landing('M') > 6.2, "{} {}", landing('N'), landing('M'));
}

#[test]
fn a_moving_magnet_goes_to_and_fro_in_the_empty_part_of_its_row() {
    let rail = table("magnet_speed = 1", "G . . W . . . G").rules.floating.rails[0];
    let x = |seconds: f32| (rail.magnet(seconds * 120.0).at.x * 100.0).round() / 100.0;
    assert_eq!([0.0, 3.0, 4.0, 8.0, 10.0].map(x), [3.5, 6.5, 5.5, 1.5, 3.5]);
    assert_eq!(table("", "G Z G").rules.floating.rails[0].magnet(77.0).at, at(0, 1));
}

#[test]
fn a_shot_is_foreseen_past_a_moving_magnet_for_the_tick_in_which_it_leaves() {
    let start = table("shots = 'R*'", "G\n.\n.\n.\n.\n.\nW");
    let landings = [0, 60, 300].map(|wait| {
        let foreseen = start.rules.foresee(0, start.rules.waiting()[0], 0.0, wait, |_, _| {}).unwrap().bubble;
        let fired = start.clone().until(|hero| hero.ticks == wait).play("press fire");
        assert_eq!(fired.until(|hero| hero.guns[0].flying.is_none()).landed(), foreseen);
        foreseen.at.x
    });
    assert!(landings[1] < landings[0] && landings[0] < 6.0 && landings[2] > 6.0, "{landings:?}");
}

const WHEEL: &str = "Y\n.\n.\n.\n.\n.\n.\n . . . B G H R R";

#[test]
fn only_the_hub_holds_bubbles_up_and_nothing_removes_it() {
    assert_eq!(table("", WHEEL).left(), "BGHRR");
    let table = table("", &WHEEL.replace('G', "O")).place(Blue, at(8, 4));
    assert_eq!(table.left(), "HRR");
}

#[test]
fn a_shot_turns_the_cluster_the_way_that_it_pushes() {
    let turned = |x| table("shots = 'Y'", WHEEL).fire_at(vec2(x, 7.4)).rules;
    let (left, right) = (turned(4.4), turned(7.6));
    let angle = left.board.hub().unwrap().angle;
    assert!(angle > 0.5 && (right.board.hub().unwrap().angle + angle).abs() < 1e-3, "{angle}");
    let arm = left.board.positions()[0] - at(7, 5);
    assert!(arm.abs_diff_eq(-2.0 * vec2(libm::cosf(angle), libm::sinf(angle)), 1e-4), "{arm}");
}

#[test]
fn a_shot_snaps_to_the_turned_lattice_and_matches_there() {
    let table = table("shots = 'Y R'", WHEEL).fire_at(vec2(4.4, 7.4));
    let tip = table.rules.board.positions()[4];
    assert_eq!(table.fire_at(tip).left(), "BGHY");
}

#[test]
fn a_shot_bounces_off_the_ceiling_and_one_beyond_the_hubs_reach_is_lost() {
    let table = table("shots = 'Y'", WHEEL).fire_at(vec2(11.4, 0.5));
    assert!(table.events.iter().any(|event| matches!(event, HeroEvent::Bounced(at) if at.y < 0.51)));
    let near_the_wall = super::table("shots = 'Y'", ".\n.\n.\n.\n.\n.\n.\n . H G").fire_at(at(7, 2) + vec2(0.9, 0.0));
    assert!(matches!(near_the_wall.events.last(), Some(HeroEvent::ShotLost(_))) && near_the_wall.left() == "HG");
}

/// A column of 20 rows, whose lowest four are red.
fn tall() -> HeroHarness {
    let rows = [". . . . . G\n".repeat(8), ". . . . . B\n".repeat(8), ". . . . . R\n".repeat(4)];
    table("rows = 20\nshots = 'R'", &rows.concat())
}

#[test]
fn a_tall_level_shows_its_lowest_ten_rows_and_scrolls_as_they_go() {
    let lowest =
        |table: &HeroHarness| table.detail("bubbles").as_array().unwrap().last().unwrap()["y"].as_f64().unwrap();
    let (before, after) = (tall(), tall().fire_up());
    assert_eq!(after.left().len(), 16);
    assert!([&before, &after].iter().all(|table| (lowest(table) - f64::from(at(9, 0).y)).abs() < 1e-4));
}

#[test]
fn a_tall_level_never_scrolls_back_and_deals_only_the_colours_in_view() {
    let mut table = tall();
    assert_eq!(table.rules.board.colours_in_view()[..], [Blue, Red]);
    for row in 20..=26 {
        assert_eq!(table.state(), RoundState::Playing);
        table = table.place(BubbleKind::COLOURS[row % 2], at(row, 5));
    }
    assert_eq!(table.state(), RoundState::Lost);
}

fn with_own_piece(effects: &str, grid: &str) -> HeroHarness {
    HeroHarness::new(&format!("grid = '''\n{grid}'''\n[[piece]]\nletter = 'T'\neffects = [{effects}]"), 1)
}

#[test]
fn a_levels_own_piece_has_all_its_effects_at_once() {
    const GRID: &str = "G G G G G G G G G G G R\n B B B T B B B B B B B\n. . . . . . . . . Y";
    for (effects, left) in [("'bomb'", 19), ("'lightning'", 12), ("'bomb', 'lightning', 'star'", 9)] {
        let round = with_own_piece(effects, GRID).place(BubbleKind::Red, at(2, 3));
        assert_eq!(round.rules.board.left_to_clear(), left, "{effects}");
    }
    let magnets = Vec::from_iter(with_own_piece("'bomb', 'repeller'", GRID).rules.board.magnets().map(|it| it.repels));
    assert_eq!(magnets, [true]);
}
