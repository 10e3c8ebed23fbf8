//! The draw list: instances laid out as the shaders in `shaders/engine` read them, and the order to draw them in.

use std::ops::Range;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2};
use serde::Serialize;

use super::{LiveInputs, Scene, ShownRound};
use crate::base::{Colour, Rect};
use crate::engine::content::ChosenValues;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    /// Still backgrounds and no glow.
    Low,
    /// Moving backgrounds and glow.
    High,
}

impl Quality {
    /// The name that the command line, logs and JSON use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Low => "low",
            Self::High => "high",
        }
    }
}

/// A shape, a sprite or a glyph. They share one layout so that any mix of them is one draw call.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Quad {
    pub centre: Vec2,
    pub half_size: Vec2,
    /// Where its x axis points.
    pub axis: Vec2,
    /// `SHAPE`, `PICTURE` or `GLYPH`.
    pub kind: f32,
    /// For a glyph, the distance that is one unit of its stored field, and how far its edge is moved out. For a
    /// shape, which one side of it to draw, from 1 to 4 or else 0, and how far in.
    pub edge: Vec2,
    /// For a shape, its corner radius, stroke width and blur. Otherwise the texels' origin and size.
    pub detail: [f32; 4],
    pub top: [u8; 4],
    pub bottom: [u8; 4],
}

impl Quad {
    pub const SHAPE: f32 = 0.0;
    pub const PICTURE: f32 = 1.0;
    pub const GLYPH: f32 = 2.0;

    pub fn picture(centre: Vec2, half_size: Vec2, texels: Rect, tint: Colour) -> Self {
        let detail = [texels.min.x, texels.min.y, texels.size.x, texels.size.y];
        let (top, bottom) = (tint.to_bytes(), tint.to_bytes());
        Self { centre, half_size, axis: Vec2::X, kind: Self::PICTURE, edge: Vec2::ZERO, detail, top, bottom }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct BubbleInstance {
    pub centre: Vec2,
    pub radius: f32,
    pub pop: f32,
    /// The bubble's colour, which is not premultiplied.
    pub colour: [u8; 4],
    /// Its kind, its seed, its symbol's strength, and its cover with whether it snaps in the lowest bit.
    pub traits: [u8; 4],
}

/// A disc takes only 16 bytes, since with 100,000 of them the upload is most of a frame's cost.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct DiscInstance {
    pub centre: Vec2,
    pub radius: f32,
    pub colour: [u8; 4],
}

/// A circle of a [`Light`] that is smaller than a pixel. From the lowest bit up it holds its pixel's x and y, and the
/// index of its colour. A million of them are 4 MB.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Speck(u32);

impl Speck {
    pub const SIDE_BITS: u32 = 14;
    /// A speck that is outside the picture may be put here.
    pub const FARTHEST: u32 = (1 << Self::SIDE_BITS) - 1;

    pub fn pixel(self) -> UVec2 {
        UVec2::new(self.0, self.0 >> Self::SIDE_BITS) & Self::FARTHEST
    }

    pub fn colour(self) -> usize {
        (self.0 >> (2 * Self::SIDE_BITS)) as usize
    }
}

/// Circles that add up to one picture, which covers their batch's clip. They are placed from that picture's corner.
#[derive(Clone, Debug)]
pub struct Light {
    /// Here and in a light's discs, the last byte is the square root of a share of [`Self::BRIGHTEST`].
    pub speck_colours: [[u8; 4]; Self::COLOURS],
    pub specks: Range<usize>,
    pub discs: Range<usize>,
}

impl Light {
    pub const COLOURS: usize = 16;
    /// `shaders/engine/discs.wgsl` has this and the following numbers too.
    pub const BRIGHTEST: f32 = 8.0;
    /// How much of what lies beneath is hidden by the brightest light, so that no backdrop can turn it white.
    pub const COVER: f32 = 0.9;
    /// How far the brightest light goes towards white, and the sum at which it has gone half of that way.
    pub const PALEST: f32 = 0.5;
    pub const HALF_PALE: f32 = 9.0;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Material {
    Quads,
    Discs,
    /// The batch has one instance, in the list's lights.
    Light,
    Bubbles(Scene),
    /// Quads that stand in for bubbles.
    Skins,
    /// The quad that shows the inset.
    Inset,
    /// A quad that shows the scene's background at this size.
    Background(Scene, UVec2),
}

/// One draw call.
#[derive(Clone, Debug)]
pub struct Batch {
    pub material: Material,
    pub clip: Rect,
    pub instances: Range<u32>,
}

/// A moment in the drawing of a frame: how many quads, bubbles, discs and lights come before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct DrawMark([u32; 4]);

impl DrawMark {
    pub const END: Self = Self([u32::MAX; 4]);

    pub fn of_quads(count: usize) -> Self {
        Self([count as u32, 0, 0, 0])
    }

    /// The moment at which `batches`, a frame's first, have been drawn.
    pub fn after(batches: &[Batch]) -> Self {
        let mut mark = Self::default();
        batches.iter().for_each(|batch| mark.0[Self::index(batch.material)] = batch.instances.end);
        mark
    }

    pub fn count(self, material: Material) -> u32 {
        self.0[Self::index(material)]
    }

