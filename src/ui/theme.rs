//! `assets/theme.toml`: the interface's colours, type scale and spacing scale.

use serde::Deserialize;

use crate::canvas::{Colour, Text};
use crate::content::Content;
use crate::text;

#[derive(Deserialize)]
pub struct Theme {
    pub colours: Colours,
    #[serde(rename = "type")]
    pub sizes: TypeScale,
    pub space: Spacing,
}

#[derive(Deserialize)]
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

#[derive(Deserialize)]
pub struct TypeScale {
    pub small: f32,
    pub body: f32,
    pub label: f32,
    pub heading: f32,
    pub title: f32,
    pub huge: f32,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Spacing {
    pub gap: f32,
    pub margin: f32,
    pub corner: f32,
    pub control: f32,
}

impl Theme {
    pub fn load(content: &Content) -> Self {
        let theme =
            content.load(&["assets/theme.toml"], |_, bytes| text::from_versioned_toml(&text::decode(&bytes), 1));
        theme.expect("the built-in theme loads")
    }

    pub fn small(&self) -> Text {
        Text::new(self.sizes.small, self.colours.muted)
    }

    pub fn body(&self) -> Text {
        Text::new(self.sizes.body, self.colours.text)
    }

    pub fn label(&self) -> Text {
        Text::new(self.sizes.label, self.colours.text)
    }

    /// Gold lettering, for headings and big numbers.
    pub fn gilded(&self, size: f32) -> Text {
        Text::new(size, self.colours.text).down_to(self.colours.primary[1]).outlined(self.colours.ink)
    }
}
