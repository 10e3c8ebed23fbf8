//! Measuring: workloads, and the statistics of their frame times.

mod circles;
mod collide;
mod timing;

pub use circles::Circles;
pub use collide::Collide;
pub use timing::{Stopwatch, Timing, WARM_UP_FRAMES};
