//! Runs two things by turns, until it is known closely enough how their speeds compare.

use std::fmt;

use serde::Serialize;

use super::statistics::{deviation_percent, mean};
use super::{BenchRun, Ratio, Verdict};
use crate::base::Problem;

const MIN_PAIRS: usize = 6;
const MAX_PAIRS: usize = 1000;
/// Stopping as soon as an interval looks tight favours runs that happen to agree. So the interval stays as wide as if its
/// variance came from this many pairs, as in Stein's two-stage test.
const TRUSTED_PAIRS: usize = MIN_PAIRS;

#[derive(Serialize)]
pub struct ComparedSide {
    mean_ms: f64,
    runs_ms: Vec<f64>,
    /// All that `bench` has told of its last run.
    last_run: BenchRun,
}

#[derive(Serialize)]
pub struct Comparison {
    #[serde(flatten)]
    pub ratio: Ratio,
    pub verdict: Verdict,
    pub pairs: usize,
    /// The interval has become as tight as was wanted. Otherwise the time has run out.
    is_tight: bool,
    a: ComparedSide,
    b: ComparedSide,
    differences: Vec<String>,
    pub warnings: Vec<String>,
}

/// `run` runs side 0 or 1. `has_time` is asked between pairs, and is told the ratio so far.
pub fn compare(
    precision_percent: f64,
    is_by_clock: bool,
    mut run: impl FnMut(usize) -> Result<BenchRun, Problem>,
    mut has_time: impl FnMut(Ratio) -> bool,
) -> Result<Comparison, Problem> {
    // The first run of each fills the disk's and the driver's caches, and does not count.
    let (mut last, mut means) = ([run(0)?, run(1)?], [Vec::new(), Vec::new()]);
    let (ratio, is_tight) = loop {
        // Each goes first as often as the other, so that a steady drift favours neither.
        for side in [0, 1, 1, 0] {
            last[side] = run(side)?;
            means[side].push(last[side].mean_ms);
        }
        let (ratio, pairs) = (Ratio::of_pairs(&means[0], &means[1], TRUSTED_PAIRS), means[0].len());
        let (is_tight, has_time) = (ratio.reach_percent() <= precision_percent, has_time(ratio));
        if pairs >= MIN_PAIRS && (is_tight || !has_time || pairs >= MAX_PAIRS) {
            break (ratio, is_tight);
        }
    };
    let other_work = last[0].differences_of_work(&last[1], is_by_clock);
    let warnings = (!other_work.is_empty()).then(|| format!("the two do different work: {}", other_work.join(", ")));
    let (differences, pairs) = (last[0].differences_of_setup(&last[1]), means[0].len());
    let ([a, b], [means_of_a, means_of_b]) = (last, means);
    let side = |last_run, runs_ms: Vec<f64>| ComparedSide { mean_ms: mean(&runs_ms), runs_ms, last_run };
    Ok(Comparison {
        ratio,
        verdict: ratio.verdict(0.0),
        pairs,
        is_tight,
        a: side(a, means_of_a),
        b: side(b, means_of_b),
        differences,
        warnings: warnings.into_iter().collect(),
    })
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (name, ComparedSide { mean_ms, runs_ms, .. }) in [("a", &self.a), ("b", &self.b)] {
            let (pairs, deviation) = (self.pairs, deviation_percent(runs_ms));
            writeln!(f, "{name}          mean {mean_ms:.3} ms over {pairs} runs, standard deviation {deviation:.1}%")?;
        }
        if !self.differences.is_empty() {
            writeln!(f, "Settings   {}", self.differences.join(", "))?;
        }
        let caution = if self.is_tight { "" } else { "; the time ran out before it was tight" };
        writeln!(f, "b over a   {}{caution}", self.ratio)?;
        f.write_str(match self.verdict {
            Verdict::Faster => "Verdict    faster: b takes less time than a",
            Verdict::Slower => "Verdict    slower: b takes more time than a",
            Verdict::Same => "Verdict    same: any difference lies within that interval",
        })
    }
}
