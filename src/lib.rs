//! Popcade, a native arcade of popping games. `docs/architecture.md` is the map of this code.

mod app;
#[cfg(test)]
mod architecture;
mod authoring;
mod base;
mod cli;
mod engine;
mod game_api;
mod games;
#[cfg(any(test, feature = "internals"))]
#[doc(hidden)]
pub mod internals;
mod measuring;
mod room;
mod shell;
mod sim;
#[cfg(test)]
mod testing;
mod tools;
mod ui;

pub use cli::run;
