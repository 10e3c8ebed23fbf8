//! How a mission looks and is worded, which is the same in every game.

mod changes;
mod display;
mod items;
mod standing;
#[cfg(test)]
mod tests;
pub mod words;

pub(super) use changes::GoalChanges;
pub(super) use display::GoalDisplay;
pub use items::{BOSS, ItemArt};
pub use standing::{share_done, spent_limit};