    fn index(material: Material) -> usize {
        match material {
            Material::Quads | Material::Skins | Material::Inset | Material::Background(..) => 0,
            Material::Bubbles(_) => 1,
            Material::Discs => 2,
            Material::Light => 3,
        }
    }
}

/// A panel that is drawn to a picture of its own, and shown as that until it is drawn again.
#[derive(Debug, Default)]
pub struct Inset {
    pub size: UVec2,
    pub quads: Vec<Quad>,
    /// Counts how often the inset has been drawn.
    pub version: u64,
}

/// All that one frame draws. The vectors keep their capacity from frame to frame, so a steady frame allocates nothing.
#[derive(Debug)]
pub struct DrawList {
    pub size: UVec2,
    pub seconds: f32,
    pub live: LiveInputs,
    pub round: Option<ShownRound>,
    pub quality: Quality,
    /// The scene whose post shader finishes the frame.
    pub post: Option<Scene>,
    pub chosen_values: Arc<ChosenValues>,
    pub quads: Vec<Quad>,
    pub bubbles: Vec<BubbleInstance>,
    pub discs: Vec<DiscInstance>,
    pub lights: Vec<Light>,
    /// Only the first `speck_count` are in use. The rest are kept, since clearing a million would take a pass of its own.
    specks: Vec<Speck>,
    pub(super) speck_count: usize,
    pub batches: Vec<Batch>,
    /// The first batch that is drawn after the post shader, which then cannot hide it. It may lie beyond the last.
    pub front: usize,
    pub inset: Inset,
}

impl Default for DrawList {
    fn default() -> Self {
        Self {
            size: UVec2::ONE,
            seconds: 0.0,
            live: LiveInputs::default(),
            round: None,
            quality: Quality::Low,
            post: None,
            chosen_values: Arc::default(),
            quads: Vec::with_capacity(1 << 13),
            bubbles: Vec::with_capacity(1 << 12),
            discs: Vec::new(),
            lights: Vec::with_capacity(4),
            specks: Vec::new(),
            speck_count: 0,
            batches: Vec::with_capacity(64),
            front: usize::MAX,
            inset: Inset::default(),
        }
    }
}

impl DrawList {
    pub fn instances(&self) -> usize {
        self.quads.len() + self.bubbles.len() + self.discs.len() + self.speck_count
    }

    pub fn specks(&self) -> &[Speck] {
        &self.specks[..self.speck_count]
    }

    /// The first pixel within `clip`, and the one beyond its last.
    pub fn pixel_bounds(&self, clip: Rect) -> [UVec2; 2] {
        [clip.min, clip.max()].map(|corner| corner.round().max(Vec2::ZERO).as_uvec2().min(self.size))
    }

    /// All that is added from now on is in front of the post shader.
    pub fn begin_front(&mut self) {
        self.front = self.front.min(self.batches.len());
    }

    /// The batches beneath the post shader, and those in front of it.
    pub fn layers(&self) -> (&[Batch], &[Batch]) {
        self.batches.split_at(self.front.min(self.batches.len()))
    }

    /// Whether `quads` cover enough of the frame for their pixels to cost more than a draw call.
    pub fn are_large(&self, quads: &[Quad]) -> bool {
        let is_side = |quad: &&Quad| quad.kind == Quad::SHAPE && quad.edge.x > 0.0;
        let areas = quads.iter().filter(|quad| !is_side(quad)).map(|quad| 4.0 * quad.half_size.element_product().abs());
        areas.sum::<f32>() > self.size.as_vec2().element_product() / 25.0
    }

    pub(super) fn restart(&mut self, size: UVec2) {
        (self.size, self.front, self.speck_count, self.round) = (size, usize::MAX, 0, None);
        self.lights.clear();
        self.quads.clear();
        self.bubbles.clear();
        self.discs.clear();
        self.batches.clear();
    }

    pub(super) fn push_quad(&mut self, material: Material, clip: Rect, quad: Quad) {
        self.quads.push(quad);
        self.batch(material, clip, self.quads.len() - 1..self.quads.len());
    }

    pub(super) fn push_bubble(&mut self, scene: Scene, clip: Rect, bubble: BubbleInstance) {
        self.bubbles.push(bubble);
        self.batch(Material::Bubbles(scene), clip, self.bubbles.len() - 1..self.bubbles.len());
    }

    pub(super) fn push_discs(&mut self, clip: Rect, discs: impl Iterator<Item = DiscInstance>) {
        let first = self.discs.len();
        self.discs.extend(discs);
        self.batch(Material::Discs, clip, first..self.discs.len());
    }

    /// Room for so many more specks, which the caller must fill.
    pub(super) fn add_specks(&mut self, count: usize) -> &mut [Speck] {
        self.speck_count += count;
        self.specks.resize(self.specks.len().max(self.speck_count), Speck(0));
        &mut self.specks[self.speck_count - count..self.speck_count]
    }

    pub(super) fn push_light(&mut self, clip: Rect, light: Light) {
        let index = self.lights.len() as u32;
        self.lights.push(light);
        self.batches.push(Batch { material: Material::Light, clip, instances: index..index + 1 });
    }

    fn batch(&mut self, material: Material, clip: Rect, added: Range<usize>) {
        let joins = |batch: &Batch| batch.material == material && batch.clip == clip;
        let is_bubble = |material| matches!(material, Material::Bubbles(_) | Material::Skins);
        let first = if self.front == usize::MAX { 0 } else { self.front };
        match &mut self.batches[first..] {
            _ if added.is_empty() => {}
            [.., last] if joins(last) => last.instances.end = added.end as u32,
            // Where only some kinds of bubble have pictures, the two sorts still take one call each.
            [.., earlier, last]
                if joins(earlier)
                    && is_bubble(material)
                    && is_bubble(last.material)
                    && earlier.instances.end == added.start as u32 =>
            {
                earlier.instances.end = added.end as u32;
            }
            _ => self.batches.push(Batch { material, clip, instances: added.start as u32..added.end as u32 }),
        }
    }
}
