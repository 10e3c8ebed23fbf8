//! `popcade levels`.

use anyhow::Result;
use serde::Serialize;

use super::{SharedOptions, print, print_json, report_problems};
use crate::base::text::say;
use crate::game_api::{GameDef, library};
use crate::games;

#[derive(clap::Args)]
pub struct LevelsArgs {
    /// List only one game: hero, boomshine, sushi, dingle or balloon
    #[arg(value_parser = games::named)]
    game: Option<&'static GameDef>,
    /// Print an array of objects
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct LevelRow {
    game: &'static str,
    /// As `--level` takes it.
    level: String,
    name: String,
    pack: Option<String>,
    goal: &'static str,
    features: Vec<&'static str>,
    mission: bool,
}

pub fn run(args: &LevelsArgs, options: &SharedOptions) -> Result<()> {
    let mods = options.named_mods()?;
    let mut rows = Vec::new();
    for game in args.game.map_or(games::ALL.to_vec(), |game| vec![game]) {
        let levels = options.levels(mods.content(), game);
        for listed in &levels {
            match &listed.level {
                Ok(level) => rows.push(LevelRow {
                    game: game.name(),
                    level: library::exact_name(&levels, listed),
                    name: level.about().name.clone(),
                    pack: None,
                    goal: level.goal_kind().name(),
                    features: level.features(),
                    mission: level.mission().is_some(),
                }),
                // The content reports its own broken files.
                Err(problem) if listed.path().is_some() => say(problem),
                Err(_) => {}
            }
        }
    }
    report_problems(mods.content());
    if args.json { print_json(&rows) } else { print_table(&rows) }
}

fn print_table(rows: &[LevelRow]) -> Result<()> {
    let widest = |text: fn(&LevelRow) -> &str| rows.iter().map(|row| text(row).chars().count()).max().unwrap_or(0);
    let (level_width, name_width) = (widest(|row| &row.level), widest(|row| &row.name));
    rows.iter().try_for_each(|LevelRow { game, level, name, goal, features, .. }| {
        let line = format!("{game:9}  {level:level_width$}  {name:name_width$}  {goal:7}  {}", features.join(", "));
        print(line.trim_end())
    })
}
