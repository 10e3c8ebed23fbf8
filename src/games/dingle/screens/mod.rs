//! Dingle Pop's own screens.

mod ending;
mod guides;
mod intro;
mod map_card;
mod maps;
mod meadow;
mod menu;
mod progress;
mod sets;

pub use ending::{SoloEnding, draw_cup, ending_layout};
pub use meadow::meadow;
pub use menu::DingleMenu;
pub use progress::{DingleProfile, MatchRecord};
