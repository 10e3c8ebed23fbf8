//! What a game is built from, and what the arcade knows of one. It is the seam between `app` and `games`.

mod context;
mod entry;
pub mod library;
pub mod rating;
mod screen;
mod session;
mod view;
mod workshop;

pub use context::{Context, Notice};
pub use entry::{AnyLevel, Entry, Game, Import, read_level};
pub use screen::{Launch, Move, Reply, Route, Screen, Sequel};
pub use session::{Driver, Onlooker, Session};
pub use view::{Moment, Places, TallyLine, View};
pub use workshop::{GridGame, Layer, Paint, Workshop, WorkshopFor};
