//! What a benchmark has found, as JSON and as text.

use std::fmt;
use std::time::Duration;

use serde::Serialize;
use serde_json::{Map, Value};

use super::Sweep;
use crate::engine::frame_timer::{FramePhase, PHASE_COUNT};
use crate::engine::perf::{FrameRecord, FrameStats, RunSetup, milliseconds};
use crate::engine::render::{GpuPass, GpuTimes, PASS_COUNT};
use crate::measuring::baseline::BaselineVerdict;
use crate::measuring::statistics::{least_and_most, variance};
use crate::sim::round::Checksum;

/// The timed frames of one run.
#[derive(Default)]
pub struct TimedFrames {
    pub count: Option<u32>,
    pub times: Vec<f64>,
    pub checksum: Option<Checksum>,
    phase_times: [Duration; PHASE_COUNT],
    pass_times: [Duration; PASS_COUNT],
    /// How many frames those are the sums of.
    gpu_frames: usize,
    most_instances: usize,
    most_draw_calls: usize,
}

impl TimedFrames {
    pub fn add(&mut self, frame: &FrameRecord) {
        self.times.push(milliseconds(frame.time()));
        self.phase_times.iter_mut().zip(frame.phase_times).for_each(|(sum, phase)| *sum += phase);
        self.most_instances = self.most_instances.max(frame.instances);
        self.most_draw_calls = self.most_draw_calls.max(frame.draw_calls);
    }

    pub fn add_gpu_times(&mut self, times: &GpuTimes) {
        self.pass_times.iter_mut().zip(times.passes).for_each(|(sum, pass)| *sum += pass);
        self.gpu_frames += 1;
    }
}

#[derive(Serialize)]
struct RunResult {
    #[serde(flatten)]
    stats: FrameStats,
    checksum: Option<Checksum>,
}

/// The spread of the runs' mean frame times.
#[derive(Serialize)]
struct Spread {
    min_ms: f64,
    max_ms: f64,
    stdev_ms: f64,
}

#[derive(Serialize)]
pub struct BenchResults {
    #[serde(flatten)]
    setup: RunSetup,
    /// The circles, or else the most instances in a frame.
    count: usize,
    /// The statistics cover all runs, but `frames` is of the first.
    #[serde(flatten)]
    pub stats: FrameStats,
    total_frames: usize,
    checksum: Option<Checksum>,
    draw_calls: usize,
    phases_ms: Map<String, Value>,
    passes_ms: Option<Map<String, Value>>,
    runs: Vec<RunResult>,
    spread: Spread,
    sweep: Option<Sweep>,
    pub baseline: Option<BaselineVerdict>,
}

impl BenchResults {
    pub fn new(setup: RunSetup, mut timed_runs: Vec<TimedFrames>, sweep: Option<Sweep>) -> Option<Self> {
        let run = |timed: &mut TimedFrames| {
            Some(RunResult { stats: FrameStats::of(&mut timed.times)?, checksum: timed.checksum })
        };
        let runs = timed_runs.iter_mut().map(run).collect::<Option<Vec<_>>>()?;
        let all = FrameStats::of(&mut Vec::from_iter(timed_runs.iter().flat_map(|timed| &timed.times).copied()))?;
        let mean_of = |phase: FramePhase| {
            milliseconds(timed_runs.iter().map(|timed| timed.phase_times[phase as usize]).sum()) / all.frames as f64
        };
        let gpu_frames: usize = timed_runs.iter().map(|timed| timed.gpu_frames).sum();
        let passes = GpuPass::ALL.into_iter().map(|pass| {
            let sum = timed_runs.iter().map(|timed| timed.pass_times[pass as usize]).sum();
            (pass.key().to_owned(), (milliseconds(sum) / gpu_frames as f64).into())
        });
        let means = Vec::from_iter(runs.iter().map(|run| run.stats.mean_ms));
        let (min_ms, max_ms) = least_and_most(&means);
        let first = &timed_runs[0];
        Some(Self {
            setup,
            count: first.count.map_or(first.most_instances, |count| count as usize),
            stats: FrameStats { frames: first.times.len(), ..all },
            total_frames: all.frames,
            checksum: first.checksum,
            draw_calls: first.most_draw_calls,
            phases_ms: FramePhase::ALL
                .into_iter()
                .map(|phase| (phase.key().to_owned(), mean_of(phase).into()))
                .collect(),
            passes_ms: (gpu_frames > 0).then(|| passes.collect()),
            spread: Spread { min_ms, max_ms, stdev_ms: variance(&means).sqrt() },
            runs,
            sweep,
            baseline: None,
        })
    }
}

