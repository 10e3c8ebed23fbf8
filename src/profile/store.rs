//! Versioned TOML files that are saved on every change, and never lost.
//!
//! A save is a change, not a snapshot: lock, reread, apply, rename. So two copies of the program lose nothing.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::DataDir;
use crate::jobs::{self, Jobs, Pending};
use crate::problem::Problem;
use crate::text::{Limit, from_versioned_toml};

const LIMIT: Limit = Limit::mebibytes("a saved file", 64);

pub trait Document: Default + Serialize + DeserializeOwned + Send + 'static {
    /// The file's name, without `.toml`.
    const NAME: &'static str;
    const FORMAT: i64;
    /// Whether what other copies of the program save should show in this one.
    const FOLLOWS_DISK: bool;

    /// Brings values that were edited by hand back into range.
    fn tidy(&mut self);

    /// Takes over what is worth keeping from a standby file. Doing so twice must change nothing.
    fn absorb(&mut self, _standby: Self) {}
}

type Change<T> = Box<dyn Fn(&mut T) + Send>;

pub struct Saved<T> {
    value: T,
    /// Changes that are not on disk yet. After a failure they go with the next save.
    unsaved: Arc<Mutex<Vec<Change<T>>>>,
    /// Only the latest save's answer covers every change.
    saving: Option<Pending<Result<T, Problem>>>,
}

impl<T> std::ops::Deref for Saved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Document> Saved<T> {
    /// Also gives what the player must be told, if the file could not be used.
    pub fn load(data: &DataDir) -> (Self, Option<Problem>) {
        let (value, trouble) = match (!data.is_absent()).then(|| open::<T>(data)) {
            Some(Ok(opened)) => (opened.value, opened.trouble),
            Some(Err(problem)) => (T::default(), Some(problem)),
            None => (T::default(), None),
        };
        (Self { value, unsaved: Arc::default(), saving: None }, trouble)
    }

    /// For this run only.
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
        let unsaved = self.unsaved.clone();
        self.saving = Some(jobs.on_disk(move |data| {
            let changes = std::mem::take(&mut *unsaved.lock().unwrap_or_else(PoisonError::into_inner));
            let outcome = save(data, &changes);
            if outcome.is_err() {
                unsaved.lock().unwrap_or_else(PoisonError::into_inner).splice(0..0, changes);
            }
            outcome
        }));
    }

    /// Takes in the outcome of a finished save.
    pub fn poll(&mut self) -> Result<(), Problem> {
        if let Some(on_disk) = jobs::collect(&mut self.saving).transpose()?
            && T::FOLLOWS_DISK
        {
            self.value = on_disk;
        }
        Ok(())
    }
}

struct Opened<T> {
    value: T,
    /// Where changes go, and what is there now.
    path: PathBuf,
    text: Option<String>,
    /// A standby file that `value` has taken in.
    absorbed: Option<PathBuf>,
    trouble: Option<Problem>,
}

impl<T: Default> Opened<T> {
    fn new(found: Option<(T, String)>, path: PathBuf, trouble: Option<Problem>) -> Self {
        let (value, text) = found.unzip();
        Self { value: value.unwrap_or_default(), path, text, absorbed: None, trouble }
    }
}

/// A file that is unreadable or newer is never touched. A standby file, begun from the backup, serves until it is sound
/// again.
fn open<T: Document>(data: &DataDir) -> Result<Opened<T>, Problem> {
    let path = data.root().join(format!("{}.toml", T::NAME));
    let standby = path.with_extension("standby.toml");
    let backup = || read::<T>(&backup_of(&path)).ok().flatten();
    let mut opened = match read(&path) {
        Ok(Some(found)) => Opened::new(Some(found), path, None),
        Ok(None) => {
            let found = backup();
            let trouble =
                found.as_ref().map(|_| Problem::new("it is missing, so its backup is used").in_file(path.display()));
            Opened::new(found, path, trouble)
        }
        Err(mut trouble) => {
            let found = read(&standby)
                .map_err(|problem| Problem::new(format!("{trouble}; {problem}. Nothing is being saved")))?;
            trouble.message += &format!(". It is kept as it is, and {}.standby.toml is used for now", T::NAME);
            return Ok(Opened::new(found.or_else(backup), standby, Some(trouble)));
        }
    };
    if let Ok(Some((interim, _))) = read(&standby) {
        opened.value.absorb(interim);
        opened.absorbed = Some(standby);
    }
    Ok(opened)
}

fn backup_of(path: &Path) -> PathBuf {
    path.with_extension("toml.bak")
}

fn read<T: Document>(path: &Path) -> Result<Option<(T, String)>, Problem> {
    if !path.exists() {
        return Ok(None);
    }
    let text = LIMIT.read(path)?;
    Ok(Some((parse(&text).map_err(|problem| problem.in_file(path.display()))?, text)))
}

fn parse<T: Document>(text: &str) -> Result<T, Problem> {
    let mut value: T = from_versioned_toml(text, T::FORMAT)?;
    value.tidy();
    Ok(value)
}

fn save<T: Document>(data: &DataDir, changes: &[Change<T>]) -> Result<T, Problem> {
    if changes.is_empty() {
        return Ok(open(data)?.value);
    }
    let _lock = data.lock()?;
    let Opened { mut value, path, text: old_text, absorbed, .. } = open::<T>(data)?;
    changes.iter().for_each(|change| change(&mut value));
    let text = format!("format = {}\n{}", T::FORMAT, toml::to_string(&value).map_err(Problem::new)?);
    remove_leftovers(data, T::NAME);
    if let Some(old_text) = old_text {
        data.write(&backup_of(&path), &old_text)?;
    }
    data.write(&path, &text)?;
    for spent in absorbed.iter().flat_map(|standby| [standby.clone(), backup_of(standby)]) {
        // If it stays, it is only absorbed again.
        let _ = data.remove(&spent);
    }
    Ok(value)
}

/// Temporary files that a crash left. Under the lock, none of them can be another copy's work.
fn remove_leftovers(data: &DataDir, name: &str) {
    for entry in fs::read_dir(data.root()).into_iter().flatten().flatten() {
        let file = entry.file_name().to_string_lossy().into_owned();
        let is_temporary = file.rsplit('.').next().is_some_and(|ending| ending.len() == 6);
        if is_temporary && file.starts_with(&format!(".{name}.")) {
            let _ = data.remove(&entry.path());
        }
    }
}
