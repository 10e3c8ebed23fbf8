//! Pictures by name, painted at about the size they are shown.

use foldhash::{HashMap, HashMapExt};
use glam::{UVec2, Vec2, vec2};

use super::artwork::Timeline;
use super::atlas::{AtlasEntry, AtlasKey, Raster};
use super::rasteriser::{RasterRequest, Rasteriser};
use super::{Atlas, Fit, Pen, Quad};
use crate::base::{Colour, Rect};
use crate::engine::content::{Content, ContentChanges};

pub const FOLDER: &str = "assets/sprites";
/// The side of a picture that is painted ahead, to stand in until the size that is wanted is ready.
const PLACEHOLDER_SIDE: u32 = 128;
/// All frames of an animation together get so many pixels, which is a quarter of the atlas.
const ANIMATION_PIXELS: u32 = 4 << 20;
/// Widths are rounded up to this many steps a doubling, so that resizing a window seldom draws a sprite anew.
const STEPS_A_DOUBLING: f32 = 4.0;

#[derive(Clone, Copy)]
#[must_use]
pub struct Sprite {
    name: &'static str,
    area: Rect,
    pivot: Vec2,
    radians: f32,
    size_factor: f32,
    width_factor: f32,
    tint: Colour,
    is_mirrored: bool,
    fit: Fit,
}

impl Sprite {
    /// The picture `assets/sprites/NAME`, filling `area`.
    pub fn new(name: &'static str, area: Rect) -> Self {
        let (pivot, tint) = (area.centre(), Colour::WHITE);
        Self {
            name,
            area,
            pivot,
            radians: 0.0,
            size_factor: 1.0,
            width_factor: 1.0,
            tint,
            is_mirrored: false,
            fit: Fit::Stretched,
        }
    }

    pub fn square(name: &'static str, centre: Vec2, side: f32) -> Self {
        Self::new(name, Rect::around(centre, Vec2::splat(side)))
    }

    pub(super) fn name(&self) -> &'static str {
        self.name
    }

    /// Turning and scaling happen about this point, which is otherwise the centre.
    pub fn about(self, pivot: Vec2) -> Self {
        Self { pivot, ..self }
    }

    pub fn turned(self, radians: f32) -> Self {
        Self { radians, ..self }
    }

    /// Scales the picture as it is, so that an animation never waits for the rasteriser.
    pub fn scaled(self, size_factor: f32) -> Self {
        Self { size_factor, ..self }
    }

    /// Scales its width alone, about the pivot, as a wing seems to narrow when it beats.
    pub fn narrowed(self, width_factor: f32) -> Self {
        Self { width_factor, ..self }
    }

    pub fn mirrored(self, is_mirrored: bool) -> Self {
        Self { is_mirrored, ..self }
    }

    pub fn contained(self) -> Self {
        Self { fit: Fit::Contained, ..self }
    }

    pub fn tinted(self, tint: Colour) -> Self {
        Self { tint, ..self }
    }
}

#[derive(Default)]
struct SpriteHistory {
    /// Counts the changes of the sprite's file.
    version: u32,
    /// It is known once a frame has been painted.
    timeline: Timeline,
    /// The last size that was painted in each [`Fit`], which serves as a placeholder.
    placeholders: [Option<RasterRequest>; 2],
}

pub(super) struct Sprites {
    pub rasteriser: Rasteriser,
    /// While this is set, no frame waits for a picture to be read or painted.
    pub must_not_wait: bool,
    /// The time by which pictures are animated.
    pub seconds: f32,
    histories: HashMap<&'static str, SpriteHistory>,
}

impl Sprites {
    pub fn new(content: Content) -> Self {
        Self {
            rasteriser: Rasteriser::new(content),
            must_not_wait: false,
            seconds: 0.0,
            histories: HashMap::with_capacity(256),
        }
    }

