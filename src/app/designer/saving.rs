//! Saving a design as a level file. All of this runs off the frame's path.

use std::path::PathBuf;
use std::sync::Arc;

use super::version::LevelVersion;
use crate::base::{DataDir, Problem, text};
use crate::engine::content::Content;
use crate::game_api::{AnyLevel, DesignParts, GameDef, level_paths, library};
use crate::sim::level::name::{self, LevelNameError};
use crate::sim::level::{self, LevelInfo, rewrite};

/// A level that is now on disk.
pub struct SavedLevel {
    pub version: LevelVersion,
    /// The design's parts as the save began.
    pub parts: DesignParts,
    /// Where the file's earlier text went, if it had to be kept.
    pub copy: Option<PathBuf>,
}

pub enum SaveError {
    Name(String, LevelNameError),
    File(Problem),
}

impl From<Problem> for SaveError {
    fn from(problem: Problem) -> Self {
        Self::File(problem)
    }
}

/// The name is checked again under the lock, since another copy of the program may have taken it.
pub fn save_new(
    data: &DataDir,
    content: &Content,
    game: &'static GameDef,
    LevelVersion { level, parts, .. }: LevelVersion,
) -> Result<SavedLevel, SaveError> {
    let _lock = data.lock()?;
    let wanted = &level.about().name;
    if let Some(objection) = name::objection(wanted, &library::taken_names(content, data, game)) {
        return Err(SaveError::Name(wanted.clone(), objection));
    }
    let path = level_paths::free_path(&library::own_folder(data, game), wanted);
    data.write(&path, &level.write())?;
    Ok(SavedLevel { version: LevelVersion::new(game, level, Some(path)), parts, copy: None })
}

/// Changes those keys of the file that the design has changed, and no other byte of it.
///
/// A copy of the file is kept if it is no longer the level `as_opened`, since someone has edited it meanwhile. One is
/// also kept if the changes cannot be made in place, and the design is then written whole.
pub fn save_over(
    data: &DataDir,
    game: &'static GameDef,
    path: PathBuf,
    design: LevelVersion,
    as_opened: Option<Arc<dyn AnyLevel>>,
) -> Result<SavedLevel, Problem> {
    let (mut new, mut copy) = (design.level.write().into_bytes(), None);
    if path.exists() {
        let old = level::LIMIT.read_bytes(&path)?;
        let on_disk = read(game, &old).ok();
        let is_as_opened = on_disk.as_ref().zip(as_opened).is_some_and(|(file, opened)| file.write() == opened.write());
        let rewritten = on_disk.and_then(|on_disk| {
            let on_disk = LevelVersion::new(game, on_disk, None);
            let parts = if is_as_opened { design.parts.clone() } else { merged(&design, &on_disk.parts) };
            rewritten(game, &old, &on_disk, &parts, design.about().stars)
        });
        if !is_as_opened || rewritten.is_none() {
            data.write(copy.insert(path.with_extension("toml.bak")), &old)?;
        }
        new = rewritten.unwrap_or(new);
    }
    data.write(&path, &new)?;
    Ok(SavedLevel { version: LevelVersion::new(game, read(game, &new)?, Some(path)), parts: design.parts, copy })
}

fn read(game: &GameDef, bytes: &[u8]) -> Result<Arc<dyn AnyLevel>, Problem> {
    (game.rules.read_level)(&text::decode(bytes), &mut Vec::new())
}

/// The design's parts, but with the mission and the options of `theirs` wherever the design has left those alone.
fn merged(design: &LevelVersion, theirs: &DesignParts) -> DesignParts {
    let (base, mut parts) = (design.editor().parts(&*design.base()), design.parts.clone());
    if parts.mission == base.mission {
        parts.mission.clone_from(&theirs.mission);
    }
    for ((ours, base), &theirs) in parts.options.iter_mut().zip(base.options).zip(&theirs.options) {
        if *ours == base {
            *ours = theirs;
        }
    }
    parts
}

