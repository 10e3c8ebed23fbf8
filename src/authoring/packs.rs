//! What a mod's pack files ask of its other files.

use std::collections::BTreeSet;

use super::catalogue;
use crate::base::Problem;
use crate::base::text::decode;
use crate::engine::content::{ContentSource, FileKind, built_in, stem};
use crate::engine::mods::ModPack;
use crate::game_api::Scenery;
use crate::game_api::pack::{self, WantedFile};
use crate::sim::pack::PackFile;

/// A name for each level, picture and tune that a pack of the mod would use.
pub fn names_used(the_mod: &ModPack) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for (name, id) in the_mod.names().filter_map(|name| Some((name, pack::id_of_file(name)?))) {
        match the_mod.read(name).and_then(|bytes| PackFile::read(&decode(&bytes), &mut Vec::new())) {
            Ok(file) => names.extend(pack::files_wanted(id, &file).iter().flat_map(names_of)),
            // One slip in the pack should not bring a warning for each of its levels.
            Err(_) => names.extend(the_mod.names().filter(|name| pack::owner_of(name) == Some(id)).map(str::to_owned)),
        }
    }
    names
}

fn names_of(wanted: &WantedFile) -> Vec<String> {
    let lights = (wanted.kind == FileKind::Image).then(|| Scenery::lights_of(&wanted.stem));
    lights.iter().chain([&wanted.stem]).flat_map(|stem| wanted.kind.names(stem)).collect()
}

/// Reads the pack `id` of the mod, and requires every file that it names to be in the mod or built in.
pub fn check(the_mod: &ModPack, id: &str, text: &str, warnings: &mut Vec<Problem>) -> Result<(), Problem> {
    let file = PackFile::read(text, warnings)?;
    let present = BTreeSet::from_iter(the_mod.names().map(str::to_owned).chain(built_in::FILES.keys().cloned()));
    let mut missing = pack::files_wanted(id, &file).into_iter().filter_map(|wanted| {
        let names = wanted.kind.names(&wanted.stem);
        let name = names.last().filter(|_| !names.iter().any(|name| present.contains(name)))?;
        let (kind, nearest) = (wanted.kind.name(), catalogue::nearest(name, &present));
        Some(wanted.written.problem(format!(
            "there is no {kind} `{}`; the nearest is `{}`",
            wanted.stem,
            stem(&nearest)
        )))
    });
    let first = missing.next();
    warnings.extend(missing);
    first.map_or(Ok(()), Err)
}
