//! The files that take a document's changes while its own file cannot.

use std::collections::BTreeSet;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use super::file::{FileContents, StandbyGains, StandbyOrigin, StoredFile, backup_of, write_with_backup};
use super::store::SavedDocument;
use crate::base::DataDir;
use crate::base::Problem;

/// The id of a standby file that does not say what it began with. Version 0.1 wrote those, and at most one.
const UNMARKED: &str = "unmarked";

/// `NAME.standby.toml`, or `NAME.standby-2.toml` and so on where an earlier one cannot be added to.
pub struct Standby<T> {
    path: PathBuf,
    number: u32,
    /// The contents of the file or else its backup, if either can be read. They always have an origin.
    contents: Option<FileContents<T>>,
    /// The origin was worked out, and is not on disk yet.
    is_origin_inferred: bool,
    /// What is wrong with the file, which is then neither changed nor removed.
    pub damage: Option<Problem>,
}

impl<T: SavedDocument> Standby<T> {
    /// Reads all the standby files, oldest first. `infer_base` says what one without an origin began with.
    pub fn find_all(data: &DataDir, schema: &T::Schema, infer_base: impl Fn(&T) -> T) -> Vec<Self> {
        let number_of = |name: &str| match name.strip_prefix(T::NAME)?.strip_prefix(".standby")?.split_once(".toml")? {
            ("", "" | ".bak") => Some(1),
            (suffix, "" | ".bak") => suffix.strip_prefix('-')?.parse::<u16>().ok().map(u32::from),
            _ => None,
        };
        let entries = fs::read_dir(data.root()).into_iter().flatten().flatten();
        let numbers = BTreeSet::from_iter(entries.filter_map(|entry| number_of(entry.file_name().to_str()?)));
        numbers.into_iter().map(|number| Self::read(data, number, schema, &infer_base)).collect()
    }

    fn read(data: &DataDir, number: u32, schema: &T::Schema, infer_base: impl Fn(&T) -> T) -> Self {
        let path = Self::path_of(data, number);
        let (file, damage) = match StoredFile::<T>::read(&path, schema) {
            Ok(file) => {
                let damage = file.as_ref().and_then(|file| file.problems.first().cloned());
                (file, damage)
            }
            Err(problem) => (None, Some(problem)),
        };
        let (backup, damage) = match StoredFile::read(&backup_of(&path), schema) {
            Ok(backup) => (backup, damage),
            Err(problem) => (None, damage.or(file.is_none().then_some(problem))),
        };
        // A value that is left out would count as spent, so the more complete of the two is used.
        let flaws = |file: &StoredFile<T>| (file.contents.standby.is_none(), file.problems.len());
        let mut contents = file.into_iter().chain(backup).min_by_key(flaws).map(|file| file.contents);
        let unmarked = contents.as_mut().filter(|contents| contents.standby.is_none());
        let is_origin_inferred = unmarked.is_some();
        if let Some(contents) = unmarked {
            let base = infer_base(&contents.value);
            contents.standby = Some(StandbyOrigin { id: UNMARKED.to_owned(), base, earlier: Vec::new() });
        }
        Self { path, number, contents, is_origin_inferred, damage }
    }

    fn path_of(data: &DataDir, number: u32) -> PathBuf {
        let suffix = if number == 1 { String::new() } else { format!("-{number}") };
        data.root().join(format!("{}.standby{suffix}.toml", T::NAME))
    }

    /// The file's origin and what it holds now.
    fn held(&self) -> Option<(&StandbyOrigin<T>, &T)> {
        let contents = self.contents.as_ref()?;
        Some((contents.standby.as_ref()?, &contents.value))
    }

    /// Where a change to `current` goes. The newest file can take it only if it holds just that; otherwise it would
    /// count what the others hold as its own earnings.
    pub fn next(all: &[Self], current: &T, data: &DataDir) -> (PathBuf, StandbyOrigin<T>) {
        let newest = all.last().filter(|newest| newest.damage.is_none());
        if let Some((newest, (origin, value))) = newest.and_then(|newest| Some((newest, newest.held()?)))
            && value == current
        {
            return (newest.path.clone(), origin.clone());
        }
        let id = format!("{:016x}", RandomState::new().hash_one(()));
        let origin = StandbyOrigin { id, base: current.clone(), earlier: Self::gains(all) };
        (Self::path_of(data, all.last().map_or(1, |last| last.number + 1)), origin)
    }

    /// What `all` have gained, oldest first, with each id once.
    pub fn gains(all: &[Self]) -> Vec<StandbyGains<T>> {
        let mut list = Vec::<StandbyGains<T>>::new();
        for (origin, value) in all.iter().filter_map(Self::held) {
            let own = StandbyGains { id: origin.id.clone(), base: origin.base.clone(), value: value.clone() };
            for gains in origin.earlier.iter().cloned().chain([own]) {
                if list.iter().all(|known| known.id != gains.id) {
                    list.push(gains);
                }
            }
        }
        list
    }

    /// An inferred origin comes from the document's backup, so it must be stored before that is next written.
    pub fn store_origin(&self, data: &DataDir) -> Result<(), Problem> {
        match self.contents.as_ref().filter(|_| self.is_origin_inferred) {
            Some(contents) if self.damage.is_some() => data.write(&backup_of(&self.path), &contents.to_text()?),
            Some(contents) => write_with_backup(data, &self.path, &contents.to_text()?),
            None => Ok(()),
        }
    }

    /// Removes the file, and says whether it is gone. One that stays is merged again, which changes nothing.
    pub fn remove(&self, data: &DataDir) -> bool {
        let remove = |path: &Path| data.remove(path).is_ok();
        self.damage.is_none() && remove(&backup_of(&self.path)) && remove(&self.path)
    }
}
