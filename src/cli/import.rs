//! `popcade import`.

use std::path::PathBuf;

use anyhow::Result;

use super::{SharedOptions, print};
use crate::authoring::import::ImportableFile;
use crate::game_api::library;

#[derive(clap::Args)]
pub struct ImportArgs {
    /// A level of the iOS Bubble Hero, as JSON, or a Frozen Bubble level set
    file: PathBuf,
    /// The folder to write to; by default, that of your own levels. No file there is overwritten
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(ImportArgs { file, out }: &ImportArgs, options: &SharedOptions) -> Result<()> {
    let file = ImportableFile::open(file)?;
    let folder = out.clone().map_or_else(|| options.data().map(|data| library::own_folder(&data, file.game)), Ok)?;
    for path in file.import_into(&folder)? {
        print(path.display())?;
    }
    Ok(())
}
