//! Everything that a player reads comes from the Fluent files under `assets/languages`.

mod catalogue;
mod performance;
mod problems;
mod pseudo;
mod replacements;
#[cfg(test)]
mod tests;
mod text;

pub use catalogue::{Catalogue, ENGLISH_FOLDER, Language};
pub use replacements::read as read_messages;
pub use text::Text;
pub(crate) use text::msg;
