//! Measuring frames: the overlay, logs and traces, their statistics, and reports.

mod frame;
mod log;
mod monitor;
mod overlay;
pub mod report;
mod stats;
#[cfg(test)]
mod tests;

pub use frame::{Activity, Frame, Setup, milliseconds};
pub use log::Log;
pub use monitor::{Monitor, Stall};
pub use stats::Stats;
