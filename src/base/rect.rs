//! Rectangles.

use glam::{Vec2, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub size: Vec2,
}

impl Rect {
    pub const fn new(min: Vec2, size: Vec2) -> Self {
        Self { min, size }
    }

    pub const fn xywh(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self::new(vec2(x, y), vec2(width, height))
    }

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self::new(centre - size / 2.0, size)
    }

    pub fn max(self) -> Vec2 {
        self.min + self.size
    }

    pub fn centre(self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    /// The point that lies these fractions across and down.
    pub fn at(self, across: f32, down: f32) -> Vec2 {
        self.min + self.size * vec2(across, down)
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max()).all()
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self::new(self.min + by, self.size)
    }

    pub fn grown(self, margin: f32) -> Self {
        Self::new(self.min - margin, self.size + 2.0 * margin)
    }

    pub fn intersection(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        Self::new(min, (self.max().min(other.max()) - min).max(Vec2::ZERO))
    }

    /// The smallest centred rectangle with the proportions of `shape` that covers this one.
    pub fn cover(self, shape: Vec2) -> Self {
        Self::around(self.centre(), shape * (self.size / shape).max_element())
    }

    /// The largest centred rectangle inside with the proportions of `shape`.
    pub fn fit(self, shape: Vec2) -> Self {
        Self::around(self.centre(), shape * (self.size / shape).min_element())
    }
}
