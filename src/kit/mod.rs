//! What a game is built from, and what the arcade knows of one. It is the seam between `app` and `games`.

mod context;
pub mod daily;
mod departures;
mod entry;
mod help;
mod launch;
pub mod library;
pub mod menu;
mod outcome;
pub mod rating;
mod reel;
pub mod score_migration;
mod screen;
mod session;
pub mod shooting;
pub mod standard;
mod steward;
mod view;
mod workshop;

pub use context::{Context, Notice};
pub use departures::Departures;
pub use entry::{AnyLevel, Converted, DataReader, Entry, Game, Import, Sight, design_of, read_level};
pub use help::{Help, Lesson, Skit, draw_ways};
pub use launch::{Launch, Sequel};
pub use outcome::{Outcome, retries};
pub use reel::{Reel, Spot};
pub use screen::{Answer, Move, Reply, Route, Screen};
pub use session::{Driver, Onlooker, Session, Snapshot, rules_of, session_of};
pub use steward::{Settlement, Steward};
pub use view::{Moment, Places, TallyLine, Verdict, View};
pub use workshop::{GridGame, Layer, Paint, Workshop, WorkshopFor};
