//! For whoever makes a mod: what can be replaced, what is wrong with a file, and mods to start from.

pub mod catalogue;
pub mod check;
pub mod starter;
#[cfg(test)]
mod tests;
