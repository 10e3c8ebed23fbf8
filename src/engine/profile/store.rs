//! A value in memory that is saved to a TOML file on every change.
//!
//! A save applies the change to what is on disk at that moment, under a lock. So two copies of the program lose nothing.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::reader::LenientReader;
use super::snapshot::FolderSnapshot;
use crate::base::DataDir;
use crate::base::jobs::{self, Jobs, Pending};
use crate::base::{Problem, ProblemKind};

pub trait SavedDocument: Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + 'static {
    /// The file's name, without `.toml`.
    const NAME: &'static str;
    const FORMAT: i64;
    /// The kind of the problems in its files.
    const PROBLEM_KIND: ProblemKind;
    /// Whether what other copies of the program save should show in this one.
    const FOLLOWS_DISK: bool;
    /// Whether a new value may take the place of one that could not be read. If not, changes wait in a standby file,
    /// and are added to the bad value once it is mended.
    const REPLACES_BAD_VALUES: bool;

    /// What must be known, besides the type, to read and merge it.
    type Schema: Clone + Send + 'static;

    fn read(reader: &mut LenientReader, schema: &Self::Schema) -> Self;

    /// Makes the changes that led from `base` to `theirs`, on top of whatever led from `base` to `self`.
    fn merge(&mut self, base: &Self, theirs: &Self, schema: &Self::Schema);

    /// The likeliest base of `self` and `theirs`, where none was stored.
    fn shared_with(&self, _theirs: &Self) -> Self {
        Self::default()
    }

    /// The files in `replays/` that are kept only for as long as this names them.
    fn temporary_replays(&self) -> BTreeSet<&str> {
        BTreeSet::new()
    }
}

type Change<T> = Box<dyn Fn(&mut T) + Send>;

/// What is on disk after a save, and what is wrong with the files.
type SaveOutcome<T> = Result<(T, Vec<Problem>), Problem>;

pub struct Saved<T: SavedDocument> {
    value: T,
    schema: T::Schema,
    /// Changes that are not on disk yet. After a failure they go with the next save.
    unsaved: Arc<Mutex<Vec<Change<T>>>>,
    /// Only the latest save's answer covers every change.
    saving: Option<Pending<SaveOutcome<T>>>,
    /// What was wrong with the files when they were last read.
    problems: Vec<Problem>,
}

impl<T: SavedDocument> std::ops::Deref for Saved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: SavedDocument<Schema = ()>> Saved<T> {
    pub fn load(data: &DataDir) -> (Self, Vec<Problem>) {
        Self::load_with(data, ())
    }
}

impl<T: SavedDocument> Saved<T> {
    /// Loads the document, and gives with it what the player must be told about the files.
    pub fn load_with(data: &DataDir, schema: T::Schema) -> (Self, Vec<Problem>) {
        let snapshot = (!data.is_absent()).then(|| FolderSnapshot::<T>::read(data, &schema));
        let (value, problems) = snapshot.map(|snapshot| (snapshot.value, snapshot.problems)).unwrap_or_default();
        (Self { value, schema, unsaved: Arc::default(), saving: None, problems: problems.clone() }, problems)
    }

    /// Changes the value for this run only, without saving it.
    pub fn override_with(&mut self, change: impl FnOnce(&mut T)) {
        change(&mut self.value);
    }

    pub fn change(&mut self, jobs: &mut Jobs, change: impl Fn(&mut T) + Send + 'static) {
        change(&mut self.value);
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner).push(Box::new(change));
        self.flush(jobs);
    }

    /// Tries again to save what a failure has left unsaved.
    pub fn flush(&mut self, jobs: &mut Jobs) {
        let (unsaved, schema) = (self.unsaved.clone(), self.schema.clone());
        self.saving = Some(jobs.on_disk(move |data| {
            let changes = std::mem::take(&mut *unsaved.lock().unwrap_or_else(PoisonError::into_inner));
            let outcome = save(data, &schema, &changes);
            // Where nothing is written, the next save must make these changes again for them to last the run.
            if outcome.is_err() || data.is_read_only() {
                unsaved.lock().unwrap_or_else(PoisonError::into_inner).splice(0..0, changes);
            }
            outcome
        }));
    }

    /// Takes in the outcome of a finished save. Gives what has gone wrong with the files since they were last read.
    pub fn poll(&mut self) -> Result<Vec<Problem>, Problem> {
        let Some((on_disk, problems)) = jobs::collect(&mut self.saving).transpose()? else { return Ok(Vec::new()) };
        if T::FOLLOWS_DISK {
            self.value = on_disk;
        }
        // Saves move lines, so the line does not tell one problem from another.
        let known = std::mem::replace(&mut self.problems, problems);
        let is_new = |new: &&Problem| !known.iter().any(|old| (&old.file, &old.message) == (&new.file, &new.message));
        Ok(self.problems.iter().filter(is_new).cloned().collect())
    }
}

fn save<T: SavedDocument>(data: &DataDir, schema: &T::Schema, changes: &[Change<T>]) -> SaveOutcome<T> {
    let _lock = if changes.is_empty() { None } else { data.lock()? };
    let snapshot = FolderSnapshot::<T>::read(data, schema);
    let mut value = snapshot.value.clone();
    if !changes.is_empty() {
        changes.iter().for_each(|change| change(&mut value));
        snapshot.save(data, &value)?;
    }
    Ok((value, snapshot.problems))
}
