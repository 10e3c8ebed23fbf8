//! The files compiled into the program, so that it runs from anywhere as one file.

use include_dir::{Dir, DirEntry, include_dir};

use super::{Bytes, Source};

const FONT: &str = "assets/font.ttf";

static ROOTS: [(&str, Dir); 3] = [
    ("assets", include_dir!("$CARGO_MANIFEST_DIR/assets")),
    ("levels", include_dir!("$CARGO_MANIFEST_DIR/levels")),
    ("shaders", include_dir!("$CARGO_MANIFEST_DIR/shaders")),
];

pub struct BuiltIn;

impl Source for BuiltIn {
    fn read(&self, name: &str) -> Option<Bytes> {
        if name == FONT {
            return Some(notosans::BOLD_TTF.into());
        }
        let (root, path) = name.split_once('/')?;
        let (_, dir) = ROOTS.iter().find(|(name, _)| *name == root)?;
        Some(dir.get_file(path)?.contents().into())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let mut names = vec![FONT.to_owned()];
        for (root, dir) in &ROOTS {
            collect(root, dir, &mut names);
        }
        names.retain(|name| name.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/')));
        names
    }
}

fn collect(root: &str, dir: &Dir, names: &mut Vec<String>) {
    for entry in dir.entries() {
        match entry {
            DirEntry::Dir(dir) => collect(root, dir, names),
            DirEntry::File(file) => names.push(format!("{root}/{}", file.path().to_string_lossy().replace('\\', "/"))),
        }
    }
}
