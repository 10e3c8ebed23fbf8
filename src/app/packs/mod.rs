//! The screens of the Pier and of every other pack: the map, the stories, and the list of packs.

mod list;
mod map;
mod story;

pub use list::PackList;
pub use map::PackMap;
