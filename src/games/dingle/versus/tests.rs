//! The rules of versus, on small fields.

use proptest::prelude::*;

use super::odds::wins_over_the_weaker;
use super::rules::{BREAK_TICKS, Versus, VersusEvent};
use super::view::VersusView;
use crate::engine::content::Content;
use crate::game_api::{Driver, GameView, Launch};
use crate::games::dingle::GAME_DEF;
use crate::games::dingle::rules::{self, Field};
use crate::sim::physics::{groups, overlap, touches_ceiling};
use crate::sim::round::{Control, RoundState, Rules};
use crate::testing::seeded;

type VersusHarness = crate::sim::round::RulesHarness<Versus>;

/// A red shot straight up pops six and drops eight.
const CURTAIN: &str = "5 4 . 1 1 . 4 5\n3 . 1 1 1 . 3\n4 . 2 . . 2 . 4\n. 3 . . . 3 .\n. 2 . . . . 2 .\n4 . . . . . 4";

fn table(keys: &str, grid: &str) -> VersusHarness {
    VersusHarness::new(&format!("difficulty = 'easy'\nversus = true\ncolumns = 8\n{keys}\ngrid = '''\n{grid}'''"), 1)
}

impl VersusHarness {
    fn shoot(self, player: usize) -> Self {
        self.play(&format!("player {player}\npress fire"))
            .until(|versus| versus.fields[player].barrels[0].flying().is_none())
    }

    fn incoming(&self) -> [u32; 2] {
        self.rules.fields.each_ref().map(|field| field.incoming.as_ref().unwrap().waiting)
    }

    fn events_of(&self, player: u8, is_wanted: fn(&rules::DingleEvent) -> bool) -> usize {
        self.events
            .iter()
            .filter(|event| matches!(event, VersusEvent::Of(whose, event) if *whose == player && is_wanted(event)))
            .count()
    }

    fn arrivals(&self, player: u8) -> usize {
        self.events_of(player, |event| matches!(event, rules::DingleEvent::Arrived(_)))
    }
}

fn is_sound(field: &Field) -> bool {
    let places = Vec::from_iter(field.board.balls().map(|ball| ball.at));
    let is_apart = |index: usize| places[..index].iter().all(|&other| !overlap(other, places[index]));
    let is_inside = places.iter().all(|at| at.x > 0.49 && at.x < field.size().x - 0.49 && at.y > 0.49);
    is_inside
        && (0..places.len()).all(is_apart)
        && groups::hanging(&places, |ball| touches_ceiling(places[ball]), |_| true).is_empty()
}

#[test]
fn a_shot_sends_what_it_pops_and_drops_less_three() {
    let table = table("shots = '1'", CURTAIN).shoot(0);
    let removed =
        table.events_of(0, |event| matches!(event, rules::DingleEvent::Popped(_) | rules::DingleEvent::Dropped(_)));
    assert_eq!((removed, table.incoming()), (14, [0, 11]));
    assert_eq!(self::table("shots = '1'", "5 . . 1 1 . . 5").shoot(1).incoming(), [0, 0]);
}

#[test]
fn with_attacks_a_shot_first_cancels_what_is_coming() {
    let after = |keys| table(keys, CURTAIN).shoot(0).shoot(1).incoming();
    assert_eq!([after("shots = '1'"), after("shots = '1'\nattacks = true")], [[11, 4], [0, 0]]);
}

#[test]
fn with_attacks_the_third_pop_of_a_streak_sends_two_more_and_wins_an_item() {
    let mut table = table("shots = '1'\nattacks = true", CURTAIN);
    table.rules.fields[0].streak = 2;
    let table = table.shoot(0);
    assert_eq!((table.incoming(), table.rules.fields[0].items.slots.iter().flatten().count()), ([0, 13], 1));
}

#[test]
fn they_arrive_after_the_opponents_next_shot_and_at_most_seven_at_a_time() {
    let table = table("shots = '1 6 7 8'", CURTAIN)
        .play("player 1\ntap 18.1 0")
        .until(|versus| versus.fields[1].barrels[0].flying().is_none());
    let table = table.shoot(0).play("wait 2");
    assert_eq!((table.arrivals(1), table.incoming()[1]), (0, 11));
    let table = table.shoot(1);
    assert_eq!((table.arrivals(1), table.incoming()[1]), (7, 4));
    let table = table.shoot(1);
    assert_eq!((table.arrivals(1), table.incoming()[1], table.arrivals(0)), (11, 0, 0));
    assert!(is_sound(&table.rules.fields[1]));
}

