//! The figures of frame logs, Popcade's or other tools', and one self-contained HTML page of them.

mod charts;
mod detail;
mod facts;
mod figures;
mod html;
mod page;
mod read;
mod run;
mod scaling;
#[cfg(test)]
mod tests;
mod worst;

pub use facts::other_work;
pub use page::page;
pub use run::{FrameSelection, LIMIT, LoggedRun};
pub use scaling::scaling_page;
pub use worst::WorstFrame;
