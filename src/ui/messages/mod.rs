//! Everything that a player reads comes from the Fluent files under `assets/languages`.

mod catalogue;
mod language;
mod performance;
mod problems;
mod pseudo;
mod sources;
#[cfg(test)]
mod tests;
mod text;

pub use catalogue::Catalogue;
pub use language::{LANGUAGES_FOLDER, Language};
pub use sources::{check as check_messages, decode as decode_messages, missing as missing_messages};
pub use text::Text;
pub(crate) use text::msg;
