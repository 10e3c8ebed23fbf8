//! Opens what the player has stored.

use crate::base::DataDir;
use crate::engine::content::Content;
use crate::engine::profile::{Saved, SectionFormats};
use crate::game_api::Services;
use crate::game_api::prizes::PrizeList;
use crate::game_api::score_migration::ScoreMigration;
use crate::games;

/// Whatever is wrong with the settings or the profile becomes a notice.
pub fn open_services(content: Content, data: &DataDir, unix_time: f64) -> Services {
    let sections = games::playable().filter_map(|game| Some((game.name(), game.play.section?)));
    let (settings, settings_problems) = Saved::load(data);
    let (profile, profile_problems) = Saved::load_with(data, SectionFormats::from_iter(sections));
    let mut cx = Services::new(content, settings, profile, unix_time);
    cx.prizes = PrizeList::load(&cx.content, &games::ALL);
    settings_problems.into_iter().chain(profile_problems).for_each(|problem| cx.report(problem));
    if let Some(migration) = ScoreMigration::plan(&cx.profile, &games::ALL, &cx.content, data) {
        cx.change_profile(move |profile| migration.apply(profile));
    }
    cx
}
