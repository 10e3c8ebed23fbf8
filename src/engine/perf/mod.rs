//! Measuring frames: the overlay, logs and traces, their statistics, and reports.

mod frame;
mod log;
mod monitor;
mod overlay;
mod stats;
#[cfg(test)]
mod tests;

pub use frame::{FrameActivity, FrameRecord, RunSetup, milliseconds};
pub use log::{FrameLog, LogNews};
pub use monitor::{FrameMonitor, Stall};
pub use overlay::{OverlayWord, OverlayWords};
pub use stats::FrameStats;
