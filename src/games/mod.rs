//! The only list of games.

mod balloon;
mod boomshine;
mod dingle;
mod hero;
pub mod matches;
pub mod night;
mod sushi;
#[cfg(test)]
mod tests;

use crate::base::Problem;
use crate::base::text::suggestion;
use crate::engine::canvas::Scene;
use crate::game_api::GameDef;
use crate::sim::level;

pub static ALL: [&GameDef; 5] =
    [&hero::GAME_DEF, &boomshine::GAME_DEF, &sushi::GAME_DEF, &dingle::GAME_DEF, &balloon::GAME_DEF];

/// The arcade's, and then each game's.
pub fn scenes() -> impl Iterator<Item = Scene> {
    [Scene::ARCADE].into_iter().chain(ALL.map(|game| game.scene))
}

pub fn named(name: &str) -> Result<&'static GameDef, Problem> {
    named_among(ALL.into_iter(), name)
}

fn named_among(games: impl Iterator<Item = &'static GameDef> + Clone, name: &str) -> Result<&'static GameDef, Problem> {
    games.clone().find(|game| game.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
        Problem::new(format!("there is no game `{name:.40}`; {}", suggestion(name, games.map(GameDef::name))))
    })
}

/// All that can be played alone: the games, and the Night Run.
pub fn playable() -> impl Iterator<Item = &'static GameDef> + Clone {
    ALL.into_iter().chain([&night::GAME_DEF])
}

pub fn playable_named(name: &str) -> Result<&'static GameDef, Problem> {
    named_among(playable(), name)
}

/// The game that a replay names, which may also be a match.
pub fn of_replay(name: &str) -> Result<&'static GameDef, Problem> {
    named_among(playable().chain([&matches::GAME_DEF]), name)
}

/// The game that the level file `text` says it is for.
pub fn of_level(text: &str) -> Result<&'static GameDef, Problem> {
    let game = level::game_of(text)?;
    named(&game.text).map_err(|problem| game.problem(problem))
}
