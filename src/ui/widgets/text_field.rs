//! One line of text that is being typed.

use glam::vec2;
use unicode_normalization::UnicodeNormalization;

use crate::base::{Rect, ease};
use crate::engine::canvas::Shape;
use crate::engine::controls::{Key, KeyEdge, UserInput};
use crate::ui::{Builder, Node, Painter, Role, Text};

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

    pub fn is_typing(input: &UserInput) -> bool {
        let erases = matches!(input, UserInput::Key(Key::Backspace | Key::Delete, KeyEdge::Down | KeyEdge::Repeat));
        erases || matches!(input, UserInput::Typed(_) | UserInput::Composing(_))
    }

    /// Takes an input that [`Self::is_typing`].
    pub fn edit(&mut self, input: &UserInput) {
        if let UserInput::Composing(text) = input {
            return self.composing.clone_from(text);
        }
        if std::mem::take(&mut self.is_offer) {
            self.text.clear();
        }
        match *input {
            UserInput::Typed(character) => self.text.push(character),
            _ => _ = self.text.pop(),
        }
        self.text = self.text.nfc().take(self.max_characters).collect();
    }

    pub fn view<'a>(&'a self, ui: &Builder<'a>, label: Text) -> Node<'a> {
        let field = ui.column().height(64.0).well().paint(|painter, area| self.paint(painter, area));
        ui.with_value(ui.declare(field, "text".into(), Role::TextField, label), Text::Verbatim(&self.text))
    }

    fn paint(&self, painter: &mut Painter, area: Rect) {
        let (theme, colours, canvas) = (painter.theme, &painter.theme.colours, &mut *painter.canvas);
        canvas.shape(Shape::rounded(area, 14.0, colours.accent.faded(0.7)).outline(2.0));
        let style = theme.label().scaled(theme.sizes.heading / theme.sizes.label).centred().within(area.size.x - 40.0);
        let kept = if self.is_offer && !self.composing.is_empty() { "" } else { &self.text };
        let shown = format_args!("{kept}{}", self.composing);
        let lettering = Rect::around(area.centre(), vec2(canvas.text_width(shown, style) + 6.0, 38.0));
        if !self.composing.is_empty() {
            let start = lettering.max() - vec2(canvas.text_width(&self.composing, style) + 6.0, 0.0);
            canvas.shape(Shape::line(start, lettering.max(), 2.0, colours.focus));
        } else if self.is_offer {
            canvas.shape(Shape::rounded(lettering.grown(3.0), 6.0, colours.button[1]));
        } else {
            let caret = colours.focus.faded((0.8 + ease::wave(painter.seconds)).clamp(0.0, 1.0));
            canvas.shape(Shape::line(lettering.at(1.0, 0.1), lettering.at(1.0, 0.9), 3.0, caret));
        }
        canvas.text(shown, area.centre(), style);
    }
}
