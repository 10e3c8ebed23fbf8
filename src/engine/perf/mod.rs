//! Measuring frames: the overlay, logs and traces, their statistics, and reports.

mod frame;
mod log;
mod monitor;
mod overlay;
mod stats;
#[cfg(test)]
mod tests;

pub use frame::{FrameActivity, FrameRecord, RunSetup, milliseconds};
pub use log::Log;
pub use monitor::{Monitor, Stall};
pub use stats::Stats;
