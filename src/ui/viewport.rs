//! The window as layouts see it: its size in interface units, and whether it is wide or tall.

use glam::{UVec2, Vec2, vec2};

use crate::base::Rect;
use crate::engine::canvas::Pen;

/// The least room that a wide layout and a tall one get, in interface units.
const WIDE: Vec2 = vec2(1120.0, 720.0);
const TALL: Vec2 = vec2(540.0, 900.0);

/// Interface units follow the window's size in pixels, so high-DPI needs no case of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub area: Rect,
    pub is_wide: bool,
    pub pen: Pen,
    /// How much small text grows on a screen that cannot be enlarged as a whole.
    pub text_growth: f32,
}

impl Viewport {
    pub fn new(pixels: UVec2) -> Self {
        let pixels = pixels.max(UVec2::ONE).as_vec2();
        let [wide, tall] = [WIDE, TALL].map(|least| (pixels / least).min_element());
        let scale = wide.max(tall);
        Self {
            area: Rect::new(Vec2::ZERO, pixels / scale),
            is_wide: wide >= tall,
            pen: Pen::covering(pixels).scaled(scale),
            text_growth: 1.0,
        }
    }

    /// The same window with everything `factor` times as large. A layout then gets more room than the window has, if it
    /// needs that, and is shown from `scroll` pixels on.
    pub fn enlarged(pixels: UVec2, factor: f32, scroll: Vec2) -> Self {
        let usual = Self::new(pixels);
        if factor == 1.0 {
            return usual;
        }
        let seen = usual.area.size / factor;
        // A tall layout in a wide window needs scrolling only one way.
        let is_wide = usual.is_wide && seen.x >= WIDE.x;
        let pen = Pen::covering(usual.pen.clip.size).moved(-scroll).scaled(usual.pen.scale * factor);
        Self { area: Rect::new(Vec2::ZERO, seen.max(if is_wide { WIDE } else { TALL })), is_wide, pen, ..usual }
    }

    pub fn with_text_growth(self, text_growth: f32) -> Self {
        Self { text_growth, ..self }
    }

    /// The width of a column on each side of a field. It grows with its text, as far as the window has room to spare.
    pub fn side_width(&self, usual: f32) -> f32 {
        (usual * self.text_growth).min(usual + (self.area.size.x - WIDE.x).max(0.0) / 2.0)
    }

    /// That of the window itself, which a round gets whatever the text size.
    pub fn unenlarged(&self) -> Self {
        Self::new(self.pen.clip.size.as_uvec2())
    }

    /// The part that is in the window, for what must never be scrolled away.
    pub fn seen_part(self) -> Self {
        let (window, scale) = (self.pen.clip, self.pen.scale);
        Self { area: Rect::new(Vec2::ZERO, window.size / scale), pen: Pen::covering(window.size).scaled(scale), ..self }
    }

    /// The viewport that `area` would have if it were a window of its own. Its pen draws into `area`.
    pub fn inside(area: Rect, pen: Pen) -> Self {
        // Only the proportions matter, and the factor keeps a small area from being rounded to another shape.
        let window = Self::new((area.size * 4.0).as_uvec2());
        Self { pen: pen.inside(area, window.area.size.x), ..window }
    }

    pub fn pick<T>(&self, wide: T, tall: T) -> T {
        if self.is_wide { wide } else { tall }
    }
}

/// A layout value: either one for every window, or a pair of one for a wide window and one for a tall window.
pub trait ByShape<T> {
    fn for_shape(self, is_wide: bool) -> T;
}

impl<T> ByShape<T> for T {
    fn for_shape(self, _is_wide: bool) -> T {
        self
    }
}

impl<T> ByShape<T> for (T, T) {
    fn for_shape(self, is_wide: bool) -> T {
        if is_wide { self.0 } else { self.1 }
    }
}