    pub fn quad(&mut self, sprite: &Sprite, pen: &Pen, atlas: &mut Atlas) -> Option<Quad> {
        let shown = sprite.area.size * pen.scale;
        let steps = (libm::log2f(shown.x.max(4.0)) * STEPS_A_DOUBLING).ceil();
        let widest = atlas.max_sprite_side() as f32 * (shown.x / shown.y).min(1.0);
        let width = libm::exp2f(steps / STEPS_A_DOUBLING).min(widest).round();
        let size = vec2(width, width * shown.y / shown.x).round().as_uvec2();
        let entry = self.entry(sprite.name, size, sprite.fit, atlas)?;
        let axis = Vec2::from_angle(sprite.radians);
        let narrowing = vec2(sprite.width_factor, 1.0);
        let centre = sprite.pivot + axis.rotate((sprite.area.centre() - sprite.pivot) * narrowing) * sprite.size_factor;
        let tint = sprite.tint.faded(pen.opacity);
        let half_size = shown * narrowing * sprite.size_factor * vec2(if sprite.is_mirrored { -0.5 } else { 0.5 }, 0.5);
        Some(Quad { axis, ..Quad::picture(pen.to_pixels(centre), half_size, entry.texels, tint) })
    }

    /// Has a small picture painted in the background, unless there is one to stand in already.
    pub fn prepare(&mut self, name: &'static str, fit: Fit, atlas: &Atlas) {
        let history = self.histories.entry(name).or_default();
        if history.placeholders[fit as usize].is_none_or(|request| !atlas.contains(request.key())) {
            self.rasteriser.request(RasterRequest {
                name,
                version: history.version,
                frame: 0,
                size: UVec2::splat(PLACEHOLDER_SIDE),
                fit,
            });
        }
    }

    /// Takes in what has been painted in the background.
    pub fn collect(&mut self, atlas: &mut Atlas) {
        while let Some((request, painted)) = self.rasteriser.finished() {
            let (pixels, timeline) = painted.unzip();
            let raster = |pixels| Raster { size: request.size, paint: Box::new(|| pixels), offset: Vec2::ZERO };
            atlas.entry(request.key(), || pixels.map(raster));
            let history = self.histories.entry(request.name).or_default();
            (history.placeholders[request.fit as usize], history.timeline) =
                (Some(request), timeline.unwrap_or_default());
        }
    }

    pub fn follow(&mut self, changes: &ContentChanges) {
        for (name, history) in &mut self.histories {
            history.version += u32::from(changes.has_stem(&format!("{FOLDER}/{name}")));
        }
    }

    fn entry(&mut self, name: &'static str, size: UVec2, fit: Fit, atlas: &mut Atlas) -> Option<AtlasEntry> {
        let history = self.histories.entry(name).or_default();
        let request = history.request(name, size, fit, self.seconds);
        if request.size.min_element() == 0 {
            return None;
        }
        if atlas.contains(request.key()) {
            history.placeholders[fit as usize] = Some(request);
            return atlas.get(request.key());
        }
        if self.must_not_wait && self.rasteriser.request(request) {
            return atlas.get(history.placeholders[fit as usize]?.key());
        }
        let artwork = self.rasteriser.artwork(request);
        history.timeline = artwork.as_ref().map(|artwork| artwork.timeline.clone()).unwrap_or_default();
        let request @ RasterRequest { frame, size, .. } = history.request(name, size, fit, self.seconds);
        history.placeholders[fit as usize] = Some(request);
        atlas.entry(request.key(), || {
            let artwork = artwork?;
            Some(Raster { size, paint: Box::new(move || artwork.paint_frame(frame, size, fit)), offset: Vec2::ZERO })
        })
    }
}

impl SpriteHistory {
    fn request(&self, name: &'static str, size: UVec2, fit: Fit, seconds: f32) -> RasterRequest {
        let (frames, version) = (self.timeline.frames(), self.version);
        if frames == 1 {
            return RasterRequest { name, version, frame: 0, size, fit };
        }
        let scale = ((ANIMATION_PIXELS / frames) as f32 / size.element_product() as f32).sqrt().min(1.0);
        RasterRequest {
            name,
            version,
            frame: self.timeline.frame_at(seconds),
            size: (size.as_vec2() * scale).ceil().as_uvec2(),
            fit,
        }
    }
}

impl RasterRequest {
    /// The request's key in the atlas. The height is left out, or each new shape of a window would paint everything
    /// anew.
    fn key(self) -> AtlasKey {
        AtlasKey::Sprite {
            name: self.name,
            version: self.version,
            frame: self.frame,
            width: self.size.x,
            fit: self.fit,
        }
    }
}
