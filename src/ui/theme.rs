//! `assets/theme.toml`: the interface's colours, type scale and spacing scale.

use std::ops::RangeInclusive;

use crate::base::{Colour, Problem, text};
use crate::engine::canvas::TextStyle;
use crate::engine::content::Content;
use crate::sim::level::{FieldReader, FieldValue};

#[derive(Default)]
pub struct Theme {
    pub colours: Colours,
    pub sizes: TypeScale,
    pub space: Spacing,
}

#[derive(Clone, Copy, Default)]
pub struct Colours {
    pub text: Colour,
    pub muted: Colour,
    pub ink: Colour,
    pub accent: Colour,
    pub focus: Colour,
    pub warning: Colour,
    pub well: Colour,
    pub panel: [Colour; 2],
    pub button: [Colour; 2],
    pub primary: [Colour; 2],
    pub danger: [Colour; 2],
}

#[derive(Clone, Copy, Default)]
pub struct TypeScale {
    pub small: f32,
    pub body: f32,
    pub label: f32,
    pub heading: f32,
    pub title: f32,
    pub huge: f32,
}

#[derive(Clone, Copy, Default)]
pub struct Spacing {
    pub gap: f32,
    pub margin: f32,
    pub corner: f32,
    pub control: f32,
}

impl Theme {
    pub const FILE: &str = "assets/theme.toml";

    pub fn load(content: &Content) -> Self {
        let theme = content.load(&[Self::FILE], |_, bytes| Self::read(&text::decode(&bytes), &mut Vec::new()));
        theme.expect("the built-in theme loads")
    }

    /// What `text` leaves out is as in the built-in theme.
    pub fn read(text: &str, warnings: &mut Vec<Problem>) -> Result<Self, Problem> {
        let built_in = text::decode(crate::engine::content::built_in::FILES[Self::FILE]);
        Self::default().changed_by(&built_in, warnings)?.changed_by(text, warnings)
    }

    fn changed_by(self, text: &str, warnings: &mut Vec<Problem>) -> Result<Self, Problem> {
        let mut fields = FieldReader::parse(text)?;
        fields.whole_number("format", 1..=1)?;
        let theme = Self {
            colours: fields.table("colours", |fields| self.colours.changed_by(fields))?.unwrap_or(self.colours),
            sizes: fields.table("type", |fields| self.sizes.changed_by(fields))?.unwrap_or(self.sizes),
            space: fields.table("space", |fields| self.space.changed_by(fields))?.unwrap_or(self.space),
        };
        warnings.extend(fields.unknown_keys());
        Ok(theme)
    }

    pub fn small(&self) -> TextStyle {
        TextStyle::new(self.sizes.small, self.colours.muted)
    }

    pub fn body(&self) -> TextStyle {
        TextStyle::new(self.sizes.body, self.colours.text)
    }

    pub fn label(&self) -> TextStyle {
        TextStyle::new(self.sizes.label, self.colours.text)
    }

    /// `style`, up to `growth` times as large. Figures are large already, so nothing grows beyond a heading.
    pub fn grown(&self, style: TextStyle, growth: f32) -> TextStyle {
        style.grown((self.sizes.heading / style.size()).clamp(1.0, growth))
    }

    /// Gold lettering, for headings and big numbers.
    pub fn gilded(&self, size: f32) -> TextStyle {
        TextStyle::new(size, self.colours.text).down_to(self.colours.primary[1]).outlined(self.colours.ink)
    }
}

impl Colours {
    fn changed_by(mut self, fields: &mut FieldReader) -> Result<Self, Problem> {
        let Self { text, muted, ink, accent, focus, warning, well, panel, button, primary, danger } = &mut self;
        let names = ["text", "muted", "ink", "accent", "focus", "warning", "well"];
        for (key, colour) in names.into_iter().zip([text, muted, ink, accent, focus, warning, well]) {
            *colour = fields.colour(key)?.unwrap_or(*colour);
        }
        for (key, pair) in ["panel", "button", "primary", "danger"].into_iter().zip([panel, button, primary, danger]) {
            let read = |value: FieldValue| {
                value.colour().map(|one| [one; 2]).or_else(|| value.list(FieldValue::colour)?.try_into().ok())
            };
            *pair = fields.get(key, "a colour such as \"#ffc857\", or a list of two", read)?.unwrap_or(*pair);
        }
        Ok(self)
    }
}

impl TypeScale {
    fn changed_by(mut self, fields: &mut FieldReader) -> Result<Self, Problem> {
        let Self { small, body, label, heading, title, huge } = &mut self;
        read_sizes(fields, [("small", small, 8.0..=24.0), ("body", body, 10.0..=30.0), ("label", label, 10.0..=36.0)])?;
        read_sizes(
            fields,
            [("heading", heading, 12.0..=48.0), ("title", title, 16.0..=64.0), ("huge", huge, 20.0..=100.0)],
        )?;
        Ok(self)
    }
}

impl Spacing {
    fn changed_by(mut self, fields: &mut FieldReader) -> Result<Self, Problem> {
        let Self { gap, margin, corner, control } = &mut self;
        read_sizes(fields, [("gap", gap, 2.0..=20.0), ("margin", margin, 8.0..=36.0)])?;
        read_sizes(fields, [("corner", corner, 0.0..=40.0), ("control", control, 40.0..=68.0)])?;
        Ok(self)
    }
}

/// The ranges keep every control on the screen, so that no theme can lock a player out of the Mods screen.
fn read_sizes<const N: usize>(
    fields: &mut FieldReader,
    sizes: [(&'static str, &mut f32, RangeInclusive<f32>); N],
) -> Result<(), Problem> {
    for (key, size, range) in sizes {
        *size = fields.number(key, range)?.unwrap_or(*size);
    }
    Ok(())
}
