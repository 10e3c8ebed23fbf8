//! A picture that fills the window in place of a game's own backdrop, with lamps that can be lit.

use glam::{Vec2, vec2};

use crate::base::text::written_path;
use crate::base::{Colour, Rect, intern};
use crate::engine::audio::TUNE_FOLDER;
use crate::engine::canvas::{Canvas, Shape, Sprite, has_sprite};
use crate::engine::content::{Content, FileKind};
use crate::sim::level::LevelInfo;
use crate::ui::Painter;

/// The proportions of a scenery and of a story's picture.
pub const PICTURE_SHAPE: Vec2 = vec2(16.0, 9.0);
const FIELDS_SHARE_OF_A_FRAME: f32 = 0.9;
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
        let has_lights = has_sprite(content, &lights);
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
        painter.background_behind(self.picture);
        self.draw_in(painter.viewport.area.grown(2.0).cover(PICTURE_SHAPE), painter);
    }

    pub fn draw_in(self, area: Rect, painter: &mut Painter) {
        painter.canvas.sprite(Sprite::new(self.picture, area).tinted(NIGHT.mix(Colour::WHITE, self.light)));
        if let Some(lights) = self.lights {
            painter.canvas.sprite(Sprite::new(lights, area).tinted(Colour::WHITE.faded(self.light)));
        }
    }
}

/// What a level has in place of its game's backdrop and tune. It goes without whatever no mod has.
#[derive(Clone, Copy)]
pub struct LevelSetting {
    pub scenery: Option<Scenery>,
    pub tune: Option<&'static str>,
}

impl LevelSetting {
    pub fn of(level: &LevelInfo, content: &Content) -> Self {
        let (scenery, tune) = (written_path(&level.scenery), written_path(&level.tune));
        let has_tune = content.has(&FileKind::Sound.names(&format!("{TUNE_FOLDER}/{tune}")));
        Self {
            scenery: has_sprite(content, &scenery).then(|| Scenery::named(&scenery, content)),
            tune: has_tune.then(|| intern(&tune)),
        }
    }
}

/// Draws a mod's picture for the frame of a field of `size`, and says whether there is one. The field is its middle.
pub fn draw_mods_frame(canvas: &mut Canvas, sprite: &'static str, size: Vec2) -> bool {
    canvas.optional_sprite(Sprite::new(sprite, Rect::around(size / 2.0, size / FIELDS_SHARE_OF_A_FRAME)))
}

/// A framed opening in a scenery, through which `area` shows what `draw` paints.
pub(super) fn opening(area: Rect, painter: &mut Painter, draw: impl FnOnce(&mut Painter)) {
    let colours = &painter.theme.colours;
    painter.with(painter.canvas.pen.clipped(area), draw);
    let brass = Shape::rounded(area.grown(4.0), 7.0, colours.primary[0]).down_to(colours.primary[1]);
    painter.canvas.shape(Shape::rounded(area.grown(6.5), 9.5, colours.ink).outline(8.5));
    painter.canvas.shape(brass.outline(4.0));
}
