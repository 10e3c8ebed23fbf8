//! A record of where text was drawn, for the tests that read every screen.

use glam::{Vec2, vec2};

use super::{CAPITAL_HEIGHT, TextStyle};
use crate::base::{Colour, Rect};
use crate::engine::canvas::Canvas;

/// One line of text, in pixels, from its baseline to the top of its capitals.
#[derive(Clone, Debug)]
pub struct DrawnText {
    pub words: String,
    pub area: Rect,
    pub clip: Rect,
    pub opacity: f32,
    pub colours: [Colour; 2],
    pub outline: Option<Colour>,
    /// The text ends in an ellipsis.
    pub is_cut: bool,
    /// No font has one of its characters.
    pub has_box: bool,
}

#[derive(Default)]
pub struct TextRecord {
    pub drawn_texts: Vec<DrawnText>,
    /// Glyphs are left out, to show what lies behind them.
    pub hides_text: bool,
    /// What is about to be drawn, and whether it has been cut short.
    pub(super) upcoming: (String, bool),
}

impl Canvas {
    /// Records the text that is about to be drawn, and says whether it is to be left out.
    pub(super) fn record_text(&mut self, baseline: Vec2, style: TextStyle) -> bool {
        let (Some(record), pen) = (&mut self.text_record, self.pen) else { return false };
        for line in self.fonts.line.glyphs.chunk_by(|a, b| (a.at.y - b.at.y).abs() < 0.5) {
            let left = line.iter().map(|glyph| glyph.at.x).fold(f32::MAX, f32::min);
            let right = line.iter().map(|glyph| glyph.at.x + glyph.advance).fold(f32::MIN, f32::max);
            let corner = baseline + vec2(left, line[0].at.y - CAPITAL_HEIGHT) * style.size;
            record.drawn_texts.push(DrawnText {
                words: record.upcoming.0.clone(),
                area: pen.rect_to_pixels(Rect::new(corner, vec2(right - left, CAPITAL_HEIGHT) * style.size)),
                clip: pen.clip,
                opacity: pen.opacity,
                colours: [style.top, style.bottom],
                outline: style.outline,
                is_cut: record.upcoming.1,
                has_box: line.iter().any(|glyph| glyph.key.glyph_id == 0),
            });
        }
        record.hides_text
    }
}