/// The file `old`, which holds `on_disk`, with these parts and stars. Gives none unless the result reads back as that.
fn rewritten(
    game: &GameDef,
    old: &[u8],
    on_disk: &LevelVersion,
    parts: &DesignParts,
    stars: Option<[i64; 3]>,
) -> Option<Vec<u8>> {
    let wanted = on_disk.edited(on_disk.about().clone(), parts);
    if wanted.fault.is_some() || !wanted.parts.grid.filled().eq(parts.grid.filled()) {
        return None;
    }
    let mut bytes = rewrite::with_changes(old, &on_disk.level.write(), &wanted.level.write()).ok()?;
    if let Some(stars) = stars.filter(|&stars| on_disk.about().stars != Some(stars)) {
        bytes = rewrite::with_stars(&bytes, stars).ok()?;
    }
    let wanted = wanted.with_about(LevelInfo { stars: stars.or(wanted.about().stars), ..wanted.about().clone() });
    (read(game, &bytes).ok()?.write() == wanted.level.write()).then_some(bytes)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::sim::level::{Goal, Limit, Mission};
    use crate::sim::physics::lattice::Cell;

    /// In Windows-1252, with Windows line ends and a no-break space.
    const FILE: &[u8] = b"format=1\r\ngame='hero'\r\nname\xa0= 'Caf\xe9' # \xe9\r\ngrid = 'r r'\r\n";

    /// Opens `opened`, lets `meanwhile` be saved in its place, and saves what `edit` makes of the design. Gives the
    /// file and any copy.
    fn save_edited(
        [opened, meanwhile]: [&[u8]; 2],
        stars: Option<[i64; 3]>,
        edit: impl FnOnce(&mut DesignParts),
    ) -> (Vec<u8>, Option<Vec<u8>>) {
        let (folder, game) = (tempfile::tempdir().unwrap(), crate::games::of_level(&text::decode(opened)).unwrap());
        let (path, opened) =
            (folder.path().join("cafe.toml"), LevelVersion::new(game, read(game, opened).unwrap(), None));
        let mut parts = opened.parts.clone();
        edit(&mut parts);
        let design = opened.edited(LevelInfo { stars, ..opened.about().clone() }, &parts);
        fs::write(&path, meanwhile).unwrap();
        let data = DataDir::at(folder.path().to_owned());
        let saved = save_over(&data, game, path.clone(), design, Some(opened.level)).unwrap();
        (fs::read(path).unwrap(), saved.copy.map(|copy| fs::read(copy).unwrap()))
    }

    fn save(meanwhile: &[u8], letter: char, stars: Option<[i64; 3]>) -> (Vec<u8>, Option<Vec<u8>>) {
        save_edited([FILE, meanwhile], stars, |parts| parts.grid.set(Cell { row: 0, column: 0 }, Some(letter)))
    }

    #[test]
    fn a_mission_is_changed_within_its_table_and_a_fraction_that_was_left_alone_stays() {
        let head = "format = 1\ngame = 'hero'\nname = 'A'\nmagnet_speed = 2.5\ngrid = 'R R'\n";
        let file = format!("{head}\n[mission]\ngoal = 'clear' # all\nshots = 9 # tight\n");
        let mission = Mission::new(Goal::Clear).with_limit(Limit::Shots, 12).with_limit(Limit::Misses, 2);
        let saved = save_edited([file.as_bytes(); 2], None, |parts| parts.mission = Some(mission));
        assert_eq!(saved, (file.replace("9 # tight", "12 # tight\nmisses = 2").into_bytes(), None));
    }

    #[test]
    fn a_file_that_cannot_be_changed_in_place_is_written_whole_and_copied() {
        let file = b"format = 1\ngame = 'hero'\nname = 'A'\ngrid = 'R R'\nmission.goal = 'clear'\nmission.shots = 9\n";
        let (saved, copy) = save_edited([file; 2], None, |parts| parts.mission = None);
        assert!(read(crate::games::named("hero").unwrap(), &saved).unwrap().mission().is_none());
        assert_eq!(copy, Some(file.to_vec()));
    }

    #[test]
    fn options_and_a_mission_that_were_edited_meanwhile_stay() {
        let edited = [FILE, b"rows = 20\r\nmission = { goal = 'clear' }\r\n"].concat();
        assert_eq!(save(&edited, 'R', None), (edited.clone(), Some(edited)));
    }

    #[test]
    fn a_save_changes_only_the_values_that_the_design_has_changed() {
        let head = FILE.strip_suffix(b"grid = 'r r'\r\n").unwrap();
        assert_eq!(save(FILE, 'R', None), (FILE.to_vec(), None));
        assert_eq!(save(FILE, 'R', Some([1, 2, 3])), ([head, b"stars = [1, 2, 3]\r\ngrid = 'r r'\r\n"].concat(), None));
        let grid = b"grid = \"\"\"\r\nG R . . . . . . . . . .\r\n\"\"\"\r\n";
        assert_eq!(save(FILE, 'G', None), ([head, grid].concat(), None));
    }

    #[test]
    fn the_copy_of_a_file_that_was_edited_meanwhile_has_its_very_bytes() {
        for edit in [&b"seconds = 5\r\n"[..], b"broken\r\n"] {
            let edited = [FILE, edit].concat();
            let (saved, copy) = save(&edited, 'G', None);
            assert!(text::decode(&saved).contains("G R ."));
            assert_eq!(copy, Some(edited));
        }
    }
}
