//! One mod, as it was when it was listed. A file is read only when it is asked for.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fs::File;
use std::io::{BufReader, Cursor, Write};
use std::path::{Path, PathBuf};

use super::archive::{Archive, ReadSeek};
use super::folder::ModFolder;
use super::layout::{self, ListedFile, Listing};
use super::manifest::{self, Manifest};
use crate::base::text::SizeLimit;
use crate::base::{Problem, text};
use crate::engine::content::built_in::ROOTS;
use crate::engine::content::{Bytes, ContentSource, FileKind, FrameStrip, ShaderInputs};

enum ModStorage {
    Folder(ModFolder),
    Archive(Archive),
}

pub struct ModPack {
    pub path: PathBuf,
    pub manifest: Manifest,
    /// Warnings about the files that are left out.
    pub warnings: Vec<Problem>,
    /// The pack is the project's own files, among which are some that no mod can replace.
    pub is_checkout: bool,
    files: BTreeMap<String, ListedFile>,
    store: ModStorage,
}

impl ModPack {
    /// Whether `path` is meant as one mod, rather than as a folder of other things.
    pub fn is_at(path: &Path) -> bool {
        let marks =
            |entry: std::fs::DirEntry| layout::marks_a_mod(&entry.file_name().to_string_lossy(), entry.path().is_dir());
        path.read_dir().map_or(layout::is_zip(path), |entries| entries.flatten().any(marks))
    }

    /// The id of a mod at `path` that states none. It is the same once the mod has been zipped.
    pub fn place_name(path: &Path) -> String {
        let whole = if path.file_name().is_some() { path.to_owned() } else { path.canonicalize().unwrap_or_default() };
        let name = if layout::is_zip(&whole) { whole.file_stem() } else { whole.file_name() };
        name.unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Opens the mod at `path`. If its `mod.toml` is broken, `last_good` is used instead.
    pub fn open(path: &Path, last_good: Option<&Manifest>) -> Result<Self, Problem> {
        let opened = match path.metadata().map_err(Problem::unreadable) {
            Ok(found) if found.is_dir() => {
                ModFolder::open(path, None).map(|(folder, list)| Self::of(path, ModStorage::Folder(folder), list))
            }
            Ok(found) if found.is_file() => layout::UNPACKED
                .check(found.len())
                .and_then(|()| Self::zipped(path, BufReader::new(File::open(path).map_err(Problem::unreadable)?))),
            Ok(_) => Err(Problem::new("a mod is a folder or a zip")),
            Err(problem) => Err(problem),
        };
        let mut pack = opened.map_err(|problem| problem.in_file(path.display()))?;
        if let Some(last_good) = last_good.filter(|_| pack.read_manifest(&mut Vec::new()).is_err()) {
            pack.manifest = last_good.clone();
        }
        Ok(pack)
    }

    pub fn zipped(path: &Path, reader: impl ReadSeek) -> Result<Self, Problem> {
        Archive::open(reader).map(|(archive, listing)| Self::of(path, ModStorage::Archive(archive), listing))
    }

    pub fn checkout(path: &Path) -> Result<Self, Problem> {
        let (folder, listing) =
            ModFolder::open(path, Some(&ROOTS)).map_err(|problem| problem.in_file(path.display()))?;
        Ok(Self { is_checkout: true, ..Self::of(path, ModStorage::Folder(folder), listing) })
    }

    fn of(path: &Path, store: ModStorage, Listing { mut items, mut warnings, .. }: Listing) -> Self {
        items.sort_by(|a, b| a.path.cmp(&b.path));
        let (wrapping, mut files) = (layout::wrapping(&items), BTreeMap::<_, ListedFile>::new());
        for item in items {
            match files.entry(text::fold_path(item.path.strip_prefix(&wrapping).unwrap_or(&item.path))) {
                Entry::Vacant(place) => _ = place.insert(item),
                Entry::Occupied(twin) => {
                    let message = format!("`{}` has the same name but for letter case, and is used", twin.get().path);
                    warnings.push((item.path, Problem::new(message)));
                }
            }
        }
        let warnings = warnings.into_iter().map(|(file, warning)| warning.in_file(within(path, &file))).collect();
        let manifest = Manifest::plain(&Self::place_name(path));
        let pack = Self { path: path.to_owned(), manifest, warnings, is_checkout: false, files, store };
        Self { manifest: pack.read_manifest(&mut Vec::new()).unwrap_or(pack.manifest.clone()), ..pack }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// Reads the mod's `mod.toml` as it is now.
    pub fn read_manifest(&self, warnings: &mut Vec<Problem>) -> Result<Manifest, Problem> {
        let id = &Self::place_name(&self.path);
        if !self.has(manifest::FILE) {
            return Ok(Manifest::plain(id));
        }
        let read = self.read(manifest::FILE).and_then(|bytes| Manifest::read(&text::decode(&bytes), id, warnings));
        read.map_err(|problem| problem.in_file(self.path_of(manifest::FILE)))
    }

    /// The name of the picture that stands for the mod.
    pub fn icon(&self) -> Option<String> {
        FileKind::Image.names("icon").into_iter().find(|name| self.has(name))
    }

    /// The mod as a zip, whose bytes depend only on its files. Other zips, such as an earlier one of itself, stay out.
    pub fn to_zip(&self) -> Result<Vec<u8>, Problem> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, item) in self.files.iter().filter(|(name, _)| !layout::is_zip(Path::new(name))) {
            let bytes =
                self.read_within(item, layout::UNPACKED).map_err(|problem| problem.in_file(self.path_of(name)))?;
            zip.start_file(&item.path, zip::write::SimpleFileOptions::default()).map_err(Problem::new)?;
            zip.write_all(&bytes).map_err(Problem::new)?;
        }
        Ok(zip.finish().map_err(Problem::new)?.into_inner())
    }

