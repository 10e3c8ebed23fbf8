//! Which of a mod's shader files belong together.

use std::collections::BTreeSet;
use std::path::Path;

use crate::base::{Problem, text};
use crate::engine::content::{ContentSource, FileKind, FoundFile, stem};
use crate::engine::mods::{ModPack, manifest};
use crate::engine::render::contract::{self, BUFFERS, ShaderRole, buffer_files};

/// Each file that a shader includes or has for its Common, with the name of that shader.
pub struct ShaderParts(Vec<(String, String)>);

impl ShaderParts {
    pub fn of(pack: &ModPack) -> Self {
        let parts_of = |name: &str| {
            let parts = contract::parts_of(&FoundFile { name, source: pack });
            Vec::from_iter(parts.into_iter().map(|part| (part, name.to_owned())))
        };
        Self(shaders(pack).flat_map(parts_of).collect())
    }

    /// The parts, and the buffers that the mod's shaders could have.
    pub fn names_used(&self, pack: &ModPack, known: &BTreeSet<String>) -> BTreeSet<String> {
        let is_used = |name: &&str| known.iter().any(|known| stem(known) == stem(name));
        let images = shaders(pack)
            .filter(is_used)
            .filter(|name| ShaderRole::of_file(name).is_some_and(ShaderRole::fills_a_picture));
        let buffers = images.flat_map(|name| (0..BUFFERS.len()).flat_map(|index| buffer_files(name, index)));
        buffers.chain(self.0.iter().map(|(part, _)| part.clone())).collect()
    }

    /// Checks the file called `name`. A part is checked within each shader that has it, for the faults that lie in it.
    pub fn check(&self, pack: &ModPack, name: &str) -> Result<Vec<Problem>, Problem> {
        let check = |name: &str| contract::check(&FoundFile { name, source: pack }, &text::decode(&pack.read(name)?));
        let users = Vec::from_iter(self.0.iter().filter(|(part, _)| part == name).map(|(_, user)| user));
        if users.is_empty() || ShaderRole::of_file(name).is_some() {
            return check(name);
        }
        let mut faults = users.into_iter().filter_map(|user| check(user).err());
        faults.find(|fault| fault.file == Some(pack.path_of(name))).map_or(Ok(Vec::new()), Err)
    }
}

fn shaders(pack: &ModPack) -> impl Iterator<Item = &str> {
    pack.names().filter(|name| FileKind::of(name) == Some(FileKind::Shader) && ShaderRole::of_file(name).is_some())
}

/// The mod that the shader at `path` lies in, and its name there.
pub fn mod_around(path: &Path) -> Option<(ModPack, String)> {
    let whole = path.canonicalize().ok()?;
    let is_root = |folder: &&Path| folder.join(manifest::FILE).is_file() || whole.starts_with(folder.join("shaders"));
    let root = whole.ancestors().take(5).find(is_root)?;
    let name = text::written_path(&whole.strip_prefix(root).ok()?.to_string_lossy());
    ModPack::open(root, None).ok().filter(|pack| pack.has(&name)).map(|pack| (pack, name))
}
