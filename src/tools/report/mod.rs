//! The figures of frame logs, Popcade's or other tools', and one self-contained HTML page of them.

mod charts;
mod page;
mod read;
mod run;
#[cfg(test)]
mod tests;

pub use page::page;
pub use run::{FrameSelection, LIMIT, LoggedRun};
