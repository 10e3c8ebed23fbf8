//! The pieces and mechanisms that any map can have.

use proptest::prelude::*;

use super::*;
use crate::sim::physics::overlap;
use crate::sim::round::{Action, Bot, BotSkill, Control};
use crate::testing::seeded;

const MIXED: &str = "1 2 3 4 1 2 3 4 1 2";

impl DingleHarness {
    fn slider_x(&self) -> f32 {
        self.field().sliders.all()[0].centre().x
    }

    fn kinds(&self) -> Vec<&'static str> {
        self.field().board.balls().map(|ball| ball.kind.name()).collect()
    }
}

#[test]
fn a_slider_runs_from_wall_to_wall_at_its_speed() {
    let after = |seconds: f32| table("slider_speed = 4", "1\n.\n. . >").play(&format!("wait {seconds}")).slider_x();
    assert_eq!([0.5, 1.75, 2.0, 4.0, 4.5].map(after), [4.5, 9.5, 8.5, 0.5, 2.5]);
}

#[test]
fn a_slider_turns_at_a_ball_in_its_row_until_that_ball_goes() {
    let run = |table: &DingleHarness| table.field().sliders.all()[0].turning_points().map(|at| at.x);
    let table = table("shots = '1'", "2 . . . 1 1\n. < . . 1");
    assert_eq!(run(&table), [0.5, 4.0]);
    assert_eq!(run(&table.fire_up()), [0.5, 9.5]);
}

#[test]
fn two_sliders_in_a_row_share_it() {
    let table = table("", "1\n. > . . . . . <");
    let runs = Vec::from_iter(table.field().sliders.all().iter().map(|slider| slider.turning_points().map(|at| at.x)));
    assert_eq!(runs, [[0.5, 4.5], [5.5, 9.5]]);
}

#[test]
fn a_slider_turns_back_only_the_shot_that_is_fired_as_it_passes() {
    let is_lost = |seconds: f32| {
        let table = table("", &format!("{MIXED}\n.\n.\n.\n.\n.\n>")).play(&format!("wait {seconds}")).fire_up();
        table.count(|event| matches!(event, DingleEvent::ShotLost(_))) == 1
    };
    assert_eq!([1.0, 1.95, 3.0].map(is_lost), [false, true, false]);
}

#[test]
fn a_slider_keeps_its_height_when_rows_come() {
    let table = table("new_row_shots = 1\nceiling_drop_shots = 1", "1\n.\n.\n.\n.\n.\n>").fire_up();
    assert_eq!(table.field().sliders.all()[0].centre().y, at(6, 0).y);
}

#[test]
fn a_changer_takes_the_next_colour_on_the_field_after_each_shot_and_pops_as_what_it_is() {
    let mut table = table("covers = '. . . . . . . . ~'\nshots = '5 5 5'", "1 . 5 . . . . 3 1");
    let mut colours = Vec::new();
    for _ in 0..4 {
        colours.push(table.field().board.balls().nth(3).unwrap().colour);
        table.rules.field.end_turn(&mut Vec::new());
    }
    assert_eq!(colours, [1, 3, 5, 1]);
    assert_eq!(table.detail("balls")[3], json!({"colour": 3, "kind": "changer", "next": 5, "x": 8.5, "y": 0.5}));
    assert_eq!(table.place(3, at(1, 7)).left(), "15");
}

#[test]
fn a_cloud_clears_beside_a_shot_or_a_pop_and_its_ball_matches_all_the_while() {
    let clouded = || table("covers = 'C C C C C'", "1 2 3 3 4");
    assert_eq!(clouded().place(5, at(1, 0)).kinds(), ["plain", "plain", "cloud", "cloud", "cloud", "plain"]);
    let popped = clouded().place(3, at(1, 2));
    assert_eq!((&*popped.left(), popped.kinds()), ("124", vec!["cloud", "plain", "plain"]));
}

#[test]
fn a_bot_plays_the_same_whatever_is_under_a_cloud() {
    let first_shot = |grid| {
        let (mut table, mut inputs) = (table("shots = '1 1'\ncovers = 'C C . . . . . . C C'", grid), Vec::new());
        let mut bot = <Dingle as Rules>::Bot::new(1, 0, Some(BotSkill::Expert));
        while table.field().turns == 0 {
            inputs.clear();
            bot.act(&table.rules, &mut inputs);
            table.rules.tick(&inputs, &mut table.events);
        }
        table.field().barrels[0].cannon.angle
    };
    assert_eq!(first_shot("1 1 2 3 2 3 2 3 4 4"), first_shot("4 4 2 3 2 3 2 3 1 1"));
}

