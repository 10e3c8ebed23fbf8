//! From the paths in a folder or zip to the names that the games ask for.

use std::path::Path;

use super::manifest;
use crate::base::Problem;
use crate::base::text::SizeLimit;
use crate::engine::content::built_in::ROOTS;

pub const MAX_FILES: usize = 20_000;
pub const UNPACKED: SizeLimit = SizeLimit::mebibytes("a mod, unpacked,", 1024);

/// A file as its folder or zip lists it.
pub struct ListedFile {
    /// The path in the mod, with forward slashes, and in its owner's letter case.
    pub path: String,
    /// The file's index in a zip.
    pub index: usize,
    pub length: u64,
    pub stamp: u64,
}

/// What has been found so far, which is never let past a mod's limits.
#[derive(Default)]
pub struct Listing {
    pub items: Vec<ListedFile>,
    /// The files that are left out, each with its path and the reason.
    pub warnings: Vec<(String, Problem)>,
    bytes: u64,
}

impl Listing {
    pub fn add(&mut self, item: ListedFile) -> Result<(), Problem> {
        self.bytes = self.bytes.saturating_add(item.length);
        self.items.push(item);
        self.check()
    }

    pub fn leave_out(&mut self, path: String, reason: &str) -> Result<(), Problem> {
        self.warnings.push((path, Problem::new(format!("{reason}, so it is left out"))));
        self.check()
    }

    fn check(&self) -> Result<(), Problem> {
        if self.items.len() + self.warnings.len() > MAX_FILES {
            return Err(too_many_files());
        }
        UNPACKED.check(self.bytes)
    }
}

pub fn too_many_files() -> Problem {
    Problem::new("a mod may have at most 20,000 files")
}

/// Whether `part` of a path names a file that systems and editors leave behind, such as a backup.
pub fn is_junk(part: &str) -> bool {
    let part = part.to_ascii_lowercase();
    let is_backup =
        ["~", ".bak", ".swp", ".tmp", ".orig", "___jb_tmp___", "___jb_old___"].iter().any(|end| part.ends_with(end));
    is_backup || part.starts_with(['.', '#']) || ["__macosx", "thumbs.db", "desktop.ini", "icon\r"].contains(&&*part)
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

/// Whether a folder that holds `part` is a mod's own.
pub fn marks_a_mod(part: &str, is_folder: bool) -> bool {
    let marks = if is_folder { &ROOTS[..] } else { &[manifest::FILE] };
    marks.iter().any(|mark| mark.eq_ignore_ascii_case(part))
}

/// The folders that are wrapped round the mod itself, as when a folder is zipped. It is empty or ends in a slash.
pub fn wrapping(items: &[ListedFile]) -> String {
    let before_mark = |item: &ListedFile| {
        let parts: Vec<_> = item.path.split('/').collect();
        let depth = (0..parts.len()).find(|&depth| marks_a_mod(parts[depth], depth + 1 < parts.len()))?;
        Some((depth, parts[..depth].iter().map(|part| format!("{part}/")).collect()))
    };
    items.iter().filter_map(before_mark).min().map(|(_, wrapping)| wrapping).unwrap_or_default()
}
