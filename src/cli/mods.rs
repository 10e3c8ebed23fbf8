//! `popcade mod` and `popcade preview`.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde_json::json;

use super::{SharedOptions, print, print_json, print_path};
use crate::authoring::check::{self, CheckedFile};
use crate::authoring::starter::{self, EXAMPLES};
use crate::base::DataDir;
use crate::base::output::OutputKind;
use crate::base::text::say;
use crate::engine::content::ContentSource;
use crate::engine::mods::shelf::{self, Installation};
use crate::engine::mods::{Mod, ModPack};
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
    /// Install a mod, in place of an earlier version of it
    Install {
        /// The mod's zip or folder
        path: PathBuf,
    },
    /// List the installed mods, topmost first
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Move an installed mod aside
    Remove {
        /// The mod's id, as `mod list` gives it
        id: String,
    },
    /// Bring back a mod that was removed or replaced
    Restore {
        /// The mod's id
        id: String,
    },
    /// Check a mod, and zip it
    Pack {
        /// The mod's folder
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// The zip to write
        #[arg(long, value_name = "FILE.zip")]
        out: PathBuf,
    },
}

pub fn run(command: &ModCommand, options: &SharedOptions) -> Result<()> {
    match command {
        ModCommand::New { folder, all, example } => {
            let files = example.as_deref().map_or_else(|| starter::starter(folder, *all), starter::example);
            starter::write(&DataDir::at(folder.clone()), folder, &files)?;
            let count = files.len();
            say(format_args!("Wrote {count} files. To see each as you save it, run: popcade preview --mod {folder:?}"));
            print(folder.display())
        }
        ModCommand::Install { path } => {
            let Installation { manifest, path, has_replaced } = shelf::install(&options.data()?, path)?;
            if has_replaced {
                say(format_args!(
                    "It replaces an earlier one. To undo that, run: popcade mod restore {:?}",
                    manifest.id()
                ));
            }
            print(path.display())
        }
        ModCommand::List { json } => list(*json, options),
        ModCommand::Remove { id } => {
            let folder = shelf::remove(&options.data()?, id)?;
            say(format_args!("Moved it to {}. To undo that, run: popcade mod restore {id:?}", folder.display()));
            Ok(())
        }
        ModCommand::Restore { id } => Ok(shelf::restore(&options.data()?, id)?),
        ModCommand::Pack { folder, out } => pack(folder, out, options),
    }
}

fn list(as_json: bool, options: &SharedOptions) -> Result<()> {
    let mods = options.all_mods()?.mods();
    if as_json {
        let object = |listed: &Mod| {
            let (name, version, path) = (listed.title(), listed.version(), listed.path.to_string_lossy());
            json!({ "id": listed.id, "name": name, "version": version, "enabled": listed.is_on, "path": path })
        };
        return print_json(&Vec::from_iter(mods.iter().map(object)));
    }
    if mods.is_empty() {
        say("No mods are installed.");
    }
    let width = mods.iter().map(|listed| listed.id.chars().count()).max().unwrap_or(0);
    mods.iter().try_for_each(|listed| {
        let state = if listed.is_on { "on " } else { "off" };
        print(format!("{:width$}  {state}  {} {}", listed.id, listed.title(), listed.version()).trim_end())
    })
}

fn pack(folder: &Path, out: &Path, options: &SharedOptions) -> Result<()> {
    ensure!(folder.is_dir() && ModPack::is_at(folder), "{}: this is not the folder of a mod", folder.display());
    let pack = ModPack::open(folder, None)?;
    let own_files = pack.names().filter(|name| !name.ends_with(".zip")).map(|name| pack.path_of(name));
    let output = options.outputs().reading(own_files).claim("--out", out, OutputKind::Mod)?;
    let checked = check::whole_mod(&pack);
    checked.iter().flat_map(CheckedFile::problems).flat_map(super::check::lines_of).for_each(say);
    super::check::require_sound(&checked)?;
    output.write(pack.to_zip()?)?;
    print_path(&output)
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
