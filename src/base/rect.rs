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

    /// The largest centred rectangle inside with the proportions of `shape`.
    pub fn fit(self, shape: Vec2) -> Self {
        Self::around(self.centre(), shape * (self.size / shape).min_element())
    }

    /// Takes a strip off the top, and then `gap` more.
    pub fn cut_top(&mut self, height: f32, gap: f32) -> Self {
        let strip = Self::new(self.min, vec2(self.size.x, height));
        self.min.y += height + gap;
        self.size.y -= height + gap;
        strip
    }

    pub fn cut_bottom(&mut self, height: f32, gap: f32) -> Self {
        let strip = Self::xywh(self.min.x, self.max().y - height, self.size.x, height);
        self.size.y -= height + gap;
        strip
    }

    pub fn cut_left(&mut self, width: f32, gap: f32) -> Self {
        let strip = Self::new(self.min, vec2(width, self.size.y));
        self.min.x += width + gap;
        self.size.x -= width + gap;
        strip
    }

    pub fn cut_right(&mut self, width: f32, gap: f32) -> Self {
        let strip = Self::xywh(self.max().x - width, self.min.y, width, self.size.y);
        self.size.x -= width + gap;
        strip
    }

    /// Cell `index`, in reading order, of a table that fills the rectangle.
    pub fn cell(self, columns: usize, rows: usize, gap: f32, index: usize) -> Self {
        let pitch = (self.size + gap) / vec2(columns as f32, rows as f32);
        Self::new(self.min + pitch * vec2((index % columns) as f32, (index / columns) as f32), pitch - gap)
    }

    pub fn columns<const N: usize>(self, gap: f32) -> [Self; N] {
        std::array::from_fn(|index| self.cell(N, 1, gap, index))
    }
}
