//! Takes the measures of a profile, and awards what they have earned.

use std::sync::{Arc, LazyLock};

use super::shelves;
use crate::base::jobs::Pending;
use crate::engine::content::Content;
use crate::engine::profile::Profile;
use crate::game_api::library::{self, ListedLevel};
use crate::game_api::pack::{self, PIER, Pack, PackProgress};
use crate::game_api::{GameDef, Measure, Services};
use crate::games;
use crate::ui::msg;

/// The levels as they are built in, since a mod could make them trivial.
struct ShippedLevels {
    of_games: [(&'static GameDef, Vec<ListedLevel>); games::ALL.len()],
    pier: Arc<Pack>,
}

static SHIPPED: LazyLock<ShippedLevels> = LazyLock::new(|| {
    let content = Content::built_in();
    ShippedLevels {
        of_games: games::ALL.map(|game| (game, library::built_in(&content, game))),
        pier: pack::load(PIER, &content, &games::ALL).expect("the tests read the Pier"),
    }
});

/// A profile's figures at one moment.
pub struct Career {
    /// How far each of [`shelves::achievements`] has come, up to its goal.
    pub progress: Vec<u32>,
    /// Each game's own statistics.
    pub statistics: [Vec<u32>; games::ALL.len()],
    pub stalls_lit: usize,
    pub longest_streak: usize,
}

impl Career {
    /// The first time, this reads every level, so it is a job.
    pub fn measure(cx: &mut Services) -> Pending<Self> {
        let profile = Profile::clone(&cx.profile);
        cx.jobs.compute(move || Self::of(&profile))
    }

    fn of(profile: &Profile) -> Self {
        let pier = PackProgress::of(&SHIPPED.pier, profile);
        let take = |measure, game| take(measure, game, profile, &pier);
        Self {
            progress: shelves::achievements().map(|(shelf, it)| take(it.measure, shelf.game).min(it.goal)).collect(),
            statistics: games::ALL
                .map(|game| game.honours.statistics.iter().map(|&(_, measure)| take(measure, Some(game))).collect()),
            stalls_lit: pier.levels_won(),
            longest_streak: profile.longest_streak(),
        }
    }

    pub fn award_achievements(&self, cx: &mut Services) {
        let reached = shelves::achievements().zip(&self.progress).filter(|((_, it), done)| **done >= it.goal);
        let new = reached.map(|((_, it), _)| it).filter(|it| !cx.profile.honours.achievements.contains_key(it.id));
        let (new, time) = (Vec::from_iter(new), cx.host.unix_time as i64);
        let Some(first) = new.first() else { return };
        cx.announce(msg!("achievements-news", name = &cx.catalogue.string(first.name), others = new.len() - 1));
        cx.sound("ui/quota");
        cx.change_profile(move |profile| new.iter().for_each(|it| profile.award(it.id, time)));
    }
}

fn take(measure: Measure, only: Option<&GameDef>, profile: &Profile, pier: &PackProgress) -> u32 {
    let games = SHIPPED.of_games.iter().filter(|(game, _)| only.is_none_or(|only| only.name() == game.name()));
    let feats = |feat| games.clone().map(move |(game, _)| profile.feat(game.name(), feat));
    let played = games.clone().flat_map(|(game, levels)| {
        levels
            .iter()
            .filter_map(|listed| Some((listed.level.as_ref().ok()?, profile.level(game.name(), &listed.score_key)?)))
    });
    let won = played.filter(|(level, record)| record.wins > 0 && level.players() == 1);
    match measure {
        Measure::Best(feat) => feats(feat).map(|count| count.best).max().unwrap_or(0),
        Measure::Total(feat) => feats(feat).map(|count| count.total).fold(0, u32::saturating_add),
        Measure::ClassicLevelsWon => won.filter(|(level, _)| level.mission().is_none()).count() as u32,
        Measure::MissionsWithThreeStars => {
            let best = won.filter_map(|(level, record)| Some((level, record.scores.first()?.score)));
            best.filter(|(level, score)| level.mission().is_some() && level.stars_for(*score, true) == 3).count() as u32
        }
        Measure::OfProfile(of) => of(profile) as u32,
        Measure::OfPier(of) => of(&SHIPPED.pier, pier) as u32,
    }
}
