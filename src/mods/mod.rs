//! Mods on disk: reading them, stacking them in the player's order, and noticing when they change.

mod archive;
mod checkout;
mod choices;
mod folder;
mod layout;
pub mod manifest;
mod pack;
mod shelf;
#[cfg(test)]
mod tests;
mod vigil;
mod watch;

pub use checkout::find_checkout;
pub use choices::Choices;
pub use layout::{UNPACKED, fold, is_litter, is_zip};
pub use pack::Pack;
pub use shelf::{Edit, Mod, Places, Shelf};
pub use watch::Watcher;
