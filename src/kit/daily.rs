//! The daily round. It comes from the date and the program alone, so it is the same for everyone.

use jiff::civil::Date;

use super::{Entry, Launch};
use crate::level::About;

/// The date's digits, such as 20261225.
fn seed_of(date: Date) -> u64 {
    (i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day())).unsigned_abs()
}

pub fn date_of(seed: u64) -> Option<Date> {
    Date::new((seed / 10_000).try_into().ok()?, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()
}

pub fn launch(game: &'static Entry, date: Date) -> Launch {
    let (seed, name) = (seed_of(date), format!("Daily {date}"));
    let level = match (game.daily, game.workshop) {
        (None, Some(workshop)) => {
            let level = workshop.generate(seed);
            workshop.edited(&*level, About { name, ..About::default() }, workshop.grid(&*level).clone())
        }
        (keys, _) => game.own_level(&name, keys.unwrap_or_default()),
    };
    let id = format!("daily-{date}");
    let key = format!("{id}@{:016x}", level.rules_hash());
    Launch { ranked_as: Some((id, key)), seed: Some(seed), daily: Some(date), ..Launch::unranked(game, level) }
}
