//! `popcade mod` and `popcade preview`.

use std::path::PathBuf;

use anyhow::Result;

use super::{SharedOptions, print};
use crate::authoring::starter::{self, EXAMPLES};
use crate::base::DataDir;
use crate::base::text::say;
use crate::game_api::{GameDef, Route};
use crate::games;

#[derive(clap::Subcommand)]
pub enum ModCommand {
    /// Write a starter mod
    New {
        /// A new or empty folder
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// Start from a copy of every built-in file
        #[arg(long)]
        all: bool,
        /// Start from one of the example mods
        #[arg(long, conflicts_with = "all", value_name = "NAME", value_parser = EXAMPLES)]
        example: Option<String>,
    },
}

pub fn run(ModCommand::New { folder, all, example }: &ModCommand) -> Result<()> {
    let files = example.as_deref().map_or_else(|| starter::starter(folder, *all), starter::example);
    starter::write(&DataDir::at(folder.clone()), folder, &files)?;
    say(format_args!("Wrote {} files. To see each as you save it, run: popcade preview --mod {folder:?}", files.len()));
    print(folder.display())
}

#[derive(clap::Args)]
pub struct PreviewArgs {
    /// Stay with one game: hero, boomshine, sushi, dingle or balloon
    #[arg(value_parser = games::named)]
    game: Option<&'static GameDef>,
}

pub fn preview(args: &PreviewArgs, options: &SharedOptions) -> Result<()> {
    options.open_window(None, |app| {
        app.start_at(Route::Preview(args.game));
        Ok(())
    })
}
