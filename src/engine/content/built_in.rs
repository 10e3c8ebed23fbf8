//! The files compiled into the program, so that it runs from anywhere as one file.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, DirEntry, include_dir};

use super::{Bytes, ContentSource};
use crate::base::Problem;

/// The folders that a mod mirrors.
pub const ROOTS: [&str; 3] = ["assets", "levels", "shaders"];

static FOLDERS: [Dir; 3] = [
    include_dir!("$CARGO_MANIFEST_DIR/assets"),
    include_dir!("$CARGO_MANIFEST_DIR/levels"),
    include_dir!("$CARGO_MANIFEST_DIR/shaders"),
];

pub static FILES: LazyLock<BTreeMap<String, &[u8]>> = LazyLock::new(|| {
    let in_root =
        |(root, folder)| embedded(folder).into_iter().map(move |(name, bytes)| (format!("{root}/{name}"), bytes));
    ROOTS.into_iter().zip(&FOLDERS).flat_map(in_root).chain([("assets/font.ttf".into(), notosans::BOLD_TTF)]).collect()
});

/// Every file in `folder`, at any depth.
pub fn embedded(folder: &'static Dir) -> Vec<(String, &'static [u8])> {
    let files = |entry: &'static DirEntry| match entry {
        DirEntry::Dir(inner) => embedded(inner),
        DirEntry::File(file) => vec![(file.path().to_string_lossy().replace('\\', "/"), file.contents())],
    };
    // Finder and editors leave hidden files in a checkout.
    let is_ours =
        |entry: &&DirEntry| !entry.path().file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    folder.entries().iter().filter(is_ours).flat_map(files).collect()
}

/// The names below `folder` as the games call them, without that folder and without their endings.
pub fn stems(folder: &str) -> impl Iterator<Item = &'static str> {
    FILES.keys().filter_map(move |name| Some(super::stem(name.strip_prefix(folder)?.strip_prefix('/')?)))
}

pub struct BuiltIn;

impl ContentSource for BuiltIn {
    fn stamps(&self) -> Vec<(String, u64)> {
        FILES.keys().map(|name| (name.clone(), 0)).collect()
    }

    fn has(&self, name: &str) -> bool {
        FILES.contains_key(name)
    }

    fn read(&self, name: &str) -> Result<Bytes, Problem> {
        Ok(FILES[name].into())
    }
}
