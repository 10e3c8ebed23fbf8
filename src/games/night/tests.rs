//! Runs from start to end, and charms in the real games.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use proptest::prelude::*;

use super::catalogue::{self, BUILT_IN};
use super::offer::{self, OfferPlan, OfferPrize};
use super::run::{Run, STOPS};
use super::terms::NightLevel;
use super::*;
use crate::engine::content::Content;
use crate::game_api::mission::share_done;
use crate::game_api::{Driver, Session};
use crate::games::ALL;
use crate::sim::level::GoalKind;
use crate::sim::round::charms::{Charm, CharmDeed, CharmKind, CharmTrigger};
use crate::sim::round::{BotSkill, Replay, RoundState};
use crate::testing::seeded;

fn run_at(stop: usize, seed: u64) -> Run {
    let level = launch(1, u32::MAX, &Content::built_in()).level;
    Run { stop, ..Run::new(NightLevel::of(&*level).terms.clone(), seed) }
}

fn read(text: &str) -> Result<CharmFile, String> {
    CharmFile::read(text, &|stem| !stem.ends_with("lost"), &mut Vec::new()).map_err(|problem| problem.to_string())
}

/// A file with one charm, whose effects begin on line 7.
fn file_of(effects: &str) -> String {
    format!("format = 1\n[[charm]]\nid = 'own'\nname = 'Own'\ntext = 'It acts.'\neffect = [\n{effects}]")
}

/// A round of the second act for each game.
static ROUNDS: LazyLock<Vec<offer::Offer>> = LazyLock::new(|| {
    let run = run_at(4, 1);
    let twist = run.terms.of_kind(CharmKind::Twist)[0];
    ALL.map(|game| OfferPlan { game, twist, prize: OfferPrize::Tickets, seed: 3 }.make(&run)).to_vec()
});

fn played(offer: &offer::Offer, charms: &[Charm]) -> Box<dyn Session> {
    let mut round = offer.start(Arc::from(charms), Driver::SkilledBot(BotSkill::Careless));
    round.run_to_end();
    round
}

/// The careless bot's whole run, which is soon lost.
static CARELESS_RUN: LazyLock<Replay> = LazyLock::new(|| {
    let mut session = launch(1, 0, &Content::built_in()).level.start(2, Driver::SkilledBot(BotSkill::Careless));
    session.run_to_end();
    session.replay()
});

#[test]
fn there_are_forty_charms_and_no_two_are_alike() {
    let charms = Vec::from_iter(BUILT_IN.iter().filter(|charm| charm.kind != CharmKind::Twist));
    assert!(charms.len() >= 40);
    for key in [|charm: &Charm| charm.picture.to_owned(), |charm: &Charm| format!("{:?}", charm.effects)] {
        assert_eq!(BTreeSet::from_iter(charms.iter().map(|charm| key(charm))).len(), charms.len());
    }
    let open = |stops_won| NightLevel::of(&*launch(1, stops_won, &Content::built_in()).level).terms.charms.len();
    assert!(open(0) < open(12) && open(12) < open(1000) && open(1000) == BUILT_IN.len());
}

#[test]
fn each_deed_on_the_field_fires_and_changes_the_round_in_every_game() {
    for offer in &*ROUNDS {
        let plain = played(offer, &[]).replay().ending;
        for deed in CharmDeed::ALL.into_iter().filter(|deed| deed.acts_on_field()) {
            let file = read(&file_of(&format!("{{ when = 'move', does = '{}', amount = 2 }}", deed.name()))).unwrap();
            let round = played(offer, &file.0);
            let ending = round.replay().ending;
            let has_acted =
                round.charms().unwrap().firings() > 0 && (ending.ticks, ending.score) != (plain.ticks, plain.score);
            assert!(has_acted, "{} in {}", deed.name(), offer.game.name());
        }
    }
}

#[test]
fn a_strong_hand_wins_every_game_for_a_careless_player() {
    let effects = "{ when = 'move', does = 'lightning', amount = 8 }, { does = 'worth', amount = 300 }";
    let hand = read(&file_of(effects)).unwrap().0;
    for offer in &*ROUNDS {
        assert_eq!(share_done(played(offer, &hand).mission().unwrap()), 1.0, "{}", offer.game.name());
    }
}

