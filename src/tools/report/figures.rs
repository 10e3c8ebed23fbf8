//! The figures of a log, and whether two logs differ in one by more than their noise.

use super::LoggedRun;
use super::detail::FrameDetail;
use crate::engine::perf::FrameStats;
use crate::measuring::{Ratio, Verdict};

/// A log of a single run is cut into this many stretches, to see how much it varies.
const STRETCHES: usize = 5;
/// Stretches of one run hide how far another run would lie from it, so a smaller difference proves nothing.
const LEAST_FACTOR_OF_SINGLE_RUNS: f64 = 1.1;

/// Frames that follow one another: a whole log, or a part of one.
pub struct FrameSpan<'a> {
    times: &'a [f64],
    details: &'a [FrameDetail],
    pub stats: FrameStats,
}

impl<'a> FrameSpan<'a> {
    pub fn new(times: &'a [f64], details: &'a [FrameDetail], stats: FrameStats) -> Self {
        Self { times, details, stats }
    }

    /// The mean over the frames that have a value.
    pub fn mean(&self, of: impl Fn(&FrameDetail) -> Option<f32>) -> Option<f64> {
        mean(self.details.iter().filter_map(of).map(f64::from))
    }

    pub fn pacing_ms(&self) -> Option<f64> {
        let paced = self.times.iter().zip(self.details).filter(|(_, detail)| detail.shown_time > 0.0);
        mean(paced.map(|(time, detail)| (f64::from(detail.shown_time) - time).abs()))
    }

    pub fn most_memory(&self) -> Option<f64> {
        self.details.iter().map(|detail| f64::from(detail.memory_mebibytes)).reduce(f64::max).filter(|&most| most > 0.0)
    }

    /// Cuts it into parts of these lengths.
    fn parts(&self, lengths: impl Iterator<Item = usize>) -> Vec<Self> {
        let ranges = lengths.scan(0, |end, length| Some(std::mem::replace(end, *end + length)..*end));
        let part = |range: std::ops::Range<usize>| {
            let (times, details) = (&self.times[range.clone()], self.details.get(range).unwrap_or_default());
            Some(Self::new(times, details, FrameStats::of(&mut times.to_vec())?))
        };
        ranges.filter_map(part).collect()
    }
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

/// A log, with the parts whose differences tell its noise.
pub struct SampledLog<'a> {
    pub whole: FrameSpan<'a>,
    /// Its `--runs`, if it has several.
    runs: Vec<FrameSpan<'a>>,
    stretches: Vec<FrameSpan<'a>>,
}

impl<'a> SampledLog<'a> {
    pub fn new(log: &'a LoggedRun) -> Self {
        let whole = log.frames();
        let runs = Vec::from_iter(log.details.chunk_by(|a, b| a.run == b.run).map(<[_]>::len));
        let runs = if runs.len() > 1 { whole.parts(runs.into_iter()) } else { Vec::new() };
        let stretches = whole.parts(std::iter::repeat_n(log.times.len() / STRETCHES, STRETCHES));
        Self { whole, runs, stretches }
    }

    /// Whether `other` differs from this log in `figure` by more than noise.
    pub fn surely_differs(&self, other: &Self, figure: &dyn Fn(&FrameSpan) -> Option<f64>) -> bool {
        let of =
            |parts: &[FrameSpan]| parts.iter().map(figure).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty());
        if let Some((own, others)) = of(&self.runs).zip(of(&other.runs)) {
            return Ratio::of_samples(&own, &others).is_some_and(|ratio| ratio.verdict(0.0) != Verdict::Same);
        }
        let lies_below = |low: &Self, high: &Self| {
            let (lows, highs) = (of(&low.stretches)?, of(&high.stretches)?);
            let is_far = figure(&high.whole)? > LEAST_FACTOR_OF_SINGLE_RUNS * figure(&low.whole)?;
            Some(is_far && lows.iter().all(|low| highs.iter().all(|high| low < high)))
        };
        lies_below(self, other) == Some(true) || lies_below(other, self) == Some(true)
    }
}
