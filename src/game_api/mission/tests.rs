use super::standing::is_low;
use super::*;
use crate::engine::audio::SoundCues;
use crate::sim::level::{Goal, Limit, Mission};
use crate::sim::round::{MissionProgress, RoundState, RoundStatus, TICKS_PER_SECOND};
use crate::ui::{Catalogue, Language, Text};

fn in_english(text: Text) -> &'static str {
    Catalogue::new(Language::ENGLISH).string(text).leak()
}

fn collect(items: &[(&'static str, u32)]) -> Mission {
    Mission::new(Goal::Collect(items.iter().copied().collect()))
}

fn after_spending(mission: &Mission, limit: Limit, count: u32) -> MissionProgress {
    let mut progress = MissionProgress::new(mission);
    (0..count * if limit == Limit::Seconds { TICKS_PER_SECOND } else { 1 }).for_each(|_| progress.spend(limit));
    progress
}

#[test]
fn a_goal_is_stated_with_its_main_limit_and_real_plurals() {
    for (mission, expected) in [
        (Mission::new(Goal::Clear).with_limit(Limit::Shots, 1), "Clear the field in 1 shot"),
        (Mission::new(Goal::Score { points: 5000 }).with_limit(Limit::Steps, 12), "Score 5,000 points in 12 steps"),
        (collect(&[("red", 1)]).with_limit(Limit::Misses, 3), "Collect this"),
        (collect(&[("red", 1), ("ice", 1)]).with_limit(Limit::Clicks, 2), "Collect these in 2 clicks"),
        (Mission::new(Goal::Survive).with_limit(Limit::Seconds, 60), "Hold out for 60 seconds"),
    ] {
        assert_eq!(in_english(words::sentence(&mission, in_english)), expected);
    }
}

#[test]
fn a_loss_names_the_limit_that_caused_it_and_what_was_missing() {
    let said = |progress: &MissionProgress| {
        let headline = words::headline(progress, RoundState::Lost).map(in_english);
        format!("{}: {}", headline.unwrap_or_default(), in_english(words::shortfall(progress, in_english)))
    };
    let mut scoring =
        after_spending(&Mission::new(Goal::Score { points: 10 }).with_limit(Limit::Shots, 2), Limit::Shots, 2);
    scoring.set_score(9);
    assert_eq!(said(&scoring), "Out of shots: You needed 1 more point");
    let surviving = Mission::new(Goal::Survive).with_limit(Limit::Seconds, 30).with_limit(Limit::Misses, 2);
    assert_eq!(said(&after_spending(&surviving, Limit::Misses, 2)), "Too many misses: You had 30 seconds still to go");
    assert_eq!(said(&after_spending(&surviving, Limit::Seconds, 29)), ": You had 1 second still to go");
}

#[test]
fn a_limit_warns_only_near_its_end_and_never_when_it_is_to_be_outlasted() {
    let first_warning = |goal: Goal, limit, allowed: u32| {
        let mission = Mission::new(goal).with_limit(limit, allowed);
        (0..=allowed).rev().find(|left| is_low(&after_spending(&mission, limit, allowed - left), limit))
    };
    assert_eq!(first_warning(Goal::Clear, Limit::Shots, 30), Some(5));
    assert_eq!(first_warning(Goal::Clear, Limit::Clicks, 3), Some(1));
    assert_eq!(first_warning(Goal::Clear, Limit::Clicks, 1), Some(0));
    assert_eq!(first_warning(Goal::Clear, Limit::Seconds, 60), Some(10));
    assert_eq!(first_warning(Goal::Survive, Limit::Seconds, 60), None);
}

#[test]
fn each_quota_and_star_sounds_once_as_it_is_reached_and_a_loss_puts_the_stars_out() {
    let (mut progress, stars) = (MissionProgress::new(&collect(&[("red", 2), ("ice", 1)])), Some([0, 100, 200]));
    let mut changes = GoalChanges::new(&progress, 0, stars);
    let mut heard_after = |item, state, score| {
        let mut cues = SoundCues::default();
        progress.count(item, 1);
        changes.follow(&progress, RoundStatus::new(state, score), stars, 1.0, &mut cues);
        (
            Vec::from_iter(cues.effects().iter().map(|effect| effect.name)),
            [0, 1, 2].map(|star| changes.is_star_lit(star)),
        )
    };
    assert_eq!(heard_after("red", RoundState::Playing, 50), (vec![], [false; 3]));
    assert_eq!(heard_after("red", RoundState::Playing, 60), (vec!["ui/quota"], [false; 3]));
    assert_eq!(heard_after("red", RoundState::Playing, 100), (vec!["ui/star"], [false, true, false]));
    assert_eq!(heard_after("red", RoundState::Lost, 300), (vec![], [false; 3]));
}