#[test]
fn a_locked_ball_matches_nothing_withstands_items_and_holds_up_what_touches_it() {
    let locked = || table("covers = '''\n. . . . . . . . . K\n.\n. L L'''", ". . . . . . . . . 4\n.\n. 1 1\n. 2");
    assert_eq!(locked().place(1, at(2, 3)).left(), "41121");
    assert_eq!(locked().place_shot(DingleShot { colour: 3, item: Some(Item::Flame) }, at(2, 3)).left(), "4112");
}

#[test]
fn a_key_opens_the_nearest_group_of_locks_and_the_last_key_opens_all() {
    let table = table("covers = 'K . . L L . L . . K'", "1 1 . 3 3 . 3 . 2 2");
    let table = table.place(1, at(1, 0));
    assert_eq!(table.kinds(), ["plain", "plain", "lock", "plain", "key"]);
    let one_key = super::table("covers = 'K . . L L . L'", "1 1 . 3 3 . 3").place(1, at(1, 0));
    assert_eq!(one_key.kinds(), ["plain"; 3]);
}

#[test]
fn opened_locks_drop_what_they_held_and_a_dropped_key_opens_more() {
    let covers = "covers = '''\nK . . . . . . . . K\n.\n. . . L . . L\n. . . K'''";
    let table = table(covers, "1 1 . . . . . . . 5\n.\n. . . 2 . . 3\n. . . 4").place(1, at(1, 0));
    assert_eq!(table.left(), "5");
}

#[test]
fn a_chick_leaves_only_by_dropping_and_does_not_cling_to_the_ceiling() {
    let table = || table("", "1 1 @ . . 2 3\n. . . . . @");
    assert_eq!(table().place(1, at(1, 0)).kinds(), ["plain", "plain", "chick"]);
    let burst = table().place_shot(DingleShot { colour: 1, item: Some(Item::Burst) }, at(2, 5));
    assert_eq!(burst.left().len(), 6);
}

#[test]
fn lava_lifts_the_losing_line_until_it_reaches_a_ball() {
    let table = table("lava_seconds = 2", &"1\n".repeat(10)).play("wait 4.9");
    assert_eq!((table.state(), table.play("wait 0.2").state()), (RoundState::Playing, RoundState::Lost));
}

#[test]
fn three_dropped_balls_push_the_lava_down_a_row_and_popped_ones_do_not() {
    let rows = |grid| table("lava_seconds = 2", grid).play("wait 4").place(1, at(0, 2)).field().lava.unwrap().rows();
    assert_eq!(["1 1 . . 4", "1 1 . . 4\n2\n2 3"].map(rows), [2.0, 1.0]);
}

#[test]
fn swap_or_down_exchanges_the_waiting_balls_only_where_the_map_allows_it() {
    let waiting =
        |keys: &str, steps| table(&format!("shots = '1 2'\n{keys}"), MIXED).play(steps).field().barrels[0].waiting();
    assert_eq!([waiting("swap = true", "press swap"), waiting("swap = true", "press down")], [[2, 1]; 2]);
    assert_eq!(waiting("", "press swap; press down"), [1, 2]);
}

#[test]
fn a_new_row_comes_after_so_many_shots() {
    let table = table("new_row_shots = 2\nshots = '5 6'", MIXED).fire_up();
    assert_eq!((table.left().len(), table.field().is_about_to_drop()), (11, true));
    assert_eq!(table.fire_up().left().len(), 12 + 9);
}

#[test]
fn a_row_that_comes_by_the_clock_waits_for_the_ball_in_the_air() {
    let table = table("new_row_seconds = 2\nshots = '5'", MIXED).play("wait 1.9; press up; wait 0.3");
    assert_eq!((table.left().len(), table.count(|&event| event == DingleEvent::CeilingWarning)), (10, 1));
    assert_eq!(table.until(|rules| rules.field.barrels[0].flying().is_none()).left().len(), 11 + 9);
}

#[test]
fn new_rows_push_a_bumper_off_the_field_at_the_losing_line() {
    let table = table("new_row_shots = 1\nshots = '5 6'", &format!("{MIXED}\n{}#", ".\n".repeat(9))).fire_up();
    assert_eq!((table.field().board.bumpers().len(), table.fire_up().field().board.bumpers().len()), (1, 0));
}

