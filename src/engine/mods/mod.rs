//! Mods on disk: reading them, stacking them in the player's order, and noticing when they change.

mod archive;
mod checkout;
mod choices;
mod crash_marker;
mod folder;
mod icons;
mod layout;
mod library;
pub mod manifest;
mod pack;
mod shader_keys;
pub mod shelf;
#[cfg(test)]
mod tests;
mod watch;

pub use checkout::find_checkout;
pub use choices::ModChoices;
pub use layout::is_junk;
pub use library::{Mod, ModLibrary, ModLocations, SavedFile};
pub use pack::ModPack;
pub use watch::ModWatcher;
