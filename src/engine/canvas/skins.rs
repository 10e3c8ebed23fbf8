//! A mod's pictures, or a skin that is worn, in place of the bubble shader. They change only how a bubble looks.

use foldhash::HashMap;
use glam::Vec2;

use super::sprites::FOLDER;
use super::{BubbleKinds, BubbleLook, Canvas, Material, Scene, Shape, Sprite};
use crate::base::{Colour, Rect};
use crate::engine::content::{Content, FileKind};

/// The colour of the ring with which the built-in shader also marks a bubble that does not snap.
const UNSNAPPING: Colour = Colour::hex(0x8f33f5);
const MAX_SIDE_PIXELS: u32 = 1024;

#[derive(Clone, Copy)]
struct Skin {
    sprite: &'static str,
    is_tinted: bool,
}

/// What has been looked for since the files last changed.
#[derive(Default)]
pub(super) struct Skins {
    of_scenes: Vec<(Scene, [Option<Skin>; BubbleKinds::MAX_KINDS])>,
    /// By folder and name, whether a mod has such a file of its own.
    files: HashMap<(&'static str, &'static str), bool>,
    /// Whether there is such a sprite at all.
    pictures: HashMap<&'static str, bool>,
    backgrounds: HashMap<Scene, bool>,
}

impl Skins {
    fn get(&mut self, scene: Scene, kind: u8, content: &Content) -> Option<Skin> {
        let known = self.of_scenes.iter().position(|(known, _)| *known == scene).unwrap_or_else(|| {
            let skin = |sprite, is_tinted| has_sprite(content, sprite).then_some(Skin { sprite, is_tinted });
            let any = skin(scene.bubbles.any, true).or_else(|| skin(BubbleKinds::ANY, true));
            let own = |kind: usize| scene.bubbles.kinds.get(kind).and_then(|(sprite, _)| skin(sprite, false));
            self.of_scenes.push((scene, std::array::from_fn(|kind| own(kind).or(any))));
            self.of_scenes.len() - 1
        });
        *self.of_scenes[known].1.get(usize::from(kind))?
    }
}

pub fn has_sprite(content: &Content, name: &str) -> bool {
    content.has(&FileKind::Image.names(&format!("{FOLDER}/{name}")))
}

impl Canvas {
    pub fn bubble(&mut self, centre: Vec2, radius: f32, look: BubbleLook) {
        let drawn = match self.outfit().skin.zip(self.pen.scene.bubbles.symbols.get(usize::from(look.kind))) {
            Some((worn, symbol)) => {
                let body = (worn.body, look.colour.covering(look.cover));
                // A skin has a pattern of its own, so its symbol is never as faint as the shaders' can be.
                let strength = if look.symbol > 0.0 { 0.5 + 0.5 * look.symbol } else { 0.0 };
                let layers = [body, (worn.trim, Colour::WHITE), (*symbol, Colour::WHITE.faded(strength))];
                self.draw_layers(layers, centre, radius, look)
            }
            None => self.skins.get(self.pen.scene, look.kind, &self.content).and_then(|skin| {
                let tint = if skin.is_tinted { look.colour } else { Colour::WHITE }.covering(look.cover);
                self.draw_layers([(skin.sprite, tint)], centre, radius, look)
            }),
        };
        if drawn.is_none() {
            self.list.push_bubble(self.pen.scene, self.pen.clip, look.to_instance(centre, radius, &self.pen));
        }
    }

    /// Whether a mod has a file of its own called `name` in `folder`.
    pub fn has_mods_file(&mut self, kind: FileKind, folder: &'static str, name: &'static str) -> bool {
        let look = || self.content.is_replaced(&kind.names(&format!("{folder}/{name}")));
        *self.skins.files.entry((folder, name)).or_insert_with(look)
    }

    pub fn has_mods_sprite(&mut self, name: &'static str) -> bool {
        self.has_mods_file(FileKind::Image, FOLDER, name)
    }

    /// Whether a mod has a background shader for the pen's scene.
    pub fn has_mods_background(&mut self) -> bool {
        let scene = self.pen.scene;
        *self
            .skins
            .backgrounds
            .entry(scene)
            .or_insert_with(|| self.content.is_replaced(&scene.shader_files("background")))
    }

    /// Draws a level's own piece as its `picture`, or as a sparkle where no mod has that.
    pub fn own_piece(
        &mut self,
        picture: Option<&'static str>,
        centre: Vec2,
        size: f32,
        pose: impl Fn(Sprite) -> Sprite,
    ) {
        let is_there =
            |&name: &&'static str| *self.skins.pictures.entry(name).or_insert_with(|| has_sprite(&self.content, name));
        let (name, share) = picture.filter(is_there).map_or(("icons/sparkle", 0.7), |name| (name, 1.1));
        self.sprite(pose(Sprite::square(name, centre, size * share).contained()));
    }

    /// Whether bubbles of this kind have a picture of their own, which then needs no emblem.
    pub fn has_picture_for(&mut self, kind: u8) -> bool {
        self.skins.get(self.pen.scene, kind, &self.content).is_some_and(|skin| !skin.is_tinted)
    }

    /// Draws a bubble as tinted pictures, from back to front. Gives none if any is broken, or is not ready.
    fn draw_layers<const N: usize>(
        &mut self,
        layers: [(&'static str, Colour); N],
        centre: Vec2,
        radius: f32,
        look: BubbleLook,
    ) -> Option<()> {
        let (frame, pen) = (self.pen.scene.bubbles.frame, self.pen.faded(look.opacity * (1.0 - look.pop)));
        // Radii change from frame to frame, so the picture is painted at few sizes and scaled to the rest.
        let side = frame.size.x * radius;
        let painted =
            ((side * pen.scale) as u32).clamp(16, MAX_SIDE_PIXELS).next_power_of_two() as f32 * 0.99 / pen.scale;
        let area = Rect::around(centre + frame.centre() * radius, Vec2::splat(painted));
        let quads = layers.map(|(name, tint)| {
            let sprite = Sprite::new(name, area).contained().scaled(side / painted * (1.0 + 0.5 * look.pop));
            self.sprites.quad(&sprite.tinted(tint), &pen, &mut self.atlas)
        });
        if quads.iter().any(Option::is_none) {
            return None;
        }
        quads.into_iter().flatten().for_each(|quad| self.list.push_quad(Material::Skins, pen.clip, quad));
        if !look.snaps {
            let ring = Shape::circle(centre, radius, UNSNAPPING).outline(0.24 * radius);
            self.list.push_quad(Material::Skins, pen.clip, ring.to_quad(&pen));
        }
        Some(())
    }
}
