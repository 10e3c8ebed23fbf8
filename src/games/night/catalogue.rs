//! The charms and twists that there are: the built-in ones, and those of mods.

use std::sync::{Arc, LazyLock};

use crate::base::Problem;
use crate::base::text::decode;
use crate::engine::canvas::SPRITE_FOLDER;
use crate::engine::content::{Content, FileKind};
use crate::sim::level::{FieldReader, KeyScope, Keys};
use crate::sim::round::charms::{Charm, CharmKind};

pub const CHARM_FILE: &str = "assets/charms.toml";
/// Where, among the sprites, a mod may put pictures under new names.
pub const PICTURE_FOLDERS: [&str; 2] = ["night/charms", "night/twists"];
const FORMAT: i64 = 1;

pub static BUILT_IN: LazyLock<Arc<[Charm]>> = LazyLock::new(|| load(&Content::built_in()));

pub struct CharmFile(pub(super) Vec<Charm>);

impl CharmFile {
    /// `has_picture` is asked with a file's name, less its ending.
    pub fn read(text: &str, has_picture: &dyn Fn(&str) -> bool, warnings: &mut Vec<Problem>) -> Result<Self, Problem> {
        let mut fields = FieldReader::parse(text)?;
        fields.format("list of charms", FORMAT)?;
        let charms = fields.tables("charm", |fields| {
            let charm = Charm::read(fields, KeyScope::All, None)?;
            let picture = format!("{SPRITE_FOLDER}/{}", charm.picture);
            if !has_picture(&picture) {
                return Err(fields.problem("picture", format!("there is no picture `{picture}.svg` or `.png`")));
            }
            if charm.effects.is_empty() && charm.kind != CharmKind::Twist {
                return Err(fields.missing("effect"));
            }
            Ok(charm)
        })?;
        warnings.extend(fields.unknown_keys());
        Ok(Self(charms.unwrap_or_default()))
    }
}

/// Each mod's file adds to those below it, and a charm replaces an earlier one of the same id.
pub fn load(content: &Content) -> Arc<[Charm]> {
    let has_picture = |stem: &str| content.has(&FileKind::Image.names(stem));
    let files =
        content.load_each(&[CHARM_FILE], |_, bytes| CharmFile::read(&decode(&bytes), &has_picture, &mut Vec::new()));
    let mut charms = Vec::<Charm>::new();
    for charm in files.into_iter().flat_map(|file| file.0) {
        match charms.iter_mut().find(|known| known.id == charm.id) {
            Some(known) => *known = charm,
            None => charms.push(charm),
        }
    }
    charms.into()
}
