//! A mod that is a folder.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use super::layout::{ListedFile, Listing, is_junk};
use crate::base::Problem;
use crate::base::text::SizeLimit;

/// The deepest that folders are listed, which also ends links that go round in a circle.
const MAX_DEPTH: usize = 12;
const MAX_FOLDERS: usize = 20_000;

/// A mod's folder, by a path that has no links in it.
pub struct ModFolder(PathBuf);

impl ModFolder {
    /// Lists the whole folder, or only these folders in it.
    pub fn open(path: &Path, only: Option<&[&str]>) -> Result<(Self, Listing), Problem> {
        let (folder, mut listing) = (Self(path.canonicalize().map_err(Problem::unreadable)?), Listing::default());
        let mut waiting: Vec<String> =
            only.map_or(vec![String::new()], |only| only.iter().map(|name| format!("{name}/")).collect());
        for _ in 0..MAX_FOLDERS {
            let Some(inner) = waiting.pop() else { return Ok((folder, listing)) };
            match fs::read_dir(folder.0.join(&inner)) {
                Ok(entries) => folder.list(&inner, entries, &mut listing, &mut waiting)?,
                Err(error) if inner.is_empty() => return Err(Problem::unreadable(error)),
                Err(error) => listing.leave_out(inner, &format!("it cannot be read ({error})"))?,
            }
        }
        Err(Problem::new("a mod may have at most 20,000 folders"))
    }

    pub fn read(&self, item: &ListedFile, limit: SizeLimit) -> Result<Vec<u8>, Problem> {
        // The file may have become a link since it was listed.
        let (path, metadata) = self.follow(&self.0.join(&item.path)).map_err(Problem::new)?;
        if metadata.is_file() { limit.read_bytes(&path) } else { Err(Problem::new("it is not a plain file")) }
    }

    fn list(
        &self,
        inner: &str,
        entries: fs::ReadDir,
        listing: &mut Listing,
        waiting: &mut Vec<String>,
    ) -> Result<(), Problem> {
        for entry in entries.flatten().filter(|entry| !is_junk(&entry.file_name().to_string_lossy())) {
            let path = format!("{inner}{}", entry.file_name().to_string_lossy());
            // A file that an editor has just taken away is no fault.
            let Ok(own) = entry.metadata() else { continue };
            match if own.is_symlink() { self.follow(&entry.path()).map(|(_, target)| target) } else { Ok(own) } {
                Ok(file) if file.is_file() => {
                    listing.add(ListedFile { path, index: 0, length: file.len(), stamp: stamp(&file) })?
                }
                Ok(other) if !other.is_dir() => listing.leave_out(path, "it is not a plain file")?,
                Ok(_) if path.matches('/').count() >= MAX_DEPTH => listing.leave_out(path, "it lies too deep")?,
                Ok(_) => waiting.push(path + "/"),
                Err(reason) => listing.leave_out(path, reason)?,
            }
        }
        Ok(())
    }

    fn follow(&self, path: &Path) -> Result<(PathBuf, fs::Metadata), &'static str> {
        let found = path.canonicalize().and_then(|target| Ok((target.metadata()?, target)));
        let (metadata, target) = found.map_err(|_| "it is gone, or is a link to nothing")?;
        if target.starts_with(&self.0) { Ok((target, metadata)) } else { Err("it is a link that leads out of the mod") }
    }
}

pub fn stamp(file: &fs::Metadata) -> u64 {
    let mut hasher = DefaultHasher::new();
    (file.modified().ok(), file.len()).hash(&mut hasher);
    // The inode and change time also show a file that was moved into place with its old time kept.
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        (file.ino(), file.ctime(), file.ctime_nsec()).hash(&mut hasher);
    }
    hasher.finish()
}
