//! One stored file and its backup: what they hold, how they are read, and the order in which they are written.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::reader::LenientReader;
use super::store::SavedDocument;
use crate::base::DataDir;
use crate::base::text::SizeLimit;
use crate::base::{Problem, ProblemKind};

const LIMIT: SizeLimit = SizeLimit::mebibytes("a saved file", 64);

#[derive(Clone, Default, Serialize)]
pub struct FileContents<T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub format: Option<i64>,
    #[serde(flatten)]
    pub value: T,
    /// What each standby file held when it was merged into `value`, by its id, so that merging it again changes
    /// nothing. The key is there only while some standby file is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub merged: Option<BTreeMap<String, T>>,
    /// What a standby file began with. Other files have no such key.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub standby: Option<StandbyOrigin<T>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct StandbyOrigin<T> {
    pub id: String,
    /// What the file began with. It differs from this by what was played since.
    pub base: T,
    /// The standby files that `base` had taken in, oldest first, in case they cannot be read when this one is merged.
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<StandbyGains<T>>,
}

/// What was played in one standby file, as the difference from `base` to `value`.
#[derive(Clone, Serialize, Deserialize)]
pub struct StandbyGains<T> {
    pub id: String,
    pub base: T,
    pub value: T,
}

impl<T: SavedDocument> FileContents<T> {
    pub fn to_text(&self) -> Result<String, Problem> {
        toml::to_string(self).map_err(Problem::new)
    }
}

pub struct StoredFile<T> {
    pub contents: FileContents<T>,
    pub text: String,
    /// What was left out of `contents`.
    pub problems: Vec<Problem>,
}

impl<T: SavedDocument> StoredFile<T> {
    /// Reads the file at `path`, or gives `None` if there is none.
    pub fn read(path: &Path, schema: &T::Schema) -> Result<Option<Self>, Problem> {
        if !path.exists() {
            return Ok(None);
        }
        let mut file = Self::parse(LIMIT.read(path)?, schema).map_err(|problem| problem.in_file(path.display()))?;
        file.problems = file.problems.into_iter().map(|problem| problem.in_file(path.display())).collect();
        Ok(Some(file))
    }

    fn parse(text: String, schema: &T::Schema) -> Result<Self, Problem> {
        let mut reader = LenientReader::new(&text)?;
        // A failing disk can empty a file, and that must not pass for a fresh start.
        if reader.is_empty() {
            return Err(Problem::new("it is empty, without even a `format`"));
        }
        let format = reader.has("format").then_some(T::FORMAT);
        if format.is_none() {
            reader.report(&[], format_args!("`format` is missing, so {} is assumed", T::FORMAT));
        }
        if let Some(newer) = reader.take::<i64>("format").filter(|&format| format > T::FORMAT) {
            let message = format!("it has format {newer}, from a newer Popcade; this one reads {}", T::FORMAT);
            return Err(Problem::new(message).of_kind(ProblemKind::TooNew));
        }
        let (merged, standby) = (reader.take("merged"), reader.take("standby"));
        let contents = FileContents { format, value: T::read(&mut reader, schema), merged, standby };
        let problems = reader.into_problems();
        Ok(Self { contents, text, problems })
    }
}

pub fn backup_of(path: &Path) -> PathBuf {
    path.with_extension("toml.bak")
}

/// The backup gets the same text, and gets it first, so that it never lacks anything that the file has had.
/// An error means that the next read will not see `text`.
pub fn write_with_backup(data: &DataDir, path: &Path, text: &str) -> Result<(), Problem> {
    data.write(&backup_of(path), text)?;
    // The backup stands in for a missing file. A failure would then have the change applied a second time.
    data.write(path, text).or_else(|problem| if path.exists() { Err(problem) } else { Ok(()) })
}
