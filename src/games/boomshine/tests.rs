//! The shipped levels and lessons. Names start with the number of the rule in `docs/boomshine.md`, where there is one.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::level::BoomshineStage;
use super::rules::{BoomshineEvent, PondEvent, SpecialKind};
use super::*;
use crate::engine::content::Content;
use crate::game_api::{AnyLevel, Launch, PieceLesson, design_of, library};
use crate::sim::round::{Bot, Rules, RulesHarness, TICK_SECONDS};

/// The seed that lessons are played with.
const LESSON_SEED: u64 = 1;

fn shipped(run: &str) -> Arc<[BoomshineStage]> {
    design_of::<Boomshine>(&*Launch::built_in(&GAME_DEF, run, &Content::built_in()).unwrap().level).stages.clone()
}

#[test]
fn rule_4_the_classic_run_has_twelve_stages_with_these_goals() {
    let goals = [1, 2, 3, 5, 7, 10, 15, 21, 27, 33, 44, 55];
    let expected: Vec<_> = (5..=60).step_by(5).zip(goals).map(|(circles, goal)| (circles, goal, 8.0)).collect();
    assert_eq!(
        Vec::from_iter(shipped("classic").iter().map(|stage| (stage.circles, stage.goal, stage.radius))),
        expected
    );
}

#[test]
fn rule_9_five_runs_ship() {
    assert_eq!(["classic", "short", "swarm", "swarm-pond", "million"].map(|run| shipped(run).len()), [12, 3, 8, 8, 5]);
}

#[test]
fn rule_10_a_random_click_passes_ever_less_often_and_a_chosen_one_far_more() {
    let classic = shipped("classic");
    let random = |index: usize| (1..=100).filter(|&seed| odds::random_click_passes(&classic[index], seed)).count();
    let (first, middle, last) = (random(0), random(6), random(11));
    assert!(
        (60..80).contains(&first) && (25..50).contains(&middle) && (3..18).contains(&last),
        "{first} {middle} {last}"
    );
    assert!((1..=10).filter(|&seed| odds::chosen_click_passes(&classic[11], seed)).count() >= 5);
}

#[test]
fn rule_11_swarm_grows_from_500_to_50000_and_choosing_matters() {
    let swarm = shipped("swarm");
    assert!(swarm.is_sorted_by_key(|stage| stage.circles) && swarm.iter().any(|stage| stage.collide));
    assert_eq!((swarm[0].circles, swarm[swarm.len() - 1].circles), (500, 50_000));
    let [random, chosen] = odds::pass_percentages(&swarm[0], 40);
    assert!(chosen >= 3.0 * random && chosen > 50.0, "{random} and {chosen}");
}

#[test]
fn rule_12_every_stage_of_million_has_a_million_circles_and_a_goal_that_no_one_galaxy_holds() {
    for stage in &*shipped("million") {
        let areas = Vec::from_iter(stage.galaxies.iter().map(|galaxy| galaxy.radius * galaxy.radius));
        let largest_share = areas.iter().copied().fold(0.0, f32::max) / areas.iter().sum::<f32>();
        assert!(stage.circles >= 1_000_000 && stage.goal as f32 > 1.1 * largest_share * stage.circles as f32);
    }
}

fn missions() -> Vec<Arc<dyn AnyLevel>> {
    let levels = library::built_in(&Content::built_in(), &GAME_DEF).into_iter().map(|listed| listed.level.unwrap());
    levels.filter(|level| design_of::<Boomshine>(&**level).mission.is_some()).collect()
}

#[test]
fn the_missions_use_every_goal_and_bring_in_the_pieces_in_the_order_of_the_lessons() {
    let (mut goals, mut features) = (BTreeSet::new(), Vec::new());
    for level in missions() {
        let design = design_of::<Boomshine>(&*level);
        goals.extend(design.mission().map(|mission| mission.goal.kind().name()));
        let new = Vec::from_iter(design.features().into_iter().filter(|feature| !features.contains(feature)));
        assert!(new.len() <= 1, "{} brings in {new:?}", level.about().name);
        features.extend(new);
    }
    assert_eq!(goals.len(), BoomshineDesign::MISSIONS.goals.len());
    assert_eq!(features, Vec::from_iter(lessons::PIECE_LESSONS.iter().map(|lesson| lesson.feature)));
}

#[test]
fn each_lessons_clip_shows_its_piece_at_work() {
    use BoomshineEvent::{Caught, Pond};
    use PondEvent::{BossHit, Touched};
    let mut unshown = Vec::new();
    for PieceLesson { feature, lesson } in lessons::PIECE_LESSONS {
        let is_at_work = |rules: &Boomshine, event: &BoomshineEvent| match (*feature, *event) {
            ("pearl", Pond(Touched(SpecialKind::Pearl, _)))
            | ("nova", Pond(Touched(SpecialKind::Nova, _)))
            | ("bud", Pond(Touched(SpecialKind::Bud, _)))
            | ("splitter", Pond(Touched(SpecialKind::Seed, _)))
            | ("shell", Pond(Touched(SpecialKind::CrackedShell, _)))
            | ("duckling", Pond(Touched(SpecialKind::Duckling, _)))
            | ("boss", Pond(BossHit(_))) => true,
            ("extra-clicks", Caught) => rules.pond().chain.clicks > 1,
            ("magnet", Caught) => rules.pond().charge < rules.pond().stage.full_charge(),
            ("wall" | "current", Caught) => rules.pond().caught() >= 5,
            _ => false,
        };
        let RulesHarness { mut rules, mut events } = RulesHarness::<Boomshine>::new(lesson.clip.level, LESSON_SEED);
        let (mut bot, mut is_shown) = (bot::BoomshineBot::new(LESSON_SEED, 0, None), false);
        // It must happen well before the clip starts again.
        for _ in 0..((lesson.clip.seconds.end - 1.0) / TICK_SECONDS) as u32 {
            let mut inputs = Vec::new();
            bot.act(&rules, &mut inputs);
            rules.tick(&inputs, &mut events);
            is_shown |= events.drain(..).any(|event| is_at_work(&rules, &event));
        }
        unshown.extend((!is_shown).then_some(*feature));
    }
    assert_eq!(unshown, [""; 0]);
}
