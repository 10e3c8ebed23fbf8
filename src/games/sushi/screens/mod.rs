//! Sushi Gone's own screens.

mod dialogs;
mod mall;
mod map;
mod menu;
mod pets;
mod results;
mod widgets;

pub use dialogs::price_screen;
pub use menu::SushiMenu;
pub use results::SushiResults;
pub use widgets::price_button;
