//! The standard controls and decorations. Each file has a widget's description and its look.

mod button;
mod decorations;
mod dialog;
mod key_caps;
mod keyboard;
mod legends;
mod scroll_grid;
mod text_field;
mod values;

pub use button::Tone;
pub use keyboard::{Keyboard, KeyboardAction};
pub use scroll_grid::{ScrollAction, ScrollGrid, TileSpec};
pub use text_field::TextField;
