//! The paths at which new levels are saved.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use crate::sim::level::name::{fold, is_name_character};

/// A path in `folder` for a level called `name` that is valid on every system and that no file has, in any case.
pub fn free_path(folder: &Path, name: &str) -> PathBuf {
    free_paths(folder, name, &[""]).1.remove(0)
}

/// As [`free_path`], for several files whose names differ only in their `suffixes`. It also gives the number of this
/// copy of them, which is 1 if none of their names was taken.
pub fn free_paths(folder: &Path, name: &str, suffixes: &[&str]) -> (u32, Vec<PathBuf>) {
    let mut stem: String = name.nfc().map(|c| if is_name_character(c) { c } else { '-' }).take(48).collect();
    if is_windows_device(&stem) || stem.starts_with('-') || stem.is_empty() {
        stem.insert(0, '_');
    }
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let taken: HashSet<_> = entries.map(|entry| fold(&entry.file_name().to_string_lossy())).collect();
    let files = |copy: u32| {
        let stem = if copy == 1 { stem.clone() } else { format!("{stem}-{copy}") };
        suffixes.iter().map(move |suffix| format!("{stem}{suffix}.toml"))
    };
    let copy = (1..).find(|&copy| files(copy).all(|file| !taken.contains(&fold(&file)))).unwrap_or(1);
    (copy, files(copy).map(|file| folder.join(file)).collect())
}

fn is_windows_device(stem: &str) -> bool {
    let stem = fold(stem);
    let is_port = stem.len() == 4 && matches!(stem.strip_suffix(|c: char| c.is_ascii_digit()), Some("com" | "lpt"));
    is_port || ["con", "prn", "aux", "nul"].contains(&stem.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_name_is_free_and_safe_on_every_system() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("ARCH.toml"), "").unwrap();
        let file = |name| free_path(folder.path(), name).strip_prefix(folder.path()).unwrap().to_owned();
        for (name, expected) in [
            ("Arch", "Arch-2.toml"),
            ("CON", "_CON.toml"),
            ("com1", "_com1.toml"),
            ("LPT²", "_LPT².toml"),
            ("Console", "Console.toml"),
            ("../up", "_---up.toml"),
        ] {
            assert_eq!(file(name), Path::new(expected));
        }
    }
}
