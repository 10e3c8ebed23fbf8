//! Sushi Gone's own screens.

mod ending;
mod entry;
mod level_dialog;
mod mall;
mod map;
mod menu;
mod mode;
mod modes;
mod page;
mod pets;
mod preparation;
mod wares;
mod widgets;

pub use ending::SushiEnding;
pub use entry::before_new_round;
pub use menu::SushiMenu;
pub use wares::price_button;
