//! The interface toolkit. A screen describes what it holds as a tree of [`Node`]s. That one description gives its
//! layout, its picture, hit testing, the focus order, and each control's role and label.

mod input;
mod interface;
mod messages;
mod painter;
#[cfg(test)]
mod tests;
mod theme;
mod tree;
mod viewport;
mod widgets;

pub use input::{ControlId, ControlInfo, Focus, Gesture, HOLD_SECONDS, Outline, Reading, ReadingKind, Role};
pub use interface::{Environment, Interface, Response};
pub(crate) use messages::msg;
pub use messages::{Catalogue, LANGUAGES_FOLDER, Language, Text, check_messages, decode_messages, missing_messages};
pub use painter::Painter;
pub use theme::Theme;
pub use tree::{Align, Builder, Node, Ui};
pub use viewport::{ByShape, Viewport};
pub use widgets::{Keyboard, KeyboardAction, ScrollAction, ScrollGrid, TextField, TileSpec, Tone};

/// The index that is `by` steps from `index` among `count` pages or choices, where the last is followed by the first.
pub fn cycled(index: usize, by: i32, count: usize) -> usize {
    (index as i32 + by).rem_euclid(count.max(1) as i32) as usize
}
