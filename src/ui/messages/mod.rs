//! Everything that a player reads comes from the Fluent files under `assets/languages`.

mod catalogue;
mod performance;
mod problems;
mod pseudo;
#[cfg(test)]
mod tests;
mod text;

pub use catalogue::{Catalogue, Language};
pub use text::Text;
pub(crate) use text::msg;
