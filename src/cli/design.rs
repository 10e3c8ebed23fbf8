//! `popcade design`.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::SharedOptions;
use crate::app;
use crate::game_api::Route;
use crate::games;

#[derive(clap::Args)]
pub struct DesignArgs {
    /// A level file to open
    file: Option<PathBuf>,
}

pub fn run(args: &DesignArgs, options: &SharedOptions) -> Result<()> {
    let (game, listed) = match &args.file {
        Some(path) => app::open_for_design(path).map(|(game, listed)| (game, Some(listed)))?,
        None => {
            (games::ALL.into_iter().find(|game| game.grid_editor.is_some()).context("no game has a designer")?, None)
        }
    };
    options.open_window(args.file.as_deref(), |app| {
        app.start_in(game, Some(Route::Designer(game, listed)));
        Ok(())
    })
}
