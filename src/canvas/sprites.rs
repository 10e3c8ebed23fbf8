//! SVG files, rasterised at about the size they are shown.

use std::collections::HashMap;
use std::rc::Rc;

use glam::{UVec2, Vec2, vec2};
use resvg::{tiny_skia, usvg};

use super::atlas::{Key, Raster};
use super::{Atlas, Colour, Pen, Quad, Rect};
use crate::content::Content;
use crate::problem::Problem;

/// Widths are rounded up to this many steps a doubling, so that resizing a window seldom draws a sprite anew.
const STEPS_A_DOUBLING: f32 = 4.0;

#[derive(Clone, Copy)]
#[must_use]
pub struct Sprite {
    name: &'static str,
    area: Rect,
    pivot: Vec2,
    radians: f32,
    swell: f32,
    tint: Colour,
    is_mirrored: bool,
}

impl Sprite {
    /// `assets/sprites/NAME.svg`, filling `area`.
    pub fn new(name: &'static str, area: Rect) -> Self {
        Self { name, area, pivot: area.centre(), radians: 0.0, swell: 1.0, tint: Colour::WHITE, is_mirrored: false }
    }

    pub fn square(name: &'static str, centre: Vec2, side: f32) -> Self {
        Self::new(name, Rect::around(centre, Vec2::splat(side)))
    }

    /// Turning and swelling happen about this point, which is otherwise the centre.
    pub fn about(self, pivot: Vec2) -> Self {
        Self { pivot, ..self }
    }

    pub fn turned(self, radians: f32) -> Self {
        Self { radians, ..self }
    }

    /// Scales the picture as it is, so that an animation never waits for the rasteriser.
    pub fn swollen(self, swell: f32) -> Self {
        Self { swell, ..self }
    }

    pub fn mirrored(self, is_mirrored: bool) -> Self {
        Self { is_mirrored, ..self }
    }

    pub fn tinted(self, tint: Colour) -> Self {
        Self { tint, ..self }
    }
}

pub(super) struct Sprites {
    content: Content,
    trees: HashMap<&'static str, Option<Rc<usvg::Tree>>>,
}

impl Sprites {
    pub fn new(content: Content) -> Self {
        Self { content, trees: HashMap::new() }
    }

    pub fn quad(&mut self, sprite: &Sprite, pen: &Pen, atlas: &mut Atlas) -> Option<Quad> {
        let shown = sprite.area.size * pen.scale;
        let steps = (libm::log2f(shown.x.max(4.0)) * STEPS_A_DOUBLING).ceil();
        let widest = atlas.max_sprite_side() as f32 * (shown.x / shown.y).min(1.0);
        let width = libm::exp2f(steps / STEPS_A_DOUBLING).min(widest).round();
        let entry = atlas.entry(Key::Sprite(sprite.name, width as u32), || {
            let size = vec2(width, width * shown.y / shown.x).round().as_uvec2();
            let tree = self.tree(sprite.name).filter(|_| size.min_element() > 0)?;
            Some(Raster { size, paint: Box::new(move || rasterise(&tree, size)), offset: Vec2::ZERO })
        })?;
        let axis = Vec2::from_angle(sprite.radians);
        let centre = sprite.pivot + axis.rotate(sprite.area.centre() - sprite.pivot) * sprite.swell;
        let tint = sprite.tint.faded(pen.opacity);
        let half_size = shown * sprite.swell * vec2(if sprite.is_mirrored { -0.5 } else { 0.5 }, 0.5);
        Some(Quad { axis, ..Quad::picture(pen.to_pixels(centre), half_size, entry.texels, tint) })
    }

    fn tree(&mut self, name: &'static str) -> Option<Rc<usvg::Tree>> {
        let load =
            || self.content.load(&[&format!("assets/sprites/{name}.svg")], |_, bytes| parse(&bytes).map(Rc::new));
        self.trees.entry(name).or_insert_with(load).clone()
    }
}

pub(super) fn parse(bytes: &[u8]) -> Result<usvg::Tree, Problem> {
    let mut resolvers = usvg::Resolvers::default();
    // An SVG must not read other files.
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    usvg::Tree::from_str(&crate::text::decode(bytes), &usvg::Options::default(), &resolvers).map_err(Problem::new)
}

fn rasterise(tree: &usvg::Tree, size: UVec2) -> Vec<u8> {
    let Some(mut pixmap) = tiny_skia::Pixmap::new(size.x, size.y) else { return Vec::new() };
    let scale = size.as_vec2() / vec2(tree.size().width(), tree.size().height());
    resvg::render(tree, tiny_skia::Transform::from_scale(scale.x, scale.y), &mut pixmap.as_mut());
    pixmap.take()
}
