//! What every game's missions must have, whether they are shipped or generated.

use super::*;
use crate::game_api::rating;
use crate::sim::generator::{MissionDifficulty, SECONDS};
use crate::sim::round::BotSkill;

fn shipped_missions(game: &GameDef) -> Vec<Arc<dyn AnyLevel>> {
    Vec::from_iter(shipped(game).into_iter().filter(ListedLevel::is_mission).map(|listed| listed.level.unwrap()))
}

#[test]
fn every_piece_has_a_lesson_and_a_shipped_mission() {
    for game in ALL {
        let used = BTreeSet::from_iter(shipped_missions(game).iter().flat_map(|level| level.features()));
        assert_eq!(used, BTreeSet::from_iter(game.help.pieces.iter().map(|piece| piece.feature)));
        assert!(used.len() >= 6, "{}", game.title);
    }
}

#[test]
fn every_goal_of_a_game_has_a_shipped_mission() {
    for game in ALL {
        let used = BTreeSet::from_iter(shipped_missions(game).iter().map(|level| level.goal_kind().name()));
        assert_eq!(used, BTreeSet::from_iter(game.rules.missions.goals.iter().map(|goal| goal.name())));
        assert!(used.len() >= 3, "{}", game.title);
    }
}

#[test]
fn the_expert_can_earn_three_stars_in_every_shipped_mission_and_doing_nothing_wins_none() {
    for level in ALL.into_iter().flat_map(shipped_missions) {
        let (name, [_, two, three]) = (&level.about().name, level.about().stars.unwrap());
        assert!(two > 100 && three > two, "{name}");
        let mut rounds = (1..=rating::ROUNDS).map(|seed| rating::play(&*level, seed, Some(BotSkill::Expert)).status);
        assert!(rounds.any(|status| status.state == RoundState::Won && status.score >= three), "{name}");
        let idle = InputTape { inputs: Vec::new(), ticks: 300 * TICKS_PER_SECOND };
        assert_ne!(played(&*level, SEED, Driver::Tape(idle)).status().state, RoundState::Won, "{name}");
    }
}

#[test]
fn balloons_have_risen_into_every_missions_picture_in_the_gallery() {
    let game = &crate::games::balloon::GAME_DEF;
    let ticks = (game.levels.mission_pictured_at * TICKS_PER_SECOND as f32) as u32;
    for level in shipped_missions(game) {
        let session = played(&*level, SEED, Driver::Tape(InputTape { inputs: Vec::new(), ticks }));
        // The picture shows the upper half of the field.
        let (detail, middle) = (session.summary().detail, f64::from(session.field_size().y) / 2.0);
        let shown = detail["balloons"].as_array().unwrap().iter().filter(|it| it["y"].as_f64().unwrap() < middle);
        assert!(shown.count() >= 3, "{}", level.about().name);
    }
}

#[test]
fn a_generated_mission_is_won_by_the_bot_in_good_time_and_is_the_same_when_written_and_read() {
    for (game, difficulty) in ALL.into_iter().zip(MissionDifficulty::ALL.into_iter().rev()) {
        let level = (game.missions().generate)(SEED, difficulty, "Dip".into());
        let round = rating::play(&*level, SEED, None);
        assert!(round.status.state == RoundState::Won && SECONDS.contains(&round.seconds), "{}", level.write());
        let mut warnings = Vec::new();
        let read = (game.rules.read_level)(&level.write(), &mut warnings).unwrap();
        assert_eq!((read.rules_hash(), warnings), (level.rules_hash(), Vec::new()));
    }
}

/// If this fails, a change to a game's drafts, rules or bots has changed the daily rounds that people have played.
#[test]
fn a_daily_mission_is_standard_and_the_same_in_every_version() {
    let hashes = ALL.map(|game| {
        let launch = daily::launch(game, daily::FIRST_MISSION_DATE);
        let replay = played(&*launch.level, launch.seed.unwrap(), Driver::Bot).replay();
        assert!(check_standard(&launch, &replay).is_ok() && replay.ending.state == RoundState::Won, "{}", game.title);
        library::score_key(launch.level.rules_hash())
    });
    assert_eq!(
        hashes,
        ["fd9dae6831f8041b", "79fad1c2b9cd2207", "e1a605da24d541c2", "76d4eb136ce16fb2", "1a3b220d7ea04ebf"]
    );
}