    fn read_within(&self, item: &ListedFile, limit: SizeLimit) -> Result<Vec<u8>, Problem> {
        match &self.store {
            ModStorage::Folder(folder) => folder.read(item, limit),
            ModStorage::Archive(archive) => archive.read(item, limit),
        }
    }

    /// The names of the files that are new, or are not as they were in `earlier`.
    pub fn edited_since<'a>(&'a self, earlier: &'a Self) -> impl Iterator<Item = &'a str> {
        self.names().filter(|&name| earlier.files.get(name).is_none_or(|old| old.stamp != self.files[name].stamp))
    }
}

impl ContentSource for ModPack {
    fn stamps(&self) -> Vec<(String, u64)> {
        self.files.iter().map(|(name, item)| (name.clone(), item.stamp)).collect()
    }

    fn has(&self, name: &str) -> bool {
        self.files.contains_key(name) && (self.is_checkout || !name.starts_with("shaders/engine/"))
    }

    fn read(&self, name: &str) -> Result<Bytes, Problem> {
        self.read_within(&self.files[name], FileKind::of(name).unwrap_or(FileKind::Data).limit()).map(Bytes::from)
    }

    fn path_of(&self, name: &str) -> String {
        within(&self.path, self.files.get(name).map_or(name, |item| &item.path))
    }

    fn shader_inputs(&self) -> &ShaderInputs {
        &self.manifest.inputs
    }

    fn strip_of(&self, name: &str) -> Option<FrameStrip> {
        self.manifest.strips.get(name).copied()
    }
}

/// The path of `file` in `pack`. `join` is not used, since a zip entry that starts with a slash would replace the path.
fn within(pack: &Path, file: &str) -> String {
    let (pack, separator) = (pack.to_string_lossy(), std::path::MAIN_SEPARATOR_STR);
    [pack.trim_end_matches(['/', '\\']), separator, &file.replace('/', separator)].concat()
}