#[test]
fn a_stop_offers_three_games_and_each_act_ends_in_bosses() {
    for stop in 0..STOPS {
        let plans = offer::plans(&run_at(stop, stop as u64));
        assert_eq!(BTreeSet::from_iter(plans.iter().map(|plan| plan.game.name())).len(), 3);
    }
    for (stop, is_boss) in [(2, false), (3, true)] {
        for offer in offer::make_all(&run_at(stop, 4)) {
            assert_eq!(offer.level.goal_kind() == GoalKind::Boss, is_boss);
        }
    }
}

#[test]
fn the_last_stop_can_be_won_even_by_someone_who_has_no_charm() {
    let run = run_at(STOPS - 1, 5);
    for offer in offer::make_all(&run) {
        let share = |hand| {
            (offer.game.missions().expert_share)(&*offer.level, offer.seed.into(), run.charms_with(offer.twist), hand)
        };
        assert!((1..=offer::TRIES).any(|hand| share(hand) == 1.0), "{}", offer.game.name());
    }
}

#[test]
fn a_run_is_one_replay_which_is_standard_and_can_be_taken_up_anywhere() {
    let replay = &*CARELESS_RUN;
    let level = GAME_DEF.level_of(replay).unwrap();
    let (mut session, mut snapshots) = (level.start(replay.seed, Driver::Tape(replay.tape())), Vec::new());
    while !session.is_finished() {
        if session.ticks() % (replay.ending.ticks / 4) == 130 {
            snapshots.push(session.snapshot());
        }
        session.skip();
    }
    assert_eq!(replay.agrees_with(&session.replay()), Ok(()));
    assert_eq!((replay.ending.state, session.summary().detail["lives"].as_u64()), (RoundState::Lost, Some(0)));
    assert!(terms::is_shipped(&*level, replay) && snapshots.len() == 4);
    for snapshot in snapshots {
        let mut resumed = snapshot.resume(replay);
        resumed.run_to_end();
        assert_eq!(resumed.replay().ending, replay.ending, "from tick {}", snapshot.ticks());
    }
}

#[test]
fn a_version_1_run_plays_as_it_did() {
    let replay = Replay::read(include_str!("../../../tests/formats/v1/night-run/replay.json")).unwrap();
    let mut session = GAME_DEF.level_of(&replay).unwrap().start(replay.seed, Driver::Tape(replay.tape()));
    session.run_to_end();
    assert_eq!((replay.agrees_with(&session.replay()), replay.ending.state), (Ok(()), RoundState::Won));
}

#[test]
fn a_run_whose_charms_were_edited_is_not_standard() {
    let replay = Replay { level: CARELESS_RUN.level.replacen("chance = 75", "chance = 99", 1), ..CARELESS_RUN.clone() };
    assert!(!terms::is_shipped(&*GAME_DEF.level_of(&replay).unwrap(), &replay));
}

#[test]
fn a_mistake_in_a_charm_is_named_with_its_line() {
    for (text, expected) in [
        (file_of("{ does = 'sprak' }"), ["7", "spark"]),
        (file_of("{ when = 'pop' }"), ["7", "`does`"]),
        (file_of("{ does = 'blast', amount = 31 }"), ["7", "30"]),
        (file_of("{ does = 'blast' }").replace("'own'", "'lost'"), ["2", "night/charms/lost.svg"]),
    ] {
        let message = read(&text).err().unwrap();
        assert!(expected.iter().all(|part| message.contains(part)), "{message}");
    }
    assert_eq!(catalogue::load(&Content::built_in()), *BUILT_IN);
}

fn any_effect() -> impl Strategy<Value = String> {
    let (when, does) = (prop::sample::select(&CharmTrigger::ALL[..]), prop::sample::select(&CharmDeed::ALL[..]));
    (when, does, -100..=300_i32).prop_map(|(when, does, amount)| {
        let amount = if does.acts_on_field() { amount.rem_euclid(30) + 1 } else { amount };
        format!("{{ when = '{}', does = '{}', amount = {amount} }},", when.name(), does.name())
    })
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn whatever_charms_a_mod_adds_a_round_ends_and_plays_again_alike(
        effects in prop::collection::vec(any_effect(), 1..14),
        game in 0..ALL.len(),
    ) {
        let hand = Vec::from_iter(effects.iter().flat_map(|effect| read(&file_of(effect)).unwrap().0));
        let replay = played(&ROUNDS[game], &hand).replay();
        prop_assert!(matches!(replay.ending.state, RoundState::Won | RoundState::Lost));
        let mut again = ROUNDS[game].start(hand.into(), Driver::Tape(replay.tape()));
        again.run_to_end();
        prop_assert_eq!(again.replay().ending, replay.ending);
    }
}
