//! Drawing without a GPU: calls in, a fresh [`DrawList`] out each frame.

mod artwork;
mod atlas;
pub mod effects;
mod light;
mod list;
mod live;
mod outfit;
mod pen;
mod rasteriser;
mod scene;
mod shape;
mod skins;
mod sprites;
#[cfg(test)]
mod tests;
mod text;

use std::thread::{self, JoinHandle};

use glam::{UVec2, Vec2};

pub use artwork::{Artwork, Fit};
pub use atlas::Atlas;
pub use light::{LightBrush, MovingCircles};
pub use list::{Batch, BubbleInstance, DiscInstance, DrawList, DrawMark, Light, Material, Quad, Quality, Speck};
pub use live::{KeySet, LiveInputs, RoundMood, ShownPop, ShownRound};
pub use outfit::{BubbleSkin, Outfit, Outfits};
pub use pen::Pen;
pub use scene::{BubbleKinds, PieceLayer, Scene};
pub use shape::{BubbleLook, Shape};
pub use skins::has_sprite;
pub use sprites::{FOLDER as SPRITE_FOLDER, Sprite};
#[cfg(test)]
pub use text::record::{DrawnText, TextRecord};
pub use text::{FallbackFonts, Font, LINE_HEIGHT, SMALLEST_SHARE, TextStyle};

use crate::base::{Colour, Rect};
use crate::engine::content::{Content, FileKind, Revision, built_in};

/// What is drawn later lies on top. Neighbouring things of one material share a draw call, so a view draws all its
/// bubbles together, and everything else before or after them.
pub struct Canvas {
    pub list: DrawList,
    pub atlas: Atlas,
    pub pen: Pen,
    pub outfits: Outfits,
    #[cfg(test)]
    pub text_record: Option<TextRecord>,
    content: Content,
    revision: Revision,
    sprites: sprites::Sprites,
    skins: skins::Skins,
    fonts: text::Fonts,
    font_revision: u64,
    new_fonts: Option<JoinHandle<text::Fonts>>,
}

impl Canvas {
    pub fn new(content: &Content) -> Self {
        Self {
            list: DrawList::default(),
            atlas: Atlas::default(),
            pen: Pen::covering(Vec2::ONE),
            outfits: Outfits::default(),
            #[cfg(test)]
            text_record: None,
            content: content.clone(),
            revision: content.revision(),
            skins: skins::Skins::default(),
            sprites: sprites::Sprites::new(content.clone()),
            fonts: text::Fonts::new(content),
            font_revision: 0,
            new_fonts: None,
        }
    }

    /// Replaces the list with what `draw` draws, in pixels. `draw` runs again if the atlas had to be emptied.
    pub fn frame(&mut self, size: UVec2, mut draw: impl FnMut(&mut Self)) {
        self.follow_changes();
        self.sprites.collect(&mut self.atlas);
        self.sprites.seconds = self.list.seconds;
        for attempt in 0.. {
            // An atlas that has just been emptied has no placeholders, so the frame must wait for its pictures.
            self.sprites.must_not_wait &= attempt == 0;
            self.list.restart(size);
            self.pen = Pen::covering(size.as_vec2());
            self.fonts.preload_numerals(&mut self.atlas);
            draw(self);
            if !self.atlas.clear_if_full(attempt > 0) {
                break;
            }
        }
    }

    /// From now on, a frame that may not wait has its pictures painted on another thread.
    pub fn paint_in_background(&mut self) {
        self.sprites.rasteriser.start_thread();
    }

    /// Sets whether frames may not wait for pictures. In such a frame, a picture that is not ready shows at another
    /// size or as it last was, or else not yet.
    pub fn set_must_not_wait(&mut self, must_not_wait: bool) {
        self.sprites.must_not_wait = must_not_wait;
    }

    pub fn is_painting(&self) -> bool {
        self.sprites.rasteriser.is_busy() || self.new_fonts.is_some()
    }

    /// Has a placeholder painted for each of `scene`'s sprites, before a frame that may not wait needs it.
    pub fn prepare(&mut self, scene: Scene) {
        let own =
            built_in::stems(SPRITE_FOLDER).filter(|name| [scene.name, "icons"].iter().any(|own| name.starts_with(own)));
        own.for_each(|name| self.sprites.prepare(name, Fit::Stretched, &self.atlas));
        for skin in self.outfits.of(scene).skin.iter() {
            let layers = [skin.body, skin.trim].into_iter().chain(scene.bubbles.symbols.iter().copied());
            layers.for_each(|name| self.sprites.prepare(name, Fit::Contained, &self.atlas));
        }
        for name in scene.bubbles.sprites() {
            if has_sprite(&self.content, name) {
                self.sprites.prepare(name, Fit::Contained, &self.atlas);
            }
        }
    }

