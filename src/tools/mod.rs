//! What the commands do besides play: benchmarks, reports on frame logs, and the tour of every screen.

pub mod bench;
pub mod report;
pub mod tour;