#[test]
fn the_grumble_clouds_over_the_five_nearest_balls_after_every_fourth_shot() {
    let mut table = table("", &format!("{MIXED}\n.\n.\n. G"));
    (0..4).for_each(|_| table.rules.field.end_turn(&mut table.events));
    assert_eq!(table.kinds(), [["cloud"; 5], ["plain"; 5]].concat());
}

/// Keys, grid and covers for a map with every piece. Sliders have rows of their own, below the balls.
fn crowded_map() -> impl Strategy<Value = (String, String)> {
    let rows = prop::collection::vec(("[1234123412@#.]{7}", "[~CKL....]{7}"), 1..6);
    (rows, "[.]{0,5}[<>]", "[.]{1,5}G", 0.5..6.0_f32).prop_map(|(rows, slider, grumble, speed)| {
        let fitted = |(balls, covers): &(String, String)| {
            String::from_iter(balls.chars().zip(covers.chars()).map(|(b, c)| if b.is_ascii_digit() { c } else { '.' }))
        };
        let covers = Vec::from_iter(rows.iter().map(fitted)).join("\n");
        let balls = Vec::from_iter(rows.into_iter().map(|(balls, _)| balls)).join("\n");
        let keys = format!(
            "columns = 8\nslider_speed = {speed}\nlava_seconds = 30\nnew_row_seconds = 9\nceiling_drop_shots = 9
            mission = {{ goal = 'survive', shots = 20 }}\ncovers = '''\n{covers}'''"
        );
        (keys, format!("{balls}\n{slider}\n.\n{grumble}"))
    })
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn among_all_pieces_the_guide_is_the_flight_and_the_board_stays_sound(
        seed: u64, (keys, grid) in crowded_map(), shots in prop::collection::vec((-1.39..1.39_f32, 0..90_u32), 20),
    ) {
        let mut table = on("easy", &keys, &grid, seed);
        for (angle, wait) in shots {
            let (planned, rows) = (table.field().foresee_after(0, wait, angle, |_| {}), table.field().ticks_to_row());
            (0..wait).for_each(|_| table.rules.tick(&[], &mut table.events));
            if !table.field().is_in_play() {
                break;
            }
            let (mut guide, mut flown) = (Vec::new(), Vec::new());
            let foreseen = table.field().foresee(0, angle, |point| guide.push(point));
            if rows > Some(wait) {
                prop_assert_eq!(planned.map(|shot| shot.at), foreseen);
            }

            table.rules.field.barrels[0].cannon.angle = angle;
            table.events.clear();
            table.rules.tick(&Control::press(Action::Fire).map(|control| control.by(0)), &mut table.events);
            while let Some((_, at)) = table.field().barrels[0].flying() {
                flown.push(at);
                table.rules.tick(&[], &mut table.events);
            }
            let landed = table.events.iter().find_map(|event| if let DingleEvent::Landed(ball, _) = event { Some(ball.at) } else { None });
            prop_assert_eq!((&flown[..], landed), (&guide[..guide.len() - 1], foreseen));

            let (board, kinds) = (&table.field().board, table.kinds());
            prop_assert!(board.hanging(|_| true).is_empty());
            prop_assert!(kinds.contains(&"key") || !kinds.contains(&"lock"));
            for (index, &ball) in board.positions().iter().enumerate() {
                prop_assert!(!board.positions()[..index].iter().chain(board.bumpers()).any(|&other| overlap(ball, other)));
            }
            prop_assert!(table.field().sliders.all().iter().all(|slider| (0.5..=7.5).contains(&slider.centre().x)));
        }
        prop_assert_ne!(table.until(|_| false).state(), RoundState::Playing);
    }
}

#[test]
fn a_levels_own_piece_goes_off_with_its_ball_and_sets_off_the_next() {
    let level = |first: &str| {
        let pieces =
            format!("[[piece]]\nletter = 'T'\neffects = ['{first}']\n[[piece]]\nletter = 'U'\neffects = ['star']");
        let drawings = "grid = '''\n2 3 4 4 4 4 4 4 4 5\n 1 1 6 7 5'''\ncovers = '''\n.\n . T . . U'''";
        DingleHarness::new(&format!("difficulty = 'easy'\n{drawings}\n{pieces}"), 1).place(1, at(2, 1))
    };
    assert_eq!(level("bomb").left(), "2444444575");
    assert_eq!(level("lightning").left(), "234444444");
}
