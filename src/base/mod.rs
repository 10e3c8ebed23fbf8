//! What every layer uses: errors, geometry, colour, random streams, files and background jobs.

mod colour;
pub mod crash;
mod data_dir;
pub mod ease;
mod intern;
pub mod jobs;
pub mod output;
mod problem;
mod rect;
mod rng;
pub mod terminal;
pub mod text;

pub use colour::Colour;
pub use data_dir::{DataDir, write_atomically};
pub use intern::intern;
pub use problem::{Problem, ProblemKind};
pub use rect::Rect;
pub use rng::Rng;
