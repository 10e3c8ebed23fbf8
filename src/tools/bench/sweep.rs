//! The search for the most circles that hold a frame rate: doubling, and then halving the gap.

use serde::Serialize;

use crate::sim::physics::crowd::MAX_CIRCLES;

const FIRST_COUNT: u32 = 1000;
/// The search ends once the answer is known to within one part in this many.
const FINENESS: u32 = 32;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct SweepStep {
    pub count: u32,
    pub p95_ms: f64,
    pub holds: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Sweep {
    pub fps: f64,
    /// The most circles that hold the rate, or 0 if even one is too many.
    pub most_circles: u32,
    pub steps: Vec<SweepStep>,
}

impl Sweep {
    pub fn new(fps: f64) -> Self {
        Self { fps, most_circles: 0, steps: Vec::new() }
    }

    /// A rate is held if 95% of the frames are in time, so that one stall of the machine's does not decide it.
    pub fn note(&mut self, count: u32, p95_ms: f64) {
        let holds = p95_ms <= 1000.0 / self.fps;
        self.steps.push(SweepStep { count, p95_ms, holds });
        self.most_circles = if holds { count } else { self.most_circles };
    }

    pub fn next_count(&self) -> Option<u32> {
        let most = self.most_circles;
        match self.steps.iter().filter(|step| !step.holds).map(|step| step.count).min() {
            None => (most < MAX_CIRCLES).then(|| (2 * most).clamp(FIRST_COUNT, MAX_CIRCLES)),
            Some(too_many) if most == 0 => (too_many > 1).then(|| too_many.div_ceil(10)),
            Some(too_many) => (too_many - most > (most / FINENESS).max(1)).then(|| most.midpoint(too_many)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_closes_in_on_any_limit_from_below_in_few_steps() {
        for limit in [0, 1, 7, 999, 1000, 54_321, MAX_CIRCLES - 1, MAX_CIRCLES] {
            let mut sweep = Sweep::new(100.0);
            while let Some(count) = sweep.next_count() {
                sweep.note(count, if count <= limit { 9.0 } else { 11.0 });
            }
            let found = sweep.most_circles;
            assert!(found <= limit && limit - found <= limit / FINENESS && sweep.steps.len() < 20, "{sweep:?}");
        }
    }
}
