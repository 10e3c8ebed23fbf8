//! The mods' icons as sprites, which show whether a mod is on or off.

use std::sync::Arc;

use super::{Mod, ModPack};
use crate::base::{Problem, intern};
use crate::engine::canvas::SPRITE_FOLDER;
use crate::engine::content::{Bytes, ContentSource, stem};

/// Each icon's name in the stack, its mod, and its name there.
pub struct ModIcons(Vec<(String, Arc<ModPack>, String)>);

pub fn sprite_of(pack: &ModPack) -> Option<&'static str> {
    let place = xxhash_rust::xxh64::xxh64(pack.path.as_os_str().as_encoded_bytes(), 0);
    pack.icon().map(|_| intern(&format!("mod-icons/{place:x}")))
}

impl ModIcons {
    pub fn of(mods: &[Mod]) -> Self {
        let icon = |listed: &Mod| {
            let (pack, file) = (listed.pack.clone()?, listed.pack.as_ref()?.icon()?);
            Some((format!("{SPRITE_FOLDER}/{}{}", listed.icon?, &file[stem(&file).len()..]), pack, file))
        };
        Self(mods.iter().filter_map(icon).collect())
    }

    fn find(&self, name: &str) -> Option<(&ModPack, &str)> {
        self.0.iter().find(|(own, ..)| own == name).map(|(_, pack, file)| (&**pack, file.as_str()))
    }
}

impl ContentSource for ModIcons {
    fn stamps(&self) -> Vec<(String, u64)> {
        let stamp = |(name, pack, file): &(String, Arc<ModPack>, String)| {
            pack.stamps().into_iter().find(|(own, _)| own == file).map(|(_, stamp)| (name.clone(), stamp))
        };
        self.0.iter().filter_map(stamp).collect()
    }

    fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    fn read(&self, name: &str) -> Result<Bytes, Problem> {
        self.find(name).map_or_else(|| Err(Problem::new("there is no such file")), |(pack, file)| pack.read(file))
    }

    fn path_of(&self, name: &str) -> String {
        self.find(name).map(|(pack, file)| pack.path_of(file)).unwrap_or_default()
    }
}