#[test]
fn what_is_sent_during_a_shot_waits_for_the_next_so_there_is_always_a_warning() {
    let table = table("shots = '1'", CURTAIN).play("press fire\nwait 0.2\nplayer 1\ntap 18.1 0");
    let table = table.until(|versus| versus.fields.iter().all(|field| field.barrels[0].flying().is_none()));
    assert_eq!((table.arrivals(1), table.incoming()[1]), (0, 11));
}

#[test]
fn a_new_row_comes_every_twelve_shots_and_shots_still_snap_to_the_lattice() {
    let mut table = table("shots = '1 2 3 4 5 6 7 8 1 2 3 4 5'", "6 . . . . . . 7");
    for shot in 1..=13 {
        table = table
            .play(&format!("tap {} 0", 0.9 + 0.5 * shot as f32))
            .until(|versus| versus.fields[0].barrels[0].flying().is_none() || !versus.is_on());
        assert_eq!(table.events_of(0, |event| *event == rules::DingleEvent::RowAdded), usize::from(shot >= 12));
        assert!(is_sound(&table.rules.fields[0]), "after shot {shot}");
    }
    assert_eq!(table.rules.fields[0].board.balls().filter(|ball| ball.at.y == 0.5).count(), 7);
}

#[test]
fn both_draw_from_one_sequence_and_the_dealer_substitutes_for_each_field() {
    let many = table("", CURTAIN);
    let [first, second] = [0, 1].map(|player| {
        let mut table = self::table("", CURTAIN);
        Vec::from_iter((0..4).map(|_| {
            table = std::mem::replace(&mut table, self::table("", CURTAIN)).shoot(player);
            table.rules.fields[player].barrels[0].waiting()
        }))
    });
    assert_eq!((first, many.rules.fields[0].barrels[0].waiting()), (second, many.rules.fields[1].barrels[0].waiting()));
    let few = table("shots = '1 1 1'", "5 . . 1 1 . . 5").shoot(0);
    assert_eq!(few.rules.fields.each_ref().map(|field| field.barrels[0].waiting()), [[5, 5], [1, 1]]);
}

#[test]
fn the_first_to_win_two_games_wins_and_a_key_let_go_in_the_break_is_up() {
    let table = table("shots = '1'", ". . . 1 1").play("hold left").shoot(1);
    assert_eq!((table.rules.wins, table.rules.break_ticks, table.state()), ([0, 1], BREAK_TICKS, RoundState::Playing));
    let table = table.play("release left\npress fire").until(Versus::is_on).shoot(0);
    assert_eq!((table.rules.wins, table.rules.game), ([1, 1], 2));
    let table = table.until(Versus::is_on).shoot(1);
    assert_eq!([0, 1].map(|player| table.rules.status(player).state), [RoundState::Lost, RoundState::Won]);
}

#[test]
fn a_match_that_the_first_player_loses_sounds_lost_only_against_the_computer() {
    for (seating, sound) in [("wait 0.1", "ui/won"), ("player 1\ncommand computer 1\nwait 0.1", "ui/lost")] {
        let table = table("shots = '1'", ". . . 1 1").play(seating).shoot(1).until(Versus::is_on).shoot(1);
        assert_eq!((table.state(), VersusView::report(&table.rules).sound), (RoundState::Lost, sound));
    }
}

#[test]
fn two_idle_players_draw_and_their_match_still_ends() {
    let table = table("shots = '1'", ". . . 1 1").until(|versus| versus.status(0).state != RoundState::Playing);
    assert_eq!((table.rules.wins, table.state()), ([0, 0], RoundState::Over));
}

#[test]
fn each_strength_beats_the_one_below_by_keys_alone() {
    let launch = Launch::built_in(&GAME_DEF, "versus", &Content::built_in()).unwrap();
    for strength in [2, 3] {
        let wins = wins_over_the_weaker(&*launch.level, [strength - 1, strength], 20);
        assert!(wins >= 15, "strength {strength} won {wins}");
    }
    let mut session = launch.level.start(1, Driver::Bot);
    session.run_to_end();
    let inputs = session.replay().inputs;
    assert_eq!(inputs.iter().filter(|stamped| !matches!(stamped.input.control, Control::Action { .. })).count(), 2);
}

proptest! {
    #![proptest_config(seeded(24))]
    #[test]
    fn whatever_is_shot_no_ball_overlaps_hangs_or_leaves_its_field(
        shots in prop::collection::vec((0..2u8, -6.0..14.0f32), 60),
        new_row_shots in 1..6u32,
    ) {
        let mut table = table(&format!("new_row_shots = {new_row_shots}"), CURTAIN);
        for (player, x) in shots {
            if table.state() == RoundState::Playing {
                table = table.play(&format!("player {player}\ntap {} 3\nwait 0.7", x + 10.6 * f32::from(player)));
            }
            prop_assert!(table.rules.fields.iter().all(is_sound));
        }
    }
}
