//! A picture that fills the window in place of a game's own backdrop, with lamps that can be lit.

use glam::{Vec2, vec2};

use crate::base::{Colour, Rect, intern};
use crate::engine::canvas::{SPRITE_FOLDER, Shape, Sprite};
use crate::engine::content::{Content, FileKind};
use crate::ui::Painter;

/// The proportions of a scenery and of a story's picture.
pub const PICTURE_SHAPE: Vec2 = vec2(16.0, 9.0);
/// The tint of a scenery whose lamps are all out.
const NIGHT: Colour = Colour::hex(0x9a9cc4);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scenery {
    picture: &'static str,
    /// A second picture, of the lamps alone.
    lights: Option<&'static str>,
    /// From 0 to 1.
    light: f32,
}

impl Scenery {
    /// The sprite `name`, fully lit by the sprite `NAME-lights` if there is one.
    pub fn named(name: &str, content: &Content) -> Self {
        let lights = Self::lights_of(name);
        let has_lights = content.has(&FileKind::Image.names(&format!("{SPRITE_FOLDER}/{lights}")));
        Self { picture: intern(name), lights: has_lights.then(|| intern(&lights)), light: 1.0 }
    }

    pub fn lights_of(name: &str) -> String {
        format!("{name}-lights")
    }

    pub fn lit(self, light: f32) -> Self {
        Self { light: light.clamp(0.0, 1.0), ..self }
    }

    /// Covers the painter's viewport.
    pub fn draw(self, painter: &mut Painter) {
        self.draw_in(painter.viewport.area.grown(2.0).cover(PICTURE_SHAPE), painter);
    }

    pub fn draw_in(self, area: Rect, painter: &mut Painter) {
        painter.canvas.sprite(Sprite::new(self.picture, area).tinted(NIGHT.mix(Colour::WHITE, self.light)));
        if let Some(lights) = self.lights {
            painter.canvas.sprite(Sprite::new(lights, area).tinted(Colour::WHITE.faded(self.light)));
        }
    }
}

/// A framed opening in a scenery, through which `area` shows what `draw` paints.
pub(super) fn opening(area: Rect, painter: &mut Painter, draw: impl FnOnce(&mut Painter)) {
    let colours = &painter.theme.colours;
    painter.with(painter.canvas.pen.clipped(area), draw);
    let brass = Shape::rounded(area.grown(4.0), 7.0, colours.primary[0]).down_to(colours.primary[1]);
    painter.canvas.shape(Shape::rounded(area.grown(6.5), 9.5, colours.ink).outline(8.5));
    painter.canvas.shape(brass.outline(4.0));
}
