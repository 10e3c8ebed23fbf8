//! Turns a file in another game's format into level files.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::base::Problem;
use crate::game_api::{Converted, GameDef, Import, level_paths};
use crate::games;
use crate::sim::level;

/// A file whose format one of the games can import.
pub struct ImportableFile {
    pub game: &'static GameDef,
    import: &'static Import,
    path: PathBuf,
    text: String,
}

impl ImportableFile {
    pub fn open(path: &Path) -> Result<Self, Problem> {
        let text = level::LIMIT.read(path)?;
        let importers = games::ALL.into_iter().filter_map(|game| Some((game, game.tools.import.as_ref()?)));
        let Some((game, import)) = importers.clone().find(|(_, import)| (import.recognises)(&text)) else {
            let formats = Vec::from_iter(importers.map(|(_, import)| import.format)).join(", ");
            let problem = Problem::new(format!("this is not in a format that can be imported: {formats}"));
            return Err(problem.in_file(path.display()));
        };
        Ok(Self { game, import, path: path.to_owned(), text })
    }

    /// Writes its levels into `folder` and gives their paths. No file is overwritten, and a fault in any level means
    /// that none is written.
    pub fn import_into(&self, folder: &Path) -> Result<Vec<PathBuf>, Problem> {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let name = Some(stem.trim()).filter(|stem| !stem.is_empty()).unwrap_or("Imported");
        let levels = self.convert(name)?;
        let suffixes = Vec::from_iter(levels.iter().map(|level| &*level.suffix));
        let (copy, paths) = level_paths::free_paths(folder, name, &suffixes);
        // A second set of one name must not be shuffled in with the first.
        let levels = if copy > 1 && levels.len() > 1 { self.convert(&format!("{name} ({copy})"))? } else { levels };
        for (path, level) in paths.iter().zip(levels) {
            // `create_new` also refuses a file that has appeared since the path was chosen.
            fs::create_dir_all(folder)
                .and_then(|()| File::create_new(path)?.write_all(level.text.as_bytes()))
                .map_err(|error| Problem::unwritable(path, error))?;
        }
        Ok(paths)
    }

    fn convert(&self, name: &str) -> Result<Vec<Converted>, Problem> {
        (self.import.convert)(&self.text, name).map_err(|problem| problem.in_file(self.path.display()))
    }
}
