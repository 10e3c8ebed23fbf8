//! Mods to start from: the starter, and the examples. They are the project's `mods/`, compiled in.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use include_dir::{Dir, include_dir};

use super::catalogue;
use crate::base::{DataDir, Problem};
use crate::engine::content::{Bytes, built_in};
use crate::engine::mods::{ModPack, is_junk, manifest};

pub const EXAMPLES: [&str; 4] = ["neon", "crt", "paper", "reef"];
const STARTER: &str = "starter";

static MODS: Dir = include_dir!("$CARGO_MANIFEST_DIR/mods");

/// A mod's files, by name.
pub type Files = BTreeMap<String, Bytes>;

pub fn example(id: &str) -> Files {
    let own =
        |(path, bytes): (String, &'static [u8])| Some((path.strip_prefix(id)?.strip_prefix('/')?.into(), bytes.into()));
    built_in::embedded(&MODS).into_iter().filter_map(own).collect()
}

/// The files for a new mod in `folder`. With `all`, it starts as a copy of everything that is built in.
pub fn starter(folder: &Path, all: bool) -> Files {
    let mut files = example(STARTER);
    let name = format!("name = {}", toml::Value::from(ModPack::place_name(folder)));
    let named = crate::base::text::decode(&files[manifest::FILE]).replacen("name = \"Starter\"", &name, 1);
    files.insert(manifest::FILE.to_owned(), named.into_bytes().into());
    files.extend(catalogue::built_in_files().filter(|_| all).map(|(name, bytes)| (name.to_owned(), bytes.into())));
    files
}

/// Writes `files` into `folder`, unless that already holds someone's work.
pub fn write(data: &DataDir, folder: &Path, files: &Files) -> Result<(), Problem> {
    let has_work =
        |mut entries: fs::ReadDir| entries.any(|e| e.is_ok_and(|e| !is_junk(&e.file_name().to_string_lossy())));
    if fs::read_dir(folder).map_or(folder.exists(), has_work) {
        return Err(Problem::new("something is there already; name a new or empty folder").in_file(folder.display()));
    }
    files.iter().try_for_each(|(name, bytes)| data.write(&folder.join(name), bytes))
}
