//! Popcade, a native arcade of popping games. `docs/architecture.md` is the map of this code.

mod app;
mod audio;
mod canvas;
mod cli;
mod content;
mod games;
mod jobs;
mod kit;
mod level;
mod perf;
mod physics;
mod problem;
mod profile;
mod render;
mod round;
#[cfg(test)]
mod testing;
mod text;
mod ui;
mod window;

pub use cli::run;
