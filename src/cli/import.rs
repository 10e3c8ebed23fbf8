//! `popcade import`.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::{SharedOptions, print};
use crate::base::Problem;
use crate::game_api::{level_paths, library};
use crate::games;
use crate::sim::level;

#[derive(clap::Args)]
pub struct ImportArgs {
    /// A level of the iOS Bubble Hero, as JSON, or a Frozen Bubble level set
    file: PathBuf,
    /// The folder to write to; by default, that of your own levels. No file there is overwritten
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(ImportArgs { file, out }: &ImportArgs, options: &SharedOptions) -> Result<()> {
    let text = level::LIMIT.read(file)?;
    let mut importers = games::ALL.into_iter().filter_map(|game| Some((game, game.tools.import.as_ref()?)));
    let formats: Vec<_> = importers.clone().map(|(_, import)| import.format).collect();
    let (game, import) = importers.find(|(_, import)| (import.recognises)(&text)).ok_or_else(|| {
        Problem::new(format!("this is not in a format that can be imported: {}", formats.join(", ")))
            .in_file(file.display())
    })?;
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let name = Some(stem.trim()).filter(|stem| !stem.is_empty()).unwrap_or("Imported");
    let convert = |name: &str| (import.convert)(&text, name).map_err(|problem| problem.in_file(file.display()));
    let levels = convert(name)?;

    let folder = out.clone().map_or_else(|| options.data().map(|data| library::own_folder(&data, game)), Ok)?;
    let (copy, paths) =
        level_paths::free_paths(&folder, name, &Vec::from_iter(levels.iter().map(|level| &*level.suffix)));
    // A second set of one name must not be shuffled in with the first.
    let levels = if copy > 1 && levels.len() > 1 { convert(&format!("{name} ({copy})"))? } else { levels };
    for (path, level) in paths.iter().zip(levels) {
        // `create_new` also refuses a file that has appeared since the path was chosen.
        fs::create_dir_all(&folder)
            .and_then(|()| File::create_new(path)?.write_all(level.text.as_bytes()))
            .map_err(|error| Problem::unwritable(path, error))?;
        print(path.display())?;
    }
    Ok(())
}
