//! The names that players give their levels, and the files that those become.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub const MAX_CHARACTERS: usize = 24;

/// Equal for names that differ only in letter case or in how their accents are stored.
pub fn fold(name: &str) -> String {
    // Going through upper case also joins ß with ss, and ς with σ.
    name.nfkc().flat_map(char::to_lowercase).flat_map(char::to_uppercase).flat_map(char::to_lowercase).nfc().collect()
}

/// Many scripts cannot spell a word without marks that are not letters themselves.
fn is_name_character(c: char) -> bool {
    c.is_alphanumeric() || is_combining_mark(c)
}

/// Why `name` cannot be a new level's, if it cannot. `taken` holds folded names.
pub fn objection(name: &str, taken: &[String]) -> Option<&'static str> {
    if name.is_empty() {
        Some("Type a name.")
    } else if !name.starts_with(char::is_alphanumeric) || !name.chars().all(is_name_character) {
        Some("Use only letters and digits.")
    } else if taken.contains(&fold(name)) {
        Some("A level already has this name.")
    } else {
        None
    }
}

/// A path in `folder` for a level called `name` that is valid on every system and that no file has, in any case.
pub fn free_path(folder: &Path, name: &str) -> PathBuf {
    free_paths(folder, name, &[""]).1.remove(0)
}

/// Likewise for several files, whose names differ only in their `suffixes`. Gives also which copy of them this is.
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
    fn letters_of_any_script_are_letters() {
        for name in ["Arch2", "Éclair", "E\u{301}clair", "Пузырь", "泡泡", "बुलबुला", "हिन्दी", "ฟ้า", "فقاعة"]
        {
            assert_eq!(objection(name, &[]), None, "{name}");
        }
        for name in ["", "two words", "a/b", "..", "wow!", "\u{301}a"] {
            assert!(objection(name, &[]).is_some(), "{name}");
        }
    }

    #[test]
    fn names_that_differ_only_in_case_are_the_same() {
        for (first, second) in [("Arch", "aRCH"), ("Éclair", "e\u{301}CLAIR"), ("Straße", "STRASSE"), ("ΟΔΟΣ", "οδος")]
        {
            assert_eq!(objection(second, &[fold(first)]), Some("A level already has this name."), "{second}");
        }
    }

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
