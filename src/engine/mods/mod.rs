//! Mods on disk: reading them, stacking them in the player's order, and noticing when they change.

mod archive;
mod checkout;
mod choices;
mod crash_marker;
mod folder;
mod layout;
mod library;
pub mod manifest;
mod pack;
#[cfg(test)]
mod tests;
mod watch;

pub use checkout::find_checkout;
pub use choices::ModChoices;
pub use layout::{UNPACKED, is_junk, is_zip};
pub use library::{Mod, ModLibrary, ModLocations, SavedFile};
pub use pack::ModPack;
pub use watch::ModWatcher;
