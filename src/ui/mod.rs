//! The widget kit. A screen draws its controls anew each frame, and input is matched against what it last drew.

mod caps;
mod focus;
mod keyboard;
#[cfg(test)]
mod tests;
mod text_field;
mod theme;
mod widgets;

use std::fmt;

use arrayvec::ArrayString;
use glam::{UVec2, Vec2, vec2};

pub use focus::{Act, Behaviour, ControlInfo, Focus, HOLD_SECONDS};
pub use keyboard::Keyboard;
pub use text_field::TextField;
pub use theme::Theme;
pub use widgets::{Button, Tone};

use crate::base::Rect;
use crate::engine::canvas::{Canvas, Pen};
use crate::engine::controls::Prompts;

/// The least room that layouts need, in interface units.
const WIDE: Vec2 = vec2(1120.0, 720.0);
const TALL: Vec2 = vec2(540.0, 900.0);

/// A control's name, and its place in a list if it is one of many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id {
    pub name: &'static str,
    pub index: Option<usize>,
}

impl Id {
    pub const fn nth(name: &'static str, index: usize) -> Self {
        Self { name, index: Some(index) }
    }
}

impl From<&'static str> for Id {
    fn from(name: &'static str) -> Self {
        Self { name, index: None }
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)?;
        self.index.map_or(Ok(()), |index| write!(f, "-{index}"))
    }
}

/// A step through `count` pages or choices, round and round.
pub fn turned(index: usize, by: i32, count: usize) -> usize {
    (index as i32 + by).rem_euclid(count.max(1) as i32) as usize
}

/// A label that needs no allocation. A part that does not fit is left out.
pub fn short_text(text: fmt::Arguments) -> ArrayString<96> {
    let mut label = ArrayString::new();
    let _ = fmt::write(&mut label, text);
    label
}

/// A number with commas between its thousands.
#[derive(Clone, Copy)]
pub struct Grouped(pub i64);

impl fmt::Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            -999..1000 => write!(f, "{}", self.0),
            count => write!(f, "{},{:03}", Self(count / 1000), (count % 1000).abs()),
        }
    }
}

/// The window in interface units. They follow its size in pixels, so high-DPI needs no case of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub area: Rect,
    pub is_wide: bool,
    pub pen: Pen,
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
        }
    }

    pub fn pick<T>(&self, wide: T, tall: T) -> T {
        if self.is_wide { wide } else { tall }
    }

    /// A centred rectangle, of one size in a wide window and another in a tall one.
    pub fn centred(&self, wide: Vec2, tall: Vec2) -> Rect {
        Rect::around(self.area.centre(), self.pick(wide, tall))
    }
}

/// What a screen draws with.
pub struct Ui<'a> {
    pub canvas: &'a mut Canvas,
    pub theme: &'a Theme,
    pub view: Viewport,
    pub focus: &'a mut Focus,
    pub prompts: Prompts<'a>,
    /// For decoration. It stands still under reduced motion.
    pub seconds: f32,
}

impl Ui<'_> {
    pub fn with(&mut self, pen: Pen, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.canvas.pen, pen);
        draw(self);
        self.canvas.pen = outer;
    }

    /// Makes `area` a control, and says how to draw it.
    pub fn control(&mut self, id: impl Into<Id>, area: Rect, behaviour: Behaviour) -> focus::Mood {
        let pen = self.canvas.pen;
        self.focus.declare(id.into(), pen.rect_to_pixels(area), pen.clip, behaviour)
    }
}
