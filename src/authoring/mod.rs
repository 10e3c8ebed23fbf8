//! For whoever makes a mod or a level: what can be replaced, what is wrong with a file, mods to start from, and the
//! import of other games' levels.

pub mod catalogue;
pub mod check;
pub mod import;
mod packs;
mod shaders;
pub mod starter;
#[cfg(test)]
mod tests;
