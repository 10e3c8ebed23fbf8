//! `popcade generate`.

use anyhow::Result;

use super::{choices, print};
use crate::game_api::GameDef;
use crate::games;
use crate::sim::generator::MissionDifficulty;

#[derive(clap::Args)]
pub struct GenerateArgs {
    /// hero, boomshine, sushi, dingle or balloon
    #[arg(value_parser = games::named)]
    game: &'static GameDef,
    /// From 1, the easiest, to 5
    #[arg(long, value_name = "N", default_value = "3", value_parser = choices::difficulty)]
    difficulty: MissionDifficulty,
    /// The same seed gives the same mission, which the bots check on that seed
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn run(&GenerateArgs { game, difficulty, seed }: &GenerateArgs) -> Result<()> {
    let level = (game.missions().generate)(seed, difficulty, format!("Mission {seed}"));
    print(level.write().trim_end())
}
