//! What commands need to know about the files of the mods in use.

use anyhow::{Result, bail};

use crate::authoring::check;
use crate::base::text::say;
use crate::engine::content::ContentSource;
use crate::engine::content::built_in::ROOTS;
use crate::engine::mods::{ModLibrary, manifest};

/// The zips, and the files in folders that the games may read. A picture that only lies beside those is not one.
pub fn inputs(mods: &ModLibrary) -> Vec<String> {
    let mut inputs = Vec::new();
    for pack in mods.stack().iter() {
        let is_read = |name: &&str| {
            *name == manifest::FILE
                || name.split_once('/').is_some_and(|(root, _)| ROOTS.contains(&root))
                || pack.shader_inputs().pictures().any(|picture| picture == *name)
        };
        inputs.extend(pack.names().filter(is_read).map(|name| pack.path_of(name)));
        inputs.push(pack.path.display().to_string());
    }
    inputs
}

/// Files load as they are needed, so a long job would otherwise meet a broken one after it had begun to write.
pub fn refuse_broken(mods: &ModLibrary) -> Result<()> {
    for pack in mods.stack().iter() {
        let errors = Vec::from_iter(check::whole_mod(pack).into_iter().filter_map(|file| file.outcome.err()));
        errors.iter().for_each(say);
        if !errors.is_empty() {
            bail!("{}: the mod failed to load, so the result would not be of it", pack.path.display());
        }
    }
    Ok(())
}

/// Whether `message`, which begins with a file's path, finds fault with a mod that `--mod` names.
pub fn is_about_named_mod(mods: &ModLibrary, message: &str) -> bool {
    let mut named = mods.active().into_iter().filter(|listed| listed.is_named).filter_map(|listed| listed.pack);
    named.any(|pack| pack.names().any(|name| message.starts_with(&pack.path_of(name))))
}
