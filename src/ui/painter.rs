//! What a node paints with: the canvas, and the theme's panels, wells, rays and stars.

use std::fmt::Write;

use bumpalo::Bump;
use bumpalo::collections::String as ArenaString;
use glam::{Vec2, vec2};

use super::input::ControlState;
use super::{Catalogue, Language, Text, Theme, Viewport};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Canvas, Pen, Shape, Sprite, TextStyle};
use crate::engine::controls::Prompts;

pub struct Painter<'a> {
    pub canvas: &'a mut Canvas,
    pub theme: &'a Theme,
    pub viewport: Viewport,
    pub prompts: Prompts<'a>,
    /// For decoration. It stands still under reduced motion.
    pub seconds: f32,
    /// Of the control that the node is, or is part of.
    pub state: ControlState,
    pub catalogue: &'a Catalogue,
    pub(super) arena: &'a Bump,
}

impl<'a> Painter<'a> {
    pub fn with(&mut self, pen: Pen, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.canvas.pen, pen);
        draw(self);
        self.canvas.pen = outer;
    }

    /// Draws into `area` as if that were the window.
    pub fn in_window(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let window = Viewport::inside(area, self.canvas.pen);
        let outer = std::mem::replace(&mut self.viewport, window);
        self.with(window.pen, draw);
        self.viewport = outer;
    }

    /// One line that belongs to a picture. Text that a layout should make room for is a node of its own.
    pub fn text<'t>(&mut self, text: impl Into<Text<'t>>, at: Vec2, style: TextStyle) {
        self.canvas.text(self.catalogue.show(text.into()), at, style);
    }

    /// Words that a picture has in English. In another language they are written over `area` in these colours instead.
    pub fn lettering(&mut self, words: Text, colours: [Colour; 2], area: Rect) {
        let style = TextStyle::new(area.size.y * 0.72, colours[0]).down_to(colours[1]).outlined(self.theme.colours.ink);
        let words = self.resolve(words);
        let fitting = (area.size.x / self.canvas.text_width(words, style)).min(1.0);
        self.canvas.text(words, area.centre(), style.scaled(fitting).centred());
    }

    pub fn is_english(&self) -> bool {
        self.catalogue.language().tag().split('-').next() == Some(Language::ENGLISH.tag())
    }

    /// `text` in the player's language.
    pub fn resolve<'t>(&self, text: impl Into<Text<'t>>) -> &'a str {
        let mut resolved = ArenaString::new_in(self.arena);
        let _ = write!(resolved, "{}", self.catalogue.show(text.into()));
        resolved.into_bump_str()
    }

    /// It shows only while the node's control has the focus.
    pub fn focus_ring(&mut self, area: Rect, corner: f32) {
        if self.state.is_focused {
            let ring = |grow: f32, colour| Shape::rounded(area.grown(grow), corner + grow, colour);
            let colour = self.theme.colours.focus;
            let pulse = 0.55 + 0.15 * ease::wave(self.seconds);
            self.canvas.shape(ring(8.0, colour.faded(pulse)).outline(8.0).blurred(5.0));
            self.canvas.shape(ring(5.5, colour).outline(3.0));
        }
    }

    pub fn icon(&mut self, sprite: &'static str, centre: Vec2, side: f32, tint: Colour) {
        self.canvas.sprite(Sprite::square(sprite, centre, side).tinted(tint));
    }

    /// A board with a fine gold edge.
    pub fn panel(&mut self, area: Rect) {
        let (colours, corner) = (&self.theme.colours, self.theme.space.corner);
        self.canvas.shape(Shape::rounded(area, corner, colours.panel[0]).down_to(colours.panel[1]));
        let edge = Shape::rounded(area.grown(1.0), corner + 1.0, colours.accent.faded(0.75));
        self.canvas.shape(edge.down_to(colours.accent.faded(0.25)).outline(2.0));
    }

    /// A hollow in a panel.
    pub fn well(&mut self, area: Rect) {
        let (colours, corner) = (&self.theme.colours, self.theme.space.corner * 0.7);
        self.canvas.shape(Shape::rounded(area, corner, colours.well.faded(0.8)).down_to(colours.well.faded(0.5)));
    }

    /// Beams that turn slowly behind something that has been won.
    pub fn rays(&mut self, centre: Vec2, side: f32, colour: Colour) {
        self.canvas.sprite(Sprite::square("arcade/rays", centre, side).turned(self.seconds * 0.15).tinted(colour));
    }

    /// For a picture that fills the window. Only a mod's can be clear in places, and show a mod's background shader.
    pub fn background_behind(&mut self, picture: &'static str) {
        if self.canvas.has_mods_background() && self.canvas.has_mods_sprite(picture) {
            self.canvas.background(self.viewport.area);
        }
    }

    /// A panorama that stands on the window's bottom edge, covers its width, and is at least `least_height` high.
    pub fn scenery(&mut self, sprite: &'static str, proportions: Vec2, least_height: f32) {
        let area = self.viewport.area.grown(3.0);
        let size = proportions * (vec2(area.size.x, least_height) / proportions).max_element();
        self.canvas.sprite(Sprite::new(sprite, Rect::new(area.at(0.5, 1.0) - size * vec2(0.5, 1.0), size)));
    }

    /// Three award stars, of which `earned` are lit.
    pub fn stars(&mut self, centre: Vec2, side: f32, earned: usize) {
        for index in 0..3 {
            let sprite = if index < earned { "icons/star" } else { "icons/star-empty" };
            self.canvas.sprite(Sprite::square(sprite, centre + vec2((index as f32 - 1.0) * side, 0.0), side));
        }
    }

    /// A bar that is filled to `share`.
    pub fn meter(&mut self, area: Rect, share: f32) {
        let (colours, round) = (&self.theme.colours, area.size.y);
        self.canvas.shape(Shape::rounded(area.grown(2.0), round, colours.well));
        if share > 0.0 {
            let filled = Rect::new(area.min, vec2((area.size.x * share.min(1.0)).max(round), area.size.y));
            self.canvas.shape(Shape::rounded(filled, round, colours.primary[0]).down_to(colours.primary[1]));
        }
    }
}
