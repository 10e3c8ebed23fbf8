//! What a game is built from, and what the arcade knows of one. It is the seam between `app` and `games`.

mod context;
mod departures;
mod entry;
mod help;
pub mod library;
pub mod menu;
mod outcome;
pub mod rating;
mod screen;
mod session;
pub mod shooting;
mod steward;
mod view;
mod workshop;

pub use context::{Context, Notice};
pub use departures::Departures;
pub use entry::{AnyLevel, Converted, DataReader, Entry, Game, Import, Sight, design_of, read_level};
pub use help::{Help, Lesson, Skit, draw_ways};
pub use outcome::{Outcome, retries};
pub use screen::{Answer, Launch, Move, Reply, Route, Screen, Sequel};
pub use session::{Driver, Onlooker, Session, rules_of};
pub use steward::{Settlement, Steward};
pub use view::{Moment, Places, TallyLine, Verdict, View};
pub use workshop::{GridGame, Layer, Paint, Workshop, WorkshopFor};
