use super::*;
use crate::game_api::standard::check_standard;
use crate::game_api::{Driver, Launch, SeekPoint};
use crate::games;
use crate::sim::round::{Replay, RoundState};

fn terms(is_battle: bool, teams: &[u8]) -> MatchTerms {
    let text = format!("format = 1\ngame = 'hero'\nname = 'A'\ngrid = 'RRG'\nendless = true\nbattle = {is_battle}");
    let entrants = teams.iter().map(|&team| Entrant { name: "A".to_owned().into(), team, face: 1 }).collect();
    MatchTerms { level: MatchLevel::read(&text).unwrap(), seed: 1, seconds: 60, entrants }
}

fn ended(state: RoundState, score: i64, ticks: u32) -> SeatResult {
    SeatResult { ticks, state, score, has_left: false, foul: None }
}

/// Each seat's place.
fn places_of(is_battle: bool, teams: &[u8], results: &[SeatResult]) -> Vec<usize> {
    let mut standings = standings(&terms(is_battle, teams), results);
    standings.sort_by_key(|standing| standing.seat);
    standings.iter().map(|standing| standing.place).collect()
}

#[test]
fn a_race_goes_to_a_win_then_to_the_score_then_to_the_quicker_win_and_equals_share_a_place() {
    use RoundState::{Lost, Over, Won};
    let results =
        [ended(Over, 900, 50), ended(Won, 100, 40), ended(Won, 100, 30), ended(Lost, 900, 9), ended(Won, 200, 99)];
    assert_eq!(places_of(false, &[0; 5], &results), [4, 3, 2, 4, 1]);
}

#[test]
fn a_battle_goes_to_whoever_stands_longest_whatever_the_scores() {
    use RoundState::{Lost, Playing};
    let results = [ended(Lost, 900, 50), ended(Playing, 1, 61), ended(Lost, 5, 60)];
    assert_eq!(places_of(true, &[0; 3], &results), [3, 1, 2]);
    assert_eq!(places_of(true, &[1, 1, 0], &results), [1, 1, 3]);
}

#[test]
fn a_team_races_by_its_mean_so_that_numbers_do_not_win() {
    let results = [60, 60, 60, 70].map(|score| ended(RoundState::Over, score, 9));
    assert_eq!(places_of(false, &[1, 1, 1, 2], &results), [2, 2, 2, 1]);
}

#[test]
fn neither_a_foul_nor_leaving_can_win_and_a_fouls_score_does_not_help_its_team() {
    let over = |score| ended(RoundState::Over, score, 9);
    let results = [
        SeatResult { foul: Some(Foul::RanSlow), ..over(999) },
        over(10),
        SeatResult { has_left: true, ..over(999) },
        over(8),
    ];
    assert_eq!(places_of(false, &[1, 1, 0, 0], &results), [4, 2, 3, 1]);
    assert_eq!(places_of(true, &[0, 0, 0, 0], &results), [4, 1, 3, 2]);
}

#[test]
fn attacks_go_to_the_chosen_rival_or_else_to_the_next_who_is_still_in() {
    let terms = terms(true, &[1, 1, 0, 0, 0]);
    let target = |chosen, out: usize| terms.target_of(0, chosen, |seat| seat != out);
    assert_eq!([None, Some(1), Some(3), Some(usize::MAX)].map(|chosen| target(chosen, 9)), [2, 2, 3, 2].map(Some));
    assert_eq!([target(None, 2), target(Some(4), 4)], [3, 2].map(Some));
}

#[test]
fn a_stored_match_is_standard_and_can_be_sought_to_any_tick() {
    let replay = Replay::open("tests/formats/v1/match/replay.json".as_ref()).unwrap();
    let launch = Launch::of_replay(games::of_replay(&replay.game).unwrap(), &replay).unwrap();
    assert!(check_standard(&launch, &replay).is_ok());
    let mut played = launch.start(replay.seed);
    (0..700).for_each(|_| played.skip());
    for mut resumed in [SeekPoint::of(&*played, replay.clone().into()).session(), played.fork(Driver::Person)] {
        assert_eq!((resumed.ticks(), resumed.checksum()), (700, played.checksum()));
        resumed.run_to_end();
        assert!(resumed.replay() == replay);
    }
}
