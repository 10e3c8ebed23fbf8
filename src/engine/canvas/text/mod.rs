//! Lines and paragraphs of text.

mod east_asian;
mod field;
mod fonts;
#[cfg(test)]
pub mod record;
#[cfg(test)]
mod tests;

use std::fmt::{Display, Write};

use glam::{Vec2, vec2};

use east_asian::HanForms;
use field::{EM_TEXELS, REACH_TEXELS};
pub(super) use fonts::Fonts;
pub use fonts::{FallbackFonts, Font, LINE_HEIGHT};
use fonts::{Glyph, ShapedText, Wrapping};

use super::{Canvas, Quad};
use crate::base::text::is_right_to_left;
use crate::base::{Colour, Rect};

const CAPITAL_HEIGHT: f32 = 0.714;
const OUTLINE_EMS: f32 = 0.11;
/// A line that is too long shrinks to this share of its size, and is then cut short.
pub const SMALLEST_SHARE: f32 = 0.7;

#[derive(Clone, Copy)]
#[must_use]
pub struct TextStyle {
    size: f32,
    /// How many times its usual size `size` is.
    growth: f32,
    top: Colour,
    bottom: Colour,
    outline: Option<Colour>,
    /// The share of the text that lies left of where it is put.
    anchor: f32,
    max_width: f32,
}

impl TextStyle {
    pub const fn new(size: f32, colour: Colour) -> Self {
        Self { size, growth: 1.0, top: colour, bottom: colour, outline: None, anchor: 0.0, max_width: f32::INFINITY }
    }

    pub const fn centred(self) -> Self {
        Self { anchor: 0.5, ..self }
    }

    pub const fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    pub const fn within(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }

    pub const fn outlined(self, colour: Colour) -> Self {
        Self { outline: Some(colour), ..self }
    }

    pub const fn down_to(self, bottom: Colour) -> Self {
        Self { bottom, ..self }
    }

    pub const fn coloured(self, colour: Colour) -> Self {
        Self { top: colour, bottom: colour, ..self }
    }

    pub const fn scaled(self, factor: f32) -> Self {
        Self { size: self.size * factor, ..self }
    }

    /// Larger text that gives way where there is no room, so that it is cut short no sooner than at its usual size.
    pub const fn grown(self, factor: f32) -> Self {
        Self { growth: self.growth * factor, ..self.scaled(factor) }
    }

    /// Takes back as much of the growth as makes a line higher than `height`.
    pub fn grown_within(self, height: f32) -> Self {
        self.grown((height / (self.size * LINE_HEIGHT)).clamp(self.growth.recip().min(1.0), 1.0))
    }

    /// The share of its size that it may shrink to.
    pub const fn smallest_share(self) -> f32 {
        SMALLEST_SHARE / self.growth
    }

    pub const fn size(self) -> f32 {
        self.size
    }

    pub const fn anchor(self) -> f32 {
        self.anchor
    }

    pub const fn max_width(self) -> f32 {
        self.max_width
    }
}

impl Canvas {
    /// One line, with the middle of its capitals at the height of `at`.
    pub fn text(&mut self, text: impl Display, at: Vec2, style: TextStyle) {
        let style = self.lay_out_line(text, style);
        self.draw_laid_out(at - vec2(style.anchor * self.fonts.line.width * style.size, 0.0), style);
    }

    pub fn text_width(&mut self, text: impl Display, style: TextStyle) -> f32 {
        self.lay_out_line(text, style).size * self.fonts.line.width
    }

    /// Wrapped text from the top of `area`, made smaller and at last cut short where it would not fit.
    pub fn paragraph(&mut self, text: &str, area: Rect, style: TextStyle) {
        let mut fitted = style;
        while self.paragraph_height(text, area.size.x, fitted) > area.size.y
            && fitted.size > style.size * style.smallest_share()
        {
            fitted = fitted.scaled(0.92);
        }
        let last_baseline = (area.size.y / fitted.size - LINE_HEIGHT).max(0.0) + 0.5;
        let mut line = std::mem::take(&mut self.fonts.line);
        line.glyphs.clear();
        let shaped = self.fonts.shape(text, Some(wrapping(area.size.x, fitted)));
        line.glyphs.extend(shaped.glyphs.iter().filter(|glyph| glyph.at.y <= last_baseline));
        #[cfg(test)]
        self.text_record
            .iter_mut()
            .for_each(|record| record.upcoming = (text.to_owned(), line.glyphs.len() < shaped.glyphs.len()));
        if line.glyphs.len() < shaped.glyphs.len() {
            let end =
                line.glyphs.drain(line.glyphs.len().saturating_sub(2)..).next().map_or(Vec2::ZERO, |glyph| glyph.at);
            line.glyphs.extend(self.fonts.shape("…", None).glyphs.iter().map(|glyph| Glyph { at: end, ..*glyph }));
        }
        self.fonts.line = line;
        self.draw_laid_out(area.min + vec2(0.0, LINE_HEIGHT / 2.0 * fitted.size), fitted);
    }

    pub fn paragraph_height(&mut self, text: &str, width: f32, style: TextStyle) -> f32 {
        self.fonts.shape(text, Some(wrapping(width, style))).lines as f32 * LINE_HEIGHT * style.size
    }

