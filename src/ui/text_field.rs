//! One line of text that is being typed.

use glam::vec2;
use unicode_normalization::UnicodeNormalization;

use super::Ui;
use crate::base::{Rect, ease};
use crate::engine::canvas::Shape;
use crate::engine::controls::{Edge, Key, UserInput};

pub struct TextField {
    pub text: String,
    /// The offered text goes as a whole when typing starts.
    is_offer: bool,
    /// What an input method has not yet settled on.
    composing: String,
    max_characters: usize,
}

impl TextField {
    /// With an `offer` that is acceptable as it is, the field needs no keyboard.
    pub fn new(offer: String, max_characters: usize) -> Self {
        Self { text: offer, is_offer: true, composing: String::new(), max_characters }
    }

    /// Says whether `input` was typing.
    pub fn input(&mut self, input: &UserInput) -> bool {
        let typed = match *input {
            UserInput::Typed(c) => Some(c),
            UserInput::Key(Key::Backspace | Key::Delete, Edge::Down | Edge::Repeat) => None,
            UserInput::Composing(ref text) => {
                self.composing.clone_from(text);
                return true;
            }
            _ => return false,
        };
        if std::mem::take(&mut self.is_offer) {
            self.text.clear();
        }
        match typed {
            Some(c) => self.text.push(c),
            None => _ = self.text.pop(),
        }
        self.text = self.text.nfc().take(self.max_characters).collect();
        true
    }

    pub fn draw(&self, area: Rect, ui: &mut Ui) {
        let (theme, colours) = (ui.theme, &ui.theme.colours);
        ui.well(area);
        ui.canvas.shape(Shape::rounded(area, 14.0, colours.accent.faded(0.7)).outline(2.0));
        let style = theme.label().scaled(theme.sizes.heading / theme.sizes.label).centred().within(area.size.x - 40.0);
        let kept = if self.is_offer && !self.composing.is_empty() { "" } else { &self.text };
        let shown = format_args!("{kept}{}", self.composing);
        let lettering = Rect::around(area.centre(), vec2(ui.canvas.text_width(shown, style) + 6.0, 38.0));
        if !self.composing.is_empty() {
            let start = lettering.max() - vec2(ui.canvas.text_width(&self.composing, style) + 6.0, 0.0);
            ui.canvas.shape(Shape::line(start, lettering.max(), 2.0, colours.focus));
        } else if self.is_offer {
            ui.canvas.shape(Shape::rounded(lettering.grown(3.0), 6.0, colours.button[1]));
        } else {
            let caret = colours.focus.faded((0.8 + ease::wave(ui.seconds)).clamp(0.0, 1.0));
            ui.canvas.shape(Shape::line(lettering.at(1.0, 0.1), lettering.at(1.0, 0.9), 3.0, caret));
        }
        ui.canvas.text(shown, area.centre(), style);
    }
}
