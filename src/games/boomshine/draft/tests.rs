use std::collections::BTreeSet;

use super::*;
use crate::sim::level::{Design, Level, LevelInfo};

#[test]
fn outlines_make_valid_level_files_and_use_every_goal_and_piece() {
    let (mut goals, mut features) = (BTreeSet::new(), BTreeSet::new());
    for (seed, difficulty) in (0..100).zip(MissionDifficulty::ALL.into_iter().cycle()) {
        let mut rng = Rng::new(seed, "test", 0);
        let outline = MissionOutline::choose(Boomshine::pick_goal(&mut rng, difficulty), &mut rng, difficulty);
        let design = outline.design(outline.first_guess() * (1 + seed as u32 % 3), 10, 100);
        goals.insert(outline.goal.name());
        features.extend(design.features());
        let (level, mut warnings) =
            (Level { about: LevelInfo { name: "Test".into(), ..Default::default() }, design }, vec![]);
        assert_eq!(Level::read(&level.write(), &mut warnings), Ok(level), "seed {seed}");
        assert_eq!(warnings, []);
    }
    assert_eq!((goals.len(), features.len()), (BoomshineDesign::MISSIONS.goals.len(), 11));
}

#[test]
fn a_draft_is_sized_to_last_about_a_minute() {
    let seconds = |seed| {
        let design = Boomshine::draft(&mut Rng::new(seed, "test", 0), MissionDifficulty::ALL[0], seed);
        seconds_to_win(&rehearse(&design, seed).0)
    };
    let mean = (1..=3).map(seconds).sum::<f32>() / 3.0;
    assert!((45.0..80.0).contains(&mean), "{mean}");
}
