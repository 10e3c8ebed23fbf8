//! The only list of games.

mod balloon;
mod boomshine;
mod dingle;
mod hero;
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
    ALL.into_iter().find(|game| game.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
        Problem::new(format!("there is no game `{name:.40}`; {}", suggestion(name, ALL.map(GameDef::name))))
    })
}

/// The game that the level file `text` says it is for.
pub fn of_level(text: &str) -> Result<&'static GameDef, Problem> {
    let game = level::game_of(text)?;
    named(&game.text).map_err(|problem| game.problem(problem))
}
