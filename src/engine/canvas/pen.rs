//! The pen, which maps a drawing's own units to pixels.

use glam::Vec2;

use super::Scene;
use crate::base::Rect;

/// Drawing and picking both go through a pen, so they cannot disagree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    /// The number of pixels in one unit.
    pub scale: f32,
    /// The pixel at the origin.
    pub origin: Vec2,
    pub opacity: f32,
    /// The area that may be drawn on, in pixels.
    pub clip: Rect,
    /// The scene whose shaders draw bubbles and backgrounds.
    pub scene: Scene,
}

impl Pen {
    pub fn covering(size: Vec2) -> Self {
        Self { scale: 1.0, origin: Vec2::ZERO, opacity: 1.0, clip: Rect::new(Vec2::ZERO, size), scene: Scene::ARCADE }
    }

    pub fn to_pixels(self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }

    pub fn to_units(self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.scale
    }

    pub fn rect_to_pixels(self, rect: Rect) -> Rect {
        Rect::new(self.to_pixels(rect.min), rect.size * self.scale)
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { origin: self.to_pixels(by), ..self }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self { scale: self.scale * factor, ..self }
    }

    /// A pen in whose units `area` starts at the origin and is `width` wide.
    pub fn inside(self, area: Rect, width: f32) -> Self {
        self.moved(area.min).scaled(area.size.x / width)
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity, ..self }
    }

    pub fn clipped(self, area: Rect) -> Self {
        Self { clip: self.clip.intersection(self.rect_to_pixels(area)), ..self }
    }

    pub fn in_scene(self, scene: Scene) -> Self {
        Self { scene, ..self }
    }
}
