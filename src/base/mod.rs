//! What every layer uses: errors, geometry, colour, random streams, files, background jobs, threads and wide vectors.

mod colour;
pub mod crash;
mod data_dir;
pub mod ease;
mod intern;
pub mod jobs;
pub mod output;
pub mod parallel;
mod problem;
mod rect;
mod rng;
pub mod terminal;
pub mod text;
pub mod wide;

pub use colour::Colour;
pub use data_dir::{DataDir, write_atomically};
pub use intern::intern;
pub use problem::{Problem, ProblemKind};
pub use rect::Rect;
pub use rng::Rng;
