//! The arcade or one of its games, as shaders and mods know it.

use std::hash::{Hash, Hasher};

use crate::base::{Colour, Rect};
use crate::engine::content::FileKind;

#[derive(Clone, Copy)]
pub struct Scene {
    /// Its own shaders are in `shaders/NAME/`.
    pub name: &'static str,
    /// `iGame` in the shader contract.
    pub number: u32,
    pub bubbles: &'static BubbleKinds,
}

impl Scene {
    pub const ARCADE: Self = Self { name: "arcade", number: 0, bubbles: &BubbleKinds::NONE };

    /// The names that the shader called `name` can have: the scene's own, and then those for every scene.
    pub fn shader_files(self, name: &str) -> Vec<String> {
        [format!("shaders/{}/{name}", self.name), format!("shaders/{name}")]
            .map(|stem| FileKind::Shader.names(&stem))
            .concat()
    }
}

/// Scenes are compared by number alone, since every bubble that is drawn is compared with the last.
impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

impl Eq for Scene {}

impl Hash for Scene {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.number.hash(state);
    }
}

impl std::fmt::Debug for Scene {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.name)
    }
}

/// A game's kinds of bubble, and the sprites that a mod can draw them with. No such sprite is built in.
pub struct BubbleKinds {
    /// Each kind's sprite and its usual colour.
    pub kinds: &'static [(&'static str, Colour)],
    /// The sprite for every kind that has none of its own. It is tinted with the bubble's colour.
    pub any: &'static str,
    /// What a sprite fills, in radii from the bubble's centre.
    pub frame: Rect,
    /// The sprite of the symbol of each plain colour. These are the first kinds, and the only ones that wear a skin.
    pub symbols: &'static [&'static str],
    /// Too many of them are drawn as light.
    pub has_crowds: bool,
}

impl BubbleKinds {
    /// The sprite for the bubbles of every game that has none of its own.
    pub const ANY: &str = "bubble";
    pub const MAX_KINDS: usize = 16;
    pub const NONE: Self =
        Self { kinds: &[], any: Self::ANY, frame: Rect::xywh(-1.0, -1.0, 2.0, 2.0), symbols: &[], has_crowds: false };

    /// Each sprite that could be drawn for these bubbles.
    pub fn sprites(&self) -> impl Iterator<Item = &'static str> {
        self.kinds.iter().map(|(sprite, _)| *sprite).chain([self.any, Self::ANY])
    }
}

/// Pieces are drawn a layer at a time, which keeps a screen full of them to two draw calls.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PieceLayer {
    Bubbles,
    Emblems,
}

impl PieceLayer {
    pub const ALL: [Self; 2] = [Self::Bubbles, Self::Emblems];
}
