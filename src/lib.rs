//! Popcade, a native arcade of popping games. `docs/architecture.md` is the map of this code.

mod app;
mod audio;
mod authoring;
mod bench;
mod canvas;
mod cli;
mod content;
mod controls;
mod crash;
mod games;
#[cfg(any(test, feature = "internals"))]
#[doc(hidden)]
pub mod internals;
mod jobs;
mod kit;
mod laps;
mod level;
mod mods;
mod output;
mod perf;
mod physics;
mod problem;
mod profile;
mod render;
mod rng;
mod round;
mod terminal;
#[cfg(test)]
mod testing;
mod text;
mod ui;
mod window;

pub use cli::run;
