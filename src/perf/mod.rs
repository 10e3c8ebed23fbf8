//! Measuring: workloads, and the statistics of their frame times.

mod circles;
mod timing;

pub use circles::{Circles, MAX_CIRCLES};
pub use timing::{Stopwatch, Timing, WARM_UP_FRAMES};
