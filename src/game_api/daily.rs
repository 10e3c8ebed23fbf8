//! The daily round. It comes from the date and the program alone, so it is the same for everyone.

use jiff::civil::Date;

use super::{GameDef, Launch};
use crate::sim::level::LevelInfo;

/// The date's digits, such as 20261225.
fn seed_of(date: Date) -> u64 {
    (i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day())).unsigned_abs()
}

pub fn date_of(seed: u64) -> Option<Date> {
    Date::new((seed / 10_000).try_into().ok()?, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()
}

/// Each date has its own table even where the level is the same, since the date is also the seed.
pub fn score_key(date: Date, rules_hash: u64) -> String {
    format!("daily-{date}@rules-{rules_hash:016x}")
}

pub fn launch(game: &'static GameDef, date: Date) -> Launch {
    let (seed, name) = (seed_of(date), format!("Daily {date}"));
    let level = match (game.levels.daily, game.grid_editor) {
        (None, Some(grid_editor)) => {
            let level = grid_editor.generate(seed);
            grid_editor.edited(&*level, LevelInfo { name, ..LevelInfo::default() }, grid_editor.grid(&*level).clone())
        }
        (keys, _) => game.own_level(&name, keys.unwrap_or_default()),
    };
    let (id, key) = (format!("daily-{date}"), score_key(date, level.rules_hash()));
    Launch { ranked_as: Some((id, key)), seed: Some(seed), daily: Some(date), ..Launch::unranked(game, level) }
}
