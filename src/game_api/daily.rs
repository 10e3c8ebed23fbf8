//! The daily round. It comes from the date and the program alone, so it is the same for everyone.

use std::sync::Arc;

use jiff::civil::{Date, Weekday, date};

use super::{AnyLevel, GameDef, Launch};
use crate::sim::generator::MissionDifficulty;
use crate::sim::round::{RoundState, RoundStatus};

/// Earlier dates keep the classic rounds that people have played on them.
pub const FIRST_MISSION_DATE: Date = date(2027, 1, 1);

/// The date's digits, such as 20261225.
pub fn seed_of(date: Date) -> u64 {
    (i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day())).unsigned_abs()
}

pub fn date_of(seed: u64) -> Option<Date> {
    Date::new((seed / 10_000).try_into().ok()?, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()
}

/// Each date has its own table even where the level is the same, since the date is also the seed.
pub fn score_key(date: Date, rules_hash: u64) -> String {
    format!("daily-{date}@rules-{rules_hash:016x}")
}

/// The bots play a mission before it is accepted, so a screen calls this in a job.
pub fn launch(game: &'static GameDef, date: Date) -> Launch {
    let (seed, name) = (seed_of(date), format!("Daily {date}"));
    let level = match date.weekday() {
        _ if date < FIRST_MISSION_DATE => classic_level(game, seed, name),
        Weekday::Saturday | Weekday::Sunday => (game.missions().generate)(seed, MissionDifficulty::MIDDLE, name),
        _ => (game.missions().generate)(seed, MissionDifficulty::GENTLE, name),
    };
    let (id, key) = (format!("daily-{date}"), score_key(date, level.rules_hash()));
    Launch { ranked_as: Some((id, key)), seed: Some(seed), daily: Some(date), ..Launch::unranked(game, level) }
}

fn classic_level(game: &GameDef, seed: u64, name: String) -> Arc<dyn AnyLevel> {
    let generated = game.grid_editor.and_then(|grid_editor| grid_editor.generate(seed, &name));
    generated.unwrap_or_else(|| game.own_level(&name, game.levels.daily.unwrap_or_default()))
}

/// The medal that a ranked round earns, from 0 for none to 3 for gold. A round that has no stars gives bronze.
pub fn medal(level: &dyn AnyLevel, status: RoundStatus) -> u8 {
    let stars = level.stars_for(status.score, status.state == RoundState::Won) as u8;
    stars.max((status.score > 0 && status.state != RoundState::Lost).into())
}