impl fmt::Display for BenchResults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { setup, count, stats, draw_calls, total_frames, .. } = self;
        let FrameStats { frames, mean_ms, max_ms, low_1_percent_fps, stutters, .. } = stats;
        if let Some(Sweep { fps, most_circles, steps }) = &self.sweep {
            for step in steps {
                writeln!(
                    f,
                    "{:>9} circles: p95 {:.3} ms{}",
                    step.count,
                    step.p95_ms,
                    if step.holds { "" } else { ", too slow" }
                )?;
            }
            writeln!(f, "The most circles that hold {fps} fps: {most_circles}\n")?;
        }
        let things =
            if setup.round.is_none() { format!("{count} circles") } else { format!("up to {count} instances") };
        let (runs, warmup) = (self.runs.len(), setup.warmup.unwrap_or(0));
        let extent =
            if runs > 1 { format!("{total_frames} frames in {runs} runs, each") } else { format!("{frames} frames") };
        writeln!(
            f,
            "Scene      {}: {things}, {draw_calls} draw calls, {extent} after {warmup} of warm-up",
            setup.scene
        )?;
        let all = FrameStats { frames: *total_frames, ..*stats };
        let (fps, percentiles) = (1000.0 / mean_ms, all.percentiles(", "));
        writeln!(f, "Frames     mean {mean_ms:.3} ms ({fps:.1} fps), {percentiles:.3}max {max_ms:.3}")?;
        writeln!(f, "1% low     {low_1_percent_fps:.1} fps: {}", FrameStats::LOW_MEANS)?;
        writeln!(f, "Stutters   {stutters}: frames over twice the median")?;
        if self.runs.len() > 1 {
            let Spread { min_ms, max_ms, stdev_ms } = self.spread;
            writeln!(
                f,
                "Spread     the means of {runs} runs lie from {min_ms:.3} to {max_ms:.3} ms, standard deviation {stdev_ms:.3}"
            )?;
        }
        for (heading, times) in [("Phases", Some(&self.phases_ms)), ("GPU", self.passes_ms.as_ref())] {
            let Some(times) = times else { continue };
            let times = times.iter().map(|(name, time)| format!("{name} {:.3}", time.as_f64().unwrap_or(0.0)));
            writeln!(f, "{heading:11}{}", Vec::from_iter(times).join(", "))?;
        }
        self.checksum.map_or(Ok(()), |checksum| writeln!(f, "Checksum   {checksum}"))?;
        if setup.size.is_some() {
            let (caution, target) = (
                if setup.software { ", a software rasteriser" } else { "" },
                if setup.offscreen { "offscreen" } else { "in a window" },
            );
            writeln!(f, "Adapter    {} ({}){caution}, {target}", setup.adapter, setup.driver)?;
        }
        let settings = setup.settings().into_iter().filter(|(key, _)| !["scene", "count", "warmup"].contains(key));
        write!(f, "Settings   {}", Vec::from_iter(settings.map(|(key, value)| format!("{key} {value}"))).join(", "))?;
        self.baseline.as_ref().map_or(Ok(()), |verdict| write!(f, "\nBaseline   {verdict}"))
    }
}
