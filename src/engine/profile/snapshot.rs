//! All that the data folder holds of one document, and how a change is saved to it.
//!
//! The current value is that of the document's file, or else of its backup, plus what each standby file has gained
//! since it began. A change goes to the document's file if it can, and the standby files are then removed.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use super::editor::{EditedText, edit};
use super::file::{FileContents, StandbyGains, StoredFile, backup_of, write_with_backup};
use super::standby::Standby;
use super::store::SavedDocument;
use crate::base::DataDir;
use crate::base::Problem;

/// The most problems in one file that are told one by one.
const MAX_PROBLEMS: usize = 10;

pub struct FolderSnapshot<T> {
    pub value: T,
    /// What the player must be told.
    pub problems: Vec<Problem>,
    path: PathBuf,
    /// The document's file, or its backup in place of it.
    source: Option<StoredFile<T>>,
    /// This is false while the file is unreadable or newer, since it is then never touched.
    is_writable: bool,
    standbys: Vec<Standby<T>>,
    /// What `value` has of each standby file.
    merged: BTreeMap<String, T>,
}

impl<T: SavedDocument> FolderSnapshot<T> {
    pub fn read(data: &DataDir, schema: &T::Schema) -> Self {
        let path = data.root().join(format!("{}.toml", T::NAME));
        let backup = || StoredFile::<T>::read(&backup_of(&path), schema);
        let (source, damage, mut problems) = match StoredFile::<T>::read(&path, schema) {
            Ok(Some(mut file)) => {
                let problems = abridged(std::mem::take(&mut file.problems));
                (Some(file), None, problems)
            }
            Ok(None) => match backup() {
                Ok(None) => (None, None, Vec::new()),
                Ok(file) => {
                    (file, None, vec![Problem::new("it is missing, so its backup is used").in_file(path.display())])
                }
                Err(problem) => (None, Some(problem), Vec::new()),
            },
            Err(problem) => (backup().ok().flatten(), Some(problem), Vec::new()),
        };

        // Version 0.1 began its standby file from the backup, and left the backup alone from then on.
        let standbys = Standby::find_all(data, schema, |standby: &T| match (backup(), &source) {
            (Ok(Some(backup)), _) if backup.contents.merged.is_none() => backup.contents.value,
            (Ok(None), Some(file)) => file.contents.value.shared_with(standby),
            _ => T::default(),
        });
        let (value, merged) = combine(source.as_ref().map(|file| &file.contents), &standbys, schema);

        let is_writable = damage.is_none();
        if let Some(mut problem) = damage {
            let (standby, _) = Standby::next(&standbys, &value, data);
            let standby = standby.file_name().unwrap_or_default().display();
            problem.message += &format!(". It is kept as it is, and {standby} is used for now");
            problems.push(problem);
        }
        for mut problem in standbys.iter().filter_map(|standby| standby.damage.clone()) {
            problem.message += ". It is kept until you mend or delete it";
            problems.push(problem);
        }
        let problems = problems.into_iter().map(|problem| problem.of_kind(T::PROBLEM_KIND)).collect();
        Self { value, problems, path, source, is_writable, standbys, merged }
    }

    /// Saves `changed`. The caller holds the folder's lock. An error means that `changed` was not stored.
    pub fn save(&self, data: &DataDir, changed: &T) -> Result<(), Problem> {
        remove_leftovers(data, T::NAME);
        self.standbys.iter().try_for_each(|standby| standby.store_origin(data))?;
        let mut contents = FileContents {
            format: Some(T::FORMAT),
            value: changed.clone(),
            merged: (!self.standbys.is_empty()).then(|| self.merged.clone()),
            standby: None,
        };
        let edited = self.is_writable.then(|| self.text_for(&contents)).transpose()?;
        let Some(edited) = edited.filter(|edited| T::REPLACES_BAD_VALUES || !edited.replaced_a_bad_value) else {
            let (path, origin) = Standby::next(&self.standbys, &self.value, data);
            let mut others = self.merged.clone();
            others.remove(&origin.id);
            (contents.merged, contents.standby) = ((!others.is_empty()).then_some(others), Some(origin));
            return write_with_backup(data, &path, &contents.to_text()?);
        };
        write_with_backup(data, &self.path, &edited.text)?;

        // The change is stored. Whatever fails from here on is done by a later save.
        if self.standbys.iter().filter(|standby| !standby.remove(data)).count() > 0 {
            return Ok(());
        }
        if contents.merged.is_some() {
            let _ = self
                .text_for(&FileContents { merged: None, ..contents })
                .and_then(|edited| write_with_backup(data, &self.path, &edited.text));
        }
        let earlier = self.source.iter().map(|file| &file.contents.value).chain(self.merged.values());
        for file in BTreeSet::from_iter(earlier.flat_map(T::temporary_replays)).difference(&changed.temporary_replays())
        {
            let _ = data.remove(&data.replay_path(file));
        }
        Ok(())
    }

    fn text_for(&self, contents: &FileContents<T>) -> Result<EditedText, Problem> {
        match &self.source {
            Some(file) => edit(&file.text, &file.contents.to_text()?, &contents.to_text()?),
            None => Ok(EditedText { text: contents.to_text()?, replaced_a_bad_value: false }),
        }
    }
}

/// Gives the current value, and what it has of each standby file.
fn combine<T: SavedDocument>(
    source: Option<&FileContents<T>>,
    standbys: &[Standby<T>],
    schema: &T::Schema,
) -> (T, BTreeMap<String, T>) {
    let gains = Standby::gains(standbys);
    let start = source.map(|contents| &contents.value).or(gains.first().map(|first| &first.base));
    let mut value = start.cloned().unwrap_or_default();
    let mut merged = source.and_then(|contents| contents.merged.clone()).unwrap_or_default();
    // The player has copied a standby file over the damaged one.
    if let Some(origin) = source.and_then(|contents| contents.standby.as_ref()) {
        merged.insert(origin.id.clone(), value.clone());
    }
    for StandbyGains { id, base, value: theirs } in gains {
        let base = merged.remove(&id).unwrap_or(base);
        if value == base {
            value.clone_from(&theirs);
        } else if theirs != base {
            value.merge(&base, &theirs, schema);
        }
        merged.insert(id, theirs);
    }
    (value, merged)
}

fn abridged(mut problems: Vec<Problem>) -> Vec<Problem> {
    if problems.len() > MAX_PROBLEMS + 1 {
        problems[MAX_PROBLEMS].message =
            format!("{} more values are ignored, from here on", problems.len() - MAX_PROBLEMS);
        problems.truncate(MAX_PROBLEMS + 1);
    }
    problems
}

/// Removes the temporary files that a crash left. Under the lock, none of them can be another copy's work.
fn remove_leftovers(data: &DataDir, name: &str) {
    for entry in fs::read_dir(data.root()).into_iter().flatten().flatten() {
        let file = entry.file_name().to_string_lossy().into_owned();
        let is_temporary = file.rsplit('.').next().is_some_and(|ending| ending.len() == 6);
        if is_temporary && file.starts_with(&format!(".{name}.")) {
            let _ = data.remove(&entry.path());
        }
    }
}
