//! All the achievements, on shelves of five: one for each game, and three of the arcade's own.

use super::{GHOSTS_BEATEN, LEVELS_SAVED, LUCKY_DIP, TAKEOVERS};
use crate::engine::profile::{BEST_MEDAL, Profile};
use crate::game_api::pack::{Pack, PackProgress};
use crate::game_api::{Achievement, GameDef, Measure};
use crate::games;
use crate::sim::level::GoalKind;
use crate::ui::{Text, msg};

#[derive(Clone, Copy)]
pub struct Shelf {
    pub name: Text<'static>,
    /// The game that its achievements are measured in, if there is only one.
    pub game: Option<&'static GameDef>,
    pub achievements: &'static [Achievement],
}

pub fn all() -> impl Iterator<Item = Shelf> {
    let own = |name, achievements| Shelf { name, game: None, achievements };
    let of_game = |game: &'static GameDef| Shelf {
        name: game.shown_title,
        game: Some(game),
        achievements: game.honours.achievements,
    };
    let others = [own(msg!("achievements-of-daily"), &OF_DAILY), own(msg!("achievements-of-curiosity"), &OF_CURIOSITY)];
    [own(msg!("door-pier"), &OF_PIER)].into_iter().chain(games::ALL.map(of_game)).chain(others)
}

/// Every achievement, after its shelf.
pub fn achievements() -> impl Iterator<Item = (Shelf, &'static Achievement)> {
    all().flat_map(|shelf| shelf.achievements.iter().map(move |achievement| (shelf, achievement)))
}

static OF_PIER: [Achievement; 5] = [
    Achievement::new(
        "first-light",
        "pier/glim",
        [msg!("achievement-first-light"), msg!("achievement-first-light-task")],
        (Measure::OfPier(bosses_beaten), 1),
    ),
    Achievement::new(
        "both-ways",
        "pier/gate-open",
        [msg!("achievement-both-ways"), msg!("achievement-both-ways-task")],
        (Measure::OfPier(most_stalls_in_a_stretch), 15),
    ),
    Achievement::new(
        "blaze",
        "icons/star",
        [msg!("achievement-blaze"), msg!("achievement-blaze-task")],
        (Measure::OfPier(most_stars_in_a_stretch), 45),
    ),
    Achievement::new(
        "keeper",
        "hero/moth-happy",
        [msg!("achievement-keeper"), msg!("achievement-keeper-task")],
        (Measure::OfPier(|pier, progress| progress.is_finished(pier).into()), 1),
    ),
    Achievement::new(
        "every-bulb",
        "pier/lamp",
        [msg!("achievement-every-bulb"), msg!("achievement-every-bulb-task")],
        (Measure::OfPier(|_, progress| progress.levels_won()), 150),
    ),
];

static OF_DAILY: [Achievement; 5] = [
    Achievement::new(
        "gold-medal",
        "arcade/medal-1",
        [msg!("achievement-gold-medal"), msg!("achievement-gold-medal-task")],
        (Measure::OfProfile(|profile| medals(profile).filter(|&medal| medal >= BEST_MEDAL).count()), 1),
    ),
    Achievement::new(
        "full-house",
        "icons/calendar",
        [msg!("achievement-full-house"), msg!("achievement-full-house-task")],
        (Measure::OfProfile(most_medals_in_a_day), 5),
    ),
    Achievement::new(
        "golden-day",
        "dingle/sun",
        [msg!("achievement-golden-day"), msg!("achievement-golden-day-task")],
        (Measure::OfProfile(best_day), 13),
    ),
    Achievement::new(
        "season-ticket",
        "arcade/streak",
        [msg!("achievement-season-ticket"), msg!("achievement-season-ticket-task")],
        (Measure::OfProfile(Profile::longest_streak), 7),
    ),
    Achievement::new(
        "medal-drawer",
        "icons/trophy",
        [msg!("achievement-medal-drawer"), msg!("achievement-medal-drawer-task")],
        (Measure::OfProfile(medals_won), 50),
    ),
];

static OF_CURIOSITY: [Achievement; 5] = [
    Achievement::new(
        "architect",
        "icons/design",
        [msg!("achievement-architect"), msg!("achievement-architect-task")],
        (Measure::Total(LEVELS_SAVED), 1),
    ),
    Achievement::new(
        "ghost",
        "icons/ghost",
        [msg!("achievement-ghost"), msg!("achievement-ghost-task")],
        (Measure::Total(GHOSTS_BEATEN), 1),
    ),
    Achievement::new(
        "directors-cut",
        "icons/film",
        [msg!("achievement-directors-cut"), msg!("achievement-directors-cut-task")],
        (Measure::Total(TAKEOVERS), 1),
    ),
    Achievement::new(
        "lucky-dip",
        "icons/lucky-dip",
        [msg!("achievement-lucky-dip"), msg!("achievement-lucky-dip-task")],
        (Measure::Best(LUCKY_DIP), 5),
    ),
    Achievement::new(
        "collector",
        "dingle/chick",
        [msg!("achievement-collector"), msg!("achievement-collector-task")],
        (Measure::OfProfile(pieces_met), 40),
    ),
];

fn bosses_beaten(pier: &Pack, progress: &PackProgress) -> usize {
    let is_boss =
        |index: usize| pier.levels[index].level().is_some_and(|(_, level)| level.goal_kind() == GoalKind::Boss);
    (0..pier.levels.len()).filter(|&index| progress.is_won(index) && is_boss(index)).count()
}

fn most_in_a_stretch(pier: &Pack, of_level: impl Fn(usize) -> usize) -> usize {
    pier.stretches.iter().map(|stretch| stretch.levels.clone().map(&of_level).sum()).max().unwrap_or(0)
}

fn most_stalls_in_a_stretch(pier: &Pack, progress: &PackProgress) -> usize {
    most_in_a_stretch(pier, |index| progress.is_won(index).into())
}

fn most_stars_in_a_stretch(pier: &Pack, progress: &PackProgress) -> usize {
    most_in_a_stretch(pier, |index| progress.stars[index].into())
}

fn medals(profile: &Profile) -> impl Iterator<Item = u8> {
    profile.honours.medals.values().flat_map(|day| day.values().copied())
}

pub fn medals_won(profile: &Profile) -> usize {
    medals(profile).count()
}

fn most_medals_in_a_day(profile: &Profile) -> usize {
    profile.honours.medals.values().map(|day| day.len()).max().unwrap_or(0)
}

fn best_day(profile: &Profile) -> usize {
    profile.honours.medals.values().map(|day| day.values().map(|&medal| usize::from(medal)).sum()).max().unwrap_or(0)
}

fn pieces_met(profile: &Profile) -> usize {
    profile.games.values().map(|game| game.pieces_met.len()).sum()
}