    pub fn with(&mut self, pen: Pen, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.pen, pen);
        draw(self);
        self.pen = outer;
    }

    /// Fills `area` from the background shader of the pen's scene.
    pub fn background(&mut self, area: Rect) {
        let area = self.pen.rect_to_pixels(area);
        let size = area.size.round().max(Vec2::ONE);
        let tint = Colour::WHITE.faded(self.pen.opacity);
        let quad = Quad::picture(area.min.round() + size / 2.0, size / 2.0, Rect::new(Vec2::ZERO, size), tint);
        self.list.push_quad(Material::Background(self.pen.scene, size.as_uvec2()), self.pen.clip, quad);
    }

    /// Replaces the inset with the shapes and text that `draw` draws, on black.
    pub fn draw_inset(&mut self, size: UVec2, scale: f32, draw: impl FnOnce(&mut Self)) {
        let (quads, batches) = (self.list.quads.len(), self.list.batches.len());
        // A clip that no other batch has keeps the inset's quads from joining one.
        self.with(Pen::covering(Vec2::NEG_ONE).scaled(scale), draw);
        let list = &mut self.list;
        list.batches.truncate(batches);
        list.inset.quads.clear();
        list.inset.quads.extend(list.quads.drain(quads..));
        (list.inset.size, list.inset.version) = (size, list.inset.version + 1);
    }

    /// Shows the inset half way down the left edge, where games show least, and over all that has been drawn.
    pub fn show_inset(&mut self) {
        let texels = Rect::new(Vec2::ZERO, self.list.inset.size.min(self.list.size).as_vec2());
        let area = texels.moved(Vec2::Y * ((self.list.size.y as f32 - texels.size.y) / 2.0).floor());
        self.list.begin_front();
        self.list.push_quad(
            Material::Inset,
            area,
            Quad::picture(area.centre(), texels.centre(), texels, Colour::WHITE),
        );
    }

    pub fn shape(&mut self, shape: Shape) {
        let quad = shape.to_quad(&self.pen);
        let [corner, stroke, blur, _] = quad.detail;
        // Each side reaches from outside the blur to where the hollow of an outline is square.
        let depth = stroke + 0.3 * corner + 2.0 * (blur + 1.0);
        if stroke > 0.0 && quad.half_size.min_element() > (3.0 * depth).max(24.0) {
            (1..=4).for_each(|side| self.quad(Quad { edge: Vec2::new(side as f32, depth), ..quad }));
        } else {
            self.quad(quad);
        }
    }

    /// Flat circles, for crowds: each is a centre, a radius and an index into `palette`.
    pub fn discs<const N: usize>(&mut self, palette: [Colour; N], discs: impl Iterator<Item = (Vec2, f32, usize)>) {
        let pen = self.pen;
        let palette = palette.map(|colour| colour.faded(pen.opacity).to_bytes());
        let instances = discs.map(|(centre, radius, colour)| DiscInstance {
            centre: pen.to_pixels(centre),
            radius: radius * pen.scale,
            colour: palette[colour % N],
        });
        self.list.push_discs(pen.clip, instances);
    }

    /// A ring with four ticks, edged in dark so that it shows on anything.
    pub fn crosshair(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        for (width, colour) in [(radius * 0.26, Colour::hex(0x150f33)), (radius * 0.12, colour)] {
            self.shape(Shape::circle(centre, radius * 0.7 + width / 2.0, colour).outline(width));
            for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                self.shape(Shape::line(centre + way * radius * 0.42, centre + way * radius, width, colour));
            }
        }
    }

    pub fn sprite(&mut self, sprite: Sprite) {
        if let Some(quad) = self.sprites.quad(&sprite, &self.pen, &mut self.atlas) {
            self.quad(quad);
        }
    }

    /// Draws a sprite that only a mod can have, and says whether one does.
    pub fn optional_sprite(&mut self, sprite: Sprite) -> bool {
        let is_there = self.has_mods_sprite(sprite.name());
        if is_there {
            self.sprite(sprite);
        }
        is_there
    }

    fn follow_changes(&mut self) {
        if let Some(changes) = self.content.changes(&mut self.revision) {
            self.sprites.follow(&changes);
            self.skins = skins::Skins::default();
            if changes.has_kind(FileKind::Font) {
                let content = self.content.clone();
                self.new_fonts =
                    thread::Builder::new().name("fonts".into()).spawn(move || text::Fonts::new(&content)).ok();
            }
        }
        let can_wait = !(self.sprites.must_not_wait && self.sprites.rasteriser.has_thread());
        if let Some(Ok(fonts)) =
            self.new_fonts.take_if(|reading| can_wait || reading.is_finished()).map(JoinHandle::join)
        {
            let forms = std::mem::replace(&mut self.fonts, fonts).han_forms;
            self.fonts.use_han_forms(forms);
            self.font_revision += 1;
            self.atlas.forget_glyphs();
        }
    }

    fn quad(&mut self, quad: Quad) {
        self.list.push_quad(Material::Quads, self.pen.clip, quad);
    }
}
