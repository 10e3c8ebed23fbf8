//! What shaders draw from distance functions: rounded boxes in all their forms, and bubbles.

use glam::{Vec2, vec2};

use super::{BubbleInstance, Pen, Quad};
use crate::base::{Colour, Rect};

/// A rounded box, which also serves as circle, line, ring, shadow and glow.
#[derive(Clone, Copy)]
#[must_use]
pub struct Shape {
    centre: Vec2,
    half_size: Vec2,
    axis: Vec2,
    corner_radius: f32,
    stroke: f32,
    blur: f32,
    top: Colour,
    bottom: Colour,
}

impl Shape {
    pub fn rounded(rect: Rect, corner_radius: f32, colour: Colour) -> Self {
        let (centre, half_size) = (rect.centre(), rect.size / 2.0);
        Self { centre, half_size, axis: Vec2::X, corner_radius, stroke: 0.0, blur: 0.0, top: colour, bottom: colour }
    }

    pub fn circle(centre: Vec2, radius: f32, colour: Colour) -> Self {
        Self::rounded(Rect::around(centre, Vec2::splat(2.0 * radius)), radius, colour)
    }

    /// A line with round ends.
    pub fn line(from: Vec2, to: Vec2, width: f32, colour: Colour) -> Self {
        let rect = Rect::around(from.midpoint(to), vec2(from.distance(to) + width, width));
        Self { axis: (to - from).normalize_or(Vec2::X), ..Self::rounded(rect, width, colour) }
    }

    /// Light that fades to nothing at `radius`.
    pub fn glow(centre: Vec2, radius: f32, colour: Colour) -> Self {
        Self::circle(centre, radius * 0.4, colour.as_light()).blurred(radius * 0.6)
    }

    /// Draws only a band of `width` inside the edge.
    pub fn outline(self, width: f32) -> Self {
        Self { stroke: width, ..self }
    }

    /// The edge fades over `distance` to either side.
    pub fn blurred(self, distance: f32) -> Self {
        Self { blur: distance, ..self }
    }

    /// Shades from its own colour at the top to `bottom`.
    pub fn down_to(self, bottom: Colour) -> Self {
        Self { bottom, ..self }
    }

    pub(super) fn to_quad(self, pen: &Pen) -> Quad {
        let corner_radius = self.corner_radius.min(self.half_size.min_element());
        Quad {
            centre: pen.to_pixels(self.centre),
            half_size: self.half_size * pen.scale,
            axis: self.axis,
            kind: Quad::SHAPE,
            edge: Vec2::ZERO,
            detail: [corner_radius, self.stroke, self.blur, 0.0].map(|length| length * pen.scale),
            top: self.top.faded(pen.opacity).to_bytes(),
            bottom: self.bottom.faded(pen.opacity).to_bytes(),
        }
    }
}

/// What the bubble shader is told about a bubble.
#[derive(Clone, Copy)]
pub struct BubbleLook {
    /// The bubble's colour, which is opaque.
    pub colour: Colour,
    pub opacity: f32,
    pub kind: u8,
    pub seed: u8,
    /// How strongly to draw the symbol of its colour, from 0 to 1.
    pub symbol: f32,
    pub snaps: bool,
    /// How far the bubble has popped: 0 while it is whole, and 1 when it has burst and gone.
    pub pop: f32,
    /// How much the bubble hides of what lies beneath, as in [`Colour::covering`].
    pub cover: f32,
}

impl BubbleLook {
    pub fn plain(colour: Colour, kind: u8) -> Self {
        Self { colour, opacity: 1.0, kind, seed: 0, symbol: 0.0, snaps: true, pop: 0.0, cover: 1.0 }
    }

    pub(super) fn to_instance(self, centre: Vec2, radius: f32, pen: &Pen) -> BubbleInstance {
        let byte = |share: f32| (share * 255.0) as u8;
        let [red, green, blue, _] = self.colour.to_bytes();
        BubbleInstance {
            centre: pen.to_pixels(centre),
            radius: radius * pen.scale,
            pop: self.pop,
            colour: [red, green, blue, byte(self.opacity * pen.opacity)],
            traits: [self.kind, self.seed, byte(self.symbol), (byte(self.cover) & !1) | u8::from(self.snaps)],
        }
    }
}
