//! The chosen frames of one log, with their figures.

use std::path::PathBuf;

use super::detail::FrameDetail;
use super::figures::FrameSpan;
use super::read::{self, LoggedFrames};
use crate::base::Problem;
use crate::base::text::SizeLimit;
use crate::engine::perf::FrameStats;

pub const LIMIT: SizeLimit = SizeLimit::mebibytes("a frame log", 2048);

/// Which of a log's frames count.
#[derive(Default)]
pub struct FrameSelection {
    /// A process's name or id. Without one, the game is chosen.
    pub process: Option<String>,
    /// The bounds, in seconds from the start of the first frame. A frame counts if it ends between the two.
    pub from: Option<f64>,
    pub to: Option<f64>,
}

pub struct LoggedRun {
    pub name: String,
    /// The file, beside which its rounds may lie.
    pub path: Option<PathBuf>,
    /// The tool that wrote the log.
    pub source: &'static str,
    pub process: Option<String>,
    /// The machine and the settings, as far as the log tells them.
    pub facts: Vec<(String, String)>,
    /// Each frame's time, in milliseconds.
    pub times: Vec<f64>,
    /// When each frame ended, in seconds from `start`.
    pub ends: Vec<f64>,
    /// The seconds and the frames of the log that come before these.
    pub start: f64,
    pub frames_before: usize,
    /// One for each frame, or none if the log is not Popcade's.
    pub details: Vec<FrameDetail>,
    pub stats: FrameStats,
    /// The log has timed samples, and not every frame.
    pub is_sampled: bool,
    /// What was chosen or left out, and what else bears on the figures.
    pub notes: Vec<String>,
}

impl LoggedRun {
    /// Reads all of the game's frames.
    #[cfg(any(test, feature = "internals"))]
    pub fn read(name: &str, text: &str) -> Result<Self, Problem> {
        Self::read_selected(name, text, &FrameSelection::default())
    }

    pub fn read_selected(name: &str, text: &str, selection: &FrameSelection) -> Result<Self, Problem> {
        let LoggedFrames { source, process, facts, times, ends, details, is_sampled, mut notes } =
            read::any(text, selection.process.as_deref())?;
        let length = *ends.last().ok_or_else(|| Problem::new("the log has no frames"))?;
        // Sums of frame times are not exact, and a frame that ends on a bound belongs before it.
        let ended_by = |seconds: f64| ends.partition_point(|&end| end <= seconds + 1e-9);
        let kept = selection.from.map_or(0, ended_by)..selection.to.map_or(ends.len(), ended_by);
        let none_kept = || Problem::new(format!("no frame ends in the chosen time; the log lasts {length:.2} seconds"));
        let stats =
            times.get(kept.clone()).and_then(|times| FrameStats::of(&mut times.to_vec())).ok_or_else(none_kept)?;
        let start = kept.start.checked_sub(1).map_or(0.0, |before| ends[before]);
        if kept.len() < times.len() {
            let (end, left_out) = (ends[kept.end - 1], times.len() - kept.len());
            notes.push(format!(
                "Only {start:.2} to {end:.2} s of {length:.2} s count, which leaves out {left_out} of {}.",
                times.len()
            ));
        }
        Ok(Self {
            name: name.to_owned(),
            path: None,
            times: times[kept.clone()].to_vec(),
            ends: ends[kept.clone()].iter().map(|end| end - start).collect(),
            details: details.get(kept.clone()).unwrap_or_default().to_vec(),
            frames_before: kept.start,
            source,
            process,
            facts,
            start,
            stats,
            is_sampled,
            notes,
        })
    }

    pub fn seconds(&self) -> f64 {
        self.ends[self.ends.len() - 1]
    }

    /// The mean gap between the game time that a frame shows and the real time that it takes, in milliseconds.
    pub fn pacing_ms(&self) -> Option<f64> {
        self.frames().pacing_ms()
    }

    pub(super) fn frames(&self) -> FrameSpan<'_> {
        FrameSpan::new(&self.times, &self.details, self.stats)
    }

    /// Describes the run, such as "198 frames in 1.85 s (PresentMon, Marbles.exe)".
    pub fn extent(&self) -> String {
        let (unit, process) = (if self.is_sampled { "samples" } else { "frames" }, self.process.as_ref());
        let process = process.map(|process| format!(", {process}")).unwrap_or_default();
        format!("{} {unit} in {:.2} s ({}{process})", self.stats.frames, self.seconds(), self.source)
    }
}
