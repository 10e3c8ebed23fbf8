//! `popcade levels`.

use anyhow::Result;
use serde::Serialize;

use super::{SharedOptions, print, print_json, report_problems};
use crate::base::text::say;
use crate::game_api::library::{self, ListedLevel};
use crate::game_api::pack::{self, Pack};
use crate::game_api::{AnyLevel, GameDef};
use crate::games;

#[derive(clap::Args)]
pub struct LevelsArgs {
    /// List only one game: hero, boomshine, sushi, dingle or balloon
    #[arg(value_parser = games::named)]
    game: Option<&'static GameDef>,
    /// List only the levels of this pack or set, such as `pier`
    #[arg(long, value_name = "NAME")]
    pack: Option<String>,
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

impl LevelRow {
    fn new(game: &GameDef, level: &dyn AnyLevel, named: String, pack: Option<&str>) -> Self {
        Self {
            game: game.name(),
            level: named,
            name: level.about().name.clone(),
            pack: pack.map(str::to_owned),
            goal: level.goal_kind().name(),
            features: level.features(),
            mission: level.mission().is_some(),
        }
    }
}

pub fn run(args: &LevelsArgs, options: &SharedOptions) -> Result<()> {
    let mods = options.named_mods()?;
    let content = mods.content();
    let mut rows = match &args.pack {
        Some(name) => rows_of_pack(&*options.named_pack(name, content, args.game)?),
        None => {
            let games = args.game.map_or(games::ALL.to_vec(), |game| vec![game]);
            let loose = games.into_iter().flat_map(|game| rows_of_game(game, &options.levels(content, game)));
            let packs = pack::file_names(content).into_iter().filter_map(|id| pack::load(&id, content, &games::ALL));
            loose.chain(packs.flat_map(|pack| rows_of_pack(&pack))).collect()
        }
    };
    rows.retain(|row| args.game.is_none_or(|game| game.name() == row.game));
    report_problems(content);
    if args.json { print_json(&rows) } else { print_table(&rows) }
}

fn rows_of_game(game: &GameDef, levels: &[ListedLevel]) -> Vec<LevelRow> {
    let row = |listed: &ListedLevel| {
        // The content reports its own broken files.
        let level = listed.level.as_deref().inspect_err(|problem| listed.path().into_iter().for_each(|_| say(problem)));
        Some(LevelRow::new(game, level.ok()?, library::exact_name(levels, listed), listed.set()))
    };
    levels.iter().filter_map(row).collect()
}

fn rows_of_pack(pack: &Pack) -> Vec<LevelRow> {
    pack.levels.iter().filter_map(|entry| entry.loaded.as_ref().err()).for_each(say);
    let row = |index: usize| {
        let (game, level) = pack.levels[index].level()?;
        Some(LevelRow::new(game, level, pack.level_name_in_commands(index), Some(&pack.id)))
    };
    (0..pack.levels.len()).filter_map(row).collect()
}

fn print_table(rows: &[LevelRow]) -> Result<()> {
    let widest = |text: fn(&LevelRow) -> &str| rows.iter().map(|row| text(row).chars().count()).max().unwrap_or(0);
    let (level_width, name_width) = (widest(|row| &row.level), widest(|row| &row.name));
    rows.iter().try_for_each(|LevelRow { game, level, name, goal, features, .. }| {
        let line = format!("{game:9}  {level:level_width$}  {name:name_width$}  {goal:7}  {}", features.join(", "));
        print(line.trim_end())
    })
}