    /// Gives the fonts to scan, once, when text has needed a font that is not loaded. The answer goes to
    /// [`Self::adopt_fonts`].
    pub fn request_fonts(&mut self) -> Option<FallbackFonts> {
        self.fonts.request_fallback()
    }

    pub fn adopt_fonts(&mut self, fonts: FallbackFonts) {
        self.fonts.adopt(fonts);
        self.font_revision += 1;
    }

    /// Han letters get the forms of the language that has this BCP 47 tag.
    pub fn set_language(&mut self, tag: &str) {
        self.font_revision += u64::from(self.fonts.use_han_forms(HanForms::of(tag)));
    }

    /// A number that changes whenever text may measure differently.
    pub fn font_revision(&self) -> u64 {
        self.font_revision
    }

    /// Lays out the glyphs of one line, and returns the style at which they fit.
    fn lay_out_line(&mut self, text: impl Display, style: TextStyle) -> TextStyle {
        let (mut formatted, mut line) =
            (std::mem::take(&mut self.fonts.formatted), std::mem::take(&mut self.fonts.line));
        formatted.clear();
        let _ = write!(formatted, "{text}");
        self.shape_line(&formatted, &mut line);
        let size = (style.max_width / line.width).clamp(style.size * style.smallest_share(), style.size);
        let max_ems = style.max_width / size;
        #[cfg(test)]
        self.text_record
            .iter_mut()
            .for_each(|record| record.upcoming = (formatted.clone(), line.width > max_ems * 1.001));
        if line.width > max_ems * 1.001 {
            self.shorten(&mut formatted, &mut line, max_ems);
        }
        (self.fonts.formatted, self.fonts.line) = (formatted, line);
        TextStyle { size, ..style }
    }

    fn shape_line(&mut self, text: &str, line: &mut ShapedText) {
        line.glyphs.clear();
        line.width = 0.0;
        pieces(text).for_each(|piece| append(line, self.fonts.shape(piece, None)));
    }

    /// Cuts the text and not the glyphs, so that a name which runs from right to left loses its end, on the left.
    fn shorten(&mut self, text: &mut String, line: &mut ShapedText, max_ems: f32) {
        while line.width > max_ems * 1.001 && text != "…" {
            let end = text.trim_end_matches('…').char_indices();
            let (count, share) = (end.clone().count(), max_ems / line.width);
            // The first cut is a guess that leaves a little too much, and the later ones take a character each.
            let kept = ((count as f32 * share * 1.2) as usize).min(count.saturating_sub(1));
            let cut = end.map(|(at, _)| at).nth(kept).unwrap_or(0);
            text.truncate(text[..cut].trim_end().len());
            text.push('…');
            self.shape_line(text, line);
        }
    }

    fn draw_laid_out(&mut self, start: Vec2, style: TextStyle) {
        let baseline = start + vec2(0.0, CAPITAL_HEIGHT / 2.0 * style.size);
        #[cfg(test)]
        if self.record_text(baseline, style) {
            return;
        }
        if let Some(colour) = style.outline {
            self.draw_glyphs(baseline + vec2(0.0, 0.035 * style.size), style.coloured(colour), OUTLINE_EMS);
        }
        self.draw_glyphs(baseline, style, 0.0);
    }

    fn draw_glyphs(&mut self, baseline: Vec2, style: TextStyle, thicken_ems: f32) {
        let (origin, em) = (self.pen.to_pixels(baseline), style.size * self.pen.scale);
        let texel = em / EM_TEXELS;
        for index in 0..self.fonts.line.glyphs.len() {
            let Glyph { key, at, .. } = self.fonts.line.glyphs[index];
            let Some(entry) = self.fonts.picture(key, &mut self.atlas) else { continue };
            let half_size = entry.texels.size * texel / 2.0;
            let centre = origin + at * em + entry.offset * texel + half_size;
            self.quad(Quad {
                kind: Quad::GLYPH,
                edge: vec2(2.0 * REACH_TEXELS * texel, thicken_ems * em),
                bottom: style.bottom.faded(self.pen.opacity).to_bytes(),
                ..Quad::picture(centre, half_size, entry.texels, style.top.faded(self.pen.opacity))
            });
        }
    }
}

fn wrapping(width: f32, style: TextStyle) -> Wrapping {
    Wrapping { quarter_ems: (4.0 * width / style.size) as u32, centred: style.anchor == 0.5 }
}

fn append(line: &mut ShapedText, more: &ShapedText) {
    let shift = vec2(line.width, 0.0);
    line.glyphs.extend(more.glyphs.iter().map(|glyph| Glyph { at: glyph.at + shift, ..*glyph }));
    line.width += more.width;
}

/// Each digit is a piece of its own, so that a counter needs no shaping as it counts. Text that runs from right to left
/// stays whole, since the order of its pieces would be wrong, and so does text with a pair of quoting backticks.
fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    let splits = !text.contains(|c| c == '`' || is_right_to_left(c));
    std::iter::from_fn(move || {
        let digit = text.find(|c: char| c.is_ascii_digit()).filter(|_| splits);
        let piece;
        (piece, text) = text.split_at(digit.map_or(text.len(), |at| at.max(1)));
        (!piece.is_empty()).then_some(piece)
    })
}
