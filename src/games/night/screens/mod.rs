//! The Night Run's own screens.

mod collection;
mod ending;
mod lobby;

pub use ending::NightEnding;
pub use lobby::NightLobby;
