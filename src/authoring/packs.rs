//! What a mod's packs and levels ask of its other files.

use std::collections::BTreeSet;

use super::catalogue;
use crate::base::Problem;
use crate::base::text::{decode, written_path};
use crate::engine::audio::TUNE_FOLDER;
use crate::engine::canvas::SPRITE_FOLDER;
use crate::engine::content::{ContentSource, FileKind, built_in, stem};
use crate::engine::mods::ModPack;
use crate::game_api::Scenery;
use crate::game_api::pack::{self, WantedFile};
use crate::sim::level::NamedAssets;
use crate::sim::pack::PackFile;

/// A name for each level, picture and tune that a pack or a level of the mod would use.
pub fn names_used(the_mod: &ModPack) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for (name, id) in the_mod.names().filter_map(|name| Some((name, pack::id_of_file(name)?))) {
        match the_mod.read(name).and_then(|bytes| PackFile::read(&decode(&bytes), &mut Vec::new())) {
            Ok(file) => names.extend(pack::files_wanted(id, &file).iter().flat_map(names_of)),
            // One slip in the pack should not bring a warning for each of its levels.
            Err(_) => names.extend(the_mod.names().filter(|name| pack::owner_of(name) == Some(id)).map(str::to_owned)),
        }
    }
    for assets in the_mod.names().map(|name| assets_of_level(the_mod, name)) {
        names.extend(wanted_by_level(&assets).iter().flat_map(names_of));
    }
    names
}

/// A level goes without a picture or tune that is missing, so each is only a warning.
pub fn missing_from_level(the_mod: &ModPack, name: &str) -> Vec<Problem> {
    missing(the_mod, wanted_by_level(&assets_of_level(the_mod, name)))
}

fn assets_of_level(the_mod: &ModPack, name: &str) -> NamedAssets {
    let is_level = FileKind::of(name) == Some(FileKind::Level) && pack::id_of_file(name).is_none();
    let bytes = is_level.then(|| the_mod.read(name).ok()).flatten();
    bytes.and_then(|bytes| NamedAssets::of(&decode(&bytes)).ok()).unwrap_or_default()
}

fn wanted_by_level(NamedAssets { pictures, tune }: &NamedAssets) -> Vec<WantedFile<'_>> {
    let pictures = pictures.iter().map(|picture| (picture, FileKind::Image, SPRITE_FOLDER));
    let named = pictures.chain(tune.iter().map(|tune| (tune, FileKind::Sound, TUNE_FOLDER)));
    named
        .filter(|(written, ..)| !written.text.trim().is_empty())
        .map(|(written, kind, folder)| WantedFile {
            written,
            kind,
            stem: format!("{folder}/{}", written_path(&written.text)),
        })
        .collect()
}

fn names_of(wanted: &WantedFile) -> Vec<String> {
    let lights = (wanted.kind == FileKind::Image).then(|| Scenery::lights_of(&wanted.stem));
    lights.iter().chain([&wanted.stem]).flat_map(|stem| wanted.kind.names(stem)).collect()
}

/// Reads the pack `id` of the mod, and requires every file that it names to be in the mod or built in.
pub fn check(the_mod: &ModPack, id: &str, text: &str, warnings: &mut Vec<Problem>) -> Result<(), Problem> {
    let file = PackFile::read(text, warnings)?;
    let mut missing = missing(the_mod, pack::files_wanted(id, &file)).into_iter();
    let first = missing.next();
    warnings.extend(missing);
    first.map_or(Ok(()), Err)
}

fn missing(the_mod: &ModPack, wanted: Vec<WantedFile>) -> Vec<Problem> {
    let present = BTreeSet::from_iter(the_mod.names().map(str::to_owned).chain(built_in::FILES.keys().cloned()));
    let missing = wanted.into_iter().filter_map(|wanted| {
        let names = wanted.kind.names(&wanted.stem);
        let name = names.last().filter(|_| !names.iter().any(|name| present.contains(name)))?;
        let (kind, nearest) = (wanted.kind.name(), catalogue::nearest(name, &present));
        Some(wanted.written.problem(format!(
            "there is no {kind} `{}`; the nearest is `{}`",
            wanted.stem,
            stem(&nearest)
        )))
    });
    missing.collect()
}
