//! One heavy scene, loop after loop, to show whether a machine keeps its speed as it warms up.

use std::fmt;

use serde::Serialize;

use super::statistics::least_and_most;
use super::{BenchRun, suite};

pub const LOOP_SECONDS: f64 = 10.0;
const STEADY_PERCENT: f64 = 95.0;

/// The arguments of one loop.
pub fn arguments(seconds: f64) -> Vec<String> {
    let arguments = format!("bubbles --count 50000 --warmup 3 --seconds {seconds} {}", suite::PICTURE);
    arguments.split(' ').map(String::from).collect()
}

#[derive(Default, Serialize)]
pub struct StressResults {
    /// The slowest loop's frame rate, as a percentage of the fastest's.
    pub steadiness_percent: f64,
    pub is_steady: bool,
    pub loops_fps: Vec<f64>,
    pub software: bool,
}

impl StressResults {
    pub fn record(&mut self, run: &BenchRun) {
        self.loops_fps.push(1000.0 / run.mean_ms);
        let (slowest, fastest) = self.range();
        self.steadiness_percent = 100.0 * slowest / fastest;
        (self.is_steady, self.software) = (self.steadiness_percent >= STEADY_PERCENT, run.is_on_software());
    }

    /// The frame rates of the slowest loop and the fastest.
    pub fn range(&self) -> (f64, f64) {
        least_and_most(&self.loops_fps)
    }
}

impl fmt::Display for StressResults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ((slowest, fastest), loops) = (self.range(), self.loops_fps.len());
        let verdict = if self.is_steady { "steady" } else { "not steady" };
        let caution = if self.software { ", on a software adapter" } else { "" };
        write!(f, "Steadiness {:.1}%, which is {verdict}: ", self.steadiness_percent)?;
        write!(f, "{loops} loops ran at {slowest:.1} to {fastest:.1} fps{caution}")
    }
}
