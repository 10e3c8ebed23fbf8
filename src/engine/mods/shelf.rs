//! Installs mods in the data folder, and takes them out. What is taken out is only moved aside, and never deleted.

use std::fs;
use std::path::{Path, PathBuf};

use super::ModPack;
use super::layout::{UNPACKED, is_junk, is_zip};
use super::manifest::Manifest;
use crate::base::text::suggestion;
use crate::base::{DataDir, Problem};

pub struct Installation {
    pub manifest: Manifest,
    pub path: PathBuf,
    pub has_replaced: bool,
}

/// The folders and zips in `folder` that may be mods.
pub fn places_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let entries = entries.filter(|entry| !is_junk(&entry.file_name().to_string_lossy()));
    entries.map(|entry| entry.path()).filter(|path| is_zip(path) || path.is_dir())
}

/// Even a mod that cannot be opened has an id.
fn manifest_at(path: &Path) -> Manifest {
    ModPack::open(path, None).map_or_else(|_| Manifest::plain(&ModPack::place_name(path)), |pack| pack.manifest)
}

fn copies_in(folder: &Path, id: &str) -> Vec<(PathBuf, Manifest)> {
    let all = places_in(folder).map(|path| (path.clone(), manifest_at(&path)));
    all.filter(|(_, manifest)| manifest.id() == id).collect()
}

/// Installs the folder or zip at `from`, in place of any mod that has its id and is no newer.
pub fn install(data: &DataDir, from: &Path) -> Result<Installation, Problem> {
    let refuse = |message: String| Err(Problem::new(message).in_file(from.display()));
    let pack = ModPack::open(from, None)?;
    if from.is_dir() && !ModPack::is_at(from) {
        return refuse("this is no mod; it has no mod.toml, shaders, assets or levels".to_owned());
    }
    let (manifest, earlier) = (pack.read_manifest(&mut Vec::new())?, copies_in(&data.mods(), pack.manifest.id()));
    let id = manifest.id();
    if earlier.iter().any(|(path, _)| same_file::is_same_file(path, from).unwrap_or(false)) {
        return refuse("this is the installed mod itself".to_owned());
    }
    if let Some((_, newer)) = earlier.iter().find(|(_, other)| other.version_key() > manifest.version_key()) {
        return refuse(format!("the newer version {} of `{id}` is installed; remove it first", newer.version));
    }
    let path = data.mods().join(format!("{id}.zip"));
    if path.exists() && earlier.iter().all(|(other, _)| *other != path) {
        return Err(Problem::new("another mod has this name; remove it first").in_file(path.display()));
    }
    let zip = if from.is_dir() { pack.to_zip()? } else { UNPACKED.read_bytes(from)? };
    // The library passes over a hidden name, and the earlier version stays until the new one is whole.
    let waiting = data.mods().join(format!(".{id}.zip"));
    data.write(&waiting, &zip)?;
    move_aside(data, &earlier)?;
    data.rename(&waiting, &path).map(|()| Installation { manifest, path, has_replaced: !earlier.is_empty() })
}

/// Gives the folder that the mod has been moved to.
pub fn remove(data: &DataDir, id: &str) -> Result<PathBuf, Problem> {
    let copies = copies_in(&data.mods(), id);
    if copies.is_empty() {
        let known = Vec::from_iter(places_in(&data.mods()).map(|path| manifest_at(&path)));
        let hint = if known.is_empty() { "none is".to_owned() } else { suggestion(id, known.iter().map(Manifest::id)) };
        return Err(Problem::new(format!("no mod `{id}` is installed; {hint}")));
    }
    move_aside(data, &copies)
}

/// Brings back the mod that was last removed or replaced. One that has taken its place is moved aside in turn.
pub fn restore(data: &DataDir, id: &str) -> Result<(), Problem> {
    let mut removals = removal_numbers(data).into_iter().rev().map(|number| removal(data, number));
    let (folder, copies) = removals
        .find_map(|folder| Some((folder.clone(), copies_in(&folder, id))).filter(|(_, copies)| !copies.is_empty()))
        .ok_or_else(|| Problem::new(format!("no mod `{id}` has been removed")))?;
    move_aside(data, &copies_in(&data.mods(), id))?;
    move_into(data, &copies, &data.mods())?;
    // It stays if the player has put something else there.
    let _ = fs::remove_dir(folder);
    Ok(())
}

fn removal(data: &DataDir, number: u64) -> PathBuf {
    data.removed_mods().join(number.to_string())
}

/// Each removal has a folder of its own, with a higher number than the last.
fn removal_numbers(data: &DataDir) -> Vec<u64> {
    let mut numbers =
        Vec::from_iter(places_in(&data.removed_mods()).flat_map(|path| ModPack::place_name(&path).parse()));
    numbers.sort_unstable();
    numbers
}

fn move_aside(data: &DataDir, copies: &[(PathBuf, Manifest)]) -> Result<PathBuf, Problem> {
    let folder = removal(data, removal_numbers(data).last().map_or(1, |last| last.saturating_add(1)));
    move_into(data, copies, &folder).map(|()| folder)
}

fn move_into(data: &DataDir, copies: &[(PathBuf, Manifest)], folder: &Path) -> Result<(), Problem> {
    copies.iter().try_for_each(|(path, _)| data.rename(path, &folder.join(path.file_name().unwrap_or_default())))
}
