//! Dingle Pop's own screens.

mod ending;
mod guides;
mod intro;
mod maps;
mod menu;
mod progress;
mod record;
mod scene;
mod sets;

pub use ending::SoloEnding;
pub use menu::DingleMenu;
pub use progress::DingleProfile;
pub use scene::meadow;
