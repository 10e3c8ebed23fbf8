//! Measuring frames: the overlay, logs and traces, and their statistics.

mod bench_process;
mod frame;
mod log;
mod monitor;
mod overlay;
mod stats;
#[cfg(test)]
mod tests;

pub use bench_process::BenchRunner;
pub use frame::{FrameActivity, FrameMarkers, FrameRecord, ProcessorTime, RoundMoment, RunSetup, milliseconds};
pub use log::{FrameLog, LogNews, round_file};
pub use monitor::{FrameMonitor, Stall};
pub use overlay::{OverlayWord, OverlayWords};
pub use stats::FrameStats;
