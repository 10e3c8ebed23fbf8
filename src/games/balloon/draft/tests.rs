use std::collections::BTreeSet;

use super::*;
use crate::sim::level::{Level, LevelInfo};
use crate::sim::round::{BotSkill, Trial, TrialPlayer};

fn reads_back(design: BalloonDesign) -> bool {
    let level = Level { about: LevelInfo { name: "Draft".to_owned(), ..LevelInfo::default() }, design };
    let mut warnings = Vec::new();
    Level::read(&level.write(), &mut warnings).unwrap() == level && warnings.is_empty()
}

#[test]
fn every_layout_is_a_valid_level_and_together_they_use_every_piece() {
    let (mut rng, mut features) = (Rng::new(1, "test", 0), BTreeSet::new());
    for difficulty in MissionDifficulty::ALL {
        for &goal in BalloonDesign::MISSIONS.goals.iter().cycle().take(30) {
            let mut design = layout(&mut rng, goal, difficulty);
            design.mission = design.mission.map(|mission| mission.with_limit(Limit::Seconds, 60));
            features.extend(design.features());
            assert!(reads_back(design));
        }
    }
    assert_eq!(features.len(), 14, "{features:?}");
}

#[test]
fn a_draft_is_a_valid_level_that_asks_for_about_a_minute_of_the_bots_play() {
    let design = Sky::draft(&mut Rng::new(3, "test", 0), MissionDifficulty::ALL[0], 3);
    let trial = Trial::play::<Sky>(&design, 3, TrialPlayer::Bot(None), 200);
    assert!(trial.is_won() && (40.0..80.0).contains(&trial.seconds), "{trial:?}");
    assert!(reads_back(design));
}

#[test]
fn every_passenger_can_be_brought_down() {
    for carrier in CARRIERS {
        let goal = Goal::Rescue([(carrier.0.name(), 1)].into_iter().collect());
        let base = BalloonDesign::with_mission(Mission::new(goal).with_limit(Limit::Seconds, 15));
        let wave = BalloonWave { after: 60.0, ..carrier_wave(carrier) };
        let design = BalloonDesign { chains: true, waves: Some([wave].into()), ..base };
        assert!(Trial::play::<Sky>(&design, 1, TrialPlayer::Bot(Some(BotSkill::Expert)), 20).is_won(), "{carrier:?}");
    }
}
