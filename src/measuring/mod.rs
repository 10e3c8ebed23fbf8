//! Answers that take many runs of a benchmark: whether something has changed, how it scales, and how fast a machine is.

pub mod baseline;
pub mod comparison;
mod run;
pub mod scaling;
pub mod statistics;
pub mod stress;
pub mod suite;
#[cfg(test)]
mod tests;

pub use run::BenchRun;
pub use statistics::{Ratio, Verdict};
