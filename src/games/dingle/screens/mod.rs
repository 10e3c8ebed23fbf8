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

pub use ending::Ending;
pub use menu::Menu;
pub use progress::Memory;
pub use scene::meadow;
